#pragma once

#include "io/recording.h"
#include "io/table/text_file.h"

namespace modescope {

/// Reads delimited text: each column of numbers that is not time or a row number becomes a channel.
[[nodiscard]] Recording readTable(const TextFile& text, const TableSpec& spec, const Progress& progress);

} // namespace modescope
