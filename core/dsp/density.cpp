#include "dsp/density.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numeric>

namespace modescope {
namespace {

constexpr double pointsPerBandwidth = 4.0;
constexpr double kernelReach = 5.0; // in bandwidths
/// Bounds the grid when a few impacts lie thousands of bandwidths out.
constexpr double mostPoints = 4096.0;

/// Counting the samples into buckets leaves only the few in two of them to be put in order.
double interquartileRange(std::span<const double> samples, const Statistics& statistics)
{
    constexpr size_t buckets = 256;
    // No quartile lies more than the root of 3 deviations from the mean.
    const double perBucket = 4 * statistics.deviation / buckets;
    const double scale = std::isnormal(perBucket) ? 1 / perBucket : 0.0;
    std::vector<uint8_t> bucketOf(samples.size());
    for (size_t i = 0; i < samples.size(); ++i) {
        const double position = (samples[i] - statistics.mean) * scale + buckets / 2.0;
        bucketOf[i] = static_cast<uint8_t>(std::min(position > 0 ? position : 0.0, buckets - 1.0));
    }
    std::array<size_t, buckets> counts{};
    for (const uint8_t bucket : bucketOf)
        ++counts[bucket];

    const auto ranked = [&](size_t rank) {
        size_t bucket = 0;
        for (; rank >= counts[bucket]; ++bucket)
            rank -= counts[bucket];
        std::vector<double> members(counts[bucket]);
        const uint8_t* next = bucketOf.data();
        for (double& member : members) {
            const auto left = static_cast<size_t>(bucketOf.data() + bucketOf.size() - next);
            next = static_cast<const uint8_t*>(std::memchr(next, static_cast<int>(bucket), left));
            member = samples[static_cast<size_t>(next++ - bucketOf.data())];
        }
        std::ranges::nth_element(members, members.begin() + static_cast<ptrdiff_t>(rank));
        return members[rank];
    };
    return ranked(samples.size() - 1 - samples.size() / 4) - ranked(samples.size() / 4);
}

std::vector<double> gaussianKernel(double deviation, size_t reach)
{
    std::vector<double> kernel(2 * reach + 1);
    for (size_t i = 0; i < kernel.size(); ++i) {
        const double z = (static_cast<double>(i) - static_cast<double>(reach)) / deviation;
        kernel[i] = std::exp(-z * z / 2);
    }
    const double sum = std::accumulate(kernel.begin(), kernel.end(), 0.0);
    for (double& weight : kernel)
        weight /= sum;
    return kernel;
}

} // namespace

std::vector<double> Density::massPerCell(double low, double high, size_t cells) const
{
    std::vector<double> result(cells + 2);
    size_t point = 0;
    double belowPoint = 0.0;
    double belowCell = 0.0;
    for (size_t edge = 0; edge <= cells; ++edge) {
        const double amplitude = std::lerp(low, high, static_cast<double>(edge) / static_cast<double>(cells));
        double belowEdge = amplitude > first ? 1.0 : 0.0;
        if (masses.size() > 1) {
            const double position = std::clamp((amplitude - first) / step, 0.0, static_cast<double>(masses.size() - 1));
            for (; point + 2 < masses.size() && static_cast<double>(point + 1) <= position; ++point)
                belowPoint += (masses[point] + masses[point + 1]) / 2;
            const double past = position - static_cast<double>(point);
            belowEdge = belowPoint + past * (masses[point] + past * (masses[point + 1] - masses[point]) / 2);
        }
        result[edge] = belowEdge - belowCell;
        belowCell = belowEdge;
    }
    result.back() = std::max(0.0, 1.0 - belowCell);
    return result;
}

double silvermanBandwidth(std::span<const double> samples, const Statistics& statistics)
{
    const double deviation = statistics.deviation;
    const double quartileSpread = interquartileRange(samples, statistics) / 1.34;
    const double spread = quartileSpread > 0 ? std::min(deviation, quartileSpread) : deviation;
    return 0.9 * spread * std::pow(static_cast<double>(samples.size()), -0.2);
}

Density kernelDensity(std::span<const double> samples, double bandwidthFactor)
{
    const Statistics statistics = statisticsOf(samples);
    if (statistics.isConstant())
        return {.first = statistics.mean};

    // Binning and then convolving is far cheaper than a sum of kernels at each point.
    const double range = statistics.maximum - statistics.minimum;
    const double bandwidth = bandwidthFactor * silvermanBandwidth(samples, statistics);
    const double step = std::max(bandwidth / pointsPerBandwidth, range / mostPoints);
    std::vector<double> bins(static_cast<size_t>(range / step) + 2);
    for (const double sample : samples) {
        const double position = (sample - statistics.minimum) / step;
        const auto whole = static_cast<int>(position);
        const double past = position - whole;
        double* bin = bins.data() + whole;
        bin[0] += 1 - past;
        bin[1] += past;
    }

    // Sharing a sample between two bins has already spread it by a sixth of a step squared.
    const double deviationInSteps = std::sqrt(std::max(std::pow(bandwidth / step, 2) - 1.0 / 6, 0.01));
    const size_t reach = static_cast<size_t>(kernelReach * deviationInSteps) + 1;
    const std::vector<double> kernel = gaussianKernel(deviationInSteps, reach);
    std::vector<double> smoothed(bins.size() + 2 * reach);
    for (size_t offset = 0; offset < kernel.size(); ++offset) {
        const double weight = kernel[offset] / static_cast<double>(samples.size());
        for (size_t bin = 0; bin < bins.size(); ++bin)
            smoothed[bin + offset] += weight * bins[bin];
    }
    return {.first = statistics.minimum - static_cast<double>(reach) * step,
            .step = step,
            .deviation = statistics.deviation,
            .masses = std::move(smoothed)};
}

} // namespace modescope
