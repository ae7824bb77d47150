#pragma once

#include "io/table/cells.h"

#include <span>

namespace modescope {

/// The quick way through the usual rows. Takes lines off `text` for as long as each is one number or empty cell
/// for every column, and stores them from `row` up to `endRow`. Cells of a null column are not read. Returns the next
/// row.
[[nodiscard]] size_t takePlainRows(std::string_view& text, Dialect dialect, std::span<double* const> columns,
                                   size_t row, size_t endRow);

} // namespace modescope
