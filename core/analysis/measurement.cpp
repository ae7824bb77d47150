#include "analysis/measurement.h"

#include "base/error.h"

#include <algorithm>

namespace modescope {

void requireMeasurement(const Signal& signal)
{
    if (signal.samples.size() < shortestSignal) {
        throw Error(Message::tr("%1: too short to analyse. Choose a span of at least %2 samples.")
                        .arg(signal.place(), shortestSignal));
    }
    const auto [low, high] = std::ranges::minmax(signal.samples);
    if (low == high) {
        throw Error(
            Message::tr("%1: the signal is constant at %2. Check the sensor, or choose another channel or span.")
                .arg(signal.place(), low));
    }
    // Envelopes overshoot and densities divide by the range, so both need room within a double.
    if (std::max(-low, high) > 1e100 || high - low < 1e-100) {
        throw Error(Message::tr("%1: values from %2 to %3 cannot be a measurement. Check the file and the scale.")
                        .arg(signal.place(), low, high));
    }
}

} // namespace modescope
