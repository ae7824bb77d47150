#include "analysis/coarse_spectrum.h"
#include "analysis/line_levels.h"
#include "analysis/trend_alarm.h"
#include "support/signals.h"

#include <QTest>

#include <cmath>
#include <numbers>

using namespace modescope;
using namespace modescope::test;

class TrendAlarmTest : public QObject {
    Q_OBJECT

    static Watch watchOf(const Values& levelsDb, size_t baseline)
    {
        return *watchOver(levelsDb, {0, baseline}, TrendSettings().riseDb,
                          static_cast<size_t>(TrendSettings().sustain));
    }

    static QString statesOf(const Values& levelsDb, size_t baseline)
    {
        QString states;
        for (const Watch::State state : watchOf(levelsDb, baseline).states)
            states += ".^!"[state];
        return states;
    }

    /// Of 400 seeded runs.
    static double shareAlarmed(size_t count, double scatterDb, const std::function<double(double)>& courseDb)
    {
        constexpr unsigned runs = 400;
        int alarmed = 0;
        for (unsigned seed = 1; seed <= runs; ++seed) {
            const Watch watch =
                watchOf(sum(generated(count, courseDb), noise(count, seed, scatterDb)), baselineOf(count, {}).count);
            alarmed += std::ranges::count(watch.states, Watch::Alarm) > 0 ? 1 : 0;
        }
        return static_cast<double>(alarmed) / runs;
    }

    static SpectralDistance distanceOf(const Values& values, const Values& baseline)
    {
        return spectralDistance(coarseSpectrum(signalOf(values)).halfOctaves(),
                                coarseSpectrum(signalOf(baseline)).halfOctaves());
    }

private Q_SLOTS:
    void onlyASustainedRiseAlarms_data()
    {
        const double none = std::nan("");
        QTest::addColumn<Values>("levelsDb");
        QTest::addColumn<QString>("states");
        QTest::newRow("a step") << Values{0, 0, 0, 0, 5, 5, 5, 5} << "....!!!!";
        QTest::newRow("under the limit") << Values{0, 0, 0, 3.9, 3.9, 3.9} << "......";
        QTest::newRow("a spike") << Values{0, 0, 0, 40, 0, 0} << "...^..";
        QTest::newRow("twice two") << Values{0, 0, 0, 9, 9, 0, 9, 9} << "...^^.^^";
        QTest::newRow("a fall") << Values{0, 0, 0, -20, -20, -20} << "......";
        QTest::newRow("a spike in the baseline") << Values{0, 0, 0, 0, 30, 0, 0, 0, 0, 5, 5, 5} << ".........!!!";
        QTest::newRow("a lull does not end it") << Values{0, 0, 0, 5, 5, 5, 3, 3, 3, 0, 0} << "...!!!!!!!!";
        QTest::newRow("a repair does") << Values{0, 0, 0, 5, 5, 5, 1, 1, 1} << "...!!!...";
        QTest::newRow("a missing level") << Values{0, 0, 0, 5, none, 5, 5} << "...!!!!";
    }

    void onlyASustainedRiseAlarms()
    {
        QFETCH(Values, levelsDb);
        QTEST(statesOf(levelsDb, levelsDb.size() == 12 ? 9 : 3), "states");
    }

    void theLimitFollowsTheScatter()
    {
        // The median step of Gaussian noise is 0.6745 √2 deviations. 4000 values give that within about 3 %.
        const Watch watch = watchOf(noise(4000, 1, 3.0), 4000);
        QCOMPARE_LT(std::abs(watch.limitDb - watch.baselineDb - 9), 0.6);
        QVERIFY(!watch.baselineRises);
        QVERIFY(watchOf(generated(12, [](double i) { return i; }), 12).baselineRises);
        QVERIFY(!watchOver(Values{std::nan(""), 1.0}, {0, 1}, 4, 3));
    }

