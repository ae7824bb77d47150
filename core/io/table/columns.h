#pragma once

#include "base/units.h"
#include "io/table/table_body.h"
#include "io/time_axis.h"

namespace modescope {

/// One column of time stamps or row numbers, or several that make up a clock.
struct TableClock {
    struct Part {
        size_t column = 0;
        double weight = 1.0;
    };

    std::vector<Part> parts;
    bool isTimeOfDay = false;
    bool countsRows = false;
    std::optional<Unit> unit; ///< Nothing if it is neither stated nor evident.
    TimeAxis axis;

    [[nodiscard]] size_t column() const { return parts.front().column; }
    [[nodiscard]] std::optional<double> rateHz() const { return unit ? axis.rateHz(unit->inSi) : std::nullopt; }
    /// In its unit.
    [[nodiscard]] std::vector<double> stamps(const TableBody& body, size_t mostRows, const Progress& progress) const;
};

/// Which columns of a table are not signals, and what they say about the sampling.
struct TableTiming {
    std::vector<bool> isAxis; ///< For each column: whether it holds time, part of a clock, or row numbers.
    /// From left to right. There are several only if signals stand between them, each after its own.
    std::vector<TableClock> clocks;
};

/// Throws if the table is a spectrum, or its time runs backward. `statedTimeUnit` is the preamble's.
[[nodiscard]] TableTiming findTiming(const TableBody& body, const TableSpec& spec, const std::string& statedTimeUnit,
                                     const Progress& progress);

} // namespace modescope
