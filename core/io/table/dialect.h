#pragma once

#include "io/import_spec.h"
#include "io/table/cells.h"

#include <span>

namespace modescope {

/// The separator and decimal mark under which `rows`, a sample of the data, hold the most numbers.
/// `above` are the lines before them. Throws if "1,5" could be one number or two.
[[nodiscard]] Dialect findDialect(std::span<const std::string_view> rows, std::span<const std::string_view> above,
                                  const TableSpec& spec, const std::string& path);

} // namespace modescope
