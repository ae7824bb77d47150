#include "dsp/spectral_peaks.h"

#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

/// Of the averaged power of noise, relative to its mean, `deviations` above the median (Wilson and Hilferty, 1931).
double noiseQuantile(const Spectrum& spectrum, double deviations)
{
    const double variance = 1 / (9 * static_cast<double>(spectrum.averages));
    return std::pow(1 - variance + deviations * std::sqrt(variance), 3);
}

/// The tone that would give this local maximum and its two neighbours, through the spectrum's window.
SpectralPeak correctedPeak(const Spectrum& spectrum, size_t bin)
{
    const auto response = [&](double bins) {
        return windowResponse(spectrum.window, bins * spectrum.binWidthHz / spectrum.resolutionHz);
    };
    // The difference between the neighbours grows with the tone's offset, through any window.
    const std::vector<double>& amplitudes = spectrum.amplitudes;
    const double lean = (amplitudes[bin + 1] - amplitudes[bin - 1]) / amplitudes[bin];
    double offset = 0.25;
    for (int halving = 3; halving < 22; ++halving) {
        const bool isShort = response(1 - offset) - response(1 + offset) < std::abs(lean) * response(offset);
        offset += std::ldexp(isShort ? 1.0 : -1.0, -halving);
    }
    return {spectrum.hz(bin) + std::copysign(offset, lean) * spectrum.binWidthHz, amplitudes[bin] / response(offset)};
}

} // namespace

std::vector<size_t> highestMaxima(std::span<const double> values, size_t count)
{
    // A heap with the lowest on top, which nearly all of a long spectrum fails to beat.
    const auto isHigher = [&](size_t a, size_t b) { return std::pair(values[a], b) > std::pair(values[b], a); };
    std::vector<size_t> places;
    for (size_t i = 1; i + 1 < values.size() && count > 0; ++i) {
        const bool isFull = places.size() == count;
        if ((isFull && values[i] <= values[places.front()]) || values[i] <= values[i - 1] || values[i] < values[i + 1])
            continue;
        if (isFull) {
            std::ranges::pop_heap(places, isHigher);
            places.pop_back();
        }
        places.push_back(i);
        std::ranges::push_heap(places, isHigher);
    }
    std::ranges::sort(places, isHigher);
    return places;
}

std::vector<SpectralPeak> strongestPeaks(const Spectrum& spectrum, size_t count,
                                         const std::function<double(double)>& gain)
{
    const std::vector<double>& amplitudes = spectrum.amplitudes;
    // The maxima are those before weighting, whose slope would make false ones.
    std::vector<double> weighted(gain ? amplitudes.size() : 0);
    for (size_t bin = 1; bin + 1 < weighted.size(); ++bin) {
        if (amplitudes[bin] > amplitudes[bin - 1] && amplitudes[bin] >= amplitudes[bin + 1])
            weighted[bin] = amplitudes[bin] * gain(spectrum.hz(bin));
    }
    // Correcting can change the order, so more are looked at than are kept.
    std::vector<SpectralPeak> peaks;
    for (const size_t bin : highestMaxima(gain ? weighted : amplitudes, 2 * count + 10)) {
        SpectralPeak& peak = peaks.emplace_back(correctedPeak(spectrum, bin));
        peak.amplitude *= gain ? gain(peak.hz) : 1.0;
    }
    std::erase_if(peaks, [](const SpectralPeak& peak) { return peak.amplitude == 0; });
    std::ranges::stable_sort(peaks, std::greater(), &SpectralPeak::amplitude);
    peaks.resize(std::min(count, peaks.size()));
    return peaks;
}

std::vector<SpectralPeak> peaksIn(const Spectrum& spectrum, FrequencyRange range, size_t count)
{
    const size_t first = std::max<size_t>(spectrum.bin(range.lowHz), 1) - 1;
    const size_t end = std::min(spectrum.bin(range.highHz) + 2, spectrum.amplitudes.size());
    std::vector<SpectralPeak> peaks;
    for (const size_t place : highestMaxima(std::span(spectrum.amplitudes).subspan(first, end - first), count))
        peaks.push_back(correctedPeak(spectrum, first + place));
    return peaks;
}

std::optional<SpectralPeak> peakNear(const Spectrum& spectrum, double hz, double toleranceHz)
{
    for (const SpectralPeak& peak : peaksIn(spectrum, {hz - toleranceHz, hz + toleranceHz}, 2)) {
        if (std::abs(peak.hz - hz) <= toleranceHz)
            return peak;
    }
    return std::nullopt;
}

double noiseNear(const Spectrum& spectrum, double hz, double halfWidthHz)
{
    // Centred as far as it can be: the noise often rises toward 0 Hz, and a lopsided median would lie too low.
    constexpr double fewestBins = 10;
    const double reachHz = std::max(std::min(halfWidthHz, hz), fewestBins * spectrum.resolutionHz);
    const auto at = [&](double edgeHz) {
        return spectrum.amplitudes.begin() + static_cast<ptrdiff_t>(spectrum.bin(edgeHz));
    };
    return median({at(hz - reachHz), at(hz + reachHz) + 1}) / std::sqrt(noiseQuantile(spectrum, 0));
}

double significantHeight(const Spectrum& spectrum)
{
    return std::sqrt(noiseQuantile(spectrum, 4.5));
}

} // namespace modescope