    void falseAlarmsAreRareAndRisesAreFound()
    {
        const auto flat = [](double) { return 0.0; };
        QCOMPARE(shareAlarmed(1000, 1, flat), 0.0);
        QCOMPARE_LT(shareAlarmed(1000, 2, flat), 0.015);
        QCOMPARE_LT(shareAlarmed(50, 3, flat), 0.03);
        QCOMPARE(shareAlarmed(50, 1, [](double i) { return 10 * std::exp(-i / 5); }), 0.0);
        QCOMPARE_GT(shareAlarmed(50, 1, [](double i) { return i < 30 ? 0.0 : 6.0; }), 0.95);
        QCOMPARE_GT(shareAlarmed(50, 1, [](double i) { return 0.2 * i; }), 0.95);
    }

    void theBaselineIsTheEarliestFifth()
    {
        QCOMPARE(baselineOf(1, {}), (Span{0, 1}));
        QCOMPARE(baselineOf(8, {}), (Span{0, 3}));
        QCOMPARE(baselineOf(51, {}), (Span{0, 10}));
        QCOMPARE(baselineOf(5000, {}), (Span{0, 30}));
        QCOMPARE(baselineOf(20, {.baseline = 4, .baselineFrom = 7}), (Span{6, 4}));
        QCOMPARE(baselineOf(20, {.baseline = 4, .baselineFrom = 70}), (Span{19, 1}));
    }

    void theBandsHoldAllThePower()
    {
        for (const size_t count : {size_t{300}, size_t{24'000}}) {
            // In the middle of band 64. Its RMS of √2 is 3.01 dB.
            const CoarseSpectrum spectrum = coarseSpectrum(signalOf(tone(count, 64.5 / 512, 2.0)));
            QCOMPARE(std::ranges::max_element(spectrum.centibels) - spectrum.centibels.begin(), 64);
            double power = 0.0;
            for (const double level : spectrum.halfOctaves())
                power += std::pow(10.0, level / 10);
            QCOMPARE_LT(std::abs(power - 2), 0.03); // levels are kept to 0.1 dB
        }
    }

    void onlyANetRiseOfTheSpectrumCounts()
    {
        const Values floor = noise(24'000, 1, 0.1);
        const SpectralDistance louder = distanceOf(noise(24'000, 1, 0.2), floor);
        QCOMPARE_LT(std::abs(louder.decibels - 6.02), 0.1);
        QCOMPARE_LT(std::abs(louder.riseDecibels - 6.02), 0.1);
        QCOMPARE_LT(std::abs(distanceOf(floor, noise(24'000, 1, 0.2)).riseDecibels + 6.02), 0.1);

        // A line that crosses the edge between two half octaves, at band 64.
        const Values before = sum(floor, tone(24'000, 62.5 / 512)), after = sum(floor, tone(24'000, 65.5 / 512));
        QCOMPARE_GT(distanceOf(after, before).decibels, 9);
        QCOMPARE_LT(std::abs(distanceOf(after, before).riseDecibels), 1);
    }

    void aLineLevelIsTheEnvelopesAmplitude()
    {
        // A carrier of 2 that swings by 30 % at BPFO and by 40 % at twice that: 2 √(0.3² + 0.4²) = 1.
        const Machine machine{.bearings = {bearingOf(BearingGeometry{9, 0.3126, 1.537, 0})}};
        constexpr double shaftHz = 25, turn = 2 * std::numbers::pi / 12'000;
        const double hz = 1.01 * shaftHz * machine.bearings.front().outerRace;
        const Signal signal = signalOf(generated(48'000, [&](double i) {
            return 2 * (1 + 0.3 * std::cos(turn * hz * i) + 0.4 * std::cos(turn * 2 * hz * i)) *
                   std::sin(turn * 3000 * i);
        }));
        const auto levelOf = [](const LineLevels& levels, BearingPart part) {
            return levels[static_cast<size_t>(part)];
        };
        const LineLevels levels = lineLevels(signal, machine, shaftHz);
        QCOMPARE_LT(std::abs(*levelOf(levels, BearingPart::OuterRace) - 1), 0.04); // between two bins
        QCOMPARE_LT(*levelOf(levels, BearingPart::Cage), 0.01);

        const LineLevels ofShort = lineLevels(signal.slice({0, 1200}), machine, shaftHz);
        QVERIFY(levelOf(ofShort, BearingPart::OuterRace) && !levelOf(ofShort, BearingPart::Cage));
    }
};

QTEST_GUILESS_MAIN(TrendAlarmTest)
#include "trend_alarm_test.moc"
