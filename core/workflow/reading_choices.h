#pragma once

#include "analysis/tachometer.h"
#include "io/recording.h"

namespace modescope {

/// How each of several files is read, and what is known of them all.
struct ReadingChoices {
    std::vector<std::string> channels;
    ImportSpec spec;
    std::optional<size_t> start;
    std::optional<size_t> samples;
    Conditions conditions; ///< A file's own speed and date count unless these have one.
    std::string tacho;
    std::optional<size_t> pulses;

    /// The file with these applied, and the tachometer that gave it its speed. That one's notes join the recording's.
    [[nodiscard]] std::pair<Recording, std::optional<Tachometer>> appliedTo(const Recording& file,
                                                                            const Progress& progress = {}) const;
    [[nodiscard]] Span span(const Recording& recording, size_t channelIndex) const;

    bool operator==(const ReadingChoices&) const = default;
};

} // namespace modescope
