#include "io/row_blocks.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace modescope {

RowBlocks::RowBlocks(std::vector<size_t> firstRows, Decoder decode)
    : m_firstRows(std::move(firstRows)), m_decode(std::move(decode))
{
}

size_t RowBlocks::blockOf(size_t row) const
{
    return static_cast<size_t>(std::ranges::upper_bound(m_firstRows, row) - m_firstRows.begin()) - 1;
}

std::vector<double> RowBlocks::read(size_t column, Span span, const Progress& progress) const
{
    std::vector<double> values(span.count);
    if (values.empty())
        return values;
    tbb::parallel_for(blockOf(span.start), blockOf(span.end() - 1) + 1, [&](size_t block) {
        const size_t first = std::max(span.start, m_firstRows[block]);
        const size_t count = std::min(span.end(), m_firstRows[block + 1]) - first;
        const auto columns = decoded(block);
        std::copy_n((*columns)[column].data() + (first - m_firstRows[block]), count,
                    values.data() + (first - span.start));
        progress.advance(static_cast<double>(count) / static_cast<double>(span.count));
    });
    return values;
}

void RowBlocks::keep(size_t block, std::shared_ptr<const Columns> columns) const
{
    size_t values = 0;
    for (const std::vector<double>& column : *columns)
        values += column.size();
    const std::scoped_lock lock(m_mutex);
    m_kept.push_back({block, values, std::move(columns)});
    for (m_valuesKept += values; m_valuesKept > mostValuesKept; m_kept.pop_front())
        m_valuesKept -= m_kept.front().values;
}

std::shared_ptr<const RowBlocks::Columns> RowBlocks::decoded(size_t block) const
{
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto kept = std::ranges::find(m_kept, block, &Kept::block); kept != m_kept.end())
            return kept->columns;
    }
    auto columns = std::make_shared<const Columns>(m_decode(block));
    keep(block, columns);
    return columns;
}

} // namespace modescope
