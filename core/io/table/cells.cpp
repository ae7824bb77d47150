#include "io/table/cells.h"

#include "base/units.h"

#include <fast_float/fast_float.h>

#include <QString>

#include <algorithm>
#include <limits>

namespace modescope {
namespace {

constexpr size_t npos = std::string_view::npos;

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t' || text.starts_with(noBreakSpace)))
        text.remove_prefix(text.front() == noBreakSpace.front() ? 2 : 1);
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t' || text.ends_with(noBreakSpace)))
        text.remove_suffix(text.back() == noBreakSpace.back() ? 2 : 1);
    return text;
}

/// Returns how many characters the number at the start of `text` has, or 0.
size_t readNumber(std::string_view text, char decimalMark, double& value)
{
    const fast_float::parse_options options(
        fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus, decimalMark);
    const auto result = fast_float::from_chars_advanced(text.data(), text.data() + text.size(), value, options);
    return static_cast<size_t>(result.ptr - text.data());
}

/// Without the marks between groups of thousands, if they all stand in their places.
std::string ungrouped(const std::string& number, char decimalMark)
{
    const size_t first = number.starts_with('-') || number.starts_with('+') ? 1 : 0;
    const size_t firstMark = number.find_first_not_of("0123456789", first);
    const std::string marks{' ', '\'', decimalMark == '.' ? ',' : '.'};
    if (firstMark == npos || firstMark == first || firstMark > first + 3 || number[first] == '0' ||
        marks.find(number[firstMark]) == npos)
        return number;
    const size_t end = std::min(number.find(decimalMark), number.size());
    std::string result = number.substr(0, firstMark);
    for (size_t at = firstMark; at < end; at += 4) {
        const std::string group = number.substr(at + 1, 3);
        if (at + 4 > end || number[at] != number[firstMark] || !std::ranges::all_of(group, isDigit))
            return number;
        result += group;
    }
    return result + number.substr(end);
}

/// Undoes what spreadsheets, typesetting and Fortran do to numbers: (1.5), 1.5-, −1.5, １．５, 1,500.0 and 1.5D+03.
std::string plainSpelling(std::string_view cell, char decimalMark)
{
    std::string text(cell);
    if (std::ranges::any_of(cell, [](char c) { return (c & 0x80) != 0; }))
        text = QString::fromUtf8(cell)
                   .normalized(QString::NormalizationForm_KC)
                   .replace(u'−', u'-')
                   .replace(u'’', u'\'')
                   .toStdString();
    if (text.size() > 2 && text.front() == '(' && text.back() == ')')
        text = '-' + text.substr(1, text.size() - 2);
    else if (text.ends_with('-'))
        text = '-' + text.substr(0, text.size() - 1);
    if (const size_t exponent = std::min(text.find("D+"), text.find("D-")); exponent != npos)
        text[exponent] = 'E';
    return ungrouped(text, decimalMark);
}

} // namespace

std::string_view takeLine(std::string_view& text, char newline)
{
    std::string_view line = text.substr(0, text.find(newline));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // 0x1A ends the files of some old programs.
    while (!line.empty() && (line.back() == '\r' || line.back() == '\x1A'))
        line.remove_suffix(1);
    return line;
}

char newlineOf(std::string_view text)
{
    return text.find('\n') != npos ? '\n' : '\r';
}

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (const char newline = newlineOf(text); !text.empty();)
        lines.push_back(takeLine(text, newline));
    return lines;
}

bool isSkipped(std::string_view line, char separator)
{
    const auto first = std::ranges::find_if(line, [=](char c) { return c != ' ' && c != '\t' && c != separator; });
    if (first == line.end())
        return true;
    if (*first == '"') // a lone "" is how a missing value is written in a table of one column
        return line.find(separator) != npos && line.find_first_not_of(std::string{'"', separator}) == npos;
    // Spreadsheets write their errors as #N/A or #DIV/0!, and those are missing values.
    const std::string_view rest(first, line.end());
    const std::string_view cell = rest.substr(0, rest.find(separator));
    const bool isError =
        cell == "#N/A" || cell == "#NV" || (cell.find(' ') == npos && (cell.ends_with('!') || cell.ends_with('?')));
    return (*first == '#' && !isError) || *first == '%' ||
           (*first == ';' && rest.size() > 1 && !isDigit(rest[1]) && rest[1] != '-');
}

