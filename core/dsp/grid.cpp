#include "dsp/grid.h"

#include <algorithm>

namespace modescope {
namespace {

/// The cubic through four neighbouring points of an even grid.
double cubicAt(std::span<const double, 4> y, double position)
{
    const double first = y[1] - y[0];
    const double second = (y[2] - y[1] - first) / 2;
    const double third = (y[3] - 3 * y[2] + 3 * y[1] - y[0]) / 6;
    return y[0] + position * (first + (position - 1) * (second + (position - 2) * third));
}

} // namespace

void addInterpolated(std::span<const double> coarse, std::span<double> fine, Grid grid)
{
    // The last point may lie very close to its neighbour, where a cubic through both would magnify errors.
    const auto even = coarse.first(coarse.size() - 1);
    const size_t last = grid.size() - 1;
    for (size_t i = 0; i < even.size(); ++i)
        fine[2 * i] += even[i];
    fine[1] += cubicAt(even.first<4>(), 0.5);
    for (size_t i = 1; i + 2 < even.size(); ++i)
        fine[2 * i + 1] += (9 * (even[i] + even[i + 1]) - (even[i - 1] + even[i + 2])) / 16;
    const size_t lastEven = 2 * (even.size() - 1);
    fine[lastEven - 1] += cubicAt(even.last<4>(), 2.5);
    if (lastEven + 1 < last) {
        const double share = 1 / (grid.lastPosition() - static_cast<double>(lastEven));
        fine[lastEven + 1] += even.back() + share * (coarse.back() - even.back());
    }
    fine[last] += coarse.back();
}

} // namespace modescope
