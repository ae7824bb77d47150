#include "dsp/min_max_pyramid.h"

#include <cmath>
#include <utility>

namespace modescope {
namespace {

constexpr size_t fanOut = 32;

} // namespace

MinMaxPyramid::MinMaxPyramid(Samples samples) : m_samples(std::move(samples))
{
    for (size_t size = m_samples.size() / fanOut; size > 0; size /= fanOut) {
        std::vector<Range> level(size);
        for (size_t i = 0; i < size; ++i)
            level[i] = scan(m_levels.size(), i * fanOut, (i + 1) * fanOut);
        m_levels.push_back(std::move(level));
    }
}

Range MinMaxPyramid::range(Span span) const
{
    Range result;
    size_t first = span.start;
    size_t end = span.end();
    for (size_t level = 0;; ++level) {
        const size_t firstBlock = (first + fanOut - 1) / fanOut;
        const size_t endBlock = end / fanOut;
        if (firstBlock >= endBlock) {
            result.include(scan(level, first, end));
            return result;
        }
        result.include(scan(level, first, firstBlock * fanOut));
        result.include(scan(level, endBlock * fanOut, end));
        first = firstBlock;
        end = endBlock;
    }
}

Range MinMaxPyramid::scan(size_t level, size_t first, size_t end) const
{
    Range result;
    for (size_t i = first; i < end; ++i) {
        if (level > 0)
            result.include(m_levels[level - 1][i]);
        else if (std::isfinite(m_samples[i]))
            result.include({m_samples[i], m_samples[i]});
    }
    return result;
}

} // namespace modescope
