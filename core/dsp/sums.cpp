#include "dsp/sums.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/sums.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace modescope::HWY_NAMESPACE {

/// The compiler turns this loop into each instruction set's vectors.
template <typename Sum, typename Value>
void addEach(Sum* HWY_RESTRICT sum, std::span<const Value> values, Sum gain)
{
    for (size_t i = 0; i < values.size(); ++i)
        sum[i] += gain * values[i];
}

template <typename Value>
void addToDoubles(double* sum, std::span<const Value> values, double gain)
{
    addEach(sum, values, gain);
}

void addToFloats(float* sum, std::span<const float> values, float gain)
{
    addEach(sum, values, gain);
}

} // namespace modescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modescope {

void addScaled(std::span<double> sum, std::span<const double> values, double gain)
{
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(addToDoubles<double>)(sum.data(), values, gain);
}

void addScaled(std::span<double> sum, std::span<const float> values, double gain)
{
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(addToDoubles<float>)(sum.data(), values, gain);
}

void addScaled(std::span<float> sum, std::span<const float> values, float gain)
{
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(addToFloats)(sum.data(), values, gain);
}

} // namespace modescope
#endif
