#pragma once

#include "dsp/grid.h"
#include "dsp/knots.h"

#include <memory>

namespace modescope {

/// One step of sifting, in float or double, on the widest vectors that the processor has.
/// docs/methods.md gives the rules for plateaus and ends. Only floats may be on a halved grid.
template <typename Sample>
class Sifter {
public:
    /// Sample arrays need this many initialised elements beyond their grid, which are read and overwritten.
    static constexpr size_t padding = 2 * Knots<Sample>::group;
    /// Keeps the fixed-point positions within 32 bits.
    static constexpr size_t longestSignal = 130'000'000;

    explicit Sifter(size_t signalLength);

    /// Finds the extrema of `values` for the next subtractMeanEnvelope(), and returns how many there are.
    size_t findExtrema(const Sample* values, Grid grid);

    /// `result` may be `values`.
    void subtractMeanEnvelope(const Sample* values, Sample* result, Grid grid);

    /// Whether every maximum found is above zero and every minimum below.
    [[nodiscard]] bool extremaStraddleZero() const;

private:
    // Uninitialised, so that only the part that the extrema fill takes up memory.
    std::unique_ptr<int32_t[]> m_positions;
    std::unique_ptr<Sample[]> m_values;
    std::unique_ptr<uint16_t[]> m_marks;
    Knots<Sample> m_knots;
};

extern template class Sifter<float>;
extern template class Sifter<double>;

} // namespace modescope
