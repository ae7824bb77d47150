#include "analysis/spectral_analysis.h"

#include "analysis/measurement.h"
#include "analysis/motion.h"
#include "base/units.h"
#include "dsp/scaling.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace modescope {
namespace {

/// Together they keep a spectrogram within 160 MB.
constexpr size_t mostColumns = 2000;
constexpr size_t mostCells = 20'000'000;

/// A density has no measure to choose.
double measureFactor(const SpectrumSettings& settings)
{
    if (settings.kind == SpectrumKind::Density)
        return 1.0;
    return std::array{1.0, 1 / std::numbers::sqrt2, 2.0}[static_cast<size_t>(settings.measure)];
}

void convert(Spectrum& spectrum, const MotionConversion& conversion, double measure)
{
    for (size_t bin = 0; conversion.derivatives != 0 && bin < spectrum.amplitudes.size(); ++bin)
        spectrum.amplitudes[bin] *= conversion.gain(spectrum.hz(bin));
    for (double& amplitude : spectrum.amplitudes)
        amplitude *= measure;
}

size_t usualSegment(SpectrumKind kind, size_t samples)
{
    // Enough averages to steady a density, and a spectrogram about as fine in time as in frequency.
    if (kind == SpectrumKind::Density)
        return std::clamp<size_t>(std::bit_floor(samples / 8), shortestSignal, 65'536);
    if (kind == SpectrumKind::Spectrogram)
        return std::clamp<size_t>(std::bit_floor(static_cast<size_t>(4 * std::sqrt(samples))), shortestSignal, 4096);
    return samples;
}

/// For the signal, or for its envelope at another rate.
Segmenting segmentingFor(const SpectralAnalysis& analysis, size_t samples, double rateHz)
{
    const SpectrumSettings& settings = analysis.settings;
    Segmenting segmenting{usualSegment(settings.kind, samples), settings.overlapPercent / 100, settings.window,
                          settings.averaging};
    if (settings.resolutionHz == 0)
        return segmenting;
    const double length = std::round(rateHz / settings.resolutionHz);
    if (length > static_cast<double>(samples) + 1 || length < shortestSignal) {
        throw Error(Message::tr("%1 cannot give a resolution of %2 Hz. Choose one from %3 to %4 Hz; a finer one needs "
                                "a longer span.")
                        .arg(analysis.signal.place(), settings.resolutionHz,
                             plainNumber(1.005 * rateHz / static_cast<double>(samples), 3),
                             plainNumber(rateHz / shortestSignal, 3)));
    }
    segmenting.length = static_cast<size_t>(length);
    return segmenting;
}

void addPeak(SpectralAnalysis& analysis, SpectralPeak peak, double level, double toleranceHz)
{
    analysis.peaks.push_back({peak.hz, peak.amplitude, level, lineAt(analysis.lines, peak.hz, toleranceHz)});
}

std::vector<FaultLine> linesSeenIn(const Spectrum& spectrum, std::span<const FaultLine> lines)
{
    std::vector<FaultLine> seen;
    for (const FaultLine& line : lines) {
        const double toleranceHz = spectrum.resolutionHz / 2;
        const std::optional<SpectralPeak> peak = peakNear(spectrum, line.hz, toleranceHz + line.playHz());
        const double aroundHz = 50 * spectrum.resolutionHz;
        if (peak &&
            peak->amplitude > std::max(2.0, significantHeight(spectrum)) * noiseNear(spectrum, peak->hz, aroundHz) &&
            lineAt(lines, peak->hz, toleranceHz) == line)
            seen.push_back(line);
    }
    return seen;
}

void takeSpectrum(SpectralAnalysis& analysis, Spectrum spectrum, MotionConversion conversion)
{
    const SpectrumSettings& settings = analysis.settings;
    const bool isDensity = settings.kind == SpectrumKind::Density;
    const double measure = measureFactor(settings);
    const auto gain = [&](double hz) { return conversion.gain(hz); };
    for (const SpectralPeak& peak : strongestPeaks(spectrum, static_cast<size_t>(settings.peaks),
                                                   conversion.derivatives == 0 ? nullptr : std::function(gain))) {
        const double factor = isDensity ? peak.amplitude / 2 / spectrum.noiseBandwidthHz() : measure;
        addPeak(analysis, peak, factor * peak.amplitude, spectrum.resolutionHz / 2);
    }
    analysis.seenLines = linesSeenIn(spectrum, analysis.lines);
    convert(spectrum, conversion, measure);
    analysis.curve = Samples(isDensity ? powerDensity(spectrum) : std::move(spectrum.amplitudes));
    analysis.step = spectrum.binWidthHz;
    analysis.unit = std::move(conversion.unit);
    analysis.resolutionHz = spectrum.resolutionHz;
    analysis.averages = spectrum.averages;
}

void analyseMotion(SpectralAnalysis& analysis, const Progress& progress)
{
    const Signal& signal = analysis.signal;
    const SpectrumSettings& settings = analysis.settings;
    const Segmenting segmenting = segmentingFor(analysis, signal.samples.size(), signal.rateHz);
    // The first lines hold what the window makes of drift, however low the cut is set.
    const double driftHz = 2 * signal.rateHz / static_cast<double>(segmenting.length);
    const MotionConversion conversion = motionConversion(signal, settings.motion, std::max(settings.lowCutHz, driftHz));
    if (settings.kind != SpectrumKind::Spectrogram)
        return takeSpectrum(analysis, averagedSpectrum(signal.samples, signal.rateHz, segmenting, progress),
                            conversion);

    const size_t columns = std::clamp<size_t>(2 * mostCells / segmenting.length, 1, mostColumns);
    analysis.spectrogram = spectrogram(signal.samples, signal.rateHz, segmenting, columns, progress);
    takeSpectrum(analysis, averageOf(analysis.spectrogram, settings.averaging), conversion);
    for (Spectrum& column : analysis.spectrogram.columns)
        convert(column, conversion, measureFactor(settings));
}

void analyseKurtosis(SpectralAnalysis& analysis, const Progress& progress)
{
    const Signal& signal = analysis.signal;
    // With no bearing to go by: wide enough for the usual fault lines, and for a spectrum worth the name.
    double leastWidthHz = std::max(signal.rateHz / 32, std::min(signal.rateHz / 2, 500.0));
    if (analysis.speed && !analysis.machine.bearings.empty()) {
        leastWidthHz = 0.0;
        for (const Bearing& bearing : analysis.machine.bearings)
            leastWidthHz = std::max(leastWidthHz, leastBandwidthHz(analysis.machine, bearing, analysis.speed->hz));
    }
    analysis.kurtogram = fastKurtogram(signal.samples, signal.rateHz, analysis.settings.prewhiten, progress);
    analysis.band = analysis.kurtogram->bestBand(leastWidthHz);
}

void analyseEnvelope(SpectralAnalysis& analysis, const Progress& progress)
{
    const Signal& signal = analysis.signal;
    const SpectrumSettings& settings = analysis.settings;
    const double choosing = settings.band ? 0.0 : 0.8;
    if (settings.band)
        analysis.band = checkedBand(signal, *settings.band);
    else
        analyseKurtosis(analysis, progress.part(choosing));

    const bool isSquared = settings.kind == SpectrumKind::SquaredEnvelope;
    const Envelope envelope = [&] {
        const Demodulator demodulator(signal.samples, signal.rateHz,
                                      settings.prewhiten ? Demodulator::Prewhitened : Demodulator::AsRecorded);
        return isSquared ? demodulator.squaredEnvelope(*analysis.band) : demodulator.envelope(*analysis.band);
    }();
    const Segmenting segmenting = segmentingFor(analysis, envelope.values.size(), envelope.rateHz);
    const std::string unit = settings.prewhiten ? "" : signal.unit;
    takeSpectrum(analysis, averagedSpectrum(envelope.values, envelope.rateHz, segmenting, progress.part(1 - choosing)),
                 {isSquared ? squaredUnit(unit) : unit});
}

void analyseCepstrum(SpectralAnalysis& analysis, const Progress& progress)
{
    analysis.curve = Samples(cepstrum(analysis.signal.samples));
    analysis.step = 1 / analysis.signal.rateHz;
    const Samples& curve = analysis.curve;
    const size_t first = std::min(cepstrumShapeSamples, curve.size());
    for (const size_t place :
         highestMaxima(std::span(curve).subspan(first), static_cast<size_t>(analysis.settings.peaks))) {
        // The top of the parabola through three values.
        const size_t i = first + place;
        const double offset = (curve[i - 1] - curve[i + 1]) / (curve[i - 1] - 2 * curve[i] + curve[i + 1]) / 2;
        const double samples = static_cast<double>(i) + offset;
        const double hz = analysis.signal.rateHz / samples;
        addPeak(analysis, {hz, curve[i]}, curve[i], hz / samples / 2);
    }
    progress.advance(1.0);
}

} // namespace

double SpectralAnalysis::axisPerHz() const
{
    if (!settings.isWindowed() || settings.axis == FrequencyAxis::Hz)
        return 1.0;
    return settings.axis == FrequencyAxis::Cpm ? 60.0 : 1 / speed->hz;
}

void requireSpectrum(const Signal& signal)
{
    const size_t count = signal.samples.size();
    if (count < shortestSignal || count > longestSpectrum) {
        throw Error(Message::tr("%1 has %2 samples, but a spectrum takes from %3 to %4. Choose another span.")
                        .arg(signal.place(), count, shortestSignal, longestSpectrum));
    }
    if (std::ranges::adjacent_find(signal.samples, std::not_equal_to()) == signal.samples.end())
        throw Error(Message::tr("%1 is constant. Check the sensor, or choose another channel.").arg(signal.place()));
    // Densities and squared envelopes hold squares.
    if (std::abs(std::log10(safeScale(signal.samples))) > 100)
        throw Error(Message::tr("%1 has values too large or too small to square. Scale them.").arg(signal.place()));
}

FrequencyRange checkedBand(const Signal& signal, FrequencyRange band)
{
    const double topHz = signal.rateHz / 2;
    if (band == wholeBand)
        return {0.0, topHz};
    // The slack lets the top pass when it was written with ten digits.
    if (!(band.lowHz >= 0 && band.highHz <= topHz * (1 + 1e-9))) {
        throw Error(Message::tr("%1 holds nothing above %2 Hz, which is half its rate. Choose a band from 0 Hz up to "
                                "that, not from %3 to %4 Hz.")
                        .arg(signal.place(), topHz, band.lowHz, band.highHz));
    }
    band.highHz = std::min(band.highHz, topHz);
    const double leastWidthHz = std::min(topHz, shortestSignal / signal.seconds());
    if (!(band.widthHz() >= leastWidthHz)) {
        throw Error(Message::tr("%1 is too short for a band from %2 to %3 Hz. Choose one at least %4 Hz wide.")
                        .arg(signal.place(), band.lowHz, band.highHz, std::ceil(leastWidthHz)));
    }
    return band;
}

double leastBandwidthHz(const Machine& machine, const Bearing& bearing, double shaftHz)
{
    return 3.3 * shaftHz *
           std::max(machine.faultOrder(bearing, BearingPart::InnerRace),
                    machine.faultOrder(bearing, BearingPart::Ball));
}

SpectralAnalysis analyseSpectrum(const Signal& signal, const Machine& machine, const std::optional<ShaftSpeed>& speed,
                                 const SpectrumSettings& settings, const Progress& progress)
{
    requireSpectrum(signal);
    requireConsistent(machine);
    if (settings.isWindowed() && settings.axis == FrequencyAxis::Orders && !speed)
        throw Error(Message::tr("%1 has no shaft speed, which orders need. Give it in rpm.").arg(signal.place()));
    SpectralAnalysis analysis{signal, machine, settings, speed};
    if (speed)
        analysis.lines = faultLines(machine, speed->hz);

    if (settings.isEnvelope())
        analyseEnvelope(analysis, progress);
    else if (settings.kind == SpectrumKind::Kurtogram)
        analyseKurtosis(analysis, progress);
    else if (settings.kind == SpectrumKind::Cepstrum)
        analyseCepstrum(analysis, progress);
    else
        analyseMotion(analysis, progress);
    return analysis;
}

} // namespace modescope
