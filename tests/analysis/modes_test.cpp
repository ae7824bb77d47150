#include "analysis/ceemdan.h"
#include "analysis/hilbert_spectrum.h"
#include "analysis/mode_summary.h"
#include "dsp/noise.h"
#include "support/files.h"
#include "support/plain_emd.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <cmath>
#include <numbers>

using namespace modescope;
using namespace modescope::test;

namespace {

using enum DecompositionMethod;

Values times(double gain, Values values)
{
    for (double& value : values)
        value *= gain;
    return values;
}

/// The mode with this index.
Values plainMode(Values rest, size_t index)
{
    for (;; --index) {
        Values mode = rest;
        for (int sift = 0; sift < Sifting().sifts; ++sift)
            mode = plainSift(mode);
        if (index == 0)
            return mode;
        rest = sum(rest, times(-1, mode));
    }
}

/// The steps of Colominas and others, word for word, on the tests' own EMD.
std::vector<Values> plainCeemdan(Values rest, size_t count, const Recipe& recipe)
{
    std::vector<Values> modes;
    for (size_t k = 0; k < count; ++k) {
        Values next(rest.size());
        for (int trial = 0; trial < recipe.trials; ++trial) {
            std::vector<float> white(rest.size());
            fillWithNoise(white, recipe.seed, trial / recipe.trialsPerSeries());
            const double sign = trial % recipe.trialsPerSeries() == 0 ? 1 : -1;
            const Values added = plainMode(times(sign, {white.begin(), white.end()}), k);
            const double beta =
                recipe.noise * statisticsOf(rest).deviation / (k == 0 ? statisticsOf(added).deviation : 1.0);
            const Values noisy = sum(rest, times(beta, added));
            const Values localMean = sum(noisy, times(-1, plainMode(noisy, 0)));
            next = sum(next, times(1.0 / recipe.trials, localMean));
        }
        modes.push_back(sum(rest, times(-1, next)));
        rest = next;
    }
    return modes;
}

Decomposition madeOf(const std::vector<Values>& imfs)
{
    Decomposition modes{.residue = Samples(Values(imfs.front().size(), 5.0))};
    Values total(modes.residue.begin(), modes.residue.end());
    for (const Values& imf : imfs) {
        modes.imfs.emplace_back(imf);
        total = sum(total, imf);
    }
    modes.signal = signalOf(total, "g");
    return modes;
}

} // namespace

class ModesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ceemdanFollowsItsDefinition()
    {
        const Values values = sum(noise(600, 1), tone(600, 0.02, 2.0));
        for (const NoiseSigns signs : {NoiseSigns::Paired, NoiseSigns::Independent}) {
            const Recipe recipe{.decomposition = Ceemdan, .imfs = 3, .trials = 4, .noiseSigns = signs};
            const Decomposition modes = decompose(signalOf(values), recipe);
            const std::vector<Values> expected = plainCeemdan(values, 3, recipe);
            for (size_t k = 0; k < 3; ++k)
                QCOMPARE_LE(largestDifference(modes.imfs[k], expected[k]), 1e-8);
        }
    }

    void ceemdanIsTheSameOnAnyThreads()
    {
        const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, 4);
        const auto on = [](int threads) {
            return tbb::task_arena(threads).execute(
                [] { return decompose(signalOf(noise(2000, 1)), {.decomposition = Ceemdan, .trials = 30}); });
        };
        QCOMPARE(largestDifference(on(1).residue, on(4).residue), 0.0);
    }

    void ceemdanLeavesARampAloneAndRefusesTooMuchNoise()
    {
        const Signal ramp = signalOf(generated(6000, [](double i) { return i; }));
        QCOMPARE(largestDifference(decompose(ramp, {.decomposition = Ceemdan}).residue, ramp.samples), 0.0);
        VERIFY_REFUSED(decompose(ramp, {.decomposition = Ceemdan, .trials = 100'000}), "at most 5000 samples");
    }

    void vmdPartsTonesThatLieWithinAnOctave()
    {
        const std::vector tones{tone(3001, 0.30, 0.2), tone(3001, 0.10), tone(3001, 0.07, 0.5)};
        const Progress progress;
        const Decomposition modes =
            decompose(signalOf(sum(sum(tones[0], tones[1]), tones[2])), {.decomposition = Vmd, .imfs = 3}, progress);
        for (size_t k = 0; k < 3; ++k)
            QCOMPARE_LE(largestDifference(modes.imfs[k].slice({300, 2400}), std::span(tones[k]).subspan(300, 2400)),
                        1e-3);
        QCOMPARE_LE(std::abs(progress.fraction() - 1), 1e-9);
    }

    void vmdFiltersByAlpha()
    {
        // A cosine that the mirror continues smoothly, at 0.1 cycles a sample, through one filter centred on zero.
        const Values cosine = generated(1000, [](double i) { return std::cos(0.2 * std::numbers::pi * (i + 0.5)); });
        forEachInstructionSet([&] {
            const auto modes =
                variationalModes(cosine, 1, {.alpha = 300, .iterations = 1, .start = VmdStart::Even}, {});
            QCOMPARE_LE(largestDifference(modes[0], times(1 / (1 + 300 * 0.01), cosine)), 1e-12);
        });
    }

    void theHilbertSpectrumFollowsAChirpAtItsRms()
    {
        // From 1200 to 3600 Hz in one second.
        const Values chirp =
            generated(12'000, [](double i) { return 2 * std::sin(2 * std::numbers::pi * (0.1 + i / 120'000) * i); });
        const HilbertSpectrum spectrum = hilbertSpectrum(madeOf({chirp}), {.rows = 10, .columns = 20});
        for (const auto& [column, row] : {std::pair(2, 2), {7, 3}, {12, 4}, {17, 5}}) {
            QCOMPARE_LE(std::abs(spectrum.cells[row * 20 + column] - std::numbers::sqrt2), 1e-3);
            QCOMPARE_LE(std::abs(spectrum.marginal[row] - std::numbers::sqrt2 / 2), 0.01);
        }
        QCOMPARE_LE(spectrum.marginal[8], 0.02);
    }

    void theHilbertSpectrumIsEmptyBelowAllFrequencies()
    {
        // So low a top makes the rows per radian infinite, and a mode that is zero turns by none.
        const HilbertSpectrum spectrum = hilbertSpectrum(madeOf({tone(1000, 0.1), Values(1000)}), {.topHz = 1e-307});
        QCOMPARE(statisticsOf(spectrum.cells).peak(), 0.0);
        QCOMPARE(statisticsOf(spectrum.marginal).peak(), 0.0);
    }

    void theSummaryMarksImpactsAndRebuildingSumsTheChosen()
    {
        // A tone that sounds a tenth of the time has a kurtosis of 15, and here a fifth of the energy.
        const Values bursts = generated(
            4000, [](double i) { return i < 400 ? std::sqrt(10.0) * std::sin(0.4 * std::numbers::pi * i) : 0; });
        const Decomposition modes = madeOf({bursts, tone(4000, 0.01, 2.0)});
        const ModeSummary summary = summarise(modes);
        QCOMPARE(summary.mostTelling, 0U);
        QCOMPARE(summary.modes[0].statistics.kurtosis, 15.0);
        QCOMPARE(summary.modes[0].energyShare, 0.2);
        QCOMPARE(summary.modes[1].correlation, std::sqrt(0.8));
        QCOMPARE_LE(std::abs(summary.modes[1].meanHz - 120), 2);
        QCOMPARE_LE(summary.reconstructionError, 1e-14);

        QCOMPARE(largestDifference(rebuild(modes, {0, 0}).samples, bursts), 0.0);
        QCOMPARE(reconstructionError(modes.signal, rebuild(modes, {1})), std::sqrt(0.2));
        QCOMPARE(rebuild(modes, {}, true).samples[7], 5.0);
        VERIFY_REFUSED(rebuild(modes, {2}), "no IMF 3");
    }
};

QTEST_GUILESS_MAIN(ModesTest)
#include "modes_test.moc"
