#include "dsp/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>

namespace modescope {

Statistics statisticsOf(std::span<const double> samples)
{
    auto finite = samples | std::views::filter([](double value) { return std::isfinite(value); });
    if (finite.empty())
        return {};
    Statistics result{.minimum = finite.front(), .maximum = finite.front()};
    for (const double value : finite) {
        result.minimum = std::min(result.minimum, value);
        result.maximum = std::max(result.maximum, value);
        ++result.count;
    }
    const auto count = static_cast<double>(result.count);
    if (result.isConstant()) {
        result.mean = result.minimum;
        result.rms = result.peak();
        return result;
    }

    // A power of two, so scaling rounds nothing.
    const double scale =
        std::ldexp(1.0, -std::max(std::ilogb(result.peak()), std::numeric_limits<double>::min_exponent));
    double sum = 0.0;
    for (const double value : finite)
        sum += value * scale;
    const double mean = sum / count;
    double squares = 0.0;
    double fourthPowers = 0.0;
    for (const double value : finite) {
        const double square = (value * scale - mean) * (value * scale - mean);
        squares += square;
        fourthPowers += square * square;
    }
    result.mean = mean / scale;
    result.deviation = std::sqrt(squares / count) / scale;
    result.rms = std::hypot(result.mean, result.deviation);
    result.kurtosis = count * fourthPowers / (squares * squares);
    return result;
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
