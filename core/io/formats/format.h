#pragma once

#include "base/error.h"
#include "io/files.h"
#include "io/recording.h"
#include "io/table/text_file.h"

namespace modescope {

struct Format {
    std::string name;
    std::vector<std::string> endings;
    bool (*recognises)(const QByteArray& firstKilobyte, const InputFile& file);
    Recording (*read)(const InputFile& file, const TableSpec& spec, const Progress& progress);
    /// For a format that is a table: about its first `bytes`, as delimited text.
    TextFile (*tableHead)(const InputFile& file, const TableSpec& spec, size_t bytes) = nullptr;
};

[[nodiscard]] Format matFormat();
[[nodiscard]] Format mat73Format();
[[nodiscard]] Format audioFormat();
[[nodiscard]] Format tdmsFormat();
[[nodiscard]] Format uffFormat();
[[nodiscard]] Format lvmFormat();
[[nodiscard]] Format npyFormat();
[[nodiscard]] Format npzFormat();
[[nodiscard]] Format xlsxFormat();
[[nodiscard]] Format textFormat();

/// Throws past mostChannels or mostSamples. Readers call it before they allocate.
void requireWithinLimits(const std::string& path, size_t channels, size_t samples);

/// For a file whose structure makes no sense. `detail` says where.
[[nodiscard]] Error damagedFile(const std::string& path, const Message& detail);

/// For a file that holds a spectrum.
[[nodiscard]] Error notATimeSignal(const std::string& path);

/// For a file that ends before its header says it should.
[[nodiscard]] Message cutShortNote(const std::string& path, size_t samplesPresent);

} // namespace modescope
