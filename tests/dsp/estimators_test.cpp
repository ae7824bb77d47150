#include "dsp/density.h"
#include "dsp/min_max_pyramid.h"
#include "dsp/spectrum.h"
#include "dsp/statistics.h"
#include "support/signals.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <numeric>
#include <random>

using namespace modescope;
using namespace modescope::test;

class EstimatorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void statisticsOfASineAtAnyScale()
    {
        for (const double amplitude : {1e-200, 3.0, 1e200}) {
            const Statistics statistics = statisticsOf(tone(1000, 0.01, amplitude));
            QCOMPARE(statistics.rms / amplitude, 1 / std::numbers::sqrt2);
            QCOMPARE(statistics.kurtosis, 1.5);
        }
        QCOMPARE(statisticsOf(Values{1, std::nan(""), 3}).mean, 2.0);
        QCOMPARE(median({4, 1, 3, 2}), 2.5);
    }

    void aToneReadsItsPeakAmplitude()
    {
        for (const size_t length : {4096U, 5003U}) {
            const Spectrum spectrum = amplitudeSpectrum(sum(tone(length, 0.1234, 0.8), Values(length, 5.0)), 1000);
            const auto peak = std::ranges::max_element(spectrum.amplitudes);
            QCOMPARE_LE(std::abs(static_cast<double>(peak - spectrum.amplitudes.begin()) * spectrum.binWidthHz - 123.4),
                        spectrum.binWidthHz / 2);
            // A Hann window loses 4 % a quarter of a bin off its centre.
            QVERIFY(*peak > 0.96 * 0.8 && *peak < 0.8001);
        }
    }

    void theEnvelopeSpectrumShowsTheModulation()
    {
        const Values modulated = generated(6000, [](double i) {
            const double turn = 2 * std::numbers::pi * i / 12'000;
            return (1 + 0.5 * std::cos(100 * turn)) * std::cos(3000 * turn);
        });
        const Spectrum spectrum = envelopeSpectrum(modulated, 12'000);
        QCOMPARE(spectrum.binWidthHz, 1.0);
        QCOMPARE_LE(std::abs(spectrum.amplitudes[100] - 0.5), 1e-9);
        QCOMPARE_LE(spectrum.amplitudes[200], 1e-9);
    }

    void theBandwidthFollowsSilverman()
    {
        // 0 to 1024: a deviation of 296 lies below 512 / 1.34.
        const Values even = generated(1025, [](double i) { return i; });
        QCOMPARE(silvermanBandwidth(even, {.mean = 512, .deviation = 296}), 0.9 * 296 * std::pow(1025, -0.2));
        QCOMPARE(silvermanBandwidth(even, {.mean = 512, .deviation = 1000}), 0.9 * 512 / 1.34 * std::pow(1025, -0.2));
    }

    void theQuartilesAreThoseOfTheSortedSamples()
    {
        // With impacts the quartiles set the bandwidth. The coarse steps make many samples equal.
        for (const double steps : {3.0, 1e6}) {
            for (const size_t count : {16U, 17U, 18U, 19U, 5000U}) {
                Values values = noise(count, 5);
                for (double& value : values)
                    value = std::round(value * steps);
                values[3] = 300 * steps;
                const double bandwidth = silvermanBandwidth(values, statisticsOf(values));
                std::ranges::sort(values);
                const double range = values[count - 1 - count / 4] - values[count / 4];
                QCOMPARE(bandwidth, 0.9 * range / 1.34 * std::pow(count, -0.2));
            }
        }
    }

    void cellMassesEqualTheSumOfGaussianKernels()
    {
        Values values = noise(800, 2);
        values[10] = 25; // outside the grid
        const double bandwidth = silvermanBandwidth(values, statisticsOf(values));
        const auto below = [&](double x) {
            return std::accumulate(values.begin(), values.end(), 0.0, [&](double total, double value) {
                return total + std::erfc((value - x) / bandwidth / std::numbers::sqrt2) / 2 / 800;
            });
        };
        Values expected{below(-2)};
        for (int cell = 0; cell < 40; ++cell)
            expected.push_back(below(-2 + 0.1 * (cell + 1)) - below(-2 + 0.1 * cell));
        expected.push_back(1 - below(2));
        // Cells hold up to 0.04. Binning at a quarter of the bandwidth is good to half a percent of that.
        QCOMPARE_LE(largestDifference(kernelDensity(values).massPerCell(-2, 2, 40), expected), 2e-4);
    }

    void noMassIsLostOnAwkwardSamples()
    {
        Values spike = noise(1000, 1, 1e-9);
        spike[3] = 1e9;
        for (const Values& values : {spike, Values(50, 0.0), Values{0, 0, 0, 0, 0, 0, 0, 1}, noise(100, 1, 1e6)}) {
            const Values masses = kernelDensity(values).massPerCell(-1, 1, 16);
            QCOMPARE_LE(std::abs(std::accumulate(masses.begin(), masses.end(), 0.0) - 1), 1e-6);
            QCOMPARE_GE(std::ranges::min(masses), -1e-15);
        }
    }

    void thePyramidGivesTheExactRangeOfAnySpan()
    {
        Values values = noise(70'000, 9);
        values[5000] = std::nan("");
        const MinMaxPyramid pyramid{Samples(values)};
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            const size_t start = random() % values.size();
            const Span span{start,
                            random() % std::min<size_t>(values.size() - start + 1, round % 2 == 0 ? 100 : 70'000)};
            Range expected;
            for (const double value : std::span(values).subspan(span.start, span.count))
                expected.include(std::isnan(value) ? Range() : Range{value, value});
            QVERIFY(pyramid.range(span) == expected);
        }
    }
};

QTEST_GUILESS_MAIN(EstimatorsTest)
#include "estimators_test.moc"