LineCount countLines(std::string_view text, Dialect dialect)
{
    // Nearly all lines start like a number. The compiler turns this loop into vector instructions.
    const auto startsNumber = [](char c) { return static_cast<unsigned char>(c - '-') <= '9' - '-'; };
    size_t lines = 1, rows = !text.empty() && startsNumber(text.front()) ? 1 : 0;
    constexpr size_t stretch = 240; // so that its counts fit in bytes
    for (size_t first = 1; first < text.size(); first += stretch) {
        unsigned char breaks = 0, numbers = 0;
        for (size_t i = first; i < std::min(first + stretch, text.size()); ++i) {
            const unsigned char isBreak = text[i - 1] == dialect.newline ? 1 : 0;
            breaks += isBreak;
            numbers += isBreak & (startsNumber(text[i]) ? 1 : 0);
        }
        lines += breaks;
        rows += numbers;
    }
    if (rows == lines)
        return {lines, rows};
    LineCount count;
    for (; !text.empty(); ++count.lines)
        count.rows += isSkipped(takeLine(text, dialect.newline), dialect.separator) ? 0 : 1;
    return count;
}

CellCursor::CellCursor(std::string_view line, Dialect dialect) : m_rest(line), m_dialect(dialect)
{
    skipSpaces();
}

void CellCursor::skipSpaces()
{
    while (!m_rest.empty() && (m_rest.front() == ' ' || (m_rest.front() == '\t' && m_dialect.separator != '\t')))
        m_rest.remove_prefix(1);
}

void CellCursor::passSeparator()
{
    m_atEnd = m_rest.empty();
    if (!m_atEnd)
        m_rest.remove_prefix(1);
    skipSpaces();
    m_atEnd |= m_dialect.separator == ' ' && m_rest.empty();
}

std::string_view CellCursor::takeText()
{
    size_t closingQuote = 0;
    if (m_rest.starts_with('"')) {
        closingQuote = m_rest.find('"', 1);
        while (closingQuote != npos && m_rest.substr(closingQuote).starts_with("\"\""))
            closingQuote = m_rest.find('"', closingQuote + 2);
    }
    const size_t from = closingQuote == npos ? 0 : closingQuote;
    const size_t end =
        m_dialect.separator == ' ' ? m_rest.find_first_of(" \t", from) : m_rest.find(m_dialect.separator, from);
    std::string_view cell = trimmed(m_rest.substr(0, end));
    m_rest.remove_prefix(std::min(end, m_rest.size()));
    passSeparator();
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
        cell = trimmed(cell.substr(1, cell.size() - 2));
    return cell;
}

double CellCursor::takeNumber()
{
    return parseNumber(takeText(), m_dialect.decimalMark).value_or(std::numeric_limits<double>::quiet_NaN());
}

std::vector<std::string_view> splitCells(std::string_view line, Dialect dialect)
{
    std::vector<std::string_view> cells;
    for (CellCursor cursor(line, dialect); !cursor.atEnd();)
        cells.push_back(cursor.takeText());
    return cells;
}

std::optional<double> parseNumber(std::string_view cell, char decimalMark)
{
    double value = 0.0;
    if (!cell.empty() && readNumber(cell, decimalMark, value) == cell.size())
        return value;
    constexpr size_t longestNumber = 80;
    if (cell.size() < 2 || cell.size() > longestNumber)
        return std::nullopt;
    const std::string plain = plainSpelling(cell, decimalMark);
    return !plain.empty() && readNumber(plain, decimalMark, value) == plain.size() ? std::optional(value)
                                                                                   : std::nullopt;
}

std::optional<double> parseTypedNumber(std::string_view cell)
{
    return parseNumber(cell, cell.find(',') == npos ? '.' : ',');
}

