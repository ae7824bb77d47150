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
                           (line.size() > 1 && line[0] == '#' && line[1] != dialect.separator);
    std::vector<std::string> cells;
    for (const std::string_view cell : splitCells(line.substr(isComment ? 1 : 0), dialect)) {
        // Between spaces, "Time [s]" is one name.
        if (dialect.separator == ' ' && isBracketed(cell) && !cells.empty() && !isBracketed(cells.back()))
            cells.back() += ' ' + cellText(cell);
        else
            cells.push_back(cellText(cell));
    }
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
        // In "acc_v" the v is more likely vertical than volts.
        const bool isSure =
            unit && (unit->quantity == Quantity::Time ? isTimeName(name) : spelling.size() > 2 || spelling == "g");
        if (pattern == &square || (pattern == &loose && unit) || isSure) {
            column.name = name;
            column.unit = spelling;
            return;
        }
    }
}

} // namespace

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

void readHeader(TableLayout& layout, std::span<const std::string_view> above, std::optional<size_t> headerRow)
{
    std::vector<size_t> candidates; // from the data upward
    for (size_t line = above.size(); line-- > 0 && candidates.size() < 2;) {
        const bool isRule =
            above[line].find_first_not_of(std::string{' ', '\t', '"', '-', '=', layout.dialect.separator}) ==
            std::string_view::npos;
        const bool isRemark =
            isSkipped(above[line], layout.dialect.separator) && !namesColumns(headerCells(above[line], layout), layout);
        if (!isRule && !isRemark)
            candidates.push_back(line);
    }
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
        if (index < units.size() && !units[index].empty() && units[index] != "-")
            column.unit = withoutBrackets(units[index]);
    }
}

} // namespace modescope
