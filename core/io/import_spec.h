#pragma once

#include "base/error.h"

#include <QJsonObject>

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
    std::string sensitivity; ///< Such as "100 mV/g". It turns the channels that are in volts into the sensor's unit.
    bool resample = false;   ///< Onto an even clock, where the file has time stamps.

    bool operator==(const ImportSpec&) const = default;
};

/// A table cannot be read as it was guessed or specified, but might be with another spec.
struct TableQuestion : Error {
    using Error::Error;
};

[[nodiscard]] QJsonObject toJson(const ImportSpec& spec);
[[nodiscard]] ImportSpec importSpecFrom(const QJsonObject& json);

struct Sensitivity {
    double voltsPerUnit = 0.0;
    std::string unit;
};
/// Throws unless the text is a number, a unit of voltage, a slash and another unit.
[[nodiscard]] Sensitivity parseSensitivity(const std::string& text);

} // namespace modescope
