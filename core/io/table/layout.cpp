#include "io/table/layout.h"

#include "base/error.h"
#include "dsp/statistics.h"
#include "io/recording.h"
#include "io/table/dialect.h"
#include "io/table/header.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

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
        const bool hasDigit =
            std::ranges::any_of(lines[line], [](char c) { return isDigit(c) || c == '\xBC'; }); // of a wide one too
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
        std::string_view unit, label;
    };
    std::vector<Count> counts;
    for (const std::string_view row : sample) {
        const auto cells = splitCells(row, dialect);
        counts.resize(std::max(counts.size(), cells.size()));
        for (size_t index = 0; index < cells.size(); ++index) {
            if (counts[index].numbers == 0) {
                counts[index].unit =
                    unitAfterNumber(withoutLabel(cells[index], dialect.decimalMark), dialect.decimalMark);
                counts[index].label = labelBeforeNumber(cells[index], dialect.decimalMark);
            }
            if (holdsNumber(cells[index], dialect.decimalMark))
                ++counts[index].numbers;
            else if (parseTimeOfDay(cells[index]))
                ++counts[index].times;
            else if (!cells[index].empty())
                ++counts[index].words;
        }
    }
    std::vector<TableColumn> columns;
    for (const auto& [numbers, times, words, unit, label] : counts) {
        if (2 * numbers > sample.size())
            filledColumns.push_back(columns.size());
        const CellKind untimed = words > 4 * numbers ? CellKind::Other : CellKind::Number;
        columns.push_back({.kind = times > numbers + words ? CellKind::TimeOfDay : untimed,
                           .unitInCells = std::string(unit),
                           .labelInCells = std::string(label)});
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

    // A word just before the numbers, where the data have nothing, is a setting's name.
    if (const size_t first = filledColumns.front(); first > 0 && layout.columns[first - 1].kind == CellKind::Number &&
                                                    !cells[first - 1].empty() &&
                                                    !holdsNumber(cells[first - 1], layout.dialect.decimalMark))
        return false;

    // Before the first number, a word makes the line a setting or a header. "about 0.5" is only a damaged number.
    const char mark = layout.dialect.decimalMark;
    for (const size_t index : filledColumns) {
        const std::string_view cell = cells[index];
        if (layout.columns[index].numberIn(cell, mark) || marksMissingValue(cell))
            return true;
        const bool endsInNumber = cell.find(mark) != std::string_view::npos && isDigit(cell.back());
        if (!cell.empty() && !endsInNumber)
            return false;
    }
    return false;
}

/// A preamble may hold a small table of its own. The data then start below the last header in the first lines.
Lines::const_iterator findFirstRow(const Lines& lines, const TableSpec& spec, const TableLayout& layout,
                                   const std::vector<size_t>& filledColumns)
{
    const auto isData = [&](std::string_view line) { return isDataRow(line, layout, filledColumns); };
    const auto afterHeader = lines.begin() + static_cast<ptrdiff_t>(std::min(spec.headerRow.value_or(0), lines.size()));
    auto first = filledColumns.empty() ? lines.end() : std::find_if(afterHeader, lines.end(), isData);
    if (spec.headerRow || filledColumns.size() < 2)
        return first;
    constexpr ptrdiff_t longestSmallTable = 50;
    for (auto line = first; line - first < std::min(longestSmallTable, (lines.end() - first) / 4); ++line) {
        const auto cells = splitCells(*line, layout.dialect);
        const auto isName = [&](size_t index) {
            return index < cells.size() && !cells[index].empty() &&
                   !holdsNumber(cells[index], layout.dialect.decimalMark) && !marksMissingValue(cells[index]);
        };
        // The same header again is a logger that was restarted, and the rows above it are data.
        if (std::ranges::all_of(filledColumns, isName) && !isSkipped(*line, layout.dialect.separator) &&
            std::find(lines.begin(), line, *line) == line) {
            line = first = std::find_if(line, lines.end(), isData);
            if (first == lines.end())
                break;
        }
    }
    return first;
}

