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
    for (std::vector<double>& mode : modes)
        mode = zeros(signal.size());
    emd.run(
        count, [&](size_t k, std::span<const double> values, Grid) { std::ranges::copy(values, modes[k].begin()); },
        progress);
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

DecompositionMethod methodOf(const Recipe& recipe)
{
    return recipe.noise == 0 && recipe.decomposition != DecompositionMethod::Vmd ? DecompositionMethod::Emd
                                                                                 : recipe.decomposition;
}

Arithmetic arithmeticOf(const Recipe& recipe)
{
    return recipe.noise >= leastNoiseForFastArithmetic ? Arithmetic::Fast : Arithmetic::Exact;
}

/// At the peak, with one trial running: the signal, the result, and what the method works in.
size_t bytesPerSample(const Recipe& recipe, size_t modes)
{
    const size_t held = sizeof(double) * (modes + 2);
    switch (methodOf(recipe)) {
    case DecompositionMethod::Eemd: return held + ensembleBytesPerSample(modes, arithmeticOf(recipe));
    case DecompositionMethod::Ceemdan:
        return held + ceemdanBytesPerSample + sizeof(double) * static_cast<size_t>(recipe.noiseSeries());
    case DecompositionMethod::Vmd: return held + 12 * sizeof(double);
    default: return held + 4 * sizeof(double);
    }
}

Error tooLong(const Message& place)
{
    return Error(Message::tr("%1: too long to analyse in one piece. Choose a span of at most %2 samples.")
                     .arg(place, longestDecomposition));
}

/// `signal` has zero mean and unit deviation.
std::vector<std::vector<double>> modesOf(std::span<const double> signal, const Recipe& recipe, const Progress& progress)
{
    const size_t count = modeCount(recipe, signal.size());
    switch (methodOf(recipe)) {
    case DecompositionMethod::Eemd: return ensembleModes(signal, count, recipe, arithmeticOf(recipe), progress);
    case DecompositionMethod::Ceemdan: return ceemdanModes(signal, count, recipe, progress);
    case DecompositionMethod::Vmd:
        return variationalModes(signal, count, {recipe.vmdAlpha, recipe.vmdIterations, recipe.vmdStart}, progress);
    default: return plainModes(signal, count, recipe, progress);
    }
}

} // namespace

size_t supportedImfs(size_t samples)
{
    return static_cast<size_t>(std::bit_width(std::max(samples, shortestSignal))) - 3;
}

void requireAnalysable(const Signal& signal)
{
    if (signal.samples.size() > longestDecomposition)
        throw tooLong(signal.place());
    requireMeasurement(signal);
}

void requireRoom(const Origin& origin, size_t samples, const Recipe& recipe, size_t memory)
{
    // The rest is for the program, for more trials at once, and for other programs.
    const size_t budget = memory / 4 * 3;
    const size_t forMemory =
        budget / bytesPerSample(recipe, modeCount(recipe, std::min(samples, longestDecomposition)));
    const size_t forNoise = methodOf(recipe) == DecompositionMethod::Ceemdan
                                ? mostCeemdanNoise / static_cast<size_t>(recipe.noiseSeries())
                                : SIZE_MAX;
    const size_t longest = std::min({forMemory, forNoise, longestDecomposition});
    if (samples <= longest)
        return;
    const Message place = Message::tr("%1, channel %2, %3 samples").arg(origin.file, origin.channel, samples);
    if (longest == forMemory) {
        throw Error(
            Message::tr(
                "%1: too long to decompose in %2 GB of memory. Choose a span of at most %3 samples, or fewer IMFs.")
                .arg(place, plainNumber(static_cast<double>(memory) / 1e9, 3), longest));
    }
    if (longest == forNoise) {
        throw Error(Message::tr("%1: too long for CEEMDAN with %2 trials. Choose a span of at most %3 samples, fewer "
                                "trials, or EEMD.")
                        .arg(place, recipe.trials, longest));
    }
    throw tooLong(place);
}

Decomposition decompose(const Signal& signal, const Recipe& recipe, const Progress& progress)
{
    requireRoom(signal.origin, signal.samples.size(), recipe);
    requireMeasurement(signal);
    const Statistics statistics = statisticsOf(signal.samples);
    std::vector<double> rest = zeros(signal.samples.size());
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
