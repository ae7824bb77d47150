#include "analysis/band_space.h"

#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace modescope {
namespace {

/// One view of a segment, with its channels side by side.
struct Windows {
    std::vector<double> mean;
    std::vector<double> deviations; ///< Window by window.

    Windows(const SegmentFeatures& features, const BandLayout& layout, size_t view)
        : mean(features.channels.size() * layout.views[view].bands())
    {
        const size_t count = layout.views[view].windows;
        deviations.reserve(count * mean.size());
        for (size_t window = 0; window < count; ++window) {
            for (const auto& channel : features.channels) {
                const Samples levels = channel[BandFeatures].slice(layout.window(view, window));
                deviations.insert(deviations.end(), levels.begin(), levels.end());
            }
        }
        for (size_t first = 0; first < deviations.size(); first += mean.size()) {
            for (size_t band = 0; band < mean.size(); ++band)
                mean[band] += deviations[first + band] / static_cast<double>(count);
        }
        for (size_t first = 0; first < deviations.size(); first += mean.size()) {
            for (size_t band = 0; band < mean.size(); ++band)
                deviations[first + band] -= mean[band];
        }
    }

    /// So few windows give a rough estimate, so each band borrows from its neighbours.
    [[nodiscard]] std::vector<double> variancesOfMean(const BandView& view) const
    {
        std::vector<double> squares(mean.size());
        for (size_t first = 0; first < deviations.size(); first += mean.size()) {
            for (size_t band = 0; band < mean.size(); ++band)
                squares[band] += deviations[first + band] * deviations[first + band];
        }
        constexpr size_t reach = 2;
        std::vector<double> variances(mean.size());
        for (size_t index = 0; index < mean.size(); ++index) {
            const size_t band = index % view.bands();
            const size_t below = std::min(band, reach);
            const std::span near =
                std::span(squares).subspan(index - below, below + std::min(view.bands() - band, reach + 1));
            variances[index] = std::accumulate(near.begin(), near.end(), 0.0) /
                               static_cast<double>(near.size() * (view.windows - 1)) / view.independentWindows;
        }
        return variances;
    }
};

} // namespace

Signature meanOf(const std::vector<const Signature*>& signatures)
{
    Signature mean{.segments = signatures.size()};
    for (const auto member : {&Signature::bands, &Signature::variances, &Signature::levels}) {
        std::vector<double>& sums = mean.*member;
        sums.resize((signatures.front()->*member).size());
        for (const Signature* signature : signatures)
            std::ranges::transform(sums, signature->*member, sums.begin(), std::plus<>());
        for (double& sum : sums)
            sum /= static_cast<double>(signatures.size());
    }
    return mean;
}

double varianceOfDifference(size_t aSegments, size_t bSegments)
{
    return 1.0 / static_cast<double>(aSegments) + 1.0 / static_cast<double>(bSegments);
}

BandSpace::BandSpace(const std::vector<Example>& examples, BandLayout layout) : m_layout(std::move(layout))
{
    std::vector<double> speeds;
    speeds.reserve(examples.size());
    for (const Example& example : examples)
        speeds.push_back(example.features.shaftRpm.value_or(1.0));
    m_typicalRpm = median(std::move(speeds));

    // More would not change the covariance.
    const size_t used = std::min<size_t>(examples.size(), 1000);
    for (size_t view = 0; view < m_layout.views.size(); ++view) {
        std::vector<double> deviations;
        for (size_t number = 0; number < used; ++number) {
            const Windows windows(examples[number * examples.size() / used].features, m_layout, view);
            deviations.insert(deviations.end(), windows.deviations.begin(), windows.deviations.end());
        }
        constexpr double shrinkage = 0.4;
        m_whiteners.emplace_back(deviations, deviations.size() / used / m_layout.views[view].windows, shrinkage,
                                 leastVariance);
    }
}

double BandSpace::levelOfSpeed(std::optional<double> shaftRpm) const
{
    return shaftRpm ? 2 * std::log(*shaftRpm / m_typicalRpm) : 0.0;
}

Signature BandSpace::signatureOf(const SegmentFeatures& features) const
{
    const double excess = levelOfSpeed(features.shaftRpm);
    Signature signature;
    for (size_t view = 0; view < m_layout.views.size(); ++view) {
        const Windows windows(features, m_layout, view);
        for (const double level : windows.mean)
            signature.bands.push_back(level - excess);
        std::ranges::copy(windows.variancesOfMean(m_layout.views[view]), std::back_inserter(signature.variances));
    }
    for (const auto& channel : features.channels) {
        for (const double level : channel[BandFeatures].slice(m_layout.levels()))
            signature.levels.push_back(level - excess);
    }
    return signature;
}

BandSpace::Point BandSpace::place(const Signature& signature) const
{
    const size_t first = signature.levels.size() / m_layout.levels().count * m_layout.views[0].bands();
    const std::span bands = signature.bands;
    return {m_whiteners[0](bands.first(first)), m_whiteners[1](bands.subspan(first))};
}

double BandSpace::noise() const
{
    return std::midpoint(m_whiteners[0].noise() / m_layout.views[0].independentWindows,
                         m_whiteners[1].noise() / m_layout.views[1].independentWindows);
}

double BandSpace::beyondChance(const Point& a, size_t aSegments, const Point& b, size_t bSegments) const
{
    const double square = std::pow(distanceBetween(a, b), 2);
    const double byChance = noise() * varianceOfDifference(aSegments, bSegments);
    return std::sqrt(std::max(square - byChance, square / 100));
}

double distanceBetween(const BandSpace::Point& a, const BandSpace::Point& b)
{
    return std::sqrt(std::midpoint(squaredDistance(a[0], b[0]), squaredDistance(a[1], b[1])));
}

double squaredDistance(const std::vector<double>& a, const std::vector<double>& b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0, std::plus<>(),
                                 [](double x, double y) { return (x - y) * (x - y); });
}

} // namespace modescope
