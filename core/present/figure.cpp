#include "present/figure.h"

#include <cmath>

namespace modescope {

Span Series::within(Range range, size_t margin) const
{
    const auto clamped = [&](double index) {
        return static_cast<size_t>(std::clamp(index, 0.0, static_cast<double>(values().size())));
    };
    const size_t start = clamped(std::ceil((range.low - first) / step - 1e-6) - static_cast<double>(margin));
    const size_t end = clamped(std::floor((range.high - first) / step + 1e-6) + 1 + static_cast<double>(margin));
    return {start, std::max(start, end) - start};
}

Range Panel::limits() const
{
    if (!xLimits.isEmpty())
        return xLimits;
    Range reach;
    for (const Trace& trace : traces) {
        if (!trace.series.values().empty())
            reach.include({trace.series.first, trace.series.x(trace.series.values().size() - 1)});
    }
    if (reach.isEmpty())
        return {0.0, 1.0};
    return reach.width() > 0 ? reach : Range{reach.low - 0.5, reach.high + 0.5};
}

} // namespace modescope