/// Rows such as "0.1,x,5", "0.1,y,7", "0.1,z,2" would be read as one signal of three times the rate.
void refuseSignalsInTurn(const TableLayout& layout, std::span<const std::string_view> rows, const std::string& path)
{
    constexpr size_t rowsChecked = 36;
    for (size_t index = 0; index < layout.columns.size() && rows.size() >= rowsChecked; ++index) {
        if (layout.columns[index].kind != CellKind::Other)
            continue;
        std::vector<std::string_view> words;
        for (const std::string_view row : rows.first(rowsChecked)) {
            const auto cells = splitCells(row, layout.dialect);
            words.push_back(index < cells.size() ? cells[index] : "");
        }
        for (ptrdiff_t period = 2; words[0] != words[1] && !words[1].empty() && period <= 12; ++period) {
            if (std::equal(words.begin() + period, words.end(), words.begin())) {
                throw Error(Message::tr("%1: its rows belong to several signals in turn, as column %2 shows. Export it "
                                        "with one column for each signal.")
                                .arg(path, index + 1));
            }
        }
    }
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

/// How many letters of a usual line follow another, so that an exponent or the T of a time stamp does not count.
/// Infinite if there are only comments and empty lines.
double wordiness(std::span<const std::string_view> lines)
{
    const auto isLetter = [](unsigned char c) { return c >= 0x80 || QChar::isLetter(char32_t{c}); };
    std::vector<double> counts;
    for (const std::string_view line : lines) {
        if (counts.size() == sampleRows)
            break;
        if (isSkipped(line, ','))
            continue;
        counts.push_back(0.0);
        for (size_t at = 1; at < line.size(); ++at)
            counts.back() += isLetter(line[at - 1]) && isLetter(line[at]) ? 1 : 0;
    }
    return counts.empty() ? std::numeric_limits<double>::infinity() : median(counts);
}

/// Whether a line has no value where the layout expects one, or a number in place of a setting's name or of nothing.
bool isMisread(std::string_view line, const TableLayout& layout)
{
    const auto cells = splitCells(line, layout.dialect);
    const char mark = layout.dialect.decimalMark;
    bool givesValue = false, isPastNames = false;
    for (size_t index = 0; index < cells.size(); ++index) {
        const bool isBeyond = index >= layout.columns.size();
        switch (isBeyond ? CellKind::Other : layout.columns[index].kind) {
        case CellKind::Number:
            givesValue |= layout.columns[index].numberIn(cells[index], mark) || marksMissingValue(cells[index]);
            isPastNames = true;
            break;
        case CellKind::TimeOfDay: givesValue |= parseTimeOfDay(cells[index]).has_value(); break;
        case CellKind::Other:
            if ((isBeyond || !isPastNames) && parseNumber(cells[index], mark))
                return true;
        }
    }
    return !givesValue;
}

/// Text that outweighs the data in the first lines is `taken` for them. Rows from further down then give it away.
void refuseTextTakenForData(const TextFile& text, const TableLayout& layout, std::span<const std::string_view> taken)
{
    constexpr size_t probeBytes = size_t{1} << 15, fewestRows = 16;
    const size_t bytes = std::min(probeBytes, text.size() / 8);
    const auto probe = [&](size_t offset, auto isPlainEnough) {
        const QByteArray piece = text.read(offset, bytes);
        Lines rows;
        takeSample(splitLines(viewOf(piece)), rows);
        const auto misread = std::ranges::count_if(rows, [&](auto row) { return isMisread(row, layout); });
        if (rows.size() >= fewestRows && 2 * misread > std::ssize(rows) &&
            isPlainEnough(wordiness(rows), wordiness(taken))) {
            throw Error(Message::tr("%1 has too much text above its data, or holds several tables. Keep only the table "
                                    "with the row \"%2\", and its header.")
                            .arg(text.path(), cellText(rows.front())));
        }
    };
    // Rows that do not fit may be a footer or an appendix. But a footer is wordier, and an appendix is the lesser part.
    probe(text.size() - bytes, [](double here, double above) { return 2 * here < above; });
    if (text.size() > headBytes && !layout.columns.empty())
        probe(text.size() / 2, std::less_equal());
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

std::optional<double> TableColumn::numberIn(std::string_view cell, char decimalMark) const
{
    if (labelInCells.empty())
        return parseQuantity(cell, decimalMark, unitInCells);
    // Its digits may change from row to row, as those of a time do.
    auto letters = std::views::filter(std::not_fn(isDigit));
    const bool hasLabel = std::ranges::equal(labelBeforeNumber(cell, decimalMark) | letters, labelInCells | letters);
    return hasLabel ? parseQuantity(withoutLabel(cell, decimalMark), decimalMark, unitInCells) : std::nullopt;
}

TableLayout findLayout(const TextFile& text, const TableSpec& spec)
{
    const QByteArray head = text.read(0, headBytes);
    if (text.looksBinary()) {
        throw Error(Message::tr("%1 is in no format that Modescope reads. Export the recording as CSV, WAV or MAT; if "
                                "it is text, choose its encoding.")
                        .arg(text.path()));
    }
    const Lines lines = splitLines(viewOf(head));

    Lines sample;
    const size_t sampleLine = takeSample(lines, sample);
    TableLayout layout{.dialect = findDialect(sample, std::span(lines).first(sampleLine), spec, text.path())};
    layout.dialect.newline = newlineOf(viewOf(head));
    std::vector<size_t> filledColumns;
    layout.columns = columnsOf(sample, layout.dialect, filledColumns);

    const auto firstRow = findFirstRow(lines, spec, layout, filledColumns);
    if (firstRow == lines.cend()) {
        refuseTextTakenForData(text, {}, lines);
        throw TableQuestion(Message::tr("%1 holds no column of numbers. Export the recording's waveform, or check the "
                                        "separator and the decimal mark.")
                                .arg(text.path()));
    }
    const auto rows = [&] {
        return static_cast<size_t>(std::count_if(
            firstRow, lines.cend(), [&](std::string_view line) { return !isSkipped(line, layout.dialect.separator); }));
    };
    layout.signalsRunAcross =
        filledColumns.size() > mostChannels ||
        (text.size() <= headBytes && filledColumns.size() > 8 && filledColumns.size() > 4 * rows());
    layout.dataOffset = static_cast<size_t>(firstRow->data() - head.data());
    layout.dataLine = static_cast<size_t>(firstRow - lines.cbegin()) + 1;
    layout.preamble = {lines.cbegin(), firstRow};
    if (layout.signalsRunAcross)
        return layout;

    const auto firstCells = splitCells(*firstRow, layout.dialect);
    layout.columns.resize(std::max(layout.columns.size(), firstCells.size()), {CellKind::Number});
    for (size_t index = 0; index < firstCells.size(); ++index)
        layout.columns[index].firstCell = cellText(firstCells[index]);
    refuseSignalsInTurn(layout, {firstRow, lines.cend()}, text.path());
    takeSettingsBesideData(layout, {firstRow, lines.cend()}, filledColumns);

    // A cell too many in a few rows is a fault of those rows, and no column unless the header names it.
    const size_t usual = usualCellCount(sample, layout.dialect);
    for (size_t index = usual; index < layout.columns.size(); ++index)
        layout.columns[index].firstCell.clear();
    readHeader(layout, {lines.cbegin(), firstRow}, spec.headerRow);
    while (layout.columns.size() > usual && layout.columns.back().name.empty() &&
           layout.columns.back().kind == CellKind::Number)
        layout.columns.pop_back();
    refuseTextTakenForData(text, layout, {firstRow, lines.cend()});
    return layout;
}

} // namespace modescope
