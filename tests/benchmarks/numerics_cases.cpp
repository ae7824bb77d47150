// The kernels, called as the product calls them.
#include "analysis/decomposition.h"
#include "analysis/hyperplane.h"
#include "benchmarks/python.h"
#include "dsp/demodulator.h"
#include "dsp/density.h"
#include "dsp/resampling.h"
#include "dsp/spectrum.h"

#include <benchmark/benchmark.h>
#include <tbb/task_arena.h>

namespace modescope::bench {
namespace {

using enum Shape;
using enum DecompositionMethod;
using Span = std::span<const double>;

template <typename Work>
Prepare on(Shape shape, Work work)
{
    return [=](size_t size) {
        return processorTimed([work, values = samplesOf(shape, size)] {
            auto result = work(values);
            benchmark::DoNotOptimize(result);
        });
    };
}

Prepare decomposing(Shape shape, const Recipe& recipe)
{
    return [=](size_t size) {
        return processorTimed(
            [recipe, signal = test::signalOf(samplesOf(shape, size))] { std::ignore = decompose(signal, recipe); });
    };
}

Prepare onThreads(int threads, const Recipe& recipe)
{
    return [=](size_t size) {
        return wallTimed([job = decomposing(Machine, recipe)(size),
                          arena = std::make_shared<tbb::task_arena>(threads)] { arena->execute(job); });
    };
}

Peer libeemd(Shape shape, const QString& method, int trials, double floor, size_t largest = SIZE_MAX)
{
    return {"libeemd", pythonOn(shape, "decompose", {method, QString::number(trials)}), floor, largest};
}

Peer scipy(const QString& name, const QString& function, const QStringList& arguments = {})
{
    return {'`' + name + '`', pythonOn(Machine, function, arguments), 2};
}

Spectrum wholeSpectrum(Span samples)
{
    return averagedSpectrum(samples, 1.0, {});
}

Spectrum welch(Span samples)
{
    return averagedSpectrum(samples, 1.0, {.length = 1024});
}

Spectrum wholeEnvelope(Span samples)
{
    return wholeSpectrum(hilbertEnvelope(samples));
}

Spectrogram shortTimeSpectra(Span samples)
{
    return spectrogram(samples, 1.0, {.length = 1024}, samples.size());
}

auto resampling(size_t up, size_t down)
{
    return [=](Span samples) { return resampled(samples, samples.size() * up / down); };
}

std::vector<double> densityOnAGrid(Span samples)
{
    const Density density = kernelDensity(samples);
    return density.massPerCell(-6 * density.deviation, 6 * density.deviation, 128);
}

/// The worst case: the middle one of five classes in a row, which no plane can part from the rest.
Job trainingInVain(size_t references)
{
    std::vector<std::vector<double>> points(references);
    std::vector<bool> isInside(references);
    for (size_t i = 0; i < references; ++i) {
        points[i] = test::noise(12, static_cast<unsigned>(i));
        points[i][0] += 2.0 * static_cast<double>(i % 5);
        isInside[i] = i % 5 == 2;
    }
    return processorTimed([=] { std::ignore = Hyperplane(points, isInside, {}); });
}

const Sizes segments{{1000, 5000, 50'000}};
const Sizes primeSegments{{1009, 4999, 49'999}};
const Sizes records{{12'000, 120'000, 1'200'000}};
const Sizes primeRecords{{12'007, 120'011, 1'200'007}};
const Sizes powersOfTwo{{1 << 13, 1 << 17, 1 << 20}};

const Cases cases{
    {"eemd", "100 trials", segments, decomposing(Machine, {}), libeemd(Machine, "eemd", 100, 15, 5000)},
    {"eemd-long", "20 trials", records, decomposing(Machine, {.trials = 20}),
     libeemd(Machine, "eemd", 20, 15, 120'000)},
    {"eemd-bursts", "100 trials, bursts, prime lengths", primeSegments, decomposing(Bursts, {}),
     libeemd(Bursts, "eemd", 100, 15, 5000)},
    {"eemd-quantised", "100 trials, 4 bits", segments, decomposing(Quantised, {}),
     libeemd(Quantised, "eemd", 100, 15, 5000)},
    {"eemd-threads",
     "100 trials on two threads",
     {{5000, 120'000}},
     onThreads(2, {}),
     {"one thread", onThreads(1, {}), 1.6}},
    {"emd", "EMD", segments, decomposing(Machine, {Emd}), libeemd(Machine, "eemd", 1, 6)},
    {"emd-long", "EMD, prime lengths", primeRecords, decomposing(Machine, {Emd}),
     libeemd(Machine, "eemd", 1, 6, 120'011)},
    {"emd-bursts", "EMD, bursts", segments, decomposing(Bursts, {Emd}), libeemd(Bursts, "eemd", 1, 6)},
    {"emd-quantised", "EMD, 4 bits", segments, decomposing(Quantised, {Emd}), libeemd(Quantised, "eemd", 1, 6)},
    {"ceemdan", "100 trials", segments, decomposing(Machine, {Ceemdan}), libeemd(Machine, "ceemdan", 100, 8, 5000)},
    {"vmd",
     "5 modes, 50 iterations",
     segments,
     decomposing(Machine, {.decomposition = Vmd, .imfs = 5, .vmdIterations = 50, .vmdStart = VmdStart::Even}),
     {"NumPy", pythonOn(Machine, "vmd", {"5", "50"}), 5}},
    {"vmd-prime",
     "The same, prime lengths",
     primeSegments,
     decomposing(Machine, {.decomposition = Vmd, .imfs = 5, .vmdIterations = 50, .vmdStart = VmdStart::Even}),
     {"NumPy", pythonOn(Machine, "vmd", {"5", "50"}), 5}},
    {"spectrum", "One Hann window", records, on(Machine, wholeSpectrum), scipy("rfft", "spectrum")},
    {"spectrum-prime", "The same, prime lengths", primeRecords, on(Machine, wholeSpectrum), scipy("rfft", "spectrum")},
    {"spectrum-binary", "The same, powers of two", powersOfTwo, on(Machine, wholeSpectrum), scipy("rfft", "spectrum")},
    {"welch", "Windows of 1024", records, on(Machine, welch), scipy("welch", "welch")},
    {"envelope", "Envelope spectrum", records, on(Machine, wholeEnvelope), scipy("hilbert", "envelope")},
    {"envelope-prime", "The same, prime lengths", primeRecords, on(Machine, wholeEnvelope),
     scipy("hilbert", "envelope")},
    {"envelope-binary", "The same, powers of two", powersOfTwo, on(Machine, wholeEnvelope),
     scipy("hilbert", "envelope")},
    {"spectrogram", "Windows of 1024", records, on(Machine, shortTimeSpectra), scipy("spectrogram", "spectrogram")},
    {"resample", "To a quarter of the rate", records, on(Machine, resampling(1, 4)),
     scipy("resample", "resample", {"1", "4"})},
    {"resample-prime", "25.6 to 12 kHz, prime lengths", primeRecords, on(Machine, resampling(15, 32)),
     scipy("resample", "resample", {"15", "32"})},
    {"density",
     "On 128 cells",
     segments,
     on(Machine, densityOnAGrid),
     {"`gaussian_kde`", pythonOn(Machine, "density"), 100}},
    {"density-quantised",
     "The same, 4 bits",
     segments,
     on(Quantised, densityOnAGrid),
     {"`gaussian_kde`", pythonOn(Quantised, "density"), 100}},
    {"svm", "A class that cannot be parted", {{10, 100, 1000}, "references"}, trainingInVain},
};

} // namespace
} // namespace modescope::bench
