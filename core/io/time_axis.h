#pragma once

#include "base/message.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace modescope {

/// What a column of time stamps says about the sampling.
struct TimeAxis {
    double step = 0.0;        ///< In the stamps' unit. 0 if they do not advance, or are too few and coarse to tell.
    double uncertainty = 0.0; ///< Of the step, relative to it.
    std::vector<size_t> gaps; ///< Samples before which the stamps jump, or from which they advance at another pace.

    /// The roundest rate that the stamps allow: 12000 Hz, not 11999.9997.
    [[nodiscard]] std::optional<double> rateHz(double secondsPerUnit) const;
};

/// The sampling that an increment in seconds stands for, given the digits that it is printed with:
/// 1.95312E-05 is 51200 Hz, not 51200.13. The step is 0 if the text is no number.
[[nodiscard]] TimeAxis printedIncrement(std::string_view text, char decimalMark = '.');

/// Tells gaps from the rounding and jitter of real stamps.
[[nodiscard]] TimeAxis analyseTimeStamps(std::span<const double> stamps);

/// For stamps of no stated unit: their unit in seconds, if only one makes sense. A step of 0.0001 is in seconds, since
/// nobody samples vibration at 10 MHz. One of 0.1 could be 10 Hz or 10 kHz, and gives nothing.
[[nodiscard]] std::optional<double> evidentTimeUnit(double firstStamp, double step);

[[nodiscard]] Message unknownTimeUnit(const std::string& path, const Message& where, double step);

/// Whether values rise steadily, as stamps and row numbers do and no vibration does.
[[nodiscard]] bool risesSteadily(std::span<const double> values);

/// Whether a column or variable of this name would hold time stamps, if its values also rise.
[[nodiscard]] bool isTimeName(std::string_view name);

} // namespace modescope
