#pragma once

#include "analysis/recipe.h"
#include "base/progress.h"

#include <span>
#include <vector>

namespace modescope {

/// Samples of noise, over all its series. Each series is kept from one mode to the next, so this is 2 GB.
inline constexpr size_t mostCeemdanNoise = 250'000'000;

/// What each trial that is running takes.
inline constexpr size_t ceemdanBytesPerSample = 8 * sizeof(double);

/// Improved CEEMDAN (Colominas, Schlotthauer and Torres 2014). What is left after mode k is the local mean of what was
/// left before it, averaged over trials that each add the k-th mode of their own noise.
/// `signal` has zero mean and unit deviation. The result is the same on any number of threads.
[[nodiscard]] std::vector<std::vector<double>> ceemdanModes(std::span<const double> signal, size_t modes,
                                                            const Recipe& recipe, const Progress& progress);

} // namespace modescope
