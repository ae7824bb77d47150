#include "analysis/library_check.h"

#include "analysis/parallel.h"
#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace modescope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
// docs/libraries.md says what these find and whom they accuse falsely.
constexpr double mislabelledFactor = 1.35;
constexpr double outlyingFactor = 3.0;
constexpr double inseparableDistance = 0.5;
constexpr double redundantDistance = 0.35;

std::vector<double> flattened(BandSpace::Point point)
{
    point[0].insert(point[0].end(), point[1].begin(), point[1].end());
    return std::move(point[0]);
}

class Checker {
public:
    Checker(const Training& training, const std::vector<size_t>& recordings, const Progress& progress)
        : m_training(training), m_space(training.bands), m_progress(progress)
    {
        std::vector<Signature> signatures;
        std::map<std::pair<size_t, size_t>, std::vector<size_t>> members;
        for (size_t index = 0; index < training.examples.size(); ++index) {
            m_points.push_back(
                m_space.place(signatures.emplace_back(m_space.signatureOf(training.examples[index].features))));
            members[{training.examples[index].classIndex, recordings[index]}].push_back(index);
        }
        for (auto& [key, examples] : members) {
            std::vector<const Signature*> theirs;
            for (const size_t index : examples)
                theirs.push_back(&signatures[index]);
            m_groups.push_back({key.first, std::move(examples), m_space.place(meanOf(theirs))});
        }
        forEachIndex(m_groups.size(), [&](size_t index) {
            findNeighbours(m_groups[index]);
            progress.advance(0.5 / static_cast<double>(m_groups.size()));
        });
    }

    LibraryCheck run()
    {
        std::vector<std::vector<double>> flat(m_points.size());
        std::ranges::transform(m_points, flat.begin(), flattened);
        LibraryCheck check{.axes = PrincipalAxes(flat)};
        for (const std::vector<double>& point : flat)
            check.places.push_back(check.axes(point));
        findMislabelled(check);
        measureClasses(check);
        findOutlying(check);
        findRedundant(check);
        return check;
    }

private:
    /// The references of one class from one recording.
    struct Group {
        size_t classIndex;
        std::vector<size_t> examples;
        BandSpace::Point centre;
        bool isAccused = false;
        /// For each class, its nearest other group and the distance to that.
        std::vector<std::pair<double, const Group*>> neighbours;

        [[nodiscard]] double toOwn() const { return neighbours[classIndex].first; }
    };

    void findNeighbours(Group& group) const
    {
        group.neighbours.assign(m_training.classes, {infinity, nullptr});
        const double scatter = std::sqrt(m_space.noise());
        for (const Group& other : m_groups) {
            if (&other == &group || other.isAccused)
                continue;
            const double distance =
                m_space.beyondChance(group.centre, group.examples.size(), other.centre, other.examples.size()) /
                scatter;
            if (distance < group.neighbours[other.classIndex].first)
                group.neighbours[other.classIndex] = {distance, &other};
        }
    }

    [[nodiscard]] static Suspicion caseAgainst(const Group& group)
    {
        Suspicion suspicion{Suspicion::Mislabelled, group.classIndex, group.examples};
        for (size_t other = 0; other < group.neighbours.size() && !group.isAccused && group.toOwn() < infinity;
             ++other) {
            // Distances below one segment's scatter are all as good as each other.
            const double factor = group.toOwn() / std::max(1.0, group.neighbours[other].first);
            if (other != group.classIndex && factor > suspicion.factor) {
                suspicion.other = other;
                suspicion.factor = factor;
            }
        }
        return suspicion;
    }

    /// The plainest case first. It then stops counting as a neighbour, or it would drag down those of its true class.
    void findMislabelled(LibraryCheck& check)
    {
        while (true) {
            m_progress.throwIfCancelled();
            Group& worst =
                *std::ranges::max_element(m_groups, {}, [](const Group& group) { return caseAgainst(group).factor; });
            const Suspicion suspicion = caseAgainst(worst);
            if (suspicion.factor < mislabelledFactor)
                return;
            check.suspicions.push_back(suspicion);
            worst.isAccused = true;
            for (Group& group : m_groups) {
                if (group.neighbours[worst.classIndex].second == &worst)
                    findNeighbours(group);
            }
        }
    }

