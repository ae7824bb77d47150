#pragma once

#include "io/recording.h"

namespace modescope {

/// Each channel that has time stamps, interpolated onto an even clock at its rate. A hole of more than ten samples is
/// not filled with invented ones, and stays a gap. Throws if no channel has stamps, or if they do not rise.
[[nodiscard]] Recording evenlyResampled(Recording recording, const Progress& progress);

} // namespace modescope
