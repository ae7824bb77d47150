#include "support/signals.h"

#include <hwy/targets.h>

#include <QScopeGuard>

#include <cmath>
#include <limits>
#include <numbers>
#include <random>

namespace modescope::test {

Values generated(size_t count, const std::function<double(double)>& valueAt)
{
    Values values(count);
    for (size_t i = 0; i < count; ++i)
        values[i] = valueAt(static_cast<double>(i));
    return values;
}

Values tone(size_t count, double cyclesPerSample, double amplitude)
{
    return generated(count, [=](double i) { return amplitude * std::sin(2 * std::numbers::pi * cyclesPerSample * i); });
}

Values noise(size_t count, unsigned seed, double deviation)
{
    std::mt19937 generator(seed);
    std::normal_distribution<double> gaussian(0.0, deviation);
    return generated(count, [&](double) { return gaussian(generator); });
}

Values sum(const Values& a, const Values& b)
{
    return generated(a.size(), [&](double i) { return a[static_cast<size_t>(i)] + b[static_cast<size_t>(i)]; });
}

Signal signalOf(Values values, const std::string& unit)
{
    return {Samples(std::move(values)), 12'000.0, unit, {"test.csv", "x"}};
}

double largestDifference(std::span<const double> a, std::span<const double> b)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    double largest = a.size() == b.size() ? 0.0 : infinity;
    for (size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        largest = std::isnan(a[i] - b[i]) ? infinity : std::max(largest, std::abs(a[i] - b[i]));
    return largest;
}

double rmsDifference(std::span<const double> a, std::span<const double> b)
{
    double squares = 0.0;
    for (size_t i = 0; i < a.size(); ++i)
        squares += (a[i] - b[i]) * (a[i] - b[i]);
    return std::sqrt(squares / static_cast<double>(a.size()));
}

void forEachInstructionSet(const std::function<void()>& check)
{
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
}

} // namespace modescope::test
