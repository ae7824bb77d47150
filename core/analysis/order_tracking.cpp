#include "analysis/order_tracking.h"

#include "analysis/parallel.h"
#include "base/error.h"
#include "dsp/fft.h"
#include "dsp/sinc_interpolator.h"
#include "dsp/statistics.h"

#include <cmath>

namespace modescope {

TrackedSignal trackOrders(const Signal& signal, const Tachometer& tachometer, double shaftOrder,
                          const Progress& progress)
{
    const double firstTurn = tachometer.turnAt(signal.startSeconds());
    const double lastTurn = tachometer.turnAt(signal.startSeconds() + signal.seconds());
    const double turns = std::floor((lastTurn - firstTurn) * shaftOrder);
    if (turns < 1)
        return {};
    // Never coarser than the recording, so that nothing aliases.
    const double finest = std::ceil(signal.rateHz / (tachometer.slowestHz() * shaftOrder));
    if (turns * finest > mostTrackedSamples) {
        throw Error(Message::tr("%1: order tracking would give more than %2 samples. Choose a shorter span, or one "
                                "without the slowest turns.")
                        .arg(signal.place(), mostTrackedSamples));
    }
    const size_t perTurn = fastFftSize(static_cast<size_t>(finest));
    const double step = 1 / (static_cast<double>(perTurn) * shaftOrder);
    const SincInterpolator interpolator(signal.samples);
    std::vector<double> values(static_cast<size_t>(turns) * perTurn);
    forEachIndex(static_cast<size_t>(turns), [&](size_t turn) {
        for (size_t i = turn * perTurn; i < (turn + 1) * perTurn; ++i) {
            const double time = tachometer.secondsAt(firstTurn + step * static_cast<double>(i));
            values[i] = interpolator.at((time - signal.startSeconds()) * signal.rateHz);
        }
        progress.advance(1 / turns);
    });
    constexpr double interpolatedShare = 0.4; // of the sample rate
    return {Samples(std::move(values)), perTurn,
            interpolatedShare * signal.rateHz / (tachometer.fastestHz() * shaftOrder)};
}

Spectrum orderSpectrum(const TrackedSignal& tracked)
{
    Spectrum spectrum = amplitudeSpectrum(tracked.samples, static_cast<double>(tracked.samplesPerTurn));
    spectrum.amplitudes.resize(spectrum.bin(tracked.topOrder) + 1);
    return spectrum;
}

std::vector<double> synchronousAverage(const TrackedSignal& tracked)
{
    const double mean = statisticsOf(tracked.samples).mean;
    const double share = 1 / static_cast<double>(tracked.turns());
    std::vector<double> average(tracked.samplesPerTurn);
    for (size_t first = 0; first < tracked.samples.size(); first += average.size()) {
        for (size_t i = 0; i < average.size(); ++i)
            average[i] += share * (tracked.samples[first + i] - mean);
    }
    return average;
}

} // namespace modescope
