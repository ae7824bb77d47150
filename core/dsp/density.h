#pragma once

#include "dsp/statistics.h"

#include <span>
#include <vector>

namespace modescope {

/// A probability density at evenly spaced amplitudes, straight between them and zero outside.
/// Without points, all of the probability lies at `first`.
struct Density {
    double first = 0.0;
    double step = 0.0;
    double deviation = 0.0;     ///< Of the samples that it was estimated from.
    std::vector<double> masses; ///< The density times the step, so that they sum to 1 at any scale.

    /// The density of the samples times a positive factor.
    [[nodiscard]] Density scaled(double factor) const
    {
        return {factor * first, factor * step, factor * deviation, masses};
    }

    /// The probability of each of `cells` equal cells from `low` to `high`, preceded by that of all below
    /// and followed by that of all above.
    [[nodiscard]] std::vector<double> massPerCell(double low, double high, size_t cells) const;
};

/// Silverman's rule of thumb: 0.9 min(deviation, interquartile range / 1.34) n^(-1/5).
[[nodiscard]] double silvermanBandwidth(std::span<const double> samples, const Statistics& statistics);

/// The Gaussian kernel estimate at `bandwidthFactor` times Silverman's bandwidth, on a grid that holds all of it.
[[nodiscard]] Density kernelDensity(std::span<const double> samples, double bandwidthFactor = 1.0);

} // namespace modescope
