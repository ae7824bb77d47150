#pragma once

#include "analysis/recipe.h"
#include "base/progress.h"

#include <span>
#include <vector>

namespace modescope {

enum class Arithmetic {
    Exact, ///< Double, at the full rate.
    Fast,  ///< Float, and halved grids for slow modes. Sound only under enough added noise.
};

/// What each trial that is running takes.
[[nodiscard]] size_t ensembleBytesPerSample(size_t modes, Arithmetic arithmetic);

/// EEMD (Wu and Huang 2009): the mean modes of the recipe's noisy trials. `signal` has zero mean and unit deviation.
/// Paired, each noise series serves two trials, with both signs, so that it cancels. The result is the same on any
/// number of threads, and memory does not grow with the trials.
[[nodiscard]] std::vector<std::vector<double>> ensembleModes(std::span<const double> signal, size_t modes,
                                                             const Recipe& recipe, Arithmetic arithmetic,
                                                             const Progress& progress);

} // namespace modescope
