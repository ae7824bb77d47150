#include "analysis/levels.h"

#include "analysis/measurement.h"
#include "analysis/motion.h"
#include "base/units.h"
#include "dsp/spectrum.h"
#include "dsp/statistics.h"

#include <algorithm>
#include <numbers>

namespace modescope {
namespace {

/// With fewer cycles of the band's lowest frequency, the window would smear slow lines across that edge.
constexpr double fewestCycles = 10.0;
/// Of the sample rate. Above it, a recorder's anti-alias filter has begun to cut.
constexpr double usableShare = 0.45;
/// The speeds that ISO 20816-3 covers.
constexpr double slowestIsoRpm = 120.0;
constexpr double fastestIsoRpm = 30'000.0;

FrequencyRange standardBand(std::optional<double> rpm)
{
    return {rpm && *rpm < 600 ? 2.0 : 10.0, 1000.0};
}

/// In the signal's unit times (radians a second) to the `power`.
double rmsInBand(const Signal& signal, FrequencyRange band, int power, const Progress& progress)
{
    // Overlapping by three quarters, Hann windows weight all moments alike.
    const double shortest = fewestCycles / band.lowHz;
    const double seconds = std::clamp(signal.seconds() / 4, shortest, 4 * shortest);
    const size_t length = std::min(signal.samples.size(), static_cast<size_t>(seconds * signal.rateHz));
    const Spectrum spectrum =
        averagedSpectrum(signal.samples, signal.rateHz, {.length = length, .overlap = 0.75}, progress);
    const std::vector<double> density = powerDensity(spectrum);
    double meanSquare = 0.0;
    for (size_t bin = spectrum.bin(band.lowHz); bin <= spectrum.bin(band.highHz); ++bin) {
        const double gain = std::pow(2 * std::numbers::pi * spectrum.hz(bin), 2 * power);
        meanSquare += density[bin] * spectrum.widthWithin(bin, band) * gain;
    }
    return std::sqrt(meanSquare);
}

std::optional<Velocity> velocityOf(const Signal& signal, std::vector<Message>& shortfalls, const Progress& progress)
{
    const FrequencyRange wanted = standardBand(signal.conditions.shaftRpm);
    const FrequencyRange band{std::max(wanted.lowHz, fewestCycles / signal.seconds()),
                              std::min(wanted.highHz, usableShare * signal.rateHz)};
    if (band.lowHz > wanted.lowHz) {
        shortfalls.push_back(Message::tr("The span is too short to measure from %1 Hz. That takes at least %2 s.")
                                 .arg(wanted.lowHz, fewestCycles / wanted.lowHz));
    }
    if (band.highHz < wanted.highHz) {
        shortfalls.push_back(
            Message::tr("The sample rate is too low to measure up to %1 Hz. That takes at least %2 Hz.")
                .arg(wanted.highHz, std::ceil(wanted.highHz / usableShare)));
    }
    const std::optional<Motion> motion = motionOf(signal.unit);
    if (!motion) {
        shortfalls.push_back(Message::tr("Velocity needs a unit of acceleration, velocity or displacement. Give the "
                                         "unit, or the sensor's sensitivity."));
    }
    if (!motion || band.widthHz() <= 0)
        return std::nullopt;
    const int derivatives = motionConversion(signal, Motion::Velocity, 0.0).derivatives;
    return Velocity{1000 * findUnit(signal.unit)->inSi * rmsInBand(signal, band, derivatives, progress), band};
}

std::optional<Message> whyNoLimits(const LevelSettings& settings, std::optional<double> rpm)
{
    if (settings.zoning == Zoning::None)
        return Message::tr("Choose the machine's group and support, or your own limits.");
    if (!zoneLimits(settings))
        return Message::tr("Give three limits above zero that rise from zone B to zone D.");
    if (settings.zoning != Zoning::Own && rpm && (*rpm < slowestIsoRpm || *rpm > fastestIsoRpm))
        return Message::tr("ISO 20816-3 covers %1 to %2 rpm. Give your own limits.").arg(slowestIsoRpm, fastestIsoRpm);
    return std::nullopt;
}

template <auto Member>
Parameter<LevelSettings> ownLimit(std::string_view key, const Message& label, const Message& help)
{
    return {.key = key,
            .label = label,
            .help = help,
            .field = Field<LevelSettings>::of<Member>(),
            .maximum = 10'000,
            .step = 0.1,
            .applies = [](const LevelSettings& settings) { return settings.zoning == Zoning::Own; }};
}

} // namespace

const Parameters<LevelSettings>& levelParameters()
{
    static const Parameters<LevelSettings> parameters{
        {.key = "zones",
         .label = Message::tr("Zones"),
         .help = Message::tr("The machine's group and support in ISO 20816-3. Group 1 is above 300 kW, group 2 from 15 "
                             "to 300 kW. A support is rigid if its lowest natural frequency is at least 25 % above "
                             "the shaft's. Pumps and gear units need your own limits."),
         .field = Field<LevelSettings>::of<&LevelSettings::zoning>(),
         .choices = {{"none", Message::tr("None")},
                     {"group1-rigid", Message::tr("Group 1, rigid")},
                     {"group1-flexible", Message::tr("Group 1, flexible")},
                     {"group2-rigid", Message::tr("Group 2, rigid")},
                     {"group2-flexible", Message::tr("Group 2, flexible")},
                     {"own", Message::tr("Own limits")}}},
        ownLimit<&LevelSettings::ownB>("zone-b", Message::tr("Zone B above (mm/s RMS)"),
                                       Message::tr("Your own limit for a new machine, in mm/s RMS.")),
        ownLimit<&LevelSettings::ownC>("zone-c", Message::tr("Zone C above (mm/s RMS)"),
                                       Message::tr("Your own limit for long-term running, in mm/s RMS.")),
        ownLimit<&LevelSettings::ownD>("zone-d", Message::tr("Zone D above (mm/s RMS)"),
                                       Message::tr("Your own limit above which damage is likely, in mm/s RMS."))};
    return parameters;
}

std::optional<ZoneLimits> zoneLimits(const LevelSettings& settings)
{
    switch (settings.zoning) {
    case Zoning::Group2Rigid: return ZoneLimits{1.4, 2.8, 4.5};
    case Zoning::Group2Flexible:
    case Zoning::Group1Rigid: return ZoneLimits{2.3, 4.5, 7.1};
    case Zoning::Group1Flexible: return ZoneLimits{3.5, 7.1, 11.0};
    case Zoning::Own:
        if (0 < settings.ownB && settings.ownB < settings.ownC && settings.ownC < settings.ownD)
            return ZoneLimits{settings.ownB, settings.ownC, settings.ownD};
        break;
    case Zoning::None: break;
    }
    return std::nullopt;
}

Levels levelsOf(const Signal& signal, const LevelSettings& settings, const Progress& progress)
{
    // A dead sensor must not be put in zone A.
    requireMeasurement(signal);
    const Statistics statistics = statisticsOf(signal.samples);
    const double peak = std::max(statistics.maximum - statistics.mean, statistics.mean - statistics.minimum);
    Levels levels{.signal = signal,
                  .settings = settings,
                  .rms = statistics.deviation,
                  .peak = peak,
                  .peakToPeak = statistics.maximum - statistics.minimum,
                  .crestFactor = peak / statistics.deviation,
                  .kurtosis = statistics.kurtosis};
    levels.velocity = velocityOf(signal, levels.whyNoZone, progress);
    if (const auto reason = whyNoLimits(settings, signal.conditions.shaftRpm))
        levels.whyNoZone.push_back(*reason);
    if (levels.whyNoZone.empty()) {
        const auto isExceeded = [&](double limit) { return levels.velocity->rmsMmPerSecond > limit; };
        levels.zone = static_cast<Zone>(std::ranges::count_if(*zoneLimits(settings), isExceeded));
    }
    return levels;
}

} // namespace modescope
