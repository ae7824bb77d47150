#pragma once

#include "analysis/method.h"

#include <string>
#include <vector>

namespace modescope {

struct SegmentResult {
    size_t start = 0;              ///< Number of its first sample within the channel.
    size_t nearest = 0;            ///< A class.
    std::vector<double> distances; ///< To each class.
};

/// How one class fared over all segments.
struct ClassResult {
    size_t classIndex = 0;
    size_t votes = 0; ///< Segments to which it is nearest.
    double meanDistance = 0.0;
    std::vector<double> meanPerImf;
};

struct Diagnosis {
    size_t segmentSamples = 0;
    std::vector<SegmentResult> segments;
    std::vector<ClassResult> ranking; ///< Most votes first, then least mean distance. The first is the verdict.

    [[nodiscard]] const ClassResult& verdict() const { return ranking.front(); }

    /// The fewest IMFs, counted from 0, that give most of the verdict's lead over the runner-up. Weightiest first.
    [[nodiscard]] std::vector<size_t> decisiveImfs() const;
};

/// Cuts the signal into whole segments, at least one, and matches each by itself.
[[nodiscard]] Diagnosis diagnoseSegments(const Signal& signal, size_t segmentSamples, const Classifier& classifier,
                                         const Recipe& recipe, const Progress& progress = {});

} // namespace modescope
