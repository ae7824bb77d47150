#include "analysis/ar_svm_method.h"

#include "analysis/decomposition.h"
#include "analysis/hyperplane.h"
#include "analysis/parallel.h"
#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>

namespace modescope::arSvm {
namespace {

Recipe decompositionRecipe(Recipe recipe)
{
    recipe.decomposition = DecompositionMethod::Emd;
    recipe.imfs = recipe.modelledImfs;
    return recipe;
}

/// Training takes more than the square of their number, so a large class is thinned evenly.
std::vector<const Example*> trainingExamples(const Training& training)
{
    const size_t mostPerClass = std::max<size_t>(10, 1000 / training.classes);
    std::vector<std::vector<const Example*>> byClass(training.classes);
    for (const Example& example : training.examples)
        byClass[example.classIndex].push_back(&example);
    std::vector<const Example*> kept;
    for (const auto& members : byClass) {
        const size_t count = std::min(members.size(), mostPerClass);
        for (size_t number = 0; number < count; ++number)
            kept.push_back(members[number * members.size() / count]);
    }
    return kept;
}

class OneAgainstRest final : public Classifier {
public:
    OneAgainstRest(const Training& training, const Progress& progress)
    {
        const std::vector<const Example*> examples = trainingExamples(training);
        for (const Example* example : examples)
            m_points.push_back(featureVector(example->features));
        if (training.recipe.scaling == FeatureScaling::Standardised)
            learnScales();
        for (std::vector<double>& point : m_points)
            point = scaled(std::move(point));

        m_hyperplanes.resize(training.classes > 1 ? training.classes : 0);
        forEachIndex(m_hyperplanes.size(), [&](size_t classIndex) {
            progress.throwIfCancelled();
            std::vector<bool> isInside;
            isInside.reserve(examples.size());
            for (const Example* example : examples)
                isInside.push_back(example->classIndex == classIndex);
            m_hyperplanes[classIndex].emplace(m_points, isInside, training.recipe);
        });
    }

    [[nodiscard]] std::vector<Match> match(const SegmentFeatures& features) const override
    {
        const std::vector<double> point = scaled(featureVector(features));
        std::vector<Match> matches;
        matches.reserve(m_hyperplanes.size());
        for (const auto& hyperplane : m_hyperplanes)
            matches.push_back({-hyperplane->distance(point)});
        // A class by itself has no rest to be parted from.
        if (matches.empty()) {
            const auto distanceTo = [&](const std::vector<double>& other) { return squaredDistance(point, other); };
            matches.push_back({std::sqrt(distanceTo(std::ranges::min(m_points, {}, distanceTo)))});
        }
        return matches;
    }

private:
    void learnScales()
    {
        std::vector<double> column(m_points.size());
        for (size_t feature = 0; feature < m_points.front().size(); ++feature) {
            std::ranges::transform(m_points, column.begin(), [feature](const auto& point) { return point[feature]; });
            const Statistics statistics = statisticsOf(column);
            m_scales.emplace_back(statistics.mean, statistics.isConstant() ? 1.0 : statistics.deviation);
        }
    }

    [[nodiscard]] std::vector<double> scaled(std::vector<double> point) const
    {
        for (size_t feature = 0; feature < m_scales.size(); ++feature)
            point[feature] = (point[feature] - m_scales[feature].first) / m_scales[feature].second;
        return point;
    }

    std::vector<std::pair<double, double>> m_scales; ///< Mean and deviation.
    std::vector<std::vector<double>> m_points;
    std::vector<std::optional<Hyperplane>> m_hyperplanes;
};

} // namespace

std::vector<ArModel> modelsOf(const Signal& segment, const Recipe& recipe, const Progress& progress)
{
    std::vector<ArModel> models;
    for (const Samples& imf : decompose(segment, decompositionRecipe(recipe), progress).imfs) {
        const double norm = statisticsOf(imf).rms * std::sqrt(imf.size());
        models.push_back(fitArModel(imf.scaled(norm > 0 ? 1 / norm : 0.0), static_cast<size_t>(recipe.coefficients),
                                    static_cast<size_t>(std::max(recipe.coefficients, recipe.highestOrder))));
    }
    return models;
}

std::string featureSettings(const Recipe& recipe)
{
    return "coefficients=" + std::to_string(recipe.coefficients) + " order=" + std::to_string(recipe.highestOrder) +
           ' ' + describe(decompositionRecipe(recipe), decompositionParameters());
}

std::vector<double> features(const Signal& segment, const Recipe& recipe, const Progress& progress)
{
    std::vector<double> features;
    for (ArModel& model : modelsOf(segment, recipe, progress)) {
        model.coefficients.resize(static_cast<size_t>(recipe.coefficients));
        features.insert(features.end(), model.coefficients.begin(), model.coefficients.end());
        features.push_back(model.residualVariance);
    }
    return features;
}

std::vector<double> featureVector(const SegmentFeatures& features)
{
    std::vector<double> all;
    for (const auto& channel : features.channels)
        all.insert(all.end(), channel[ModelFeatures].begin(), channel[ModelFeatures].end());
    return all;
}

std::unique_ptr<Classifier> train(const Training& training, const Progress& progress)
{
    return std::make_unique<OneAgainstRest>(training, progress);
}

} // namespace modescope::arSvm
