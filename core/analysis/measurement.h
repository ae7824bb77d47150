#pragma once

#include "base/signal.h"

namespace modescope {

inline constexpr size_t shortestSignal = 16;

/// Throws if the signal is too short, constant, or of a size that no measurement has.
void requireMeasurement(const Signal& signal);

} // namespace modescope
