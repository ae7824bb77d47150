#pragma once

#include "analysis/diagnosis.h"
#include "present/signal_figures.h"

namespace modescope {

/// The distance to each class against the segment's number, counted from 1, with one segment marked.
[[nodiscard]] Figure sdCurvesFigure(const Diagnosis& diagnosis, const std::vector<LibraryClass>& classes,
                                    size_t markedSegment);

/// A panel for each IMF: a segment's density over a reference's, headed by that IMF's part of the distance.
[[nodiscard]] Figure densitiesFigure(const std::vector<Density>& densities, const QString& segmentName,
                                     const ReferenceDensities& reference, const Match& match, const std::string& unit);

} // namespace modescope
