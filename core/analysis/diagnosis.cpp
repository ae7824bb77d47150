#include "analysis/diagnosis.h"

#include "analysis/decomposition.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace modescope {
namespace {

void tally(Diagnosis& diagnosis, size_t start, const std::vector<Match>& matches, double weight)
{
    SegmentResult segment{.start = start};
    diagnosis.ranking.resize(matches.size());
    for (size_t index = 0; index < matches.size(); ++index) {
        const Match& match = matches[index];
        ClassResult& result = diagnosis.ranking[index];
        result.classIndex = index;
        result.meanDistance += weight * match.distance;
        result.meanPerImf.resize(match.perImf.size());
        for (size_t k = 0; k < match.perImf.size(); ++k)
            result.meanPerImf[k] += weight * match.perImf[k];
        segment.distances.push_back(match.distance);
        if (match.distance < matches[segment.nearest].distance)
            segment.nearest = index;
    }
    ++diagnosis.ranking[segment.nearest].votes;
    diagnosis.segments.push_back(std::move(segment));
}

} // namespace

std::vector<size_t> Diagnosis::decisiveImfs() const
{
    if (ranking.size() < 2)
        return {};
    std::vector<std::pair<double, size_t>> leads;
    double total = 0.0;
    for (size_t k = 0; k < std::min(ranking[0].meanPerImf.size(), ranking[1].meanPerImf.size()); ++k) {
        const double lead = std::max(0.0, ranking[1].meanPerImf[k] - ranking[0].meanPerImf[k]);
        leads.emplace_back(lead, k);
        total += lead;
    }
    std::ranges::sort(leads, std::greater<>());
    std::vector<size_t> imfs;
    double explained = 0.0;
    for (const auto& [lead, imf] : leads) {
        if (explained >= total / 2)
            break;
        imfs.push_back(imf);
        explained += lead;
    }
    return imfs;
}

Diagnosis diagnoseSegments(const Signal& signal, size_t segmentSamples, const Classifier& classifier,
                           const Recipe& recipe, const Progress& progress)
{
    const size_t count = signal.samples.size() / segmentSamples;
    const auto segment = [&](size_t number) { return signal.slice({number * segmentSamples, segmentSamples}); };
    // Before the long work, and in order, so that the same fault is named on any number of threads.
    for (size_t number = 0; number < count; ++number)
        requireAnalysable(segment(number));

    Diagnosis diagnosis{.segmentSamples = segmentSamples};
    const double weight = 1.0 / static_cast<double>(count);
    constexpr size_t batchSize = 1024;
    for (size_t first = 0; first < count; first += batchSize) {
        std::vector<std::vector<Match>> matches(std::min(batchSize, count - first));
        tbb::parallel_for(size_t{0}, matches.size(), [&](size_t i) {
            matches[i] = classifier.match(methodOf(recipe).features(segment(first + i), recipe, progress.part(weight)));
        });
        for (size_t i = 0; i < matches.size(); ++i)
            tally(diagnosis, signal.origin.start + (first + i) * segmentSamples, matches[i], weight);
    }
    std::ranges::stable_sort(diagnosis.ranking, [](const ClassResult& a, const ClassResult& b) {
        return a.votes != b.votes ? a.votes > b.votes : a.meanDistance < b.meanDistance;
    });
    return diagnosis;
}

} // namespace modescope
