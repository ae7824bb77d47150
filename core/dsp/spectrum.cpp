#include "dsp/spectrum.h"

#include "dsp/fft.h"
#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace modescope {
namespace {

/// Zero-padded, without the mean and at unit deviation, so that squares cannot overflow.
struct Standardised {
    FftVector<double> values;
    double scale;

    Standardised(std::span<const double> samples, size_t size) : values(size)
    {
        const Statistics statistics = statisticsOf(samples);
        scale = statistics.isConstant() ? 1.0 : statistics.deviation;
        std::ranges::transform(samples, values.begin(),
                               [&](double value) { return (value - statistics.mean) / scale; });
    }
};

double magnitude(Complex value)
{
    return std::sqrt(value.real() * value.real() + value.imag() * value.imag());
}

void applyHannWindow(std::span<double> samples)
{
    // Rotating a phasor is several times cheaper than a cosine for each sample.
    const double step = 2 * std::numbers::pi / static_cast<double>(samples.size());
    const double stepCosine = std::cos(step);
    const double stepSine = std::sin(step);
    double cosine = 1.0;
    double sine = 0.0;
    for (double& sample : samples) {
        sample *= 0.5 - 0.5 * cosine;
        const double next = cosine * stepCosine - sine * stepSine;
        sine = sine * stepCosine + cosine * stepSine;
        cosine = next;
    }
}

} // namespace

Spectrum amplitudeSpectrum(std::span<const double> samples, double rateHz)
{
    // At twice the length, a line between two bins reads at most 4 % low instead of 15 %.
    Standardised padded(samples, fastFftSize(2 * samples.size()));
    applyHannWindow({padded.values.data(), samples.size()});
    const FftVector<Complex> bins = realFft(padded.values);

    Spectrum spectrum{rateHz / static_cast<double>(padded.values.size()), std::vector<double>(bins.size())};
    const double gain = 4 * padded.scale / static_cast<double>(samples.size()); // 2 for one side, 2 for the window
    std::ranges::transform(bins, spectrum.amplitudes.begin(), [&](Complex bin) { return gain * magnitude(bin); });
    spectrum.amplitudes.front() /= 2;
    spectrum.amplitudes.back() /= 2;
    return spectrum;
}

std::vector<double> hilbertEnvelope(std::span<const double> samples)
{
    const Standardised padded(samples, fastFftSize(samples.size()));
    FftVector<Complex> analytic = realFft(padded.values);
    analytic.front() /= 2;
    analytic.back() /= 2;
    analytic.resize(padded.values.size());
    inverseFftInPlace(analytic);

    std::vector<double> envelope(samples.size());
    const double gain = 2 * padded.scale / static_cast<double>(analytic.size());
    for (size_t i = 0; i < envelope.size(); ++i)
        envelope[i] = gain * magnitude(analytic[i]);
    return envelope;
}

Spectrum envelopeSpectrum(std::span<const double> samples, double rateHz)
{
    return amplitudeSpectrum(hilbertEnvelope(samples), rateHz);
}

} // namespace modescope
