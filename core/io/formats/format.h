#pragma once

#include "io/files.h"
#include "io/recording.h"

namespace modescope {

struct Format {
    std::string name;
    std::vector<std::string> endings;
    bool (*recognises)(const QByteArray& firstKilobyte);
    Recording (*read)(const InputFile& file, const TableSpec& spec, const Progress& progress);
};

[[nodiscard]] Format matFormat();
[[nodiscard]] Format audioFormat();
[[nodiscard]] Format textFormat();

/// Throws past mostChannels or mostSamples. Readers call it before they allocate.
void requireWithinLimits(const std::string& path, size_t channels, size_t samples);

/// For a file that ends before its header says it should.
[[nodiscard]] Message cutShortNote(const std::string& path, size_t samplesPresent);

} // namespace modescope
