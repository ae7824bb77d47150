#pragma once

#include "base/progress.h"
#include "dsp/frequency_range.h"
#include "dsp/window_function.h"

#include <span>
#include <vector>

// These functions expect finite samples, at least two.
namespace modescope {

struct Spectrum {
    double binWidthHz = 0.0;
    std::vector<double> amplitudes; ///< Peak values, in the unit of the samples, from 0 Hz to half the rate.
    double resolutionHz = 0.0;      ///< One over a segment's duration. Padding with zeros makes the bins narrower.
    WindowFunction window = WindowFunction::Hann;
    size_t averages = 1;

    [[nodiscard]] double hz(size_t bin) const { return binWidthHz * static_cast<double>(bin); }
    /// The nearest that there is.
    [[nodiscard]] size_t bin(double hz) const;
    /// How much of the bin's width lies in the range.
    [[nodiscard]] double widthWithin(size_t bin, FrequencyRange range) const;
    [[nodiscard]] double noiseBandwidthHz() const { return noiseBandwidth(window) * resolutionHz; }
};

enum class Averaging { Power, PeakHold };

/// How samples are cut into segments. Each loses its mean, whose leakage would bury the slow lines, and is padded
/// with zeros to a length that transforms quickly. Samples after the last whole segment are left out.
struct Segmenting {
    size_t length = 0; ///< 0 for one segment of all samples.
    double overlap = 0.5;
    WindowFunction window = WindowFunction::Hann;
    Averaging averaging = Averaging::Power;
    size_t padding = 1; ///< The transform is at least this many times as long as a segment.
};

/// Welch's method, scaled so that a tone reads its amplitude.
[[nodiscard]] Spectrum averagedSpectrum(std::span<const double> samples, double rateHz, const Segmenting& segmenting,
                                        const Progress& progress = {});

/// One-sided, in the squared unit per Hz.
[[nodiscard]] std::vector<double> powerDensity(const Spectrum& spectrum);

struct Spectrogram {
    double firstSeconds = 0.0; ///< The middle of the first column, from the first sample.
    double stepSeconds = 0.0;
    std::vector<Spectrum> columns;
};

/// A column for each segment. Past `mostColumns`, neighbouring segments are averaged into one.
[[nodiscard]] Spectrogram spectrogram(std::span<const double> samples, double rateHz, const Segmenting& segmenting,
                                      size_t mostColumns, const Progress& progress = {});

/// The spectrum that all its segments would give together.
[[nodiscard]] Spectrum averageOf(const Spectrogram& spectrogram, Averaging averaging);

/// The first values of a cepstrum hold the spectrum's overall shape, and no family of lines.
inline constexpr size_t cepstrumShapeSamples = 16;

/// The real cepstrum, up to half the duration, in steps of one sample. An echo of strength a reads a / 2 at its delay.
[[nodiscard]] std::vector<double> cepstrum(std::span<const double> samples);

/// For drawing as it is: through a Hann window, and padded so that a line between two bins reads at most 4 % low.
[[nodiscard]] Spectrum amplitudeSpectrum(std::span<const double> samples, double rateHz);

/// The magnitude of the analytic signal of the samples less their mean.
[[nodiscard]] std::vector<double> hilbertEnvelope(std::span<const double> samples);

[[nodiscard]] Spectrum envelopeSpectrum(std::span<const double> samples, double rateHz);

} // namespace modescope
