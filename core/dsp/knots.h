#pragma once

#include <cstddef>
#include <cstdint>

namespace modescope {

/// The knots of both envelopes in one list. Maxima and minima alternate, so knots k and k + 2 belong to the same
/// envelope. The first and the last sample are knots of both, and so stand twice: the extrema are knots 2 to count - 3.
template <typename Sample>
struct Knots {
    /// Positions are fixed-point numbers. A float could not tell apart the samples of a long signal.
    static constexpr int fractionBits = 4;
    static constexpr int32_t perSample = 1 << fractionBits;

    /// Room before and after the list, which the vector loops may read and write.
    static constexpr ptrdiff_t margin = 32;

    /// Samples are taken in groups as large as the widest vector, so that nothing depends on the actual width.
    static constexpr size_t group = 16;

    int32_t* positions = nullptr;
    Sample* values = nullptr;
    ptrdiff_t count = 0;

    /// A word for each group. Bit i of them all says that an extremum lies after sample i, and not after the next.
    uint16_t* marks = nullptr;

    [[nodiscard]] ptrdiff_t extrema() const { return count - 4; }
};

/// How far apart the knots usually are. It chooses the quickest loop, and never changes a result.
enum class Gaps { Short, Medium, Long };

[[nodiscard]] inline Gaps usualGaps(size_t samples, ptrdiff_t knots)
{
    const auto count = static_cast<size_t>(knots);
    return samples < 5 * count ? Gaps::Short : samples < 48 * count ? Gaps::Medium : Gaps::Long;
}

} // namespace modescope
