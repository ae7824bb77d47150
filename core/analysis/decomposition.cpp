#include "analysis/decomposition.h"

#include "analysis/ensemble.h"
#include "base/error.h"
#include "dsp/emd.h"
#include "dsp/statistics.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace modescope {
namespace {

static_assert(longestDecomposition <= Sifter<float>::longestSignal);

/// Below this, the noise no longer hides the rounding of floats and of halved grids.
constexpr double leastNoiseForFastArithmetic = 0.05;

std::vector<std::vector<double>> plainModes(std::span<const double> signal, size_t count, const Recipe& recipe,
                                            const Progress& progress)
{
    Emd<double> emd(signal.size(), recipe.sifting(), false);
    std::ranges::copy(signal, emd.input().begin());
    std::vector<std::vector<double>> modes(count);
    emd.run(
        count, [&](size_t k, std::span<const double> values, Grid) { modes[k].assign(values.begin(), values.end()); },
        progress);
    for (std::vector<double>& mode : modes)
        mode.resize(signal.size());
    return modes;
}

} // namespace

size_t supportedImfs(size_t samples)
{
    return static_cast<size_t>(std::bit_width(std::max(samples, shortestSignal))) - 3;
}

void requireAnalysable(const Signal& signal)
{
    const size_t size = signal.samples.size();
    if (size < shortestSignal) {
        throw Error(Message::tr("%1: too short to analyse. Choose a span of at least %2 samples.")
                        .arg(signal.place(), shortestSignal));
    }
    if (size > longestDecomposition) {
        throw Error(Message::tr("%1: too long to analyse in one piece. Choose a span of at most %2 samples.")
                        .arg(signal.place(), longestDecomposition));
    }
    const auto [low, high] = std::ranges::minmax(signal.samples);
    if (low == high) {
        throw Error(
            Message::tr("%1: the signal is constant at %2. Check the sensor, or choose another channel or span.")
                .arg(signal.place(), low));
    }
    // Envelopes overshoot and densities divide by the range, so both need room within a double.
    if (std::max(-low, high) > 1e100 || high - low < 1e-100) {
        throw Error(Message::tr("%1: values from %2 to %3 cannot be a measurement. Check the file and the scale.")
                        .arg(signal.place(), low, high));
    }
}

Decomposition decompose(const Signal& signal, const Recipe& recipe, const Progress& progress)
{
    requireAnalysable(signal);
    const size_t count = recipe.imfs > 0 ? static_cast<size_t>(recipe.imfs) : supportedImfs(signal.samples.size());
    const Statistics statistics = statisticsOf(signal.samples);
    std::vector<double> rest(signal.samples.size());
    std::ranges::transform(signal.samples, rest.begin(),
                           [&](double value) { return (value - statistics.mean) / statistics.deviation; });

    const Arithmetic arithmetic = recipe.noise >= leastNoiseForFastArithmetic ? Arithmetic::Fast : Arithmetic::Exact;
    auto modes = recipe.decomposition == DecompositionMethod::Emd || recipe.noise == 0
                     ? plainModes(rest, count, recipe, progress)
                     : ensembleModes(rest, count, recipe, arithmetic, progress);

    Decomposition result{.signal = signal, .recipe = recipe};
    std::ranges::copy(signal.samples, rest.begin());
    for (std::vector<double>& mode : modes) {
        for (size_t i = 0; i < mode.size(); ++i) {
            mode[i] *= statistics.deviation;
            rest[i] -= mode[i];
        }
        result.imfs.emplace_back(std::move(mode));
    }
    result.residue = Samples(std::move(rest));
    return result;
}

} // namespace modescope
