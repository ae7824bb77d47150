#include "analysis/ar_svm_method.h"
#include "analysis/hyperplane.h"
#include "analysis/sd_method.h"
#include "dsp/resampling.h"
#include "support/files.h"

#include <cmath>
#include <numbers>
#include <numeric>

using namespace modescope;
using namespace modescope::test;

namespace {

/// One IMF with a Gaussian density.
SegmentFeatures gaussian(double deviation)
{
    const Values masses = generated(
        1601, [](double i) { return std::exp(-std::pow(i / 100 - 8, 2) / 2) / std::sqrt(2 * std::numbers::pi) / 100; });
    SegmentFeatures features = featuresOf({signalOf(noise(100, 1))}, {BandFeatures}, {});
    features.channels[0][DensityFeatures] = Samples(sd::packed({{-8 * deviation, deviation / 100, deviation, masses}}));
    return features;
}

Training trainingOf(const std::vector<Example>& examples, size_t classes, const Recipe& recipe = {})
{
    return {examples, classes, recipe, BandSpace(examples, {100, 0.5})};
}

} // namespace

class ClassifiersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDistanceIsEuclideanBetweenCellMasses()
    {
        // For Gaussians, the integral of (p - q)^2 is known, and a cell's mass is its width times the density.
        const auto overlap = [](double a, double b) { return 1 / std::sqrt(2 * std::numbers::pi * (a * a + b * b)); };
        const double cellWidth = 12.0 / 128;
        const double expected = std::sqrt(cellWidth * (overlap(1, 1) + overlap(1.3, 1.3) - 2 * overlap(1, 1.3)));
        const auto distance = [](double deviation, DensityMeasure measure = DensityMeasure::Mass) {
            const Training training = trainingOf({{0, 0, gaussian(1.0)}}, 1, {.measure = measure});
            return sd::References(training).match(gaussian(deviation)).front().distance;
        };
        QCOMPARE_LE(std::abs(distance(1.3) / expected - 1), 2e-3);
        QCOMPARE_LE(std::abs(distance(1.3, DensityMeasure::Density) * cellWidth / expected - 1), 2e-3);
        QCOMPARE(distance(1.0), 0.0);
        // Half of a far larger signal lies on either side of the grid, and must count.
        QCOMPARE_GT(distance(1e6), std::sqrt(0.5));
    }

    void aClassIsAsNearAsItsNearestReference()
    {
        const Training training = trainingOf({{0, 0, gaussian(1.0)}, {1, 1, gaussian(2.0)}, {0, 2, gaussian(3.0)}}, 2);
        const sd::References references(training);
        const std::vector<Match> matches = references.match(gaussian(2.9));
        QCOMPARE_LT(matches[0].distance, matches[1].distance);
        QCOMPARE(references.nearestExample(gaussian(2.9), 0).first, 2U);
    }

    void aKnownProcessIsRecovered()
    {
        const Values phi{0.5, -0.6, 0.2, -0.4};
        Values x = noise(200'000, 1, 2.0);
        for (size_t t = phi.size(); t < x.size(); ++t) {
            for (size_t lag = 1; lag <= phi.size(); ++lag)
                x[t] += phi[lag - 1] * x[t - lag];
        }
        ArModel model = fitArModel(x, 1, 8);
        QCOMPARE_LE(std::abs(model.residualVariance / 4 - 1), 0.01);
        QCOMPARE(model.predictionErrors.size(), 8U);
        QCOMPARE_GT(model.predictionErrors[2], 1.1 * model.predictionErrors[3]);
        model.coefficients.resize(4);
        QCOMPARE_LE(largestDifference(model.coefficients, phi), 0.01);
    }

    void theResidualsAreOrthogonalToThePast()
    {
        // That is what makes a fit one of least squares.
        const Values x = sum(noise(60, 2), tone(60, 0.1));
        const ArModel model = fitArModel(x, 5, 5);
        Values products(5);
        double squares = 0.0;
        for (size_t t = 5; t < x.size(); ++t) {
            double residual = x[t];
            for (size_t lag = 1; lag <= 5; ++lag)
                residual -= model.coefficients[lag - 1] * x[t - lag];
            for (size_t lag = 1; lag <= 5; ++lag)
                products[lag - 1] += residual * x[t - lag];
            squares += residual * residual;
        }
        QCOMPARE_LE(largestDifference(products, Values(5)), 1e-8);
        QCOMPARE_LE(std::abs(model.predictionErrors[0] - squares / 55 * 60 / 50), 1e-9);
    }

    void tonesAndMissingModesGiveFiniteFeatures()
    {
        QCOMPARE_LE(largestDifference(fitArModel(tone(1000, 0.05), 2, 2).coefficients,
                                      Values{2 * std::cos(0.1 * std::numbers::pi), -1.0}),
                    1e-6);
        for (const Values& values : {tone(1000, 0.05), generated(16, [](double i) { return i; }), noise(16, 1)}) {
            const Values features = arSvm::features(signalOf(values), {}, {});
            QCOMPARE(features.size(), 12U);
            QVERIFY(std::isfinite(std::reduce(features.begin(), features.end())));
        }
        const Values loud = arSvm::features(signalOf(noise(1000, 1, 50.0)), {.modelledImfs = 2, .coefficients = 4}, {});
        QCOMPARE_LE(largestDifference(
                        loud, arSvm::features(signalOf(noise(1000, 1)), {.modelledImfs = 2, .coefficients = 4}, {})),
                    1e-6);
        QCOMPARE(loud.size(), 10U);
    }

    void aHyperplaneMeasuresTrueDistances()
    {
        // Two points are parted by their bisector, whichever comes first.
        QCOMPARE_LE(std::abs(Hyperplane({{0, 0}, {6, 8}}, {false, true}, {}).distance({9, 12}) - 10), 1e-3);
        QCOMPARE_LE(std::abs(Hyperplane({{0, 0}, {6, 8}}, {true, false}, {}).distance({9, 12}) + 10), 1e-3);
        // In the RBF's space they lie the root of 2 - 2 K apart.
        const Hyperplane curved({{0, 0}, {1, 1}}, {true, false}, {.kernel = Kernel::Rbf});
        QCOMPARE_LE(std::abs(curved.distance({0, 0}) - std::sqrt(2 - 2 * std::exp(-1.0)) / 2), 1e-3);
        for (const Kernel kernel : {Kernel::Polynomial, Kernel::Rbf}) {
            const Hyperplane crossed({{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}, {true, true, false, false},
                                     {.kernel = kernel});
            QVERIFY(crossed.distance({0.9, 0.8}) > 0 && crossed.distance({0.9, -0.8}) < 0);
        }
        QCOMPARE_GT(Hyperplane({{-1.0}, {1.0}}, {false, true}, {.kernel = Kernel::Sigmoid}).distance({0.5}), 0.0);
        QVERIFY(std::isfinite(Hyperplane({{1.0}, {1.0}}, {false, true}, {}).distance({2.0})));
    }

    void aHyperplaneAmongManyPointsIsWithinItsTolerance()
    {
        // Two half planes of points, whose edges at 2 and 4 put the best line at 3.
        std::vector<Values> points;
        std::vector<bool> isInside;
        for (int row = 0; row < 20; ++row) {
            for (int depth = 0; depth < 25; ++depth) {
                points.insert(points.end(), {{2.0 - depth, row - 10.0}, {4.0 + depth, row - 10.0}});
                isInside.insert(isInside.end(), {false, true});
            }
        }
        // The margin is 1, and is kept to a hundredth.
        QCOMPARE_LE(std::abs(Hyperplane(points, isInside, {}).distance({4, 0}) - 1), 0.01);
    }

    void whiteNoiseHasItsKnownDensityInEveryBand()
    {
        // A variance of 4 spread over half a cycle per sample.
        const BandLayout layout(300'000, 0.5);
        const Values features = bandFeatures(Samples(noise(300'000, 1, 2.0)), 0.5);
        QCOMPARE_LE(std::abs(features[0] - std::log(4.0)), 0.01);
        QCOMPARE_LE(std::abs(features[1] - std::log(4.0 * std::sqrt(3.0))), 0.02);
        QCOMPARE_LE(
            largestDifference(std::span(features).subspan(2, layout.views[0].bands()), Values(64, std::log(8.0))), 0.3);
        // The mean logarithm of an exponential variable lies Euler's constant lower.
        QCOMPARE_LE(std::abs(features[layout.window(0, 3).end() - 1] - std::log(8.0) + std::numbers::egamma), 0.1);
    }

    void whiteningGivesMahalanobisDistances()
    {
        // The covariance is [[2, 1], [1, 1]], and its inverse [[1, -1], [-1, 2]].
        const Values point = Whitener(Values{2, 1, -2, -1, 0, 1, 0, -1}, 2, 0.0, 0.0)(Values{1, 2});
        QCOMPARE(2 * squaredDistance(point, {0, 0}), 5.0);
    }

    void resamplingKeepsTonesAndLetsNothingAlias()
    {
        const auto middle = [](const Values& values) { return Values(values.begin() + 300, values.end() - 300); };
        const Values offset(4410, 100.0);
        const Values slower = resampled(sum(offset, sum(tone(4410, 0.44 * 1200 / 4410), tone(4410, 0.2))), 1200);
        QCOMPARE_LE(largestDifference(middle(slower), middle(sum(Values(1200, 100.0), tone(1200, 0.44)))), 1e-3);
        QCOMPARE_LE(largestDifference(slower, Values(1200, 100.0)), 2.0);
    }

    void resamplingKeepsTwentyBitsAtAnyScaleAndLength()
    {
        for (const double scale : {1e-90, 1.0, 1e90}) {
            for (const size_t count : {9001U, 40'003U}) {
                const double ratio = 20'011.0 / static_cast<double>(count);
                const Values found = resampled(sum(Values(20'011, 1e6 * scale), tone(20'011, 0.1, scale)), count);
                const Values expected = sum(Values(count, 1e6 * scale), tone(count, 0.1 * ratio, scale));
                QCOMPARE(found.size(), count);
                // Away from the ends, where the filter rings. A few roundings of 2^-20 add up.
                QCOMPARE_LE(largestDifference(std::span(found).subspan(2000, count - 4000),
                                              std::span(expected).subspan(2000, count - 4000)),
                            1e-5 * scale);
            }
        }
    }

    void theLiteralPresetSetsAllFourDepartures()
    {
        Recipe recipe;
        std::ranges::find(diagnosisParameters(), "preset", &Parameter<Recipe>::key)->setChoice(recipe, "literal");
        QVERIFY((recipe == Recipe{.stopRule = StopRule::SNumber,
                                  .noiseSigns = NoiseSigns::Independent,
                                  .measure = DensityMeasure::Density,
                                  .scaling = FeatureScaling::Raw}));
        QCOMPARE(presetOf(recipe).key, "literal");
        QCOMPARE(presetOf({.scaling = FeatureScaling::Raw}).key, "custom");

        // Unpaired, the mean of T noise series stays in the modes.
        const Signal signal = signalOf(noise(4000, 1));
        const auto leftOver = [&](NoiseSigns signs) {
            return rmsDifference(decompose(signal, {.trials = 4, .noise = 2, .noiseSigns = signs}).residue,
                                 Values(4000));
        };
        QCOMPARE_LE(std::abs(leftOver(NoiseSigns::Independent) - 1), 0.1);
        QCOMPARE_LE(leftOver(NoiseSigns::Paired), 0.1);
    }
};

QTEST_GUILESS_MAIN(ClassifiersTest)
#include "classifiers_test.moc"
