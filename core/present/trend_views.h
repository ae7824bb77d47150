#pragma once

#include "present/figure.h"
#include "present/trend.h"

namespace modescope {

/// "RMS", "BPFI"
[[nodiscard]] QString indicatorName(Indicator indicator);

struct TrendWords {
    QString verdict; ///< "Alarm since 2026-04-03 (recording 31 of 51)"
    QString reason;  ///< Which indicators rose, and how far.
    QString basis;   ///< The order and the baseline.
};

[[nodiscard]] TrendWords trendWords(const Trend& trend);

/// Headings, then a row for each recording from the earliest on. The first three columns hold text.
[[nodiscard]] QList<QStringList> trendTable(const Trend& trend);
inline constexpr int trendTextColumns = 3;

// Each of these marks the first alarm, and the curves shade the baseline.

/// RMS, velocity, kurtosis, crest factor and the distance from the baseline, with the limits.
[[nodiscard]] Figure indicatorsFigure(const Trend& trend);
/// Without panels if no fault line was measured.
[[nodiscard]] Figure linesFigure(const Trend& trend);
/// The spectra, and under them how far each band has moved from the baseline.
[[nodiscard]] Figure waterfallFigure(const Trend& trend);

/// The recording nearest to an x of those figures.
[[nodiscard]] size_t pointAt(const Trend& trend, double x);

} // namespace modescope
