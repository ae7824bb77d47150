#include "io/table/layout.h"

#include "base/error.h"
#include "dsp/statistics.h"
#include "io/recording.h"
#include "io/table/dialect.h"
#include "io/table/header.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

constexpr size_t headBytes = size_t{1} << 19;
constexpr size_t sampleRows = 100;

using Lines = std::vector<std::string_view>;

/// Rows from well below any preamble, and from above any footer. Returns the number of the first.
size_t takeSample(const Lines& lines, Lines& sample)
{
    std::vector<size_t> candidates;
    for (size_t line = 0; line < lines.size(); ++line) {
        const bool hasDigit = std::ranges::any_of(
            lines[line], [](char c) { return (c >= '0' && c <= '9') || c == '\xBC'; }); // of a wide one too
        if (hasDigit && !isSkipped(lines[line], ','))
            candidates.push_back(line);
    }
    const size_t end = candidates.size() - candidates.size() / 8;
    const size_t first = candidates.size() / 2;
    for (size_t i = first; i < end; i += (end - first) / sampleRows + 1)
        sample.push_back(lines[candidates[i]]);
    return sample.empty() ? 0 : candidates[first];
}

/// A column's kind is that of most of its cells. One that is empty here may have numbers elsewhere.
std::vector<TableColumn> columnsOf(const Lines& sample, Dialect dialect, std::vector<size_t>& filledColumns)
{
    struct Count {
        size_t numbers = 0, times = 0, words = 0;
        std::string_view unit;
    };
    std::vector<Count> counts;
    for (const std::string_view row : sample) {
        const auto cells = splitCells(row, dialect);
        counts.resize(std::max(counts.size(), cells.size()));
        for (size_t index = 0; index < cells.size(); ++index) {
            if (counts[index].numbers == 0)
                counts[index].unit = unitAfterNumber(cells[index], dialect.decimalMark);
            if (holdsNumber(cells[index], dialect.decimalMark))
                ++counts[index].numbers;
            else if (parseTimeOfDay(cells[index]))
                ++counts[index].times;
            else if (!cells[index].empty())
                ++counts[index].words;
        }
    }
    std::vector<TableColumn> columns;
    for (const auto& [numbers, times, words, unit] : counts) {
        if (2 * numbers > sample.size())
            filledColumns.push_back(columns.size());
        const CellKind untimed = words > 4 * numbers ? CellKind::Other : CellKind::Number;
        columns.push_back(
            {.kind = times > numbers + words ? CellKind::TimeOfDay : untimed, .unitInCells = std::string(unit)});
    }
    return columns;
}

