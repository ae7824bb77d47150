#pragma once

#include "dsp/fft.h"

#include <span>

// The passes that come before and after a transform. As plain loops they would take longer than it does.
namespace modescope {

/// A power of two that brings finite samples near 1, so that their squares neither overflow nor vanish.
[[nodiscard]] double safeScale(std::span<const double> samples);

/// The mean of `scale` times the samples, of which there is at least one.
[[nodiscard]] double scaledMean(std::span<const double> samples, double scale);

/// Writes the scaled samples less their mean, times the weights, to the start of `result`.
void applyWindow(std::span<const double> samples, double scale, std::span<const double> weights,
                 std::span<double> result);

/// Adds each bin's squared magnitude to its power, or keeps the larger of the two.
void gatherPowers(std::span<const Complex> bins, bool keepsLargest, std::span<double> powers);

/// Replaces each value by `gain` times its square root.
void takeRoots(std::span<double> values, double gain);

} // namespace modescope