    void measureClasses(LibraryCheck& check) const
    {
        const size_t classes = m_training.classes;
        check.distances.assign(classes, std::vector(classes, infinity));
        std::vector<std::vector<double>> within(classes);
        for (const Group& group : m_groups) {
            for (size_t other = 0; other < classes && !group.isAccused; ++other)
                check.distances[group.classIndex][other] =
                    std::min(check.distances[group.classIndex][other], group.neighbours[other].first);
            if (!group.isAccused && group.toOwn() < infinity)
                within[group.classIndex].push_back(group.toOwn());
        }
        for (size_t own = 0; own < classes; ++own) {
            check.distances[own][own] = within[own].empty() ? std::nan("") : median(within[own]);
            if (within[own].empty())
                check.uncheckedClasses.push_back(own);
        }
        // Most of a class, since among many recordings some always lie near another class by chance.
        for (size_t own = 0; own < classes; ++own) {
            for (size_t other = own + 1; other < classes; ++other) {
                if (std::min(typicalGap(own, other), typicalGap(other, own)) < inseparableDistance)
                    check.suspicions.push_back({Suspicion::Inseparable, own, {}, other});
            }
        }
    }

    [[nodiscard]] double typicalGap(size_t own, size_t other) const
    {
        std::vector<double> gaps;
        for (const Group& group : std::ranges::equal_range(m_groups, own, {}, &Group::classIndex)) {
            if (!group.isAccused)
                gaps.push_back(group.neighbours[other].first);
        }
        return median(std::move(gaps));
    }

    void findOutlying(LibraryCheck& check) const
    {
        for (const Group& group : m_groups) {
            if (group.isAccused)
                continue;
            const double factor = group.toOwn() / std::max(1.0, check.distances[group.classIndex][group.classIndex]);
            if (group.toOwn() < infinity && factor > outlyingFactor && group.toOwn() > 2 * outlyingFactor)
                check.suspicions.push_back({Suspicion::Outlying, group.classIndex, group.examples, 0, factor});
            std::vector<double> radii;
            radii.reserve(group.examples.size());
            for (const size_t example : group.examples)
                radii.push_back(distanceBetween(m_points[example], group.centre));
            const double usual = std::max(median(radii), std::sqrt(m_space.noise()));
            for (size_t index = 0; index < radii.size(); ++index) {
                if (radii[index] > outlyingFactor * usual)
                    check.suspicions.push_back(
                        {Suspicion::Outlying, group.classIndex, {group.examples[index]}, 0, radii[index] / usual});
            }
        }
    }

    /// Nearer than two segments come by chance, so mostly the same samples, as from a converted copy of a file.
    void findRedundant(LibraryCheck& check) const
    {
        const std::vector<Example>& examples = m_training.examples;
        const double limit = redundantDistance * std::sqrt(m_space.noise());
        std::vector<std::optional<size_t>> originals(examples.size());
        forEachIndex(examples.size(), [&](size_t index) {
            for (size_t earlier = 0; earlier < index && !originals[index]; ++earlier) {
                if (examples[earlier].classIndex == examples[index].classIndex &&
                    distanceBetween(m_points[earlier], m_points[index]) < limit)
                    originals[index] = earlier;
            }
            m_progress.advance(0.5 / static_cast<double>(examples.size()));
        });
        for (size_t index = 0; index < examples.size(); ++index) {
            if (originals[index])
                check.suspicions.push_back(
                    {Suspicion::Redundant, examples[index].classIndex, {index}, *originals[index]});
        }
    }

    const Training& m_training;
    const BandSpace& m_space;
    Progress m_progress;
    std::vector<BandSpace::Point> m_points;
    std::vector<Group> m_groups; ///< In the order of their classes.
};

} // namespace

MapPlace LibraryCheck::placeOf(const SegmentFeatures& features, const BandSpace& space) const
{
    return axes(flattened(space.place(space.signatureOf(features))));
}

LibraryCheck checkExamples(const Training& training, const std::vector<size_t>& recordings, const Progress& progress)
{
    return Checker(training, recordings, progress).run();
}

} // namespace modescope
