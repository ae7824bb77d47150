#include "dsp/spectrum.h"

#include "dsp/demodulator.h"
#include "dsp/fft.h"
#include "dsp/scaling.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

class Segments {
public:
    Segments(std::span<const double> samples, double rateHz, const Segmenting& segmenting)
        : m_samples(samples),
          m_rateHz(rateHz),
          m_segmenting(segmenting),
          m_length(segmenting.length == 0 ? samples.size() : std::min(segmenting.length, samples.size())),
          m_step(
              std::max<size_t>(1, m_length - static_cast<size_t>(segmenting.overlap * static_cast<double>(m_length)))),
          m_weights(windowWeights(segmenting.window, m_length)),
          m_padded(fastFftSize(segmenting.padding * m_length)),
          m_scale(safeScale(samples))
    {
    }

    [[nodiscard]] size_t count() const { return (m_samples.size() - m_length) / m_step + 1; }
    [[nodiscard]] double stepSeconds() const { return static_cast<double>(m_step) / m_rateHz; }
    [[nodiscard]] double seconds() const { return static_cast<double>(m_length) / m_rateHz; }

    /// Of the segments from `first` up to `end`.
    Spectrum average(size_t first, size_t end, const Progress& progress)
    {
        const bool holdsPeaks = m_segmenting.averaging == Averaging::PeakHold;
        std::vector<double> values = zeros(m_padded.size() / 2 + 1);
        for (size_t segment = first; segment < end; ++segment) {
            applyWindow(m_samples.subspan(segment * m_step, m_length), m_scale, m_weights, m_padded);
            realFft(m_padded, m_bins);
            gatherPowers(m_bins, holdsPeaks, values);
            progress.advance(1.0 / static_cast<double>(count()));
        }
        const double sums = holdsPeaks ? 1.0 : static_cast<double>(end - first);
        const double gain = 2 / (static_cast<double>(m_length) * std::sqrt(sums)) / m_scale;
        takeRoots(values, gain);
        // These two have no twin at a negative frequency.
        values.front() /= 2;
        values.back() /= 2;
        return {m_rateHz / static_cast<double>(m_padded.size()), std::move(values), 1 / seconds(), m_segmenting.window,
                end - first};
    }

private:
    std::span<const double> m_samples;
    double m_rateHz;
    Segmenting m_segmenting;
    size_t m_length, m_step;
    std::vector<double> m_weights;
    FftVector<double> m_padded;
    FftVector<Complex> m_bins;
    double m_scale;
};

} // namespace

size_t Spectrum::bin(double hz) const
{
    return static_cast<size_t>(
        std::clamp(std::round(hz / binWidthHz), 0.0, static_cast<double>(amplitudes.size() - 1)));
}

double Spectrum::widthWithin(size_t bin, FrequencyRange range) const
{
    const double lowHz = std::max(range.lowHz, hz(bin) - binWidthHz / 2);
    const double highHz = std::min(range.highHz, hz(bin) + binWidthHz / 2);
    return std::max(0.0, highHz - lowHz);
}

Spectrum averagedSpectrum(std::span<const double> samples, double rateHz, const Segmenting& segmenting,
                          const Progress& progress)
{
    Segments segments(samples, rateHz, segmenting);
    return segments.average(0, segments.count(), progress);
}

std::vector<double> powerDensity(const Spectrum& spectrum)
{
    std::vector<double> density(spectrum.amplitudes.size());
    const double gain = 0.5 / spectrum.noiseBandwidthHz();
    std::ranges::transform(spectrum.amplitudes, density.begin(), [&](double peak) { return gain * peak * peak; });
    // At both ends, the peak value is the RMS.
    density.front() *= 2;
    density.back() *= 2;
    return density;
}

Spectrogram spectrogram(std::span<const double> samples, double rateHz, const Segmenting& segmenting,
                        size_t mostColumns, const Progress& progress)
{
    Segments segments(samples, rateHz, segmenting);
    const size_t group = (segments.count() + mostColumns - 1) / mostColumns;
    Spectrogram result{(segments.seconds() + static_cast<double>(group - 1) * segments.stepSeconds()) / 2,
                       static_cast<double>(group) * segments.stepSeconds()};
    for (size_t first = 0; first < segments.count(); first += group)
        result.columns.push_back(segments.average(first, std::min(first + group, segments.count()), progress));
    return result;
}

Spectrum averageOf(const Spectrogram& spectrogram, Averaging averaging)
{
    const bool holdsPeaks = averaging == Averaging::PeakHold;
    Spectrum total = spectrogram.columns.front();
    total.averages = 0;
    std::vector<double>& powers = total.amplitudes;
    std::ranges::fill(powers, 0.0);
    for (const Spectrum& column : spectrogram.columns) {
        const auto weight = static_cast<double>(column.averages);
        for (size_t bin = 0; bin < powers.size(); ++bin) {
            const double power = column.amplitudes[bin] * column.amplitudes[bin];
            powers[bin] = holdsPeaks ? std::max(powers[bin], power) : powers[bin] + weight * power;
        }
        total.averages += column.averages;
    }
    takeRoots(powers, holdsPeaks ? 1.0 : 1 / std::sqrt(total.averages));
    return total;
}

std::vector<double> cepstrum(std::span<const double> samples)
{
    const Spectrum spectrum = averagedSpectrum(samples, 1.0, {.window = WindowFunction::Rectangular});
    const std::vector<double>& amplitudes = spectrum.amplitudes;
    const size_t half = amplitudes.size() - 1;
    // Relative to the largest, so that the unit drops out. Below the floor there is only rounding.
    const double largest = std::max(std::ranges::max(amplitudes), std::numeric_limits<double>::min());
    constexpr double floor = 1e-12;
    FftVector<double> logarithms(2 * half);
    for (size_t bin = 1; bin <= half; ++bin) {
        const double ratio = (bin == half ? 2 : 1) * amplitudes[bin] / largest;
        logarithms[bin] = logarithms[2 * half - bin] = std::log(std::max(ratio, floor));
    }
    logarithms[0] = logarithms[1]; // it went with the mean

    // The sequence is real and even, so its inverse transform is the forward one.
    const FftVector<Complex> bins = realFft(logarithms);
    std::vector<double> values(samples.size() / 2 + 1);
    for (size_t i = 1; i < values.size(); ++i)
        values[i] = bins[i].real() / static_cast<double>(2 * half);
    return values;
}

Spectrum amplitudeSpectrum(std::span<const double> samples, double rateHz)
{
    return averagedSpectrum(samples, rateHz, {.padding = 2});
}

std::vector<double> hilbertEnvelope(std::span<const double> samples)
{
    return Demodulator(samples, 1.0).envelope({0.0, 0.5}).values;
}

Spectrum envelopeSpectrum(std::span<const double> samples, double rateHz)
{
    return amplitudeSpectrum(hilbertEnvelope(samples), rateHz);
}

} // namespace modescope
