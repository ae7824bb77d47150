#pragma once

#include "io/recording.h"

#include <string>
#include <vector>

namespace modescope {

/// Recognises the format by the file's content, whatever its ending. The result has at least one channel.
/// Rate, unit and scale are the file's own until Recording::calibrated().
[[nodiscard]] Recording openRecording(const std::string& path, const TableSpec& spec = {},
                                      const Progress& progress = {});

/// The usual endings of the formats, for file dialogs.
[[nodiscard]] std::vector<std::string> recordingEndings();

} // namespace modescope
