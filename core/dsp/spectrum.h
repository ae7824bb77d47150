#pragma once

#include <span>
#include <vector>

namespace modescope {

struct Spectrum {
    double binWidthHz = 0.0;
    std::vector<double> amplitudes; ///< Peak values, in the unit of the samples, from 0 Hz to half the rate.
};

/// Through a Hann window. The mean is removed first, or its leakage would bury the slow lines.
/// Like the functions below, it expects finite samples, at least two.
[[nodiscard]] Spectrum amplitudeSpectrum(std::span<const double> samples, double rateHz);

/// The magnitude of the analytic signal of the samples less their mean.
[[nodiscard]] std::vector<double> hilbertEnvelope(std::span<const double> samples);

[[nodiscard]] Spectrum envelopeSpectrum(std::span<const double> samples, double rateHz);

} // namespace modescope