/// What programs write where a value is missing.
bool marksMissingValue(std::string_view cell)
{
    static const QRegularExpression marker(
        QStringLiteral(R"(^(#.*[!?]|#?n[./]?[av]\.?|null|none|missing|err(or)?|overload|overflow|ovl?d)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return marker.match(QString::fromUtf8(cell)).hasMatch();
}

/// Whether a line is a row of data, though perhaps with a bad cell, and no title, setting or header.
bool isDataRow(std::string_view line, const TableLayout& layout, const std::vector<size_t>& filledColumns)
{
    const auto cells = splitCells(line, layout.dialect);
    if (isSkipped(line, layout.dialect.separator) || cells.size() <= filledColumns.back())
        return false;
    for (size_t index = 0; index < std::min(cells.size(), layout.columns.size()); ++index) {
        if (layout.columns[index].kind == CellKind::TimeOfDay)
            return parseTimeOfDay(cells[index]).has_value();
    }
    // pandas names columns 0, 1, 2 unless told otherwise.
    const size_t unnamed = cells.front().empty() ? 1 : 0;
    bool isCounting = cells.size() + unnamed >= 3;
    for (size_t index = unnamed; index < cells.size(); ++index)
        isCounting &= cells[index] == std::to_string(index - unnamed);
    if (isCounting)
        return false;

    size_t numbers = 0, damaged = 0, words = 0;
    for (const size_t index : filledColumns) {
        const std::string_view cell = cells[index];
        if (parseQuantity(cell, layout.dialect.decimalMark, layout.columns[index].unitInCells) ||
            marksMissingValue(cell))
            ++numbers;
        else if (numbers == 0 && !cell.empty()) // before the first number, a word makes the line a setting or a header
            ++(cell.find(layout.dialect.decimalMark) != std::string_view::npos &&
                       std::isdigit(static_cast<unsigned char>(cell.back())) != 0
                   ? damaged
                   : words);
    }
    return words == 0 && numbers > 0 && numbers >= damaged;
}

/// Some oscilloscopes write their settings into the first rows, beside the data.
void takeSettingsBesideData(TableLayout& layout, std::span<const std::string_view> rows,
                            const std::vector<size_t>& filledColumns)
{
    for (size_t key = 0; key + 1 < layout.columns.size(); ++key) {
        const std::string& name = layout.columns[key].firstCell;
        const auto isFilled = [&](size_t index) { return std::ranges::binary_search(filledColumns, index); };
        if (layout.columns[key].kind != CellKind::Number || isFilled(key) || isFilled(key + 1) || name.empty() ||
            parseNumber(name, layout.dialect.decimalMark))
            continue;
        layout.columns[key].kind = layout.columns[key + 1].kind = CellKind::Other;
        for (const std::string_view row : rows.first(std::min(rows.size(), sampleRows))) {
            const auto cells = splitCells(row, layout.dialect);
            if (cells.size() > key + 1 && !cells[key].empty())
                layout.preamble.push_back(cellText(cells[key]) + ": " + cellText(cells[key + 1]));
        }
    }
}

size_t usualCellCount(const Lines& sample, Dialect dialect)
{
    std::vector<double> counts;
    counts.reserve(sample.size());
    for (const std::string_view row : sample)
        counts.push_back(static_cast<double>(splitCells(row, dialect).size()));
    return static_cast<size_t>(std::ceil(median(counts)));
}

} // namespace

TableLayout findLayout(const TextFile& text, const TableSpec& spec)
{
    const QByteArray head = text.read(0, headBytes);
    if (text.looksBinary()) {
        throw Error(Message::tr("%1 is in no format that Modescope reads. Export the recording as CSV, WAV or MAT; if "
                                "it is text, choose its encoding.")
                        .arg(text.path()));
    }
    const char newline = head.contains('\n') ? '\n' : '\r';
    Lines lines;
    for (std::string_view rest = viewOf(head); !rest.empty();)
        lines.push_back(takeLine(rest, newline));

    Lines sample;
    const size_t sampleLine = takeSample(lines, sample);
    TableLayout layout{.dialect = findDialect(sample, std::span(lines).first(sampleLine), spec, text.path())};
    layout.dialect.newline = newline;
    std::vector<size_t> filledColumns;
    layout.columns = columnsOf(sample, layout.dialect, filledColumns);

    const auto afterHeader = lines.begin() + static_cast<ptrdiff_t>(std::min(spec.headerRow.value_or(0), lines.size()));
    const auto firstRow =
        filledColumns.empty() ? lines.end() : std::find_if(afterHeader, lines.end(), [&](std::string_view line) {
            return isDataRow(line, layout, filledColumns);
        });
    if (firstRow == lines.end()) {
        throw TableQuestion(Message::tr("%1 holds no column of numbers. Export the recording's waveform, or check the "
                                        "separator and the decimal mark.")
                                .arg(text.path()));
    }
    const auto rows = static_cast<size_t>(std::count_if(
        firstRow, lines.end(), [&](std::string_view line) { return !isSkipped(line, layout.dialect.separator); }));
    layout.signalsRunAcross = filledColumns.size() > mostChannels ||
                              (text.size() <= headBytes && filledColumns.size() > std::max<size_t>(8, 4 * rows));
    layout.dataOffset = static_cast<size_t>(firstRow->data() - head.data());
    layout.dataLine = static_cast<size_t>(firstRow - lines.begin()) + 1;
    layout.preamble = {lines.begin(), firstRow};
    if (layout.signalsRunAcross)
        return layout;

    const auto firstCells = splitCells(*firstRow, layout.dialect);
    layout.columns.resize(std::max(layout.columns.size(), firstCells.size()), {CellKind::Number});
    for (size_t index = 0; index < firstCells.size(); ++index)
        layout.columns[index].firstCell = cellText(firstCells[index]);
    takeSettingsBesideData(layout, {firstRow, lines.end()}, filledColumns);

    // A cell too many in a few rows is a fault of those rows, and no column unless the header names it.
    const size_t usual = usualCellCount(sample, layout.dialect);
    for (size_t index = usual; index < layout.columns.size(); ++index)
        layout.columns[index].firstCell.clear();
    readHeader(layout, {lines.begin(), firstRow}, spec.headerRow);
    while (layout.columns.size() > usual && layout.columns.back().name.empty() &&
           layout.columns.back().kind == CellKind::Number)
        layout.columns.pop_back();
    return layout;
}

} // namespace modescope
