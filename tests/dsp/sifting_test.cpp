#include "dsp/emd.h"
#include "dsp/noise.h"
#include "dsp/statistics.h"
#include "support/plain_emd.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <random>

using namespace modescope;
using namespace modescope::test;

namespace {

template <typename Sample>
Values sifted(const Values& values)
{
    std::vector<Sample> input(values.size() + Sifter<Sample>::padding), output(input.size());
    std::ranges::transform(values, input.begin(), [](double value) { return static_cast<Sample>(value); });
    Sifter<Sample> sifter(values.size());
    // The first search tells the second how dense the extrema are, as it does from one sift to the next.
    sifter.findExtrema(input.data(), {values.size()});
    sifter.findExtrema(input.data(), {values.size()});
    sifter.subtractMeanEnvelope(input.data(), output.data(), {values.size()});
    return {output.begin(), output.begin() + std::ssize(values)};
}

/// On every instruction set. The values must be exact as floats.
void verifySift(const Values& values)
{
    const Values expected = plainSift(values);
    const double size = std::max(1.0, statisticsOf(expected).peak());
    forEachInstructionSet([&] {
        // A knot heeds 23 on either side in double and 7 in float. Each shrinks the error 2 to 3.7 times.
        QCOMPARE_LE(largestDifference(sifted<double>(values), expected), 1e-10 * size);
        QCOMPARE_LE(largestDifference(sifted<float>(values), expected), 2e-3 * size);
    });
}

Values firstMode(const Values& values, Sifting sifting)
{
    Emd<double> emd(values.size(), sifting);
    std::ranges::copy(values, emd.input().begin());
    Values mode;
    emd.run(1, [&](size_t, std::span<const double> found, Grid) { mode.assign(found.begin(), found.end()); }, {});
    return mode;
}

/// Of any length and roughness, with plateaus in half of them. Its values are exact as floats.
Values randomSignal(std::mt19937& random)
{
    const size_t length = 16 + random() % (random() % 2 == 0 ? 100 : 6000);
    const double memory = std::array{0.0, 0.7, 0.97}[random() % 3];
    const double steps = random() % 2 == 0 ? 8.0 : 65536.0;
    Values values = noise(length, static_cast<unsigned>(random()), std::pow(1 - memory, 1.5));
    for (int pass = 0; pass < 2; ++pass) {
        for (size_t i = 1; i < length; ++i)
            values[i] += memory * values[i - 1];
    }
    for (double& value : values)
        value = std::round(value * steps) / steps;
    return values;
}

Values productNoise(size_t count, uint32_t seed, uint32_t stream)
{
    std::vector<float> values(count);
    fillWithNoise(values, seed, stream);
    return {values.begin(), values.end()};
}

} // namespace

class SiftingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithThePlainDefinitionOnEveryInstructionSet()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 150; ++round)
            verifySift(randomSignal(random));
    }

    void blocksOfKnotsJoinWhereverTheLastOneEnds()
    {
        // Nearly every sample of a zigzag is a knot, so these lengths end before, at and after the first block's end.
        const Values heights = noise(900, 11, 0.125);
        const Values zigzag = generated(900, [&](double i) {
            return std::round(1024 * (heights[static_cast<size_t>(i)] + std::cos(std::numbers::pi * i))) / 1024;
        });
        for (ptrdiff_t length = 740; length < 800; ++length)
            verifySift({zigzag.begin(), zigzag.begin() + length});
    }

    void aFaintSignalIsSiftedAsALoudOne()
    {
        // A power of two rounds nothing, so any difference is the doing of what stands in beyond a block of knots.
        const auto times = [](Values values, double factor) {
            for (double& value : values)
                value *= factor;
            return values;
        };
        const Values loud = noise(5000, 13);
        QCOMPARE(largestDifference(times(sifted<float>(times(loud, 0x1p-30)), 0x1p30), sifted<float>(loud)), 0.0);
        QCOMPARE(largestDifference(times(sifted<double>(times(loud, 0x1p-30)), 0x1p30), sifted<double>(loud)), 0.0);
    }

    void gapsMayChangeFromOneSampleToThousands()
    {
        const Values rough = noise(60'000, 12, 0.125);
        verifySift(generated(60'000, [&](double i) {
            const double burst = std::fmod(i, 9000) < 700 ? rough[static_cast<size_t>(i)] : 0.0;
            return std::round(65536 * (burst + std::sin(0.002 * i))) / 65536;
        }));
    }

    void fewKnotsGiveThePolynomialThroughThem()
    {
        for (const double cycles : {0.1, 0.4, 0.9, 1.4, 1.9, 2.4}) {
            const Values values = tone(200, cycles / 200);
            QCOMPARE_LE(largestDifference(sifted<double>(values), plainSift(values)), 1e-12);
        }
        // Without extrema, both envelopes are the chord.
        QCOMPARE_LE(largestDifference(sifted<double>({0, 1, 4, 9, 16}), Values{0, -3, -4, -3, 0}), 1e-14);
    }

    void shelvesAndFlatEndsAreNoExtrema()
    {
        Values values{1, 1, 2, 2, 2, 3, 5, 5, 5, 5, 4, 4, 0, 0, 1, 2, 2};
        const Grid grid{values.size()};
        values.resize(values.size() + Sifter<double>::padding);
        QCOMPARE(Sifter<double>(grid.size()).findExtrema(values.data(), grid), 2U);
    }

    void theCauchyRuleStopsAtTheFirstSmallSift()
    {
        const Values values = noise(1000, 3);
        Values expected = values;
        for (double change = 1.0; change >= 0.01;) {
            const Values next = plainSift(expected);
            change = std::pow(rmsDifference(next, expected) / statisticsOf(expected).rms, 2);
            expected = next;
        }
        QCOMPARE_LE(largestDifference(firstMode(values, {.rule = StopRule::Cauchy, .cauchyLimit = 0.01}), expected),
                    1e-9);
    }

    void theSNumberRuleGivesATrueImf()
    {
        const Values mode = firstMode(noise(500, 4), {.rule = StopRule::SNumber});
        QCOMPARE(mode.size(), 500U);
        for (size_t i = 1; i + 1 < mode.size(); ++i) {
            if ((mode[i] - mode[i - 1]) * (mode[i] - mode[i + 1]) > 0)
                QCOMPARE(mode[i] > 0, mode[i] > mode[i - 1]);
        }
    }

    void aHalvedGridKeepsBothEndsAndComesBack()
    {
        for (size_t length = 400; length < 410; ++length) {
            const Values slow = tone(length, 0.002);
            Values values = slow;
            for (int level = 0; level < 3; ++level)
                halve(values.data(), {length, level});
            values.resize(Grid{length, 3}.size());
            QCOMPARE(values.back(), slow.back());
            for (int level = 2; level >= 0; --level) {
                Values finer(Grid{length, level}.size());
                addInterpolated(values, finer, {length, level});
                values = finer;
            }
            // The last interval is a straight line, off by up to (2 pi 0.002 * 8)^2 / 8. The cubics of the finer
            // levels pass through that point and overshoot it by up to a quarter.
            QCOMPARE_LE(largestDifference(values, slow), 1.25 * 1.27e-3);
        }
    }

    void noiseIsWhiteAndGaussian()
    {
        constexpr size_t count = 400'000;
        const double standardError = 1 / std::sqrt(double{count});
        const Values values = productNoise(count, 1, 0);
        const Statistics statistics = statisticsOf(values);
        QCOMPARE_LE(std::abs(statistics.mean), 4 * standardError);
        QCOMPARE_LE(std::abs(statistics.deviation - 1), 4 * standardError);
        QCOMPARE_LE(std::abs(statistics.kurtosis - 3), 4 * std::sqrt(24) * standardError);
        // Unrelated series of unit variance differ by the root of 2.
        const auto areUnrelated = [&](std::span<const double> other) {
            return std::abs(rmsDifference(std::span(values).first(other.size()), other) - std::numbers::sqrt2) <
                   5 * standardError;
        };
        for (size_t lag = 1; lag <= 33; ++lag)
            QVERIFY(areUnrelated(std::span(values).subspan(lag)));
        QVERIFY(areUnrelated(productNoise(count, 2, 0)));
        QVERIFY(areUnrelated(productNoise(count, 1, 1)));
    }

    void noiseDependsOnNeitherLengthNorVectorWidth()
    {
        const Values expected = productNoise(1000, 5, 6);
        // Without fused multiplication the last bits of a logarithm differ.
        forEachInstructionSet(
            [&] { QCOMPARE_LE(largestDifference(productNoise(77, 5, 6), std::span(expected).first(77)), 1e-5); });
    }
};

QTEST_GUILESS_MAIN(SiftingTest)
#include "sifting_test.moc"
