#include "dsp/noise.h"

#include <algorithm>
#include <array>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/noise.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace modescope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t halfBlock = 16;
using D = hn::CappedTag<float, halfBlock>;
using DU = hn::RebindToUnsigned<D>;

/// The finaliser of MurmurHash3: every bit of the input flips every bit of the output half of the time.
HWY_INLINE hn::Vec<DU> mixed(hn::Vec<DU> bits)
{
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(DU(), 0x85ebca6bU));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<13>(bits)), hn::Set(DU(), 0xc2b2ae35U));
    return hn::Xor(bits, hn::ShiftRight<16>(bits));
}

/// In (0, 1].
HWY_INLINE hn::Vec<D> uniform(hn::Vec<DU> bits)
{
    const auto whole = hn::ConvertTo(D(), hn::BitCast(hn::RebindToSigned<D>(), hn::ShiftRight<8>(bits)));
    return hn::Mul(hn::Add(whole, hn::Set(D(), 1)), hn::Set(D(), 0x1p-24F));
}

/// Box and Muller's transform of a hashed counter. The cosines fill one half of each block, the sines the other.
void fillBlocks(float* HWY_RESTRICT noise, size_t first, size_t end, uint64_t key)
{
    const D d;
    const DU du;
    for (size_t block = first; block < end; block += 2 * halfBlock, noise += 2 * halfBlock) {
        for (size_t i = 0; i < halfBlock; i += hn::Lanes(d)) {
            const auto counter = hn::Iota(du, static_cast<uint32_t>(block + i));
            const auto keyed = mixed(hn::Add(counter, hn::Set(du, static_cast<uint32_t>(key))));
            const auto bits = mixed(hn::Xor(keyed, hn::Set(du, static_cast<uint32_t>(key >> 32))));
            const auto radius = hn::Sqrt(hn::Abs(hn::Mul(hn::Set(d, 2), hn::Log(d, uniform(bits)))));
            const auto angle = hn::Mul(uniform(mixed(hn::Add(bits, keyed))), hn::Set(d, 2 * std::numbers::pi_v<float>));
            auto sine = hn::Zero(d);
            auto cosine = hn::Zero(d);
            hn::SinCos(d, angle, sine, cosine);
            hn::StoreU(hn::Mul(radius, cosine), d, noise + i);
            hn::StoreU(hn::Mul(radius, sine), d, noise + halfBlock + i);
        }
    }
}

void fillNoise(std::span<float> noise, uint64_t key)
{
    std::array<float, 2 * halfBlock> tail{};
    const size_t whole = noise.size() - noise.size() % tail.size();
    fillBlocks(noise.data(), 0, whole, key);
    fillBlocks(tail.data(), whole, noise.size(), key);
    std::copy_n(tail.begin(), noise.size() - whole, noise.data() + whole);
}

} // namespace modescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modescope {

HWY_EXPORT(fillNoise);

void fillWithNoise(std::span<float> noise, uint32_t seed, uint32_t stream)
{
    // SplitMix64, so that neighbouring seeds and streams get unrelated keys.
    uint64_t key = ((uint64_t{seed} << 32) | stream) + 0x9e3779b97f4a7c15U;
    key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9U;
    key = (key ^ (key >> 27)) * 0x94d049bb133111ebU;
    HWY_DYNAMIC_DISPATCH(fillNoise)(noise, key ^ (key >> 31));
}

} // namespace modescope
#endif
