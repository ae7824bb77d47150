#pragma once

#include "base/progress.h"
#include "base/signal.h"

#include <cstdint>

namespace modescope {

/// A spectrum that is small enough to keep for each of many recordings: equal bands from 0 Hz to half the rate.
struct CoarseSpectrum {
    static constexpr size_t bands = 256;
    /// Each band's RMS, in tenths of a dB re 1 of the signal's unit.
    std::vector<int16_t> centibels;

    [[nodiscard]] double decibels(size_t band) const { return centibels[band] / 10.0; }
    /// The levels in dB of bands half an octave wide, by which spectra are compared. A line that moves a little with
    /// the speed mostly stays within one.
    [[nodiscard]] std::vector<double> halfOctaves() const;

    bool operator==(const CoarseSpectrum&) const = default;
};

/// The signal must not be constant.
[[nodiscard]] CoarseSpectrum coarseSpectrum(const Signal& signal, const Progress& progress = {});

/// Between two lists of levels: the RMS of their differences in dB.
struct SpectralDistance {
    double decibels = 0.0;
    /// That of the rises less that of the falls, so that a line or a resonance that merely moves counts for nothing.
    double riseDecibels = 0.0;
};

[[nodiscard]] SpectralDistance spectralDistance(std::span<const double> levels, std::span<const double> baseline);

} // namespace modescope
