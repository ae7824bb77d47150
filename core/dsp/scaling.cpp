#include "dsp/scaling.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/scaling.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace modescope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Values are dealt out to this many running results at any vector width, so that the width changes no sum.
constexpr size_t hands = 16;
using Hands = std::array<double, hands>;
using D = hn::CappedTag<double, hands>;

/// Folds the samples into the hands by `step(hand, samples)`. `neutral` fills up the last round.
template <typename Step>
HWY_INLINE Hands dealt(std::span<const double> samples, double neutral, Step step)
{
    const D d;
    Hands results{};
    const auto round = [&](const double* values) HWY_ATTR {
        HWY_UNROLL(8)
        for (size_t i = 0; i < hands; i += hn::Lanes(d))
            hn::StoreU(step(hn::LoadU(d, results.data() + i), hn::LoadU(d, values + i)), d, results.data() + i);
    };
    for (; samples.size() >= hands; samples = samples.subspan(hands))
        round(samples.data());
    Hands last;
    std::fill(std::ranges::copy(samples, last.begin()).out, last.end(), neutral);
    round(last.data());
    return results;
}

double peakOf(std::span<const double> samples)
{
    return std::ranges::max(
        dealt(samples, 0.0, [](auto peak, auto value) HWY_ATTR { return hn::Max(peak, hn::Abs(value)); }));
}

double meanOf(std::span<const double> samples, double scale)
{
    // Counted from the first sample, so that a constant comes out exactly.
    const double first = samples.front() * scale;
    const Hands sums = dealt(samples, samples.front(), [=](auto sum, auto value) HWY_ATTR {
        return hn::Add(sum, hn::Sub(hn::Mul(value, hn::Set(D(), scale)), hn::Set(D(), first)));
    });
    return first + std::accumulate(sums.begin(), sums.end(), 0.0) / static_cast<double>(samples.size());
}

void windowEach(std::span<const double> samples, double scale, const double* weights, double* HWY_RESTRICT result)
{
    const double mean = meanOf(samples, scale);
    for (size_t i = 0; i < samples.size(); ++i)
        result[i] = (samples[i] * scale - mean) * weights[i];
}

void gatherEach(std::span<const Complex> bins, bool keepsLargest, double* HWY_RESTRICT powers)
{
    for (size_t i = 0; i < bins.size(); ++i) {
        const double power = std::norm(bins[i]);
        powers[i] = keepsLargest ? std::max(powers[i], power) : powers[i] + power;
    }
}

void rootOfEach(std::span<double> values, double gain)
{
    const D d;
    size_t i = 0;
    for (; i + hn::Lanes(d) <= values.size(); i += hn::Lanes(d))
        hn::StoreU(hn::Mul(hn::Set(d, gain), hn::Sqrt(hn::LoadU(d, &values[i]))), d, &values[i]);
    for (; i < values.size(); ++i)
        values[i] = gain * std::sqrt(values[i]);
}

} // namespace modescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modescope {

HWY_EXPORT(peakOf);
HWY_EXPORT(meanOf);
HWY_EXPORT(windowEach);
HWY_EXPORT(gatherEach);
HWY_EXPORT(rootOfEach);

double safeScale(std::span<const double> samples)
{
    const double peak = HWY_DYNAMIC_DISPATCH(peakOf)(samples);
    return peak == 0 ? 1.0 : std::ldexp(1.0, -std::max(std::ilogb(peak), std::numeric_limits<double>::min_exponent));
}

double scaledMean(std::span<const double> samples, double scale)
{
    return HWY_DYNAMIC_DISPATCH(meanOf)(samples, scale);
}

void applyWindow(std::span<const double> samples, double scale, std::span<const double> weights,
                 std::span<double> result)
{
    HWY_DYNAMIC_DISPATCH(windowEach)(samples, scale, weights.data(), result.data());
}

void gatherPowers(std::span<const Complex> bins, bool keepsLargest, std::span<double> powers)
{
    HWY_DYNAMIC_DISPATCH(gatherEach)(bins, keepsLargest, powers.data());
}

void takeRoots(std::span<double> values, double gain)
{
    HWY_DYNAMIC_DISPATCH(rootOfEach)(values, gain);
}

} // namespace modescope
#endif
