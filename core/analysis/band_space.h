#pragma once

#include "analysis/band_levels.h"
#include "analysis/features.h"
#include "dsp/whitener.h"

namespace modescope {

struct Example {
    size_t classIndex = 0;
    size_t recording = 0; ///< The same for all that were cut from one.
    SegmentFeatures features;
};

/// The band levels of a segment, or the mean of several. Within a view, the channels follow one another.
struct Signature {
    std::vector<double> bands;     ///< Those of the first view, then those of the second.
    std::vector<double> variances; ///< What to expect of each from segment to segment, judged by its windows.
    std::vector<double> levels;    ///< Channel by channel, as BandLayout::levels().
    size_t segments = 1;
};

[[nodiscard]] Signature meanOf(const std::vector<const Signature*>& signatures);

/// Between the means of so many segments, in units of one segment's variance.
[[nodiscard]] double varianceOfDifference(size_t aSegments, size_t bSegments);

/// Measures differences of band levels by how much they vary within the references.
class BandSpace {
public:
    /// Half a decibel. A sensor that is mounted again does no better.
    static constexpr double leastVariance = 0.0133;

    using Point = std::array<std::vector<double>, 2>; ///< By view.

    BandSpace(const std::vector<Example>& examples, BandLayout layout);

    [[nodiscard]] const BandLayout& layout() const { return m_layout; }

    /// As it would be at the references' typical speed.
    [[nodiscard]] Signature signatureOf(const SegmentFeatures& features) const;
    /// How much higher all levels are at this speed. Amplitudes grow about as the speed does.
    [[nodiscard]] double levelOfSpeed(std::optional<double> shaftRpm) const;

    [[nodiscard]] Point place(const Signature& signature) const;
    /// By chance alone, a segment lies the root of this from the centre of its kind, in the mean of the views.
    [[nodiscard]] double noise() const;
    /// Between the means of so many segments, less what chance adds. So one reference and forty are held to one limit.
    [[nodiscard]] double beyondChance(const Point& a, size_t aSegments, const Point& b, size_t bSegments) const;

private:
    BandLayout m_layout;
    double m_typicalRpm = 1.0;
    std::vector<Whitener> m_whiteners;
};

/// In the mean of the views.
[[nodiscard]] double distanceBetween(const BandSpace::Point& a, const BandSpace::Point& b);

[[nodiscard]] double squaredDistance(const std::vector<double>& a, const std::vector<double>& b);

} // namespace modescope
