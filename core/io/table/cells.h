#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace modescope {

/// How the lines of a table are written.
struct Dialect {
    char separator = ','; ///< A space stands for any run of spaces and tabs.
    char decimalMark = '.';
    char newline = '\n';
};

[[nodiscard]] inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Takes the first line off `text`. The line comes without its ending.
[[nodiscard]] std::string_view takeLine(std::string_view& text, char newline);

/// '\r' for text that has no '\n'.
[[nodiscard]] char newlineOf(std::string_view text);
[[nodiscard]] std::vector<std::string_view> splitLines(std::string_view text);

/// Whether a line is a comment or has only empty cells.
[[nodiscard]] bool isSkipped(std::string_view line, char separator);

struct LineCount {
    size_t lines = 0;
    size_t rows = 0; ///< The lines that are not skipped.
};
[[nodiscard]] LineCount countLines(std::string_view text, Dialect dialect);

/// Steps through the cells of one line.
class CellCursor {
public:
    CellCursor(std::string_view line, Dialect dialect);

    [[nodiscard]] bool atEnd() const { return m_atEnd; }

    /// Without the spaces and quotes around it. Empty past the line's end.
    std::string_view takeText();
    /// NaN if the cell is no number.
    double takeNumber();

private:
    void skipSpaces();
    void passSeparator();

    std::string_view m_rest;
    Dialect m_dialect;
    bool m_atEnd = false;
};

[[nodiscard]] std::vector<std::string_view> splitCells(std::string_view line, Dialect dialect);

/// "nan" and "inf" count as numbers.
[[nodiscard]] std::optional<double> parseNumber(std::string_view cell, char decimalMark);

/// For a number that a person typed, in which a comma is a decimal mark too.
[[nodiscard]] std::optional<double> parseTypedNumber(std::string_view cell);

/// The "g" of "0.25 g". Empty unless the cell is a number and a known unit.
[[nodiscard]] std::string_view unitAfterNumber(std::string_view cell, char decimalMark);
/// A number, with or without `unit` after it.
[[nodiscard]] std::optional<double> parseQuantity(std::string_view cell, char decimalMark, std::string_view unit);
/// The "X:" of "X: 0.25", or the "12:00:01 ->" of a serial monitor. Empty unless a number follows it.
[[nodiscard]] std::string_view labelBeforeNumber(std::string_view cell, char decimalMark);
[[nodiscard]] std::string_view withoutLabel(std::string_view cell, char decimalMark);
/// With or without a label before it and any known unit after it.
[[nodiscard]] bool holdsNumber(std::string_view cell, char decimalMark);

/// The seconds since midnight of a cell that ends in a time of day, with or without a date before it.
[[nodiscard]] std::optional<double> parseTimeOfDay(std::string_view cell);

/// A cell as valid UTF-8 of modest length, with doubled quotes made single.
[[nodiscard]] std::string cellText(std::string_view cell);

} // namespace modescope
