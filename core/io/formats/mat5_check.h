#pragma once

#include "io/files.h"

namespace modescope {

/// Whether every cell array and struct of a version 5 MAT file has room for the members that it declares.
/// matio allocates them on the header's word, so one damaged byte could cost gigabytes and minutes.
[[nodiscard]] bool containersHaveRoom(const InputFile& file);

} // namespace modescope
