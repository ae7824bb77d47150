#pragma once

#include <optional>
#include <string>

namespace modescope {

/// How a table is laid out. What is not given is guessed.
struct TableSpec {
    std::optional<char> separator; ///< A space stands for any run of spaces and tabs.
    std::optional<char> decimalMark;
    std::optional<size_t> headerRow;  ///< The line with the columns' names, from 1. 0 if there is none.
    std::optional<size_t> timeColumn; ///< From 1. 0 if there is none.
    std::string timeUnit;
    std::string encoding; ///< Empty for UTF-8, or for what a byte order mark says.

    bool operator==(const TableSpec&) const = default;
};

/// How a file is read. Readers guess one, the user may correct it, and it can be replayed on other files.
struct ImportSpec {
    TableSpec table;
    std::optional<double> rateHz; ///< Overrides the file's own.
    std::string unit;             ///< After scaling. Overrides the file's own.
    double scale = 1.0;

    bool operator==(const ImportSpec&) const = default;
};

} // namespace modescope
