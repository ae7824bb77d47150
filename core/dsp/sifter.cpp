#include "dsp/sifter.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/sifter.cpp"
#include <hwy/foreach_target.h>

#include "dsp/extrema-inl.h"
#include "dsp/mean_envelope-inl.h"

HWY_BEFORE_NAMESPACE();
namespace modescope::HWY_NAMESPACE {

template <typename T>
void subtractMean(const Knots<T>& knots, const T* values, T* result, Grid grid)
{
    MeanEnvelope<T>(knots).subtract(values, result, grid);
}

} // namespace modescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modescope {

template <typename Sample>
Sifter<Sample>::Sifter(size_t signalLength)
    : m_positions(std::make_unique_for_overwrite<int32_t[]>(signalLength + 2 * Knots<Sample>::margin)),
      m_values(std::make_unique_for_overwrite<Sample[]>(signalLength + 2 * Knots<Sample>::margin)),
      m_marks(std::make_unique_for_overwrite<uint16_t[]>(signalLength / Knots<Sample>::group + 1)),
      m_knots{.positions = m_positions.get() + Knots<Sample>::margin,
              .values = m_values.get() + Knots<Sample>::margin,
              .count = static_cast<ptrdiff_t>(signalLength),
              .marks = m_marks.get()}
{
}

template <typename Sample>
size_t Sifter<Sample>::findExtrema(const Sample* values, Grid grid)
{
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(findKnots<Sample>)(values, grid, m_knots);
    return static_cast<size_t>(m_knots.extrema());
}

template <typename Sample>
void Sifter<Sample>::subtractMeanEnvelope(const Sample* values, Sample* result, Grid grid)
{
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(subtractMean<Sample>)(m_knots, values, result, grid);
}

template <typename Sample>
bool Sifter<Sample>::extremaStraddleZero() const
{
    for (ptrdiff_t k = 3; k < m_knots.count - 2; ++k) {
        if (m_knots.values[k - 1] * m_knots.values[k] >= 0)
            return false;
    }
    return true;
}

template class Sifter<float>;
template class Sifter<double>;

} // namespace modescope
#endif
