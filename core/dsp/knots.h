#pragma once

#include <hwy/aligned_allocator.h>

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

namespace modescope {

/// Uninitialised, aligned for any vector.
template <typename T>
hwy::AlignedFreeUniquePtr<T[]> allocateAligned(size_t count)
{
    auto memory = hwy::AllocateAligned<T>(count);
    if (!memory)
        throw std::bad_alloc();
    return memory;
}

/// The knots of both envelopes in one list. Maxima and minima alternate, so knots k and k + 2 belong to the same
/// envelope. The first and the last sample are knots of both, and so stand twice: the extrema are knots 2 to count - 3.
template <typename Sample>
struct Knots {
    /// As wide as a sample, so that one mask serves vectors of both.
    using Position = std::conditional_t<sizeof(Sample) == 4, int32_t, int64_t>;

    /// Positions are fixed-point numbers. A float could not tell apart the samples of a long signal.
    static constexpr int fractionBits = 4;
    static constexpr Position perSample = 1 << fractionBits;

    /// Room before and after the list, which the vector loops may read and write.
    static constexpr size_t margin = 512;

    Position* positions = nullptr;
    Sample* values = nullptr;
    ptrdiff_t count = 0;

    [[nodiscard]] ptrdiff_t extrema() const { return count - 4; }
};

} // namespace modescope
