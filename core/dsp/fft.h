#pragma once

#include "dsp/memory.h"

#include <complex>

namespace modescope {

/// Aligned, so that one plan serves every array of its length.
template <typename T>
using FftVector = AlignedVector<T>;
using Complex = std::complex<double>;

/// The least even length from `size` on that transforms quickly. It has no prime factor above 7.
[[nodiscard]] size_t fastFftSize(size_t size);

/// Bins 0 to size / 2. Like the other transforms, it is unscaled and may be called from any thread.
[[nodiscard]] FftVector<Complex> realFft(const FftVector<double>& samples);
/// For many transforms of one length: `bins` keeps its memory.
void realFft(const FftVector<double>& samples, FftVector<Complex>& bins);
void inverseFftInPlace(FftVector<Complex>& bins);

} // namespace modescope
