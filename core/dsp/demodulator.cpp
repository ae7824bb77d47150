#include "dsp/demodulator.h"

#include "dsp/scaling.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace modescope {
namespace {

void fadeEnds(std::span<double> samples)
{
    const auto count = static_cast<size_t>(Demodulator::fadedShare * static_cast<double>(samples.size()));
    for (size_t i = 0; i < count; ++i) {
        const double weight =
            (1 - std::cos(std::numbers::pi * static_cast<double>(i) / static_cast<double>(count))) / 2;
        samples[i] *= weight;
        samples[samples.size() - 1 - i] *= weight;
    }
}

void whiten(FftVector<Complex>& bins, size_t samples)
{
    double largest = 0.0;
    for (const Complex bin : bins)
        largest = std::max(largest, std::norm(bin));
    const double rounding = 1e-24 * largest;
    const double magnitude = std::sqrt(static_cast<double>(samples)); // for an RMS of 1, by Parseval's theorem
    for (Complex& bin : bins) {
        const double power = std::norm(bin);
        bin *= power > rounding ? magnitude / std::sqrt(power) : 0.0;
    }
    bins.front() = 0.0;
}

} // namespace

Demodulator::Demodulator(std::span<const double> samples, double rateHz, Preparation preparation)
    : m_samples(samples.size()), m_rateHz(rateHz)
{
    const double scale = safeScale(samples);
    const double mean = scaledMean(samples, scale);
    FftVector<double> padded(fastFftSize(samples.size()));
    std::ranges::transform(samples, padded.begin(), [&](double value) { return value * scale - mean; });
    if (preparation != AsRecorded)
        fadeEnds({padded.data(), samples.size()});
    realFft(padded, m_bins);
    if (preparation == Prewhitened)
        whiten(m_bins, samples.size());
    m_unit = preparation == Prewhitened ? 1.0 : 1 / scale;
    // The analytic signal doubles all the other bins.
    m_bins.front() /= 2;
    m_bins.back() /= 2;
}

Envelope Demodulator::relativePower(FrequencyRange band) const
{
    const size_t size = 2 * (m_bins.size() - 1);
    const auto binAt = [&](double hz) { return std::lround(hz / m_rateHz * static_cast<double>(size)); };
    const auto first = m_bins.begin() + binAt(band.lowHz);
    const auto last = m_bins.begin() + binAt(band.highHz);

    // Moving the band down to 0 Hz changes only the phase, and leaves a shorter transform.
    FftVector<Complex> analytic(fastFftSize(2 * static_cast<size_t>(last - first)));
    std::copy(first, last + 1, analytic.begin());
    inverseFftInPlace(analytic);

    Envelope power{zeros((m_samples * analytic.size() + size - 1) / size),
                   m_rateHz * static_cast<double>(analytic.size()) / static_cast<double>(size)};
    const double gain = std::pow(2 / static_cast<double>(size), 2);
    for (size_t i = 0; i < power.values.size(); ++i)
        power.values[i] = gain * std::norm(analytic[i]);
    return power;
}

Envelope Demodulator::envelope(FrequencyRange band) const
{
    Envelope result = relativePower(band);
    takeRoots(result.values, m_unit);
    return result;
}

Envelope Demodulator::squaredEnvelope(FrequencyRange band) const
{
    Envelope result = relativePower(band);
    for (double& value : result.values)
        value *= m_unit * m_unit;
    return result;
}

} // namespace modescope
