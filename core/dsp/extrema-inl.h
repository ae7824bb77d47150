// Finds the knots of the envelopes. Highway includes this once for each instruction set.
#if defined(MODESCOPE_DSP_EXTREMA_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MODESCOPE_DSP_EXTREMA_INL_H
#undef MODESCOPE_DSP_EXTREMA_INL_H
#else
#define MODESCOPE_DSP_EXTREMA_INL_H
#endif

#include "dsp/grid.h"
#include "dsp/knots.h"
#include "dsp/lanes-inl.h"

#include <hwy/highway.h>

#include <algorithm>
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace modescope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Lists the samples at which the signal starts or stops rising. Returns whether any two neighbours were equal.
template <bool AreRare, typename T>
bool listTurns(const T* HWY_RESTRICT x, size_t size, Knots<T>& knots)
{
    constexpr size_t group = Knots<T>::group;
    const SampleTag<T> d;
    const hn::RebindToSigned<decltype(d)> di;
    const hn::Rebind<int32_t, decltype(d)> dp;
    const size_t lanes = hn::Lanes(d);
    int32_t* HWY_RESTRICT positions = knots.positions;
    T* HWY_RESTRICT values = knots.values;
    uint16_t* HWY_RESTRICT marks = knots.marks;
    size_t count = 2;
    auto ties = hn::FirstN(d, x[0] == x[1] ? 1 : 0);
    auto position = hn::Set(dp, Knots<T>::perSample);

    const auto scanGroup = [&](size_t first, auto inside) HWY_ATTR {
        size_t groupBits = 0;
        HWY_UNROLL(4)
        for (size_t offset = 0; offset < group; offset += lanes) {
            const size_t i = first + offset;
            const auto here = hn::LoadU(d, x + i + 1);
            const auto next = hn::LoadU(d, x + i + 2);
            const size_t bits = bitsOf(d, inside(hn::Xor(hn::Gt(here, hn::LoadU(d, x + i)), hn::Gt(next, here)), i));
            ties = hn::Or(ties, inside(hn::Eq(here, next), i));
            if (!AreRare || HWY_UNLIKELY(bits != 0)) {
                const auto turns = setLanes<T>(dp, bits);
                hn::StoreU(hn::Add(position, hn::ShiftLeft<Knots<T>::fractionBits>(turns)), dp, positions + count);
                hn::StoreU(hn::TableLookupLanes(here, hn::IndicesFromVec(d, widened(di, turns))), d, values + count);
                count += hwy::PopCount(bits);
                groupBits |= bits << offset;
            }
            position = hn::Add(position, hn::Set(dp, static_cast<int32_t>(lanes) * Knots<T>::perSample));
        }
        *marks++ = static_cast<uint16_t>(groupBits);
    };
    const size_t inner = size - 2;
    size_t first = 0;
    for (; first + group <= inner; first += group)
        scanGroup(first, [](auto mask, size_t) HWY_ATTR { return mask; });
    scanGroup(first,
              [&](auto mask, size_t i) HWY_ATTR { return hn::And(mask, hn::FirstN(d, inner - std::min(i, inner))); });

    knots.count = static_cast<ptrdiff_t>(count) + 2;
    return !hn::AllFalse(d, ties);
}

/// Moves each turn on a plateau to the plateau's middle, and drops those on a mere shelf or at an end.
template <typename T>
void settlePlateaus(const T* x, size_t size, Knots<T>& knots)
{
    constexpr size_t group = Knots<T>::group;
    const auto toggleMark = [&](size_t sample) { knots.marks[sample / group] ^= 1U << sample % group; };
    ptrdiff_t kept = 2;
    for (ptrdiff_t k = 2, end = knots.count - 2; k < end; ++k) {
        const T value = knots.values[k];
        int32_t position = knots.positions[k];
        // In a long signal of floats one tie by chance is usual, and then nearly all turns stay as they are.
        if (const auto turn = static_cast<size_t>(position >> Knots<T>::fractionBits);
            x[turn - 1] == value || x[turn + 1] == value) {
            size_t first = turn, last = turn;
            while (first > 0 && x[first - 1] == value)
                --first;
            while (last + 1 < size && x[last + 1] == value)
                ++last;
            toggleMark(turn - 1);
            if (first == 0 || last + 1 == size || (x[first - 1] < value) != (x[last + 1] < value))
                continue;
            toggleMark((first + last - 1) / 2);
            position = static_cast<int32_t>(first + last) * (Knots<T>::perSample / 2);
        }
        knots.positions[kept] = position;
        knots.values[kept++] = value;
    }
    knots.count = kept + 2;
}