std::string_view unitAfterNumber(std::string_view cell, char decimalMark)
{
    double value = 0.0;
    const size_t length = readNumber(cell, decimalMark, value);
    const std::string_view unit = trimmed(cell.substr(length));
    return length > 0 && !unit.empty() && findUnit(unit) ? unit : std::string_view();
}

std::optional<double> parseQuantity(std::string_view cell, char decimalMark, std::string_view unit)
{
    if (cell.ends_with(unit))
        cell = trimmed(cell.substr(0, cell.size() - unit.size()));
    return parseNumber(cell, decimalMark);
}

std::string_view labelBeforeNumber(std::string_view cell, char decimalMark)
{
    const size_t last = cell.find_last_of(":=>]");
    if (last == npos || last == 0 ||
        (cell[last] == ':' && isDigit(cell[last - 1]) && (isDigit(cell.front()) || cell.find(':') != last)))
        return {}; // nothing, or a time of day
    const std::string_view label = cell.substr(0, last + 1);
    const std::string_view rest = trimmed(cell.substr(last + 1));
    const auto isNumber = [=](std::string_view word) { return parseNumber(word, decimalMark).has_value(); };
    // With a number in the label, the cell is several that have not been split.
    const bool isOneValue = (isNumber(rest) || !unitAfterNumber(rest, decimalMark).empty()) &&
                            std::ranges::none_of(splitCells(label, {' '}), isNumber);
    return isOneValue ? label : std::string_view();
}

std::string_view withoutLabel(std::string_view cell, char decimalMark)
{
    return trimmed(cell.substr(labelBeforeNumber(cell, decimalMark).size()));
}

bool holdsNumber(std::string_view cell, char decimalMark)
{
    cell = withoutLabel(cell, decimalMark);
    return parseNumber(cell, decimalMark) || !unitAfterNumber(cell, decimalMark).empty();
}

std::optional<double> parseTimeOfDay(std::string_view cell)
{
    size_t at = cell.find(':');
    if (at == npos || at == 0)
        return std::nullopt;
    at -= at >= 2 && isDigit(cell[at - 2]) ? 2 : 1;
    const auto digits = [&](double& scale) {
        double value = 0.0;
        for (scale = 1.0; at < cell.size() && isDigit(cell[at]); scale *= 10)
            value = 10 * value + (cell[at++] - '0');
        return value;
    };
    const auto passes = [&](std::string_view marks) {
        const bool found = at + 1 < cell.size() && marks.find(cell[at]) != npos && isDigit(cell[at + 1]);
        at += found ? 1 : 0;
        return found;
    };

    double scale = 1.0;
    double seconds = digits(scale);
    int parts = scale > 1 ? 1 : 0;
    for (; parts > 0 && parts < 3 && passes(":"); ++parts)
        seconds = 60 * seconds + digits(scale);
    if (parts < 2)
        return std::nullopt;
    if (passes(".,:")) {
        const double fraction = digits(scale);
        seconds += fraction / scale;
    } else if (parts == 2) {
        seconds *= 60; // 10:30 is hours and minutes, 10:30.5 minutes and seconds
    }
    const std::string_view rest = trimmed(cell.substr(at));
    if (rest.size() >= 2 && (rest[1] | 0x20) == 'm' && ((rest[0] | 0x20) == 'a' || (rest[0] | 0x20) == 'p')) {
        constexpr double halfDay = 43'200;
        seconds = std::fmod(seconds, halfDay) + ((rest[0] | 0x20) == 'p' ? halfDay : 0);
    }
    return seconds;
}

std::string cellText(std::string_view cell)
{
    constexpr size_t longest = 200, longestLetter = 4;
    size_t end = longest;
    while (end < cell.size() && (cell[end] & 0xC0) == 0x80 && longest - end < longestLetter - 1)
        --end; // to the start of the letter
    return QString::fromUtf8(cell.substr(0, end)).replace("\"\"", "\"").simplified().toStdString();
}

} // namespace modescope
