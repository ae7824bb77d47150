// Turns the bits of a mask into lane numbers. Highway includes this once for each instruction set.
#if defined(MODESCOPE_DSP_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MODESCOPE_DSP_LANES_INL_H
#undef MODESCOPE_DSP_LANES_INL_H
#else
#define MODESCOPE_DSP_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace modescope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A table has a row for each mask of this many lanes. A wider vector is two halves.
inline constexpr size_t tableLanes = 8;

/// Halves must have a known size, which those of scalable vectors do not.
template <typename T>
using SampleTag = hn::CappedTag<T, HWY_HAVE_SCALABLE ? tableLanes : 2 * tableLanes>;

template <typename T>
struct LaneTables {
    static constexpr size_t lanes = std::min(tableLanes, hn::MaxLanes(SampleTag<T>()));
    static constexpr size_t masks = size_t{1} << lanes;

    HWY_ALIGN hwy::MakeSigned<T> bitsBelow[masks][lanes] = {};
    HWY_ALIGN uint8_t bytesOfBitsBelow[masks][lanes * sizeof(T)] = {};
    HWY_ALIGN int32_t setLanes[masks][lanes] = {};

    constexpr LaneTables()
    {
        for (size_t mask = 0; mask < masks; ++mask) {
            for (size_t lane = 0, count = 0; lane < lanes; ++lane) {
                bitsBelow[mask][lane] = static_cast<int32_t>(count);
                for (size_t byte = 0; byte < sizeof(T); ++byte)
                    bytesOfBitsBelow[mask][lane * sizeof(T) + byte] = static_cast<uint8_t>(count * sizeof(T) + byte);
                if ((mask >> lane & 1) != 0)
                    setLanes[mask][count++] = static_cast<int32_t>(lane);
            }
        }
    }
};

template <typename T>
inline constexpr LaneTables<T> laneTables;

template <typename D>
HWY_INLINE size_t bitsOf(D d, hn::Mask<D> mask)
{
    std::array<uint8_t, 8> bytes{};
    hn::StoreMaskBits(d, mask, bytes.data());
    return bytes[0] | size_t{bytes[1]} << 8;
}

/// Keeps the compiler from merging a load into the permutation that follows, which halves its speed on AMD's Zen 3.
template <typename V>
HWY_INLINE V inRegister(V vector)
{
#if HWY_TARGET == HWY_AVX2 && HWY_COMPILER_GCC
    asm("" : "+x"(vector.raw));
#endif
    return vector;
}

/// For each lane, how many of the bits below its own are set.
template <typename T, typename DI>
HWY_INLINE hn::Vec<DI> countBitsBelow(DI di, size_t bits)
{
    if constexpr (hn::MaxLanes(DI()) <= tableLanes) {
        return hn::Load(di, laneTables<T>.bitsBelow[bits]);
    } else {
        const hn::Half<DI> half;
        const size_t lower = bits % LaneTables<T>::masks;
        const auto upper = hn::Add(countBitsBelow<T>(half, bits >> tableLanes), hn::Set(half, std::popcount(lower)));
        return hn::Combine(di, upper, countBitsBelow<T>(half, lower));
    }
}

/// Calls `use(spread)`. Lane i of `spread(from)` is `from[n]`, where n counts the set bits below bit i.
/// `AreFew` is only a guess at their number.
template <bool AreFew, typename D, typename Use>
HWY_INLINE void withSpreader(D d, size_t bits, Use use)
{
    using T = hn::TFromD<D>;
    // AVX2 moves lanes much faster within blocks of 128 bits than across them.
    if constexpr (AreFew && HWY_TARGET == HWY_AVX2) {
        if (HWY_LIKELY(hwy::PopCount(bits) < 16 / sizeof(T))) {
            const hn::Repartition<uint8_t, D> db;
            const auto bytes = hn::Load(db, laneTables<T>.bytesOfBitsBelow[bits]);
            return use([&](const T* from) HWY_ATTR {
                return hn::BitCast(d, hn::TableLookupBytes(hn::BitCast(db, hn::LoadDup128(d, from)), bytes));
            });
        }
    }
    const auto indices = hn::IndicesFromVec(d, countBitsBelow<T>(hn::RebindToSigned<D>(), bits));
    use([&](const T* from) HWY_ATTR { return hn::TableLookupLanes(inRegister(hn::LoadU(d, from)), indices); });
}

/// The numbers of the lanes whose bits are set, in order. What follows them is unspecified.
template <typename T, typename DI>
HWY_INLINE hn::Vec<DI> setLanes(DI di, size_t bits)
{
    if constexpr (hn::MaxLanes(DI()) <= tableLanes) {
        return hn::Load(di, laneTables<T>.setLanes[bits]);
    } else {
        const std::array<uint8_t, 8> bytes{static_cast<uint8_t>(bits), static_cast<uint8_t>(bits >> 8)};
        return hn::CompressBits(hn::Iota(di, 0), bytes.data());
    }
}

/// Converts 32-bit integers to lanes that may be wider.
template <typename D, typename V>
HWY_INLINE hn::Vec<D> widened(D d, V integers)
{
    if constexpr (sizeof(hn::TFromD<D>) > 4)
        return hn::PromoteTo(d, integers);
    else if constexpr (hwy::IsFloat<hn::TFromD<D>>())
        return hn::ConvertTo(d, integers);
    else
        return integers;
}

} // namespace modescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
