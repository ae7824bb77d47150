#pragma once

#include "io/table/table_body.h"

namespace modescope {

/// Which columns of a table are not signals, and what they say about the sampling.
struct TableTiming {
    std::vector<bool> isAxis; ///< For each column: whether it holds time, part of a clock, or row numbers.
    size_t timeColumn = 0;    ///< From 1. 0 if there is none.
    std::string timeUnit;     ///< Empty if it is neither stated nor evident.
    std::optional<double> rateHz;
    std::vector<size_t> gaps;
    std::vector<Message> notes;
};

/// Throws if the table is a spectrum.
[[nodiscard]] TableTiming findTiming(const TableBody& body, const TableSpec& spec, const Progress& progress);

} // namespace modescope
