#pragma once

#include "io/recording.h"
#include "io/table/text_file.h"

#include <string>
#include <vector>

namespace modescope {

/// Recognises the format by the file's content, whatever its ending. The result has at least one channel.
/// Rate, unit and scale are the file's own until Recording::calibrated().
[[nodiscard]] Recording openRecording(const std::string& path, const ImportSpec& spec = {},
                                      const Progress& progress = {});

/// The first rows of a file that is a table, or that is in no other format. Nothing for all others.
[[nodiscard]] std::optional<TextFile> tableHead(const std::string& path, const TableSpec& spec);

/// Reads such rows as openRecording() reads the whole.
[[nodiscard]] Recording openTable(const TextFile& text, const ImportSpec& spec, const Progress& progress = {});

/// Whether names or units were not in the encoding that they were read in.
[[nodiscard]] bool hasUnreadableLetters(const Recording& recording);

/// The usual endings of the formats, for file dialogs.
[[nodiscard]] std::vector<std::string> recordingEndings();

} // namespace modescope
