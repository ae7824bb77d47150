#include "io/row_blocks.h"

#include "analysis/parallel.h"
#include "dsp/memory.h"

#include <algorithm>

namespace modescope {
namespace {

/// Keeping a whole file saves a pass over it for each channel, which is worth more memory than keeping a part.
size_t valuesToKeep(size_t valuesInFile)
{
    return valuesInFile <= 4 * RowBlocks::mostValuesKept ? valuesInFile : RowBlocks::mostValuesKept;
}

} // namespace

RowBlocks::RowBlocks(std::vector<size_t> firstRows, size_t columns, Decoder decode)
    : m_firstRows(std::move(firstRows)), m_columns(columns), m_decode(std::move(decode))
{
}

size_t RowBlocks::blockOf(size_t row) const
{
    return static_cast<size_t>(std::ranges::upper_bound(m_firstRows, row) - m_firstRows.begin()) - 1;
}

std::vector<double> RowBlocks::read(size_t column, Span span, const Progress& progress) const
{
    std::vector<double> values = zeros(span.count);
    if (values.empty())
        return values;
    const bool canKeep = span.count * m_columns <= valuesToKeep(rows() * m_columns);
    const size_t firstBlock = blockOf(span.start);
    forEachIndex(blockOf(span.end() - 1) + 1 - firstBlock, [&](size_t index) {
        const size_t block = firstBlock + index;
        const size_t first = std::max(span.start, m_firstRows[block]);
        const size_t count = std::min(span.end(), m_firstRows[block + 1]) - first;
        const auto columns = canKeep ? decoded(block) : std::make_shared<const Columns>(m_decode(block, column));
        std::copy_n((*columns)[column].data() + (first - m_firstRows[block]), count,
                    values.data() + (first - span.start));
        progress.advance(static_cast<double>(count) / static_cast<double>(span.count));
    });
    return values;
}

std::shared_ptr<const RowBlocks::Columns> RowBlocks::decoded(size_t block) const
{
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto kept = std::ranges::find(m_kept, block, &Kept::block); kept != m_kept.end())
            return kept->columns;
    }
    auto columns = std::make_shared<const Columns>(m_decode(block, std::nullopt));
    const std::scoped_lock lock(m_mutex);
    m_kept.push_back({block, columns});
    for (m_valuesKept += valuesIn(block); m_valuesKept > valuesToKeep(rows() * m_columns); m_kept.pop_front())
        m_valuesKept -= valuesIn(m_kept.front().block);
    return columns;
}

} // namespace modescope
