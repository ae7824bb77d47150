#include "io/time_axis.h"
#include "support/files.h"

#include <cmath>
#include <numbers>
#include <random>

using namespace modescope;
using namespace modescope::test;

class TimeAxisTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void imperfectStampsGiveTheRateAndOnlyTrueGaps_data()
    {
        QTest::addColumn<double>("rateHz");
        QTest::addColumn<Values>("stamps");
        QTest::addColumn<int>("smallestGap");
        const auto row = [](const char* name, double rateHz, int smallestGap,
                            const std::function<double(double)>& written) {
            QTest::newRow(name) << rateHz << generated(20'000, [&](double i) { return written(i / rateHz); })
                                << smallestGap;
        };
        std::mt19937 random(1);
        std::uniform_real_distribution<double> jitter(-0.3, 0.3);
        row("exact", 25'600, 1, [](double t) { return t; });
        row("rounded to 10 us", 12'000, 1, [](double t) { return std::round(t * 1e5) / 1e5; });
        row("rounded to the step itself", 1000, 1, [](double t) { return std::round(t * 1e3) / 1e3; });
        row("rounded to more than a step", 12'000, 3, [](double t) { return std::round(t * 1e4) / 1e4; });
        row("a millisecond clock", 12'800, 30, [](double t) { return std::floor(t * 1e3) / 1e3; });
        row("stamped in batches", 2000, 200, [](double t) { return std::floor(t * 2000 / 64 + 1e-9) * 64 / 2000; });
        row("six significant digits", 12'000, 3,
            [](double t) { return QByteArray::number(t + 9.5, 'g', 6).toDouble(); });
        row("seconds since 1970", 5120, 1, [](double t) { return 1.8e9 + t; });
        row("single precision", 3200, 1, [](double t) { return static_cast<float>(t); });
        row("jitter", 400, 2, [&](double t) { return t + jitter(random) / 400; });
    }

    void imperfectStampsGiveTheRateAndOnlyTrueGaps()
    {
        QFETCH(double, rateHz);
        QFETCH(Values, stamps);
        QFETCH(int, smallestGap);
        const TimeAxis whole = analyseTimeStamps(stamps);
        QCOMPARE(whole.rateHz(1.0).value_or(0), rateHz);
        QCOMPARE(whole.gaps.size(), 0U);

        stamps.erase(stamps.begin() + 9000, stamps.begin() + 9000 + smallestGap);
        const TimeAxis broken = analyseTimeStamps(stamps);
        QCOMPARE_LE(std::abs(broken.rateHz(1.0).value_or(0) / rateHz - 1), 1e-4);
        QVERIFY(std::ranges::binary_search(broken.gaps, 9000U));
    }

    void anOddRateIsNotRounded()
    {
        QCOMPARE(analyseTimeStamps(generated(5000, [](double i) { return i / 48'828.125; })).rateHz(1.0).value_or(0),
                 48'828.125);
        QCOMPARE(printedIncrement("1.95312E-05").rateHz(1.0).value_or(0), 51'200.0);
    }

    void aFewPoorStampsGiveNoWrongRate()
    {
        const Values losingADigit =
            generated(600, [](double i) { return QByteArray::number(99.98 + i / 12'800, 'g', 6).toDouble(); });
        QVERIFY(isSameRate(analyseTimeStamps(losingADigit).rateHz(1.0).value_or(0), 12'800));
        QVERIFY(!analyseTimeStamps(Values{0, 1.113, 1.934, 3.087, 3.941, 5.062}).rateHz(1.0));
    }

    void aChangeOfPaceOrAStepBackIsAGap()
    {
        QVERIFY(!analyseTimeStamps(generated(9000, [](double i) {
                     return i < 6000 ? i : 6000 + 1.2 * (i - 6000);
                 })).gaps.empty());
        QCOMPARE(analyseTimeStamps(generated(2000, [](double i) { return std::fmod(i, 1000); })).gaps,
                 std::vector<size_t>{1000});
    }

    void randomIntervalsAreNeverTakenForEvenOnes()
    {
        std::mt19937 random(2);
        std::exponential_distribution<double> wait(1000);
        QByteArray text = "Time [s],x\n";
        double seconds = 0.0;
        for (int i = 0; i < 800; ++i) {
            seconds += 2e-4 + wait(random);
            text +=
                QByteArray::number(seconds, 'f', 7) + ',' + QByteArray::number(std::sin(20 * seconds), 'f', 8) + '\n';
        }
        VERIFY_REFUSED(m_scratch.open(text, {.rateHz = 833}).signal(0, {0, 800}), "not evenly spaced");
        const Signal even = m_scratch.open(text, {.resample = true}).signal(0, {0, 100});
        // A sine obeys x[i-1] + x[i+1] = 2 cos(step) x[i] only on an even clock.
        for (size_t i = 1; i < 99; ++i)
            QCOMPARE_LE(
                std::abs(even.samples[i - 1] + even.samples[i + 1] - 2 * std::cos(20 / even.rateHz) * even.samples[i]),
                1e-3);
    }

    void unevenSamplesAreResampledOnRequest()
    {
        const auto wave = [](double seconds) { return std::sin(2 * std::numbers::pi * 10 * seconds); };
        QByteArray text = "Time [s],x\n";
        for (int i = 0; i < 3000; ++i) {
            const double seconds = (i + (i % 2 == 0 ? 0.0 : 0.2)) / 1000;
            if (i % 400 != 77 && (i < 2001 || i >= 2100))
                text += QByteArray::number(seconds, 'f', 6) + ',' + QByteArray::number(wave(seconds), 'f', 8) + '\n';
        }
        VERIFY_REFUSED(m_scratch.open(text).signal(0, {0, 1000}), "resample");
        const Recording even = m_scratch.open(text, {.resample = true});
        QCOMPARE(even.channels.front().rateHz, 1000.0);
        // The long hole is not filled.
        QCOMPARE(even.channels.front().gaps, std::vector<size_t>{2001});
        // The slopes are good to the first order in the step, which is 0.063 radians.
        QCOMPARE_LE(largestDifference(even.signal(0, {5, 1990}).samples,
                                      generated(1990, [&](double i) { return wave((i + 5) / 1000); })),
                    1e-3);
        QCOMPARE_LE(std::abs(even.signal(0, {2001, 500}).samples[30] - wave(2.13)), 1e-3);
        VERIFY_REFUSED(m_scratch.open("1.5\n2.5\n0.5\n", {.resample = true}), "no time stamps");
    }
};

QTEST_GUILESS_MAIN(TimeAxisTest)
#include "time_axis_test.moc"
