#include "io/table/table_body.h"

#include "analysis/parallel.h"
#include "base/error.h"
#include "io/formats/format.h"
#include "io/table/plain_rows.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace modescope {
namespace {

constexpr size_t blockBytes = size_t{1} << 19;
constexpr size_t usualLongestLine = size_t{1} << 12;
constexpr size_t longestLine = size_t{1} << 17;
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

Error raggedTable(const std::string& path)
{
    return Error(Message::tr("%1: most of its rows lack most of its columns. Export it again.").arg(path));
}

TableBody::TableBody(TextFile text, TableLayout layout, const Progress& progress)
    : m_text(std::move(text)), m_layout(std::move(layout)), m_lengths(m_layout.columns.size())
{
    requireWithinLimits(path(), m_layout.columns.size(), 0);
    m_values =
        std::make_unique<RowBlocks>(countRows(progress), m_layout.columns.size(),
                                    [this](size_t block, std::optional<size_t> only) { return parse(block, only); });
    findLengths(progress.part(0.0));
}

std::vector<size_t> TableBody::countRows(const Progress& progress)
{
    const Dialect dialect = m_layout.dialect;
    const size_t blocks = (m_text.size() - m_layout.dataOffset + blockBytes - 1) / blockBytes;
    std::vector<size_t> firstRows(blocks + 1);
    m_firstLines.assign(blocks + 1, m_layout.dataLine);
    forEachIndex(blocks, [&](size_t block) {
        const QByteArray text = blockText(block);
        const auto [lines, rows] = countLines(viewOf(text), dialect);
        // Lines of one character under a header of thousands of columns would otherwise fill the memory.
        if (rows * m_layout.columns.size() > 16 * blockBytes)
            throw raggedTable(path());
        firstRows[block + 1] = rows;
        m_firstLines[block + 1] = lines;
        progress.advance(1.0 / static_cast<double>(blocks));
    });
    std::partial_sum(firstRows.begin(), firstRows.end(), firstRows.begin());
    std::partial_sum(m_firstLines.begin(), m_firstLines.end(), m_firstLines.begin());
    requireWithinLimits(path(), 0, firstRows.back());
    return firstRows;
}

/// From the end backward, which for nearly every table is over after one block.
void TableBody::findLengths(const Progress& progress)
{
    std::vector<size_t> open;
    for (size_t column = 0; column < m_lengths.size(); ++column) {
        if (m_layout.columns[column].kind != CellKind::Other)
            open.push_back(column);
    }
    for (size_t block = m_firstLines.size() - 1; block-- > 0 && !open.empty();) {
        const Span span{m_values->firstRow(block), m_values->firstRow(block + 1) - m_values->firstRow(block)};
        std::erase_if(open, [&](size_t column) {
            const std::vector<double> values = read(column, span, progress);
            const auto last = std::find_if(values.rbegin(), values.rend(), [](double v) { return !std::isnan(v); });
            m_lengths[column] = last == values.rend() ? 0 : span.start + static_cast<size_t>(values.rend() - last);
            // The column that a trailing separator makes has no name, no start and no end.
            return m_lengths[column] > 0 || (m_layout.columns[column].name.empty() &&
                                             m_layout.columns[column].firstCell.empty() && span.count > 0);
        });
    }
}

QByteArray TableBody::blockText(size_t block) const
{
    // From one byte earlier, to see whether a line starts at the block's first byte.
    const size_t lookBack = block == 0 ? 0 : 1;
    const size_t offset = m_layout.dataOffset + block * blockBytes - lookBack;
    const size_t size = lookBack + blockBytes;
    const char newline = m_layout.dialect.newline;
    QByteArray text;
    qsizetype end = -1;
    for (const size_t beyond : {usualLongestLine, longestLine}) {
        if (end >= 0 || offset + static_cast<size_t>(text.size()) >= m_text.size())
            break;
        text = m_text.read(offset, size + beyond);
        end = text.indexOf(newline, static_cast<qsizetype>(size) - 1);
    }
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

RowBlocks::Columns TableBody::parse(size_t block, std::optional<size_t> only) const
{
    const Dialect dialect = m_layout.dialect;
    const size_t rows = m_values->firstRow(block + 1) - m_values->firstRow(block);
    RowBlocks::Columns columns(m_layout.columns.size());
    std::vector<double*> targets(columns.size());
    bool mayBePlain = true;
    for (size_t index = 0; index < columns.size(); ++index) {
        if (only.value_or(index) != index)
            continue;
        columns[index].resize(rows, missing);
        targets[index] = columns[index].data();
        mayBePlain &= m_layout.columns[index].kind == CellKind::Number;
    }

    const QByteArray text = blockText(block);
    std::string_view rest = viewOf(text);
    std::vector<double> values(columns.size());
    for (size_t row = 0; !rest.empty();) {
        row = mayBePlain ? takePlainRows(rest, dialect, targets, row, rows) : row;
        const std::string_view line = takeLine(rest, dialect.newline);
        if (isSkipped(line, dialect.separator) || row == rows)
            continue;
        parseRow(line, values);
        for (size_t index = 0; index < columns.size(); ++index) {
            if (targets[index])
                targets[index][row] = values[index];
        }
        ++row;
    }
    return columns;
}

void TableBody::parseRow(std::string_view line, std::span<double> row) const
{
    CellCursor cursor(line, m_layout.dialect);
    bool isShort = false;
    for (size_t index = 0; index < row.size(); ++index) {
        const TableColumn& column = m_layout.columns[index];
        isShort |= cursor.atEnd() && !column.firstCell.empty();
        const std::string_view cell = cursor.takeText();
        if (column.kind == CellKind::Number)
            row[index] = column.numberIn(cell, m_layout.dialect.decimalMark).value_or(missing);
        else
            row[index] = column.kind == CellKind::TimeOfDay ? parseTimeOfDay(cell).value_or(missing) : missing;
    }
    // With a cell too many, or between spaces with one too few, there is no telling which column is which.
    if (hasMoreCells(cursor, m_layout.dialect) || (isShort && m_layout.dialect.separator == ' '))
        std::ranges::fill(row, missing);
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
