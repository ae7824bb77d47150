#pragma once

#include "io/recording.h"

namespace modescope {

/// A first look at a channel, over those of its samples that are numbers.
struct ChannelSurvey {
    double rms = 0.0; ///< About zero.
    double mean = 0.0;
    double minimum = 0.0;
    double maximum = 0.0;
    /// Clipping, a dead sensor, a large offset, missing values and gaps.
    std::vector<Message> warnings;
};

/// Whether it stays at its greatest or least value for a while.
[[nodiscard]] bool looksClipped(const Samples& samples);

struct ChannelSpan {
    size_t channel;
    Span span;
};

/// Goes through the file once for all the channels, in pieces, so that memory stays small.
[[nodiscard]] std::vector<ChannelSurvey> survey(const Recording& recording, const std::vector<ChannelSpan>& spans,
                                                const Progress& progress = {});

} // namespace modescope
