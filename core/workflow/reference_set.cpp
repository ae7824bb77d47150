#include "workflow/reference_set.h"

#include "base/error.h"
#include "base/units.h"
#include "io/library/library.h"
#include "io/recording.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace modescope {
namespace {

std::string cacheKey(const LibraryContents& contents, const Recipe& recipe)
{
    return methodOf(recipe).featureKey(recipe) + " unit=" + contents.unit();
}

/// In batches, each stored at once, so that a cancel loses little and the samples never all lie in memory.
void computeFeatures(Library& library, const LibraryContents& contents, std::span<const Reference> references,
                     const Recipe& recipe, const Progress& progress,
                     const std::function<void(std::map<ReferenceId, Features>&)>& take)
{
    const size_t batchSize = std::clamp<size_t>(4'000'000 / contents.segmentSamples, 1, 256);
    const Progress each = progress.part(1.0 / static_cast<double>(std::max<size_t>(references.size(), 1)));
    for (size_t first = 0; first < references.size(); first += batchSize) {
        const auto batch = references.subspan(first, std::min(batchSize, references.size() - first));
        std::vector<Signal> segments;
        std::map<ReferenceId, Features> features;
        for (const Reference& reference : batch) {
            segments.push_back(inLibraryUnit(library.signalOf(contents, reference), contents));
            features[reference.id] = {};
        }
        tbb::parallel_for(size_t{0}, batch.size(), [&](size_t i) {
            features.at(batch[i].id) = methodOf(recipe).features(segments[i], recipe, each);
        });
        library.cacheFeatures(cacheKey(contents, recipe), features);
        take(features);
    }
}

} // namespace

ReferenceSet loadReferences(const std::string& path, const Recipe& recipe, const Progress& progress)
{
    Library library(path);
    ReferenceSet set{.library = library.contents(), .recipe = recipe};
    const LibraryContents& contents = set.library;
    if (contents.references.empty())
        throw Error(Message::tr("The library %1 is empty. Add one example of each condition.").arg(path));

    std::map<ReferenceId, Features> features = library.cachedFeatures(cacheKey(contents, recipe));
    std::vector<Reference> missing = contents.references;
    std::erase_if(missing, [&](const Reference& reference) { return features.contains(reference.id); });
    computeFeatures(library, contents, missing, recipe, progress, [&](auto& batch) { features.merge(batch); });
    if (missing.empty())
        progress.advance(1.0);

    for (const Reference& reference : contents.references)
        set.examples.push_back({contents.spanOf(reference).classIndex, std::move(features[reference.id])});
    set.classifier = methodOf(recipe).train(set.examples, contents.classes.size(), recipe);
    return set;
}

void prepareReferences(const std::string& path, const std::vector<ReferenceId>& ids, const Recipe& recipe,
                       const Progress& progress)
{
    Library library(path);
    const LibraryContents contents = library.contents();
    std::vector<Reference> references = contents.references;
    std::erase_if(references,
                  [&](const Reference& reference) { return !std::ranges::binary_search(ids, reference.id); });
    if (!references.empty())
        computeFeatures(library, contents, references, recipe, progress, [](auto&) {});
}

double requireComparable(const Signal& signal, const LibraryContents& library)
{
    if (library.spans.empty())
        return 1.0;
    if (const double rateHz = library.spans.front().rateHz; !isSameRate(signal.rateHz, rateHz)) {
        throw Error(
            Message::tr("%1 is sampled at %2 Hz, but the library %3 at %4 Hz, so their modes cannot be compared. "
                        "Check the rate, or use a library recorded at the same one.")
                .arg(signal.origin.file, signal.rateHz, library.path, rateHz));
    }
    const std::string unit = library.unit();
    if (unit.empty() || signal.unit.empty())
        return 1.0;
    if (const auto factor = conversionFactor(signal.unit, unit))
        return *factor;
    throw Error(Message::tr("%1 is in %2, but the library %3 in %4, and one cannot be converted to the other. "
                            "Give the sensor's scale and unit, or choose another channel.")
                    .arg(signal.origin.file, signal.unit, library.path, unit));
}

void requireWholeSegment(const Signal& signal, size_t segmentSamples)
{
    if (signal.samples.size() < segmentSamples) {
        throw Error(Message::tr("%1: shorter than one segment of the library. Choose a span of at least %2 samples.")
                        .arg(signal.place(), segmentSamples));
    }
}

Signal inLibraryUnit(Signal signal, const LibraryContents& library)
{
    if (const double factor = requireComparable(signal, library); factor != 1.0) {
        signal.samples = signal.samples.scaled(factor);
        signal.unit = library.unit();
    }
    return signal;
}

} // namespace modescope
