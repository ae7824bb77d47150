#pragma once

#include "analysis/diagnosis.h"
#include "dsp/autoregression.h"
#include "present/signal_figures.h"

namespace modescope {

/// The distance to each class against the segment's number, counted from 1. The first of `shown` stands out.
[[nodiscard]] Panel curvesPanel(const std::vector<SegmentResult>& segments, const std::vector<size_t>& shown,
                                const std::vector<LibraryClass>& classes, int method);

/// A panel for each IMF: a segment's density over those of any references, headed by that IMF's part of the distance.
[[nodiscard]] Figure densitiesFigure(const std::vector<Density>& densities, const QString& segmentName,
                                     const std::vector<ReferenceDensities>& references,
                                     const std::vector<double>& parts, const std::string& unit);

/// Without traces.
[[nodiscard]] Panel bandPanel(const std::string& unit);
/// One channel's levels, each raised by `excess`, as steps of RMS amplitude density.
[[nodiscard]] Series bandSeries(std::span<const double> levels, const BandLayout& layout, double excess, double rateHz);

[[nodiscard]] Figure ordersFigure(const std::vector<ArModel>& models, const Recipe& recipe, const QString& segmentName);

} // namespace modescope
