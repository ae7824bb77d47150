#pragma once

#include "io/table/cells.h"

#include <optional>
#include <string>
#include <vector>

namespace modescope {

/// What an instrument states above its data.
struct Preamble {
    std::optional<double> rateHz;
    std::optional<double> shaftRpm;
    std::optional<double> samples;
    std::string unit;
    std::string timeUnit;
    std::string date; ///< ISO 8601.
};

/// A setting is a key followed by its value, on one line or in the cell below. Settings that disagree give nothing.
[[nodiscard]] Preamble readPreamble(const std::vector<std::string>& lines, Dialect dialect);

/// The rate that a setting such as "fs", "SampleRate [kHz]" or "dt" gives, if the key is one of those.
[[nodiscard]] std::optional<double> statedRate(std::string_view key, double value, std::string_view unit = {});

/// The date, and the time if there is one, that the text holds. Empty if 03/04/2026 leaves day and month open.
[[nodiscard]] std::string isoDateIn(std::string_view text);

} // namespace modescope
