#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace modescope {

/// Every 2^level-th sample of a signal, and always its last one, so only the last interval may be shorter.
/// Slow modes are sifted on such grids, at a fraction of the cost.
struct Grid {
    size_t signalLength = 0; ///< At least 2.
    int level = 0;

    [[nodiscard]] size_t size() const { return ((signalLength - 2) >> level) + 2; }
    /// Of the last point, in units of this grid's spacing.
    [[nodiscard]] double lastPosition() const
    {
        return static_cast<double>(signalLength - 1) / static_cast<double>(size_t{1} << level);
    }
    [[nodiscard]] Grid halved() const { return {signalLength, level + 1}; }
};

/// Moves values on `grid` to `grid.halved()`, in place.
template <typename Sample>
void halve(Sample* values, Grid grid)
{
    const size_t last = grid.halved().size() - 1;
    for (size_t i = 1; i < last; ++i)
        values[i] = values[2 * i];
    values[last] = values[grid.size() - 1];
}

/// Adds values on `grid.halved()`, at least 5, to those on `grid`, filling the points between by cubics.
void addInterpolated(std::span<const double> coarse, std::span<double> fine, Grid grid);

} // namespace modescope
