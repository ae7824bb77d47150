#include "io/table/table_body.h"

#include "base/error.h"
#include "io/formats/format.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

constexpr size_t blockBytes = size_t{1} << 20;
constexpr size_t longestLine = size_t{1} << 18;
constexpr double missing = std::numeric_limits<double>::quiet_NaN();

bool hasMoreCells(CellCursor& cursor, Dialect dialect)
{
    while (!cursor.atEnd()) {
        if (parseNumber(cursor.takeText(), dialect.decimalMark))
            return true;
    }
    return false;
}

} // namespace

TableBody::TableBody(TextFile text, TableLayout layout, const Progress& progress)
    : m_text(std::move(text)), m_layout(std::move(layout)), m_lengths(m_layout.columns.size())
{
    requireWithinLimits(path(), m_layout.columns.size(), 0);
    struct Summary {
        size_t rows = 0;
        size_t lines = 0;
        std::vector<size_t> lengths;
        std::shared_ptr<const RowBlocks::Columns> columns;
    };
    std::vector<Summary> blocks((m_text.size() - m_layout.dataOffset + blockBytes - 1) / blockBytes);
    std::atomic<size_t> valuesParsed = 0;
    tbb::parallel_for(size_t{0}, blocks.size(), [&](size_t block) {
        Summary& summary = blocks[block];
        RowBlocks::Columns columns = parse(blockText(block), summary.rows, summary.lines);
        for (const std::vector<double>& column : columns) {
            const auto last = std::find_if(column.rbegin(), column.rend(), [](double v) { return !std::isnan(v); });
            summary.lengths.push_back(static_cast<size_t>(column.rend() - last));
        }
        if ((valuesParsed += summary.rows * columns.size()) <= RowBlocks::mostValuesKept)
            summary.columns = std::make_shared<const RowBlocks::Columns>(std::move(columns));
        progress.advance(1.0 / static_cast<double>(blocks.size()));
    });

    std::vector<size_t> firstRows{0};
    m_firstLines = {m_layout.dataLine};
    for (const Summary& block : blocks) {
        for (size_t column = 0; column < m_lengths.size(); ++column) {
            if (block.lengths[column] > 0)
                m_lengths[column] = firstRows.back() + block.lengths[column];
        }
        firstRows.push_back(firstRows.back() + block.rows);
        m_firstLines.push_back(m_firstLines.back() + block.lines);
    }
    requireWithinLimits(path(), 0, firstRows.back());
    m_values = std::make_unique<RowBlocks>(std::move(firstRows), [this](size_t block) {
        size_t rows = 0, lines = 0;
        RowBlocks::Columns columns = parse(blockText(block), rows, lines);
        for (std::vector<double>& column : columns)
            column.resize(m_values->firstRow(block + 1) - m_values->firstRow(block), missing);
        return columns;
    });
    for (size_t block = 0; block < blocks.size(); ++block) {
        if (blocks[block].columns)
            m_values->keep(block, std::move(blocks[block].columns));
    }
}

QByteArray TableBody::blockText(size_t block) const
{
    // From one byte earlier, to see whether a line starts at the block's first byte.
    const size_t lookBack = block == 0 ? 0 : 1;
    const size_t offset = m_layout.dataOffset + block * blockBytes - lookBack;
    const size_t size = lookBack + blockBytes;
    const char newline = m_layout.dialect.newline;
    QByteArray text = m_text.read(offset, size + longestLine);
    const qsizetype end = text.indexOf(newline, static_cast<qsizetype>(size) - 1);
    if (end >= 0) {
        text.truncate(end + 1);
    } else if (offset + size + longestLine < m_text.size()) {
        throw Error(Message::tr("%1 has a line of more than %2 characters among its rows. Export it again, "
                                "with one row for each sample.")
                        .arg(path(), longestLine));
    }
    if (block > 0)
        text.remove(0, text.contains(newline) ? text.indexOf(newline) + 1 : text.size());
    return text;
}

RowBlocks::Columns TableBody::parse(const QByteArray& text, size_t& rows, size_t& lines) const
{
    const Dialect dialect = m_layout.dialect;
    RowBlocks::Columns columns(m_layout.columns.size());
    const auto mostRows = static_cast<size_t>(text.count(dialect.newline)) + 1;
    for (std::vector<double>& column : columns)
        column.reserve(std::min(mostRows, blockBytes / columns.size()));
    for (std::string_view rest = viewOf(text); !rest.empty(); ++lines) {
        const std::string_view line = takeLine(rest, dialect.newline);
        if (isSkipped(line, dialect.separator))
            continue;
        // Lines of one character under a header of thousands of columns would otherwise fill the memory.
        if (++rows * columns.size() > 16 * blockBytes)
            throw Error(Message::tr("%1: most of its rows lack most of its columns. Export it again.").arg(path()));
        CellCursor cursor(line, dialect);
        bool isShort = false;
        for (size_t index = 0; index < columns.size(); ++index) {
            isShort |= cursor.atEnd();
            const CellKind kind = m_layout.columns[index].kind;
            if (kind == CellKind::Number) {
                columns[index].push_back(cursor.takeNumber(m_layout.columns[index].unitInCells));
            } else {
                const std::string_view cell = cursor.takeText();
                columns[index].push_back(kind == CellKind::TimeOfDay ? parseTimeOfDay(cell).value_or(missing)
                                                                     : missing);
            }
        }
        // With a cell too many, or between spaces with one too few, there is no telling which column is which.
        if (hasMoreCells(cursor, dialect) || (isShort && dialect.separator == ' ')) {
            for (std::vector<double>& column : columns)
                column.back() = missing;
        }
    }
    return columns;
}

TableBody::Cell TableBody::cellAt(size_t column, size_t row) const
{
    const size_t block = m_values->blockOf(row);
    const Dialect dialect = m_layout.dialect;
    const QByteArray text = blockText(block);
    size_t number = m_firstLines[block];
    size_t rowsBefore = row - m_values->firstRow(block);
    for (std::string_view rest = viewOf(text); !rest.empty(); ++number) {
        const std::string_view line = takeLine(rest, dialect.newline);
        if (isSkipped(line, dialect.separator) || rowsBefore-- > 0)
            continue;
        const auto cells = splitCells(line, dialect);
        const std::string_view cell = column < cells.size() ? cells[column] : std::string_view();
        const bool isRowAtFault = std::isfinite(parseNumber(cell, dialect.decimalMark).value_or(missing));
        return {number, cellText(isRowAtFault ? line : cell)};
    }
    return {number, {}};
}

} // namespace modescope
