#include "analysis/coarse_spectrum.h"

#include "dsp/spectrum.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace modescope {
namespace {

constexpr size_t binsPerBand = 4;
/// Nothing is kept below this share of the whole power, where rounding would decide.
constexpr double faintestKept = 1e-12;
/// A band 60 dB under the whole holds only the recorder's own noise, whose changes say nothing of the machine.
constexpr double faintestCompared = 1e-6;
/// The lowest are wider than half an octave, since a short recording gives too few values in a narrower one.
constexpr std::array<ptrdiff_t, 15> halfOctaveEdges{0, 2, 4, 6, 8, 11, 16, 23, 32, 45, 64, 91, 128, 181, 256};

double sumOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

} // namespace

CoarseSpectrum coarseSpectrum(const Signal& signal, const Progress& progress)
{
    const size_t length = std::min(signal.samples.size(), 2 * binsPerBand * CoarseSpectrum::bands);
    // At this rate a band is 1 Hz wide. Overlapping by three quarters, Hann windows weight all moments alike.
    const Spectrum spectrum =
        averagedSpectrum(signal.samples, 2.0 * CoarseSpectrum::bands, {.length = length, .overlap = 0.75}, progress);
    const std::vector<double> density = powerDensity(spectrum);
    std::vector<double> powers(CoarseSpectrum::bands);
    for (size_t band = 0; band < powers.size(); ++band) {
        const auto low = static_cast<double>(band);
        for (size_t bin = spectrum.bin(low); bin <= spectrum.bin(low + 1); ++bin)
            powers[band] += density[bin] * spectrum.widthWithin(bin, {low, low + 1});
    }
    const double floor = std::max(faintestKept * sumOf(powers), 1e-290);
    CoarseSpectrum coarse;
    coarse.centibels.reserve(powers.size());
    for (const double power : powers)
        coarse.centibels.push_back(static_cast<int16_t>(std::lround(100 * std::log10(std::max(power, floor)))));
    return coarse;
}

std::vector<double> CoarseSpectrum::halfOctaves() const
{
    std::vector<double> powers(bands);
    std::ranges::transform(centibels, powers.begin(), [](int16_t level) { return std::pow(10.0, level / 100.0); });
    const double floor = faintestCompared * sumOf(powers);
    std::vector<double> levels(halfOctaveEdges.size() - 1);
    for (size_t i = 0; i < levels.size(); ++i) {
        levels[i] = 10 * std::log10(std::accumulate(powers.begin() + halfOctaveEdges[i],
                                                    powers.begin() + halfOctaveEdges[i + 1], floor));
    }
    return levels;
}

SpectralDistance spectralDistance(std::span<const double> levels, std::span<const double> baseline)
{
    double risen = 0.0, fallen = 0.0;
    for (size_t band = 0; band < levels.size(); ++band) {
        const double change = levels[band] - baseline[band];
        (change > 0 ? risen : fallen) += change * change / static_cast<double>(levels.size());
    }
    return {std::sqrt(risen + fallen), std::sqrt(risen) - std::sqrt(fallen)};
}

} // namespace modescope
