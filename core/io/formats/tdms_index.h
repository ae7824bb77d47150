#pragma once

#include "io/files.h"
#include "io/formats/number_type.h"

#include <map>
#include <variant>

/// The structure of an NI TDMS file, as NI's "TDMS File Format Internal Structure" gives it.
namespace modescope::tdms {

/// Where the values of one channel lie in one segment: `perChunk` of them in each of its chunks.
struct Extent {
    size_t firstSample = 0;
    size_t samples = 0;
    size_t offset = 0;
    size_t stride = 0;
    size_t perChunk = 0;
    size_t chunkBytes = 0;
    NumberType type; ///< 16 bytes wide for a time stamp.
};

/// The file, a group or a channel.
struct Object {
    std::vector<std::string> path; ///< Empty for the file; the group; or the group and the channel.
    /// A time stamp is ISO 8601 text.
    std::map<std::string, std::variant<double, std::string>> properties;
    /// DAQmx data are listed under the number of the scale that they feed, all other data under `rawData`.
    std::map<uint32_t, std::vector<Extent>> data;

    /// Each "wf_start_time" in seconds, by the number of samples before it.
    std::map<size_t, double> startTimes;

    static constexpr uint32_t rawData = 0xFFFF'FFFF;
};

struct Index {
    std::vector<Object> objects; ///< In the order of the file.
    bool isCutShort = false;
};

/// Reads the segments' headers, and none of their data.
[[nodiscard]] Index readIndex(const InputFile& file, const Progress& progress);

} // namespace modescope::tdms
