#include "workflow/reference_set.h"

#include "analysis/parallel.h"
#include "io/library/library.h"

#include <algorithm>

namespace modescope {
namespace {

/// Takes features from a library's cache, and fills it with those that are missing.
class FeatureLoader {
public:
    FeatureLoader(const LibraryContents& contents, const Measure& measure, const Recipe& recipe)
        : m_library(contents.path),
          m_contents(contents),
          m_measure(measure),
          m_recipe(measure.applied(recipe)),
          m_features(contents.references.size(),
                     {.channels = decltype(SegmentFeatures::channels)(measure.channels.size())}),
          m_missing(contents.references.size())
    {
    }

    void lookUp(const FeatureKinds& kinds)
    {
        for (const FeatureKind kind : kinds) {
            std::map<ReferenceId, Samples> stored = m_library.cachedFeatures(keyOf(kind));
            for (size_t index = 0; index < m_features.size(); ++index) {
                if (!unpack(stored[m_contents.references[index].id], kind, m_features[index]))
                    m_missing[index].insert(kind);
            }
        }
    }

    void takeAsMissing(const FeatureKinds& kinds) { std::ranges::fill(m_missing, kinds); }

    /// In batches, each stored at once, so that a cancel loses little and the samples never all lie in memory.
    std::vector<SegmentFeatures> completed(const Progress& progress)
    {
        std::vector<size_t> indices;
        for (size_t index = 0; index < m_missing.size(); ++index) {
            if (!m_missing[index].empty())
                indices.push_back(index);
        }
        const size_t batchSize =
            std::clamp<size_t>(4'000'000 / m_contents.segmentSamples / m_measure.channels.size(), 1, 256);
        for (size_t first = 0; first < indices.size(); first += batchSize) {
            compute(std::span(indices).subspan(first, std::min(batchSize, indices.size() - first)),
                    progress.part(1.0 / static_cast<double>(indices.size())));
        }
        progress.advance(indices.empty() ? 1.0 : 0.0);
        return std::move(m_features);
    }

private:
    [[nodiscard]] std::string keyOf(FeatureKind kind) const
    {
        std::string key = featureKey(kind, m_recipe) + " samples=" + std::to_string(m_measure.segmentSamples);
        for (const Measure::Channel& channel : m_measure.channels)
            key += " channel=" + std::to_string(channel.index) + " unit=" + channel.unit;
        return key;
    }

    void compute(std::span<const size_t> batch, const Progress& each)
    {
        std::vector<Signals> segments;
        for (const size_t index : batch)
            segments.push_back(m_library.signalsOf(m_contents, m_contents.references[index]));
        std::vector<SegmentFeatures> computed(batch.size());
        forEachIndex(batch.size(), [&](size_t i) {
            computed[i] = featuresOf(m_measure.applied(segments[i]), m_missing[batch[i]], m_recipe, each);
        });
        std::map<std::string, std::map<ReferenceId, std::vector<double>>> rows;
        for (size_t i = 0; i < batch.size(); ++i) {
            for (const FeatureKind kind : m_missing[batch[i]]) {
                rows[keyOf(kind)][m_contents.references[batch[i]].id] = packed(computed[i], kind);
                for (size_t channel = 0; channel < m_measure.channels.size(); ++channel)
                    m_features[batch[i]].channels[channel][kind] = computed[i].channels[channel][kind];
            }
        }
        m_library.cacheFeatures(rows);
    }

    Library m_library;
    const LibraryContents& m_contents;
    const Measure& m_measure;
    Recipe m_recipe;
    std::vector<SegmentFeatures> m_features;
    std::vector<FeatureKinds> m_missing;
};

} // namespace

ReferenceSet loadReferences(const LibraryContents& library, const Competition& competition, const Recipe& recipe,
                            const Methods& methods, const Progress& progress)
{
    ReferenceSet set{library.only(competition.ids), competition};
    const LibraryContents& contents = set.library;
    set.leftOut = static_cast<size_t>(std::ranges::count(library.references, true, &Reference::enabled)) -
                  contents.references.size();
    FeatureLoader loader(contents, competition.measure, recipe);
    loader.lookUp(featuresFor(methods));

    std::vector<Example> examples;
    // The pieces of a span that was split are still one recording.
    std::map<std::pair<std::string, std::string>, size_t> recordings;
    for (SegmentFeatures& features : loader.completed(progress)) {
        const Reference& reference = contents.references[examples.size()];
        const LibrarySpan& span = contents.spanOf(reference);
        features.shaftRpm = competition.usesSpeed ? span.conditions.shaftRpm : std::nullopt;
        examples.push_back({span.classIndex,
                            recordings.try_emplace({span.origin.file, span.added}, recordings.size()).first->second,
                            std::move(features)});
    }
    std::vector<bool> isHealthy(contents.classes.size());
    std::transform(contents.classes.begin(), contents.classes.end(), isHealthy.begin(),
                   std::mem_fn(&LibraryClass::isHealthy));
    set.diagnoser =
        std::make_shared<const Diagnoser>(std::move(examples), std::move(isHealthy), competition.measure.segmentSamples,
                                          competition.measure.applied(recipe), methods, progress);
    return set;
}

void prepareReferences(const std::string& path, const std::vector<ReferenceId>& ids, const Progress& progress)
{
    const LibraryContents library = Library(path).contents();
    std::vector<ReferenceId> enabled = ids;
    std::erase_if(enabled, [&](ReferenceId id) { return !library.find(id) || !library.find(id)->enabled; });
    const LibraryContents added = library.only(enabled);
    if (added.references.empty())
        return;
    const Terms terms = termsFor(added.leanestSpan().outline(), library);
    FeatureLoader loader(added, terms.references.measure, {});
    loader.takeAsMissing(featuresFor(allMethods()));
    std::ignore = loader.completed(progress);
}

} // namespace modescope
