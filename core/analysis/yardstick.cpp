#include "analysis/yardstick.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace modescope {
namespace {

std::vector<double> squaresAbout(const Signature& centre, const std::vector<const Signature*>& members,
                                 std::vector<double> Signature::* part)
{
    std::vector<double> squares((centre.*part).size());
    for (const Signature* member : members) {
        for (size_t i = 0; i < squares.size(); ++i)
            squares[i] += std::pow((member->*part)[i] - (centre.*part)[i], 2);
    }
    return squares;
}

} // namespace

Yardstick::Yardstick(const Training& training) : m_space(training.bands)
{
    std::vector<Signature> signatures;
    signatures.reserve(training.examples.size());
    std::map<std::pair<size_t, size_t>, std::vector<const Signature*>> recordings;
    for (const Example& example : training.examples) {
        const Signature* signature = &signatures.emplace_back(m_space.signatureOf(example.features));
        recordings[{example.classIndex, example.recording}].push_back(signature);
    }
    // Pooling recordings would count the gap between two loads as spread, and damage could hide in that.
    std::vector<std::vector<const Signature*>> singles(training.classes);
    for (const auto& [key, members] : recordings) {
        if (members.size() > 1)
            addCluster(key.first, members);
        else
            singles[key.first].push_back(members.front());
    }
    // Among many single segments, though, one would lie near anything by chance.
    constexpr size_t fewestPooled = 6;
    for (size_t classIndex = 0; classIndex < singles.size(); ++classIndex) {
        const std::vector<const Signature*>& members = singles[classIndex];
        if (members.size() >= fewestPooled)
            addCluster(classIndex, members);
        for (size_t index = 0; members.size() < fewestPooled && index < members.size(); ++index)
            addCluster(classIndex, {members[index]});
    }
}

void Yardstick::addCluster(size_t classIndex, const std::vector<const Signature*>& members)
{
    Cluster cluster{classIndex, meanOf(members)};
    cluster.point = m_space.place(cluster.centre);
    const auto count = static_cast<double>(members.size());

    // What the windows lead one to expect counts as two segments, which is all there is to go on with one reference.
    cluster.bandVariances = squaresAbout(cluster.centre, members, &Signature::bands);
    for (size_t band = 0; band < cluster.bandVariances.size(); ++band) {
        const double expected = cluster.centre.variances[band];
        cluster.bandVariances[band] = std::max(
            {(2 * expected + cluster.bandVariances[band]) / (count + 1), expected / 2, BandSpace::leastVariance});
    }

    cluster.levelDeviations = squaresAbout(cluster.centre, members, &Signature::levels);
    const size_t perChannel = m_space.layout().levels().count;
    size_t band = 0;
    for (size_t index = 0; index < cluster.levelDeviations.size(); ++index) {
        const double least = index % perChannel < BandLayout::overallLevels ? 0.0 : cluster.bandVariances[band++];
        cluster.levelDeviations[index] = std::sqrt(std::max(least, cluster.levelDeviations[index] / count));
    }
    m_clusters.push_back(std::move(cluster));
}

Yardstick::Nearest Yardstick::nearest(const BandSpace::Point& point, size_t segments, Side side,
                                      size_t classIndex) const
{
    Nearest best{.distance = std::numeric_limits<double>::infinity()};
    for (const Cluster& cluster : m_clusters) {
        if ((cluster.classIndex == classIndex) != (side == Within))
            continue;
        if (const double distance = m_space.beyondChance(point, segments, cluster.point, cluster.centre.segments);
            distance < best.distance)
            best = {&cluster, distance};
    }
    return best;
}

const Yardstick::Cluster& Yardstick::clusterFor(const Signature& signature, size_t classIndex) const
{
    return *nearest(m_space.place(signature), signature.segments, Within, classIndex).cluster;
}

