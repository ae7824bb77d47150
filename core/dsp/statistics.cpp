#include "dsp/statistics.h"

#include "dsp/scaling.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace modescope {

namespace {

/// Calls `visit(lane, value)` with the values dealt out to four lanes, whose sums need not wait for each other.
constexpr size_t lanes = 4;
using Lanes = std::array<double, lanes>;

template <typename Visit>
void deal(std::span<const double> samples, Visit visit)
{
    size_t i = 0;
    for (; i + lanes <= samples.size(); i += lanes) {
        for (size_t lane = 0; lane < lanes; ++lane)
            visit(lane, samples[i + lane]);
    }
    for (; i < samples.size(); ++i)
        visit(0, samples[i]);
}

double total(const Lanes& sums)
{
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

} // namespace

Statistics statisticsOf(std::span<const double> samples)
{
    if (samples.empty())
        return {};
    Lanes lows, highs, zeroIfFinite{};
    lows.fill(samples.front());
    highs = lows;
    deal(samples, [&](size_t lane, double value) {
        lows[lane] = std::min(lows[lane], value);
        highs[lane] = std::max(highs[lane], value);
        zeroIfFinite[lane] += 0 * value;
    });
    if (total(zeroIfFinite) != 0) {
        std::vector<double> finite;
        std::ranges::copy_if(samples, std::back_inserter(finite), [](double value) { return std::isfinite(value); });
        return statisticsOf(finite);
    }
    Statistics result{.count = samples.size(), .minimum = std::ranges::min(lows), .maximum = std::ranges::max(highs)};
    if (result.isConstant()) {
        result.mean = result.minimum;
        result.rms = result.peak();
        return result;
    }

    // A power of two, so scaling rounds nothing.
    const double scale = safeScale(std::array{result.peak()});
    const auto count = static_cast<double>(samples.size());
    Lanes sums{}, squares{}, fourthPowers{};
    deal(samples, [&](size_t lane, double value) { sums[lane] += value * scale; });
    const double mean = total(sums) / count;
    deal(samples, [&](size_t lane, double value) {
        const double square = (value * scale - mean) * (value * scale - mean);
        squares[lane] += square;
        fourthPowers[lane] += square * square;
    });
    result.mean = mean / scale;
    result.deviation = std::sqrt(total(squares) / count) / scale;
    result.rms = std::hypot(result.mean, result.deviation);
    result.kurtosis = count * total(fourthPowers) / (total(squares) * total(squares));
    return result;
}

double correlation(std::span<const double> a, std::span<const double> b)
{
    const Statistics first = statisticsOf(a);
    const Statistics second = statisticsOf(b);
    if (first.isConstant() || second.isConstant())
        return 0.0;
    double sum = 0.0;
    for (size_t i = 0; i < a.size(); ++i)
        sum += (a[i] - first.mean) / first.deviation * (b[i] - second.mean);
    return sum / second.deviation / static_cast<double>(a.size());
}

double median(std::vector<double> values)
{
    const auto upper = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, upper);
    return values.size() % 2 == 1 ? *upper : std::midpoint(*std::max_element(values.begin(), upper), *upper);
}

double zeroCrossingFrequency(std::span<const double> samples)
{
    size_t crossings = 0;
    for (size_t i = 1; i < samples.size(); ++i)
        crossings += (samples[i - 1] < 0) != (samples[i] < 0) ? 1 : 0;
    return samples.empty() ? 0.0 : static_cast<double>(crossings) / (2.0 * static_cast<double>(samples.size()));
}

} // namespace modescope
