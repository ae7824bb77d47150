#pragma once

#include <cstdint>
#include <span>

namespace modescope {

/// White Gaussian noise of unit variance. Sample i depends on the seed, the stream and i alone:
/// not on the length, the thread or the vector width.
void fillWithNoise(std::span<float> noise, uint32_t seed, uint32_t stream);

} // namespace modescope
