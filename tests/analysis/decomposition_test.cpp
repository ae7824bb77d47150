#include "analysis/decomposition.h"
#include "analysis/ensemble.h"
#include "dsp/noise.h"
#include "dsp/statistics.h"
#include "support/files.h"
#include "support/plain_emd.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <cmath>
#include <thread>

using namespace modescope;
using namespace modescope::test;

namespace {

Values total(const Decomposition& modes)
{
    Values values(modes.residue.begin(), modes.residue.end());
    for (const Samples& imf : modes.imfs)
        values = sum(values, {imf.begin(), imf.end()});
    return values;
}

Values standardised(Values values)
{
    const Statistics statistics = statisticsOf(values);
    for (double& value : values)
        value = (value - statistics.mean) / statistics.deviation;
    return values;
}

constexpr Recipe plainEmd{.decomposition = DecompositionMethod::Emd};

} // namespace

class DecompositionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void emdSeparatesTwoTones()
    {
        const Values fast = tone(4000, 0.0313), slow = tone(4000, 0.0031, 2.0);
        const Decomposition modes = decompose(signalOf(sum(fast, slow)), plainEmd);
        const auto middle = [](std::span<const double> values) { return values.subspan(1000, 2000); };
        QCOMPARE_LE(rmsDifference(middle(modes.imfs[0]), middle(fast)), 0.01);
        QCOMPARE_LE(rmsDifference(middle(modes.imfs[1]), middle(slow)), 0.02);
    }

    void eemdIsTheMeanOfEmdsWithPairedNoise()
    {
        const Values signal = standardised(sum(tone(600, 0.03), noise(600, 1, 0.3)));
        std::vector expected(3, Values(600));
        for (uint32_t trial = 0; trial < 4; ++trial) {
            std::vector<float> added(600);
            fillWithNoise(added, 9, trial / 2);
            Values rest = signal;
            for (size_t i = 0; i < rest.size(); ++i)
                rest[i] += (trial % 2 == 0 ? 0.2 : -0.2) * added[i];
            for (Values& mean : expected) {
                Values mode = rest;
                for (int sift = 0; sift < 10; ++sift)
                    mode = plainSift(mode);
                for (size_t i = 0; i < rest.size(); ++i) {
                    mean[i] += mode[i] / 4;
                    rest[i] -= mode[i];
                }
            }
        }
        // Three trials are rounded up to four.
        const auto found = ensembleModes(signal, 3, {.trials = 3, .seed = 9}, Arithmetic::Exact, {});
        for (size_t k = 0; k < 3; ++k)
            QCOMPARE_LE(largestDifference(found[k], expected[k]), 1e-8);
    }

    void theFastPathDiffersLessThanAnotherSeed_data()
    {
        QTest::addColumn<Values>("values");
        QTest::newRow("noise") << noise(3001, 1);
        QTest::newRow("a clean burst") << generated(
            3000, [](double i) { return i > 1400 && i < 1600 ? std::sin(0.9 * i) : 0.0; });
        QTest::newRow("a step") << generated(3000, [](double i) { return i > 1000 ? 1.0 : 0.0; });
        QTest::newRow("a steep trend") << sum(tone(2998, 0.05), generated(2998, [](double i) { return 10 * i; }));
        QTest::newRow("a chirp") << generated(3000, [](double i) { return std::sin(1e-4 * i * i); });
        QTest::newRow("one impact") << generated(3000, [](double i) { return i == 777 ? 1.0 : 0.0; });
    }

    void theFastPathDiffersLessThanAnotherSeed()
    {
        QFETCH(Values, values);
        values = standardised(values);
        for (const double added : {0.05, 0.2}) {
            const auto exact = ensembleModes(values, 9, {.trials = 20, .noise = added}, Arithmetic::Exact, {});
            const auto fast = ensembleModes(values, 9, {.trials = 20, .noise = added}, Arithmetic::Fast, {});
            const auto reseeded =
                ensembleModes(values, 9, {.trials = 20, .noise = added, .seed = 2}, Arithmetic::Exact, {});
            double byArithmetic = 0.0, bySeed = 0.0;
            for (size_t k = 0; k < exact.size(); ++k) {
                byArithmetic += rmsDifference(fast[k], exact[k]);
                bySeed += rmsDifference(reseeded[k], exact[k]);
            }
            QCOMPARE_LT(byArithmetic, bySeed);
        }
    }

    void modesAndResidueSumToTheSignalAtEveryLength()
    {
        for (const size_t length : {16U, 17U, 31U, 127U, 128U, 129U, 257U, 1000U, 4099U}) {
            const Values values = sum(noise(length, 5), Values(length, 40.0));
            for (const Recipe& recipe : {plainEmd, Recipe{.imfs = 14, .trials = 6}, Recipe{.trials = 4, .noise = 0.01}})
                QCOMPARE_LE(largestDifference(total(decompose(signalOf(values), recipe)), values), 1e-12);
        }
    }

    void theLengthSetsTheNumberOfImfs()
    {
        QCOMPARE(decompose(signalOf(noise(5000, 1)), plainEmd).imfs.size(), 10U);
        QCOMPARE(supportedImfs(120'000), 14U);
        QCOMPARE(supportedImfs(16), 2U);
    }

    void modesThatTheSignalLacksAreZero()
    {
        const Values ramp = generated(500, [](double i) { return i; });
        const Decomposition modes = decompose(signalOf(ramp), plainEmd);
        QCOMPARE(largestDifference(modes.imfs.front(), Values(500)), 0.0);
        QCOMPARE(largestDifference(modes.residue, ramp), 0.0);
    }

    void oneSeedGivesOneResultOnAnyNumberOfThreads()
    {
        const Signal signal = signalOf(noise(3000, 2));
        const Decomposition expected = tbb::task_arena(1).execute([&] { return decompose(signal, {}); });
        const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, 7);
        for (const int threads : {2, 7}) {
            const Decomposition found = tbb::task_arena(threads).execute([&] { return decompose(signal, {}); });
            for (size_t k = 0; k < expected.imfs.size(); ++k)
                QCOMPARE(largestDifference(found.imfs[k], expected.imfs[k]), 0.0);
        }
        QCOMPARE_GT(largestDifference(decompose(signal, {.seed = 2}).imfs[0], expected.imfs[0]), 1e-3);
    }

    void progressReachesItsEnd()
    {
        for (const Recipe& recipe : {plainEmd, Recipe{.imfs = 20}}) {
            const Progress progress;
            std::ignore = decompose(signalOf(noise(500, 1)), recipe, progress);
            QCOMPARE_GT(progress.fraction(), 1 - 1e-9);
        }
    }

    void aCancelEndsTheWorkEarly()
    {
        const Progress progress;
        const std::jthread user([&] {
            while (progress.fraction() == 0)
                std::this_thread::yield();
            progress.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = decompose(signalOf(noise(100'000, 1)), {.trials = 100'000}, progress));
        QCOMPARE_LT(progress.fraction(), 0.1);
    }

    void whatCannotBeDecomposedIsRefused()
    {
        VERIFY_REFUSED(decompose(signalOf(Values(100, 0.25)), {}),
                       "test.csv, channel x, samples 0 to 99: the signal is constant");
        VERIFY_REFUSED(decompose(signalOf(noise(15, 1)), {}), "at least 16 samples");
        VERIFY_REFUSED(decompose(signalOf(noise(100, 1, 1e300)), {}), "cannot be a measurement");
    }

    void whatCannotFitIsRefusedWithALengthThatCan()
    {
        const Origin origin{"long.wav", "x"};
        for (const Recipe& recipe : {Recipe{}, Recipe{.noise = 0.01}, plainEmd, Recipe{DecompositionMethod::Ceemdan},
                                     Recipe{DecompositionMethod::Vmd}}) {
            for (const size_t memory : {500'000'000UL, 4'000'000'000UL, 1'000'000'000'000UL}) {
                const QString refusal = refusalOf([&] { requireRoom(origin, 900'000'000, recipe, memory); });
                QVERIFY2(refusal.startsWith("long.wav, channel x"), qPrintable(refusal));
                const size_t longest = refusal.section("at most ", 1).section(' ', 0, 0).toULongLong();
                QVERIFY_THROWS_NO_EXCEPTION(requireRoom(origin, longest, recipe, memory));
                // The signal, five modes and the residue are the least that any method holds.
                QCOMPARE_LT(7 * sizeof(double) * longest, memory);
                QCOMPARE_GT(longest, 500'000U);
            }
        }
        VERIFY_REFUSED(requireRoom(origin, 10'000'000, {}, 2'000'000'000), "in 2 GB of memory");
        // Twice the 21 IMFs and the residue.
        QVERIFY_THROWS_NO_EXCEPTION(requireRoom(origin, 10'000'000, {}, 2UL * 22 * 80'000'000));
    }
};

QTEST_GUILESS_MAIN(DecompositionTest)
#include "decomposition_test.moc"
