#pragma once

#include "io/table/layout.h"

#include <span>

namespace modescope {

/// Names the layout's columns and finds their units, from the lines above the data.
/// `headerRow` counts from 1; without it, the header is searched for.
void readHeader(TableLayout& layout, std::span<const std::string_view> above, std::optional<size_t> headerRow);

} // namespace modescope
