#include "analysis/decomposition.h"

#include "analysis/ceemdan.h"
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
    Emd<double> emd(signal.size(), recipe.sifting());
    std::ranges::copy(signal, emd.input().begin());
    std::vector<std::vector<double>> modes(count);
    emd.run(
        count, [&](size_t k, std::span<const double> values, Grid) { modes[k].assign(values.begin(), values.end()); },
        progress);
    for (std::vector<double>& mode : modes)
        mode.resize(signal.size());
    return modes;
}

size_t modeCount(const Recipe& recipe, size_t samples)
{
    if (recipe.imfs > 0)
        return static_cast<size_t>(recipe.imfs);
    // VMD's modes are no octaves, so the length says nothing of their number.
    constexpr size_t usualVmdModes = 5;
    const size_t supported = supportedImfs(samples);
    return recipe.decomposition == DecompositionMethod::Vmd ? std::min(usualVmdModes, supported) : supported;
}

void requireRoomForNoise(const Signal& signal, const Recipe& recipe)
{
    const size_t longest = mostCeemdanNoise / static_cast<size_t>(recipe.noiseSeries());
    if (recipe.decomposition == DecompositionMethod::Ceemdan && recipe.noise > 0 && signal.samples.size() > longest) {
        throw Error(Message::tr("%1: too long for CEEMDAN with %2 trials. Choose a span of at most %3 samples, fewer "
                                "trials, or EEMD.")
                        .arg(signal.place(), recipe.trials, longest));
    }
}

/// `signal` has zero mean and unit deviation.
std::vector<std::vector<double>> modesOf(std::span<const double> signal, const Recipe& recipe, const Progress& progress)
{
    const size_t count = modeCount(recipe, signal.size());
    if (recipe.decomposition == DecompositionMethod::Vmd)
        return variationalModes(signal, count, {recipe.vmdAlpha, recipe.vmdIterations, recipe.vmdStart}, progress);
    if (recipe.decomposition == DecompositionMethod::Emd || recipe.noise == 0)
        return plainModes(signal, count, recipe, progress);
    if (recipe.decomposition == DecompositionMethod::Ceemdan)
        return ceemdanModes(signal, count, recipe, progress);
    const Arithmetic arithmetic = recipe.noise >= leastNoiseForFastArithmetic ? Arithmetic::Fast : Arithmetic::Exact;
    return ensembleModes(signal, count, recipe, arithmetic, progress);
}

} // namespace

size_t supportedImfs(size_t samples)
{
    return static_cast<size_t>(std::bit_width(std::max(samples, shortestSignal))) - 3;
}

void requireMeasurement(const Signal& signal)
{
    if (signal.samples.size() < shortestSignal) {
        throw Error(Message::tr("%1: too short to analyse. Choose a span of at least %2 samples.")
                        .arg(signal.place(), shortestSignal));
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

void requireAnalysable(const Signal& signal)
{
    if (signal.samples.size() > longestDecomposition) {
        throw Error(Message::tr("%1: too long to analyse in one piece. Choose a span of at most %2 samples.")
                        .arg(signal.place(), longestDecomposition));
    }
    requireMeasurement(signal);
}

Decomposition decompose(const Signal& signal, const Recipe& recipe, const Progress& progress)
{
    requireAnalysable(signal);
    requireRoomForNoise(signal, recipe);
    const Statistics statistics = statisticsOf(signal.samples);
    std::vector<double> rest(signal.samples.size());
    std::ranges::transform(signal.samples, rest.begin(),
                           [&](double value) { return (value - statistics.mean) / statistics.deviation; });

    auto modes = modesOf(rest, recipe, progress);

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
