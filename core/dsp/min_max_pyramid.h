#pragma once

#include "base/samples.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace modescope {

/// The least and greatest of some values. Empty until it includes one.
struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    [[nodiscard]] bool isEmpty() const { return low > high; }
    [[nodiscard]] double width() const { return high - low; }
    void include(Range other)
    {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
    bool operator==(const Range&) const = default;
};

/// Gives the exact range of any span in logarithmic time, so that a long signal draws quickly
/// and a one-sample impact never disappears. Samples that are not finite are passed over.
class MinMaxPyramid {
public:
    explicit MinMaxPyramid(Samples samples);

    [[nodiscard]] const Samples& samples() const { return m_samples; }
    [[nodiscard]] Range range(Span span) const;
    [[nodiscard]] Range range() const { return range({0, m_samples.size()}); }

private:
    /// Level 0 is the samples themselves.
    [[nodiscard]] Range scan(size_t level, size_t first, size_t end) const;

    Samples m_samples;
    std::vector<std::vector<Range>> m_levels;
};

} // namespace modescope
