#include "analysis/trend_alarm.h"

#include "dsp/statistics.h"

#include <algorithm>

namespace modescope {
namespace {

constexpr double scattersAbove = 3.0;

/// A standard deviation from the steps between neighbours, so that neither running in nor a spike widens it.
double scatterOf(const std::vector<double>& levels)
{
    constexpr double medianGaussianStep = 0.9539;
    std::vector<double> steps(levels.size() - 1);
    for (size_t i = 0; i < steps.size(); ++i)
        steps[i] = std::abs(levels[i + 1] - levels[i]);
    return steps.empty() ? 0.0 : median(std::move(steps)) / medianGaussianStep;
}

/// From its first third to its last.
double riseWithin(const std::vector<double>& levels)
{
    const ptrdiff_t third = std::ssize(levels) / 3;
    return third < 2 ? 0.0
                     : median({levels.end() - third, levels.end()}) - median({levels.begin(), levels.begin() + third});
}

} // namespace

const Parameters<TrendSettings>& trendParameters()
{
    using Of = Field<TrendSettings>;
    static const Parameters<TrendSettings> parameters{
        {.key = "baseline",
         .label = Message::tr("Baseline"),
         .help = Message::tr("How many recordings show the machine healthy. By default a fifth of all, from 3 to 30."),
         .field = Of::of<&TrendSettings::baseline>(),
         .maximum = 1'000'000,
         .zeroIsAutomatic = true},
        {.key = "baseline-from",
         .label = Message::tr("From number"),
         .help = Message::tr("The baseline's first recording, counted from the earliest, such as the first after an "
                             "overhaul. Only recordings after the baseline can raise an alarm."),
         .field = Of::of<&TrendSettings::baselineFrom>(),
         .minimum = 1,
         .maximum = 1'000'000},
        {.key = "rise",
         .label = Message::tr("Rise (dB)"),
         .help =
             Message::tr("The least rise above the baseline that counts; 4 dB is 1.6 times, and 6 dB twice. A fault "
                         "line needs twice as many dB, and a baseline that scatters raises the limit."),
         .field = Of::of<&TrendSettings::riseDb>(),
         .minimum = 0.5,
         .maximum = 40,
         .step = 0.5},
        {.key = "sustain",
         .label = Message::tr("In a row"),
         .help = Message::tr("How many recordings in a row must be above a limit for an alarm."),
         .field = Of::of<&TrendSettings::sustain>(),
         .minimum = 1,
         .maximum = 1000},
        {.key = "order",
         .label = Message::tr("Order"),
         .help = Message::tr("What puts the recordings in order: their dates if all have one, the numbers in their "
                             "names, or the order in which they were given."),
         .field = Of::of<&TrendSettings::order>(),
         .choices = {{"dates", Message::tr("By date")},
                     {"names", Message::tr("By name")},
                     {"given", Message::tr("As given")}}},
        {.key = "folders",
         .label = Message::tr("Folders"),
         .help = Message::tr(
             "Whether recordings in different folders are of one machine, or each folder has a trend of its own."),
         .field = Of::of<&TrendSettings::folders>(),
         .choices = {{"together", Message::tr("One machine")}, {"apart", Message::tr("A trend each")}}}};
    return parameters;
}

Span baselineOf(size_t recordings, const TrendSettings& settings)
{
    const size_t start = std::min(static_cast<size_t>(settings.baselineFrom), recordings) - 1;
    const size_t left = recordings - start;
    const size_t count =
        settings.baseline > 0 ? static_cast<size_t>(settings.baseline) : std::clamp<size_t>(left / 5, 3, 30);
    return {start, std::min(count, left)};
}

std::optional<Watch> watchOver(std::span<const double> levelsDb, Span baseline, double leastRiseDb, size_t sustain)
{
    std::vector<double> healthy;
    std::ranges::copy_if(levelsDb.subspan(baseline.start, baseline.count), std::back_inserter(healthy),
                         [](double level) { return std::isfinite(level); });
    if (healthy.empty())
        return std::nullopt;
    const double rise = std::max(leastRiseDb, scattersAbove * scatterOf(healthy));
    Watch watch;
    watch.baselineDb = median(healthy);
    watch.limitDb = watch.baselineDb + rise;
    watch.baselineRises = riseWithin(healthy) > rise;
    watch.states.resize(levelsDb.size(), Watch::Quiet);

    bool isAlarmed = false;
    size_t runStart = 0, runLength = 0; // of the levels that speak against the present state
    for (size_t i = baseline.end(); i < levelsDb.size(); ++i) {
        const double level = levelsDb[i];
        watch.states[i] = isAlarmed ? Watch::Alarm : Watch::Quiet;
        if (!std::isfinite(level))
            continue;
        if (isAlarmed ? level >= watch.limitDb - rise / 2 : level <= watch.limitDb) {
            runLength = 0;
            continue;
        }
        if (!isAlarmed)
            watch.states[i] = Watch::Above;
        if (runLength++ == 0)
            runStart = i;
        if (runLength >= sustain) {
            isAlarmed = !isAlarmed;
            std::ranges::fill(std::span(watch.states).subspan(runStart, i + 1 - runStart),
                              isAlarmed ? Watch::Alarm : Watch::Quiet);
            runLength = 0;
        }
    }
    return watch;
}

} // namespace modescope
