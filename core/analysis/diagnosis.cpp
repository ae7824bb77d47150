#include "analysis/diagnosis.h"

#include "analysis/parallel.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

void tally(Diagnosis& diagnosis, const std::vector<Match>& matches, double weight)
{
    diagnosis.ranking.resize(matches.size());
    for (size_t index = 0; index < matches.size(); ++index) {
        const Match& match = matches[index];
        ClassResult& result = diagnosis.ranking[index];
        result.classIndex = index;
        result.meanDistance += weight * match.distance;
        result.meanPerImf.resize(match.perImf.size());
        for (size_t k = 0; k < match.perImf.size(); ++k)
            result.meanPerImf[k] += weight * match.perImf[k];
    }
    ++diagnosis.ranking[diagnosis.segments.emplace_back(resultOf(matches)).nearest].votes;
}

Training trainingOf(std::vector<Example> examples, size_t classes, size_t segmentSamples, const Recipe& recipe)
{
    BandSpace bands(examples, {segmentSamples, recipe.bandTop});
    return {std::move(examples), classes, recipe, std::move(bands)};
}

} // namespace

SegmentResult resultOf(const std::vector<Match>& matches)
{
    SegmentResult result{
        static_cast<size_t>(std::ranges::min_element(matches, {}, &Match::distance) - matches.begin())};
    for (const Match& match : matches)
        result.distances.push_back(match.distance);
    return result;
}

const ClassResult& Diagnosis::resultOf(size_t classIndex) const
{
    return *std::ranges::find(ranking, classIndex, &ClassResult::classIndex);
}

std::vector<size_t> Diagnosis::decisiveImfs(size_t classIndex) const
{
    const std::vector<double>& theirs = resultOf(classIndex).meanPerImf;
    const bool hasLead = verdict.classIndex == nearest().classIndex && classIndex != nearest().classIndex;
    std::vector<std::pair<double, size_t>> leads;
    double total = 0.0;
    for (size_t k = 0; k < std::min(theirs.size(), nearest().meanPerImf.size()); ++k) {
        // Each IMF has half the cycles of the last, so chance makes its part larger by the root of two.
        const double byChance = std::exp2(static_cast<double>(k) / 2);
        leads.emplace_back(std::max(0.0, theirs[k] - (hasLead ? nearest().meanPerImf[k] : 0.0)) / byChance, k);
        total += leads.back().first;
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

Diagnoser::Diagnoser(std::vector<Example> examples, std::vector<bool> isHealthy, size_t segmentSamples,
                     const Recipe& recipe, const Methods& methods, const Progress& progress)
    : m_isHealthy(std::move(isHealthy)),
      m_training(trainingOf(std::move(examples), m_isHealthy.size(), segmentSamples, recipe)),
      m_yardstick(m_training)
{
    for (const int method : methods)
        m_classifiers[method] = diagnosisMethod(method).train(m_training, progress);
}

size_t Diagnoser::referencesOf(size_t classIndex) const
{
    return static_cast<size_t>(std::ranges::count(m_training.examples, classIndex, &Example::classIndex));
}

Diagnosis Diagnoser::diagnose(const std::vector<SegmentFeatures>& segments, int method, const Progress& progress) const
{
    const Classifier& classifier = *m_classifiers.at(method);
    Diagnosis diagnosis;
    std::vector<Signature> signatures(segments.size());
    const double weight = 1.0 / static_cast<double>(segments.size());
    constexpr size_t batchSize = 1024;
    for (size_t first = 0; first < segments.size(); first += batchSize) {
        std::vector<std::vector<Match>> matches(std::min(batchSize, segments.size() - first));
        forEachIndex(matches.size(), [&](size_t i) {
            matches[i] = classifier.match(segments[first + i]);
            signatures[first + i] = m_training.bands.signatureOf(segments[first + i]);
            progress.advance(weight);
        });
        for (const std::vector<Match>& ofSegment : matches)
            tally(diagnosis, ofSegment, weight);
    }
    std::ranges::stable_sort(diagnosis.ranking, [](const ClassResult& a, const ClassResult& b) {
        return a.votes != b.votes ? a.votes > b.votes : a.meanDistance < b.meanDistance;
    });

    std::vector<size_t> nearest(segments.size());
    std::ranges::transform(diagnosis.segments, nearest.begin(), &SegmentResult::nearest);
    Verdict& verdict = diagnosis.verdict;
    verdict = verdictOn(signatures, nearest, diagnosis.nearest().classIndex, m_yardstick, m_isHealthy);
    // One segment cannot show how much its class varies.
    if (referencesOf(diagnosis.nearest().classIndex) == 1)
        verdict.confidence = std::min(verdict.confidence, Confidence::Likely);
    return diagnosis;
}

} // namespace modescope