double Yardstick::departure(const Signature& signature, const Cluster& cluster) const
{
    const Signature& centre = cluster.centre;
    const double byChance = varianceOfDifference(signature.segments, centre.segments);
    double squares = 0.0;
    for (size_t band = 0; band < centre.bands.size(); ++band)
        squares += std::pow(signature.bands[band] - centre.bands[band], 2) / cluster.bandVariances[band];
    const double deviations = std::sqrt(std::max(0.0, squares / static_cast<double>(centre.bands.size()) - byChance));
    double worst = deviations / (0.7 + 0.5 * std::sqrt(byChance));

    // The mean over all bands would overlook one new line, or rare impacts. However steady the references are, changes
    // below these are no news: a quarter in RMS, and twice the amplitude in one band.
    constexpr std::array leastDecibels{2.0, 3.0, 6.0};
    const size_t perChannel = m_space.layout().levels().count;
    for (size_t index = 0; index < centre.levels.size(); ++index) {
        const double allowed = std::max(leastDecibels[std::min<size_t>(index % perChannel, 2)] / decibelsPerLevel,
                                        3 * std::sqrt(1 + byChance) * cluster.levelDeviations[index]);
        worst = std::max(worst, std::abs(signature.levels[index] - centre.levels[index]) / allowed);
    }
    return worst;
}

Fit Yardstick::fit(const Signature& signature, size_t classIndex) const
{
    const BandSpace::Point point = m_space.place(signature);
    const Nearest own = nearest(point, signature.segments, Within, classIndex);
    Fit fit{departure(signature, *own.cluster)};
    for (const Cluster& cluster : m_clusters) {
        if (cluster.classIndex == classIndex)
            fit.departure = std::min(fit.departure, departure(signature, cluster));
    }
    if (const Nearest other = nearest(point, signature.segments, Outside, classIndex); other.cluster) {
        const double gap = nearest(own.cluster->point, own.cluster->centre.segments, Outside, classIndex).distance;
        fit.ratio = own.distance / std::max(1e-9, std::sqrt(gap * other.distance));
    }
    for (size_t index = 0; index < signature.levels.size(); index += m_space.layout().levels().count) {
        const double decibels = decibelsPerLevel * (signature.levels[index] - own.cluster->centre.levels[index]);
        fit.levelDecibels = std::abs(decibels) > std::abs(fit.levelDecibels) ? decibels : fit.levelDecibels;
    }
    return fit;
}

size_t Yardstick::nearestClass(const Signature& signature) const
{
    constexpr size_t noClass = std::numeric_limits<size_t>::max();
    return nearest(m_space.place(signature), signature.segments, Outside, noClass).cluster->classIndex;
}

const Signature& Yardstick::centre(const Signature& signature, size_t classIndex) const
{
    return clusterFor(signature, classIndex).centre;
}

std::vector<BandDifference> Yardstick::differences(const Signature& signature, size_t classIndex) const
{
    const Cluster& cluster = clusterFor(signature, classIndex);
    const BandView& view = m_space.layout().views[0];
    const size_t perChannel = m_space.layout().levels().count;
    const auto excess = [&](size_t index) { return signature.levels[index] - cluster.centre.levels[index]; };
    std::vector<double> scores(signature.levels.size());
    double least = 3 * std::sqrt(varianceOfDifference(signature.segments, cluster.centre.segments));
    for (size_t index = 0; index < scores.size(); ++index) {
        if (index % perChannel >= BandLayout::overallLevels)
            scores[index] = excess(index) / cluster.levelDeviations[index];
        least = std::max(least, std::abs(scores[index]) / 2);
    }

    // The overall levels have no score, so no run crosses from one channel to the next.
    std::multimap<double, BandDifference, std::greater<>> runs;
    for (size_t first = 0, end = 0; first < scores.size(); first = std::max(end, first + 1)) {
        double weight = 0.0;
        double levels = 0.0;
        for (end = first; end < scores.size() && std::copysign(1.0, scores[first]) * scores[end] >= least; ++end) {
            weight += scores[end] * scores[end];
            levels += excess(end);
        }
        if (end == first)
            continue;
        const auto edge = [&](size_t bands) {
            const size_t bin = view.edges[first % perChannel - BandLayout::overallLevels + bands];
            return (static_cast<double>(bin) - 0.5) / static_cast<double>(view.windowSamples);
        };
        runs.emplace(weight, BandDifference{first / perChannel, edge(0), edge(end - first),
                                            decibelsPerLevel * levels / static_cast<double>(end - first)});
    }
    std::vector<BandDifference> weightiest;
    for (auto run = runs.begin(); run != runs.end() && weightiest.size() < 3; ++run)
        weightiest.push_back(run->second);
    return weightiest;
}

} // namespace modescope
