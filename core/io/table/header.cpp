#include "io/table/header.h"

#include "base/units.h"
#include "io/time_axis.h"

#include <QRegularExpression>

#include <algorithm>

namespace modescope {
namespace {

bool isBracketed(std::string_view cell)
{
    return (cell.starts_with('[') && cell.ends_with(']')) || (cell.starts_with('(') && cell.ends_with(')'));
}

std::string withoutBrackets(const std::string& cell)
{
    return isBracketed(cell) ? cell.substr(1, cell.size() - 2) : cell;
}

std::vector<std::string> headerCells(std::string_view line, const TableLayout& layout)
{
    const Dialect dialect = layout.dialect;
    const bool isComment = line.starts_with("# ") || line.starts_with('%') ||
                           (line.starts_with(';') && dialect.separator != ';') ||
                           (line.size() > 1 && line[0] == '#' && line[1] != dialect.separator);
    std::vector<std::string> cells;
    for (const std::string_view cell : splitCells(line.substr(isComment ? 1 : 0), dialect)) {
        // Between spaces, "Time [s]" is one name.
        if (dialect.separator == ' ' && isBracketed(cell) && !cells.empty() && !isBracketed(cells.back()))
            cells.back() += ' ' + cellText(cell);
        else
            cells.push_back(cellText(cell));
    }
    if (isComment && cells.size() == layout.columns.size() + 1 && !cells.back().empty())
        cells.erase(cells.begin()); // as in "# columns: time acc"
    if (dialect.separator == ' ' && cells.size() > layout.columns.size()) {
        // Names with spaces in them can be told apart only by wider gaps.
        static const QRegularExpression wideGap(QStringLiteral(R"(\s{2,}|\t)"));
        cells.clear();
        for (const QString& name : QString::fromUtf8(line.substr(isComment ? 1 : 0)).trimmed().split(wideGap))
            cells.push_back(name.toStdString());
    }
    return cells;
}

/// Whether a line has a cell for the columns of numbers, and is not a title or a "key: value" setting.
bool namesColumns(const std::vector<std::string>& cells, const TableLayout& layout)
{
    size_t wanted = 0, named = 0;
    for (size_t index = 0; index < layout.columns.size(); ++index) {
        if (layout.columns[index].firstCell.empty() || layout.columns[index].kind == CellKind::Other)
            continue;
        ++wanted;
        if (index >= cells.size() || cells[index].find('=') != std::string::npos || cells[index].ends_with(':'))
            return false;
        named += cells[index].empty() ? 0 : 1;
    }
    return named > 0 && named + 1 >= wanted;
}

/// The two lines nearest above the data, from the data upward, but for rules, remarks and perhaps rows of settings.
std::vector<size_t> headerCandidates(std::span<const std::string_view> above, const TableLayout& layout,
                                     bool skipSettings)
{
    const Dialect dialect = layout.dialect;
    std::vector<size_t> candidates;
    for (size_t line = above.size(); line-- > 0 && candidates.size() < 2;) {
        const std::vector<std::string> cells = headerCells(above[line], layout);
        const bool isRule = above[line].find_first_not_of(std::string{' ', '\t', '"', '-', '=', dialect.separator}) ==
                            std::string_view::npos;
        const bool isRemark = isSkipped(above[line], dialect.separator) && !namesColumns(cells, layout);
        const bool isSetting = candidates.empty() && cells.size() > 1 && parseNumber(cells[1], dialect.decimalMark) &&
                               !isTimeName(cells[0]) && layout.columns.size() > 1 &&
                               !layout.columns[1].firstCell.empty();
        if (!isRule && !isRemark && !(skipSettings && isSetting))
            candidates.push_back(line);
    }
    return candidates;
}

/// Whether the rows above the data are settings, each with its key in a first column that the data leave empty.
bool hasKeyColumn(std::span<const std::string_view> above, const TableLayout& layout)
{
    const auto isKeyed = [&](std::string_view line) {
        const auto cells = splitCells(line, layout.dialect);
        return cells.size() == layout.columns.size() && !cells.front().empty();
    };
    return layout.columns.front().firstCell.empty() && above.size() >= 3 && std::ranges::all_of(above.last(3), isKeyed);
}

/// Whether a line holds the columns' units, as "s,g" or "[s];[g]".
bool isUnitsRow(std::string_view line, const TableLayout& layout)
{
    const std::vector<std::string> cells = headerCells(line, layout);
    size_t units = 0, others = 0;
    for (size_t index = 0; index < std::min(cells.size(), layout.columns.size()); ++index) {
        const std::string& cell = cells[index];
        if (layout.columns[index].kind == CellKind::Number && !cell.empty() &&
            !parseNumber(cell, layout.dialect.decimalMark))
            ++(isBracketed(cell) || findUnit(cell) ? units : others);
    }
    return units > 0 && units >= others;
}

void splitUnitFromName(TableColumn& column)
{
    // Square brackets always hold a unit. Other spellings count only if the unit is known.
    static const QRegularExpression square(QStringLiteral(R"(^(.*?)[\s_]*\[\s*([^\[\]]*[^\d\s\[\]][^\[\]]*?)\s*\]$)"));
    static const QRegularExpression loose(
        QStringLiteral(R"(^(.*?)(?:[\s_]*[(（]\s*([^()]+?)\s*[)）]|(?:\s*/\s*|,\s*|\s+in\s+)(.+))$)"));
    static const QRegularExpression suffix(QStringLiteral(R"(^(.+?)[_ ]([^_ ]+)$)"));
    const QString text = QString::fromStdString(column.name);
    for (const QRegularExpression* pattern : {&square, &loose, &suffix}) {
        const auto match = pattern->match(text);
        if (!match.hasMatch())
            continue;
        const std::string name = match.captured(1).toStdString();
        const std::string spelling = match.captured(match.lastCapturedIndex()).toStdString();
        const auto unit = findUnit(spelling);
        // In "acc_v" the v is more likely vertical than volts, and in "acc (H)" the H horizontal than hours.
        const bool isSure =
            unit && (unit->quantity == Quantity::Time ? isTimeName(name) : spelling.size() > 2 || spelling == "g");
        if (pattern == &square ||
            (pattern == &loose && unit && unit->symbol != "h" && unit->symbol != "d" && unit->symbol != "min") ||
            isSure) {
            column.name = name;
            column.unit = spelling;
            return;
        }
    }
}

} // namespace

void readHeader(TableLayout& layout, std::span<const std::string_view> above, std::optional<size_t> headerRow)
{
    if (!headerRow && hasKeyColumn(above, layout)) {
        static const QRegularExpression nameKey(QStringLiteral("^[^,;\t]*(name|channel|label)"),
                                                QRegularExpression::CaseInsensitiveOption);
        const auto named = std::ranges::find_if(above.rbegin(), above.rend(), [](std::string_view line) {
            return nameKey.match(QString::fromUtf8(line)).hasMatch();
        });
        above = above.first(static_cast<size_t>(above.rend() - named));
    }
    std::vector<size_t> candidates = headerCandidates(above, layout, true);
    if (candidates.empty() || !namesColumns(headerCells(above[candidates.front()], layout), layout))
        candidates = headerCandidates(above, layout, false);
    if (candidates.empty() || headerRow == 0U)
        return;

    std::vector<std::string> units;
    size_t namesLine = candidates.front();
    if (headerRow)
        namesLine = *headerRow - 1;
    else if (candidates.size() == 2 && isUnitsRow(above[candidates[0]], layout) &&
             namesColumns(headerCells(above[candidates[1]], layout), layout))
        namesLine = candidates[1];
    if (candidates.front() != namesLine && isUnitsRow(above[candidates.front()], layout))
        units = headerCells(above[candidates.front()], layout);

    const std::vector<std::string> names = headerCells(above[namesLine], layout);
    if (!headerRow && !namesColumns(names, layout))
        return;
    layout.headerRow = namesLine + 1;
    for (size_t index = 0; index < std::min(names.size(), layout.columns.size()); ++index) {
        TableColumn& column = layout.columns[index];
        column.name = names[index];
        splitUnitFromName(column);
        if (index < units.size() && !units[index].empty() && units[index] != "-" && units[index] != "Value")
            column.unit = withoutBrackets(units[index]);
    }
}

} // namespace modescope