/// On a halved grid the true extremum lies between the points: takes the vertex of the parabola through three.
/// The marks stay: within half a point of a knot, the cubics on its two sides hardly differ.
inline void refineByParabola(const float* HWY_RESTRICT x, size_t size, Knots<float>& knots)
{
    using T = float;
    const hn::ScalableTag<T> d;
    const hn::RebindToSigned<decltype(d)> di;
    ptrdiff_t end = knots.count - 2;
    if (end > 2 && (knots.positions[end - 1] >> Knots<T>::fractionBits) == static_cast<int32_t>(size - 2))
        --end; // its three points are not evenly spaced
    for (ptrdiff_t k = 2; k < end; k += static_cast<ptrdiff_t>(hn::Lanes(d))) {
        const auto inside = hn::FirstN(di, static_cast<size_t>(end - k));
        const auto position = hn::LoadU(di, knots.positions + k);
        const auto index = hn::IfThenElse(inside, hn::ShiftRight<Knots<T>::fractionBits>(position), hn::Set(di, 1));
        const auto value = hn::LoadU(d, knots.values + k);
        const auto before = hn::Sub(hn::GatherIndex(d, x, hn::Sub(index, hn::Set(di, 1))), value);
        const auto after = hn::Sub(hn::GatherIndex(d, x + 1, index), value);
        const auto refine = hn::And(hn::RebindMask(d, inside), hn::Gt(hn::Mul(before, after), hn::Zero(d)));
        const auto tilt = hn::IfThenElseZero(refine, hn::Sub(before, after));
        const auto twiceOffset = hn::Div(tilt, hn::IfThenElse(refine, hn::Add(before, after), hn::Set(d, 1)));
        const auto shift = hn::NearestInt(hn::Mul(twiceOffset, hn::Set(d, T(Knots<T>::perSample) / 2)));
        hn::StoreU(hn::Add(position, shift), di, knots.positions + k);
        hn::StoreU(hn::NegMulAdd(hn::Mul(tilt, twiceOffset), hn::Set(d, T(0.125)), value), d, knots.values + k);
    }
}

/// An end knot takes the straight line through its envelope's nearest two extrema if that is more extreme.
template <typename T>
void placeEndKnots(const T* x, Grid grid, Knots<T>& knots)
{
    const auto lastPosition = static_cast<int32_t>(std::ceil(grid.lastPosition() * Knots<T>::perSample));
    const bool evenKnotsAreMaxima = knots.extrema() > 0 && knots.values[2] > x[0];
    const auto place = [&](ptrdiff_t k, ptrdiff_t inward, int32_t position, T sample) {
        const ptrdiff_t near = k + inward;
        const ptrdiff_t far = near + inward;
        if (far >= 2 && far < knots.count - 2) {
            const T reach = T(position - knots.positions[near]) / T(knots.positions[far] - knots.positions[near]);
            const T line = knots.values[near] + reach * (knots.values[far] - knots.values[near]);
            sample = (k % 2 == 0) == evenKnotsAreMaxima ? std::max(sample, line) : std::min(sample, line);
        }
        knots.positions[k] = position;
        knots.values[k] = sample;
    };
    for (const ptrdiff_t envelope : {0, 1}) {
        place(envelope, 2, 0, x[0]);
        place(knots.count - 1 - envelope, -2, lastPosition, x[grid.size() - 1]);
    }
}

template <typename T>
void findKnots(const T* x, Grid grid, Knots<T>& knots)
{
    // The knots of the last sift are a good guess at those of this one.
    const bool areRare = usualGaps(grid.size(), knots.count) == Gaps::Long;
    if (areRare ? listTurns<true>(x, grid.size(), knots) : listTurns<false>(x, grid.size(), knots))
        settlePlateaus(x, grid.size(), knots);
    if constexpr (std::is_same_v<T, float>) {
        if (grid.level > 0)
            refineByParabola(x, grid.size(), knots);
    }
    placeEndKnots(x, grid, knots);
}

} // namespace modescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
