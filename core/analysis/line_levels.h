#pragma once

#include "analysis/machine.h"
#include "base/signal.h"
#include "dsp/frequency_range.h"

namespace modescope {

/// For each BearingPart, in the signal's unit. Nothing if the recording is too short or too slow to show that line.
using LineLevels = std::array<std::optional<double>, bearingParts.size()>;

/// The root sum of squares of each fault frequency's first three harmonics in the envelope spectrum, whether they stand
/// out or not; of several bearings, the highest. Without a band it takes all above 1 kHz: one that was searched for
/// would differ between recordings, and their levels could not be compared.
[[nodiscard]] LineLevels lineLevels(const Signal& signal, const Machine& machine, double shaftHz,
                                    const std::optional<FrequencyRange>& band = {});

} // namespace modescope
