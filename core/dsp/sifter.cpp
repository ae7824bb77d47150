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
    : m_positions(allocateAligned<typename Knots<Sample>::Position>(signalLength + 2 * Knots<Sample>::margin)),
      m_values(allocateAligned<Sample>(signalLength + 2 * Knots<Sample>::margin)),
      m_knots{m_positions.get() + Knots<Sample>::margin, m_values.get() + Knots<Sample>::margin}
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
