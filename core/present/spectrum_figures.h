#pragma once

#include "analysis/spectral_analysis.h"
#include "present/figure.h"

namespace modescope {

/// One panel of the analysis's kind, with its fault lines. An envelope whose band the kurtogram chose has that
/// kurtogram as a second panel. `overlays` were made with the same settings; they are drawn under a curve, in its
/// unit. Throws if one's unit cannot be converted.
/// A kurtogram's x is in Hz and its y counts the levels from 0, so (x, y) is on `kurtogram.bandAt(floor(y), x)`.
[[nodiscard]] Figure spectrumFigure(const SpectralAnalysis& analysis, std::span<const SpectralAnalysis> overlays = {});

} // namespace modescope
