#pragma once

#include "present/trend.h"

namespace modescope {

/// One trend for each set of rows that can be compared: of one machine, point, channel, unit and rate, scaled and
/// measured alike. The longest comes first. Failed rows are in none.
[[nodiscard]] std::vector<Trend> trendsOf(const BatchRows& rows, const TrendSettings& settings = {},
                                          const Progress& progress = {});

} // namespace modescope
