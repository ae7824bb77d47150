#pragma once

#include "dsp/frequency_range.h"
#include "dsp/spectrum.h"

#include <functional>
#include <optional>

namespace modescope {

struct SpectralPeak {
    double hz = 0.0;
    double amplitude = 0.0; ///< Peak value.
};

/// The places of at most `count` local maxima, highest first. Neither end is one.
[[nodiscard]] std::vector<size_t> highestMaxima(std::span<const double> values, size_t count);

/// Corrected between bins, strongest first, and without 0 Hz. `gain` weights each by its frequency.
[[nodiscard]] std::vector<SpectralPeak> strongestPeaks(const Spectrum& spectrum, size_t count,
                                                       const std::function<double(double hz)>& gain = {});

/// The highest local maxima among the bins of the range, highest first, corrected between bins.
[[nodiscard]] std::vector<SpectralPeak> peaksIn(const Spectrum& spectrum, FrequencyRange range, size_t count);

/// The highest within `toleranceHz` of `hz`.
[[nodiscard]] std::optional<SpectralPeak> peakNear(const Spectrum& spectrum, double hz, double toleranceHz);

/// The RMS amplitude that noise alone gives the bins around `hz`, from their median within `halfWidthHz`.
[[nodiscard]] double noiseNear(const Spectrum& spectrum, double hz, double halfWidthHz);

/// How many times noiseNear() a bin must be for chance to explain it only about once in a million.
[[nodiscard]] double significantHeight(const Spectrum& spectrum);

} // namespace modescope
