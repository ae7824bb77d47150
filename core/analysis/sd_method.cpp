#include "analysis/sd_method.h"

#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace modescope::sd {
namespace {

/// Raise it whenever the same segment and recipe would give other features, so that stored ones are rebuilt.
constexpr int algorithmVersion = 1;

double euclideanDistance(const std::vector<double>& a, const std::vector<double>& b)
{
    return std::sqrt(std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0, std::plus<>(),
                                           [](double x, double y) { return (x - y) * (x - y); }));
}

/// Each IMF has one grid, shared by all signals and sized by the references. Comparing the probability per cell,
/// not the density, gives a faint slow mode the same weight as a strong fast one.
class NearestReference final : public Classifier {
public:
    NearestReference(const std::vector<Example>& examples, size_t classes, const Recipe& recipe)
        : m_classes(classes), m_cells(static_cast<size_t>(recipe.gridCells))
    {
        std::vector<std::vector<double>> deviations;
        for (const Example& example : examples) {
            const std::vector<Density> densities = unpacked(example.features);
            deviations.resize(std::max(deviations.size(), densities.size()));
            for (size_t k = 0; k < densities.size(); ++k) {
                if (densities[k].deviation > 0)
                    deviations[k].push_back(densities[k].deviation);
            }
        }
        for (std::vector<double>& ofImf : deviations) {
            if (ofImf.empty())
                break; // no reference has this mode, or any slower one
            m_halfWidths.push_back(recipe.gridSpan * median(std::move(ofImf)));
        }
        for (const Example& example : examples)
            m_references.push_back({example.classIndex, masses(example.features)});
    }

    [[nodiscard]] std::vector<Match> match(const Features& features) const override
    {
        const Masses ours = masses(features);
        std::vector<Match> matches(m_classes, {.distance = std::numeric_limits<double>::infinity()});
        std::vector<double> perImf;
        for (size_t example = 0; example < m_references.size(); ++example) {
            const Reference& reference = m_references[example];
            perImf.resize(std::min(ours.size(), reference.masses.size()));
            for (size_t k = 0; k < perImf.size(); ++k)
                perImf[k] = euclideanDistance(ours[k], reference.masses[k]);
            const double distance = std::accumulate(perImf.begin(), perImf.end(), 0.0);
            if (distance < matches[reference.classIndex].distance)
                matches[reference.classIndex] = {distance, example, perImf};
        }
        return matches;
    }

private:
    using Masses = std::vector<std::vector<double>>;
    struct Reference {
        size_t classIndex;
        Masses masses;
    };

    [[nodiscard]] Masses masses(const Features& features) const
    {
        const std::vector<Density> densities = unpacked(features);
        Masses result(std::min(densities.size(), m_halfWidths.size()));
        for (size_t k = 0; k < result.size(); ++k)
            result[k] = densities[k].massPerCell(-m_halfWidths[k], m_halfWidths[k], m_cells);
        return result;
    }

    size_t m_classes;
    size_t m_cells;
    std::vector<double> m_halfWidths;
    std::vector<Reference> m_references;
};

class Method final : public DiagnosisMethod {
public:
    [[nodiscard]] Choice name() const override { return {"sd", Message::tr("SD")}; }

    [[nodiscard]] std::string featureKey(const Recipe& recipe) const override
    {
        return "sd version=" + std::to_string(algorithmVersion) + " bandwidth=" + plainNumber(recipe.bandwidth, 15) +
               ' ' +
               describe(decompositionRecipe(recipe, std::numeric_limits<size_t>::max()), decompositionParameters());
    }

    [[nodiscard]] Features features(const Signal& segment, const Recipe& recipe,
                                    const Progress& progress) const override
    {
        const Decomposition modes = decompose(segment, decompositionRecipe(recipe, segment.samples.size()), progress);
        return packed(densitiesOf(modes, recipe.bandwidth));
    }

    [[nodiscard]] std::unique_ptr<Classifier> train(const std::vector<Example>& examples, size_t classes,
                                                    const Recipe& recipe) const override
    {
        return std::make_unique<NearestReference>(examples, classes, recipe);
    }
};

} // namespace

const DiagnosisMethod& method()
{
    static const Method instance;
    return instance;
}

Recipe decompositionRecipe(Recipe recipe, size_t samples)
{
    recipe.decomposition = DecompositionMethod::Eemd;
    recipe.imfs = std::min(recipe.comparedImfs, static_cast<int>(supportedImfs(samples)));
    return recipe;
}

std::vector<Density> densitiesOf(const Decomposition& decomposition, double bandwidth)
{
    std::vector<Density> densities;
    densities.reserve(decomposition.imfs.size());
    for (const Samples& imf : decomposition.imfs)
        densities.push_back(kernelDensity(imf, bandwidth));
    return densities;
}

Features packed(const std::vector<Density>& densities)
{
    Features features;
    for (const Density& density : densities) {
        features.insert(features.end(),
                        {density.first, density.step, density.deviation, static_cast<double>(density.masses.size())});
        features.insert(features.end(), density.masses.begin(), density.masses.end());
    }
    return features;
}

std::vector<Density> unpacked(const Features& features)
{
    constexpr size_t headerSize = 4;
    std::vector<Density> densities;
    for (std::span rest = features; rest.size() >= headerSize;) {
        const auto points =
            static_cast<size_t>(std::clamp(rest[3], 0.0, static_cast<double>(rest.size() - headerSize)));
        const auto masses = rest.subspan(headerSize, points);
        densities.push_back({rest[0], rest[1], rest[2], {masses.begin(), masses.end()}});
        rest = rest.subspan(headerSize + points);
    }
    return densities;
}

} // namespace modescope::sd
