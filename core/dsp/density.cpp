#include "dsp/density.h"

#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace modescope {
namespace {

constexpr double pointsPerBandwidth = 4.0;
constexpr double kernelReach = 5.0; // in bandwidths
/// Bounds the grid when a few impacts lie thousands of bandwidths out.
constexpr double mostPoints = 4096.0;

double interquartileRange(std::span<const double> samples)
{
    std::vector<double> values(samples.begin(), samples.end());
    const auto lower = values.begin() + std::ssize(values) / 4;
    const auto upper = values.end() - 1 - std::ssize(values) / 4;
    std::nth_element(values.begin(), lower, values.end());
    const double lowerQuartile = *lower;
    std::nth_element(lower, upper, values.end());
    return *upper - lowerQuartile;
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

double silvermanBandwidth(std::span<const double> samples, double deviation)
{
    const double quartileSpread = interquartileRange(samples) / 1.34;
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
    const double bandwidth = bandwidthFactor * silvermanBandwidth(samples, statistics.deviation);
    const double step = std::max(bandwidth / pointsPerBandwidth, range / mostPoints);
    std::vector<double> bins(static_cast<size_t>(range / step) + 2);
    for (const double sample : samples) {
        const double position = (sample - statistics.minimum) / step;
        const auto bin = static_cast<size_t>(position);
        const double past = position - static_cast<double>(bin);
        bins[bin] += 1 - past;
        bins[bin + 1] += past;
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
