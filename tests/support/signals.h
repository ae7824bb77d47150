#pragma once

#include "base/signal.h"

#include <functional>
#include <span>
#include <vector>

namespace modescope::test {

using Values = std::vector<double>;

[[nodiscard]] Values generated(size_t count, const std::function<double(double index)>& valueAt);
[[nodiscard]] Values tone(size_t count, double cyclesPerSample, double amplitude = 1.0);
/// Gaussian, from the standard library's generator and not from the product's.
[[nodiscard]] Values noise(size_t count, unsigned seed, double deviation = 1.0);
[[nodiscard]] Values sum(const Values& a, const Values& b);

/// At 12 kHz.
[[nodiscard]] Signal signalOf(Values values, const std::string& unit = {});

/// Infinite if the lengths differ or a value is NaN.
[[nodiscard]] double largestDifference(std::span<const double> a, std::span<const double> b);
[[nodiscard]] double rmsDifference(std::span<const double> a, std::span<const double> b);

/// Runs `check` once on each instruction set that this machine has.
void forEachInstructionSet(const std::function<void()>& check);

} // namespace modescope::test
