#pragma once

#include <span>

namespace modescope {

// Each adds `gain` times the values to the start of `sum`, on the widest vectors that the processor has.
void addScaled(std::span<double> sum, std::span<const double> values, double gain = 1.0);
void addScaled(std::span<double> sum, std::span<const float> values, double gain = 1.0);
void addScaled(std::span<float> sum, std::span<const float> values, float gain);

} // namespace modescope
