#pragma once

#include "base/progress.h"
#include "dsp/memory.h"
#include "dsp/sifter.h"

#include <functional>
#include <span>

namespace modescope {

enum class StopRule { FixedSifts, SNumber, Cauchy };

/// When the sifting of one mode ends.
struct Sifting {
    StopRule rule = StopRule::FixedSifts;
    int sifts = 10;
    int sNumber = 4;
    double cauchyLimit = 0.2;
};

/// The empirical mode decomposition (Huang et al. 1998), with the memory for any number of signals of one length.
/// In float, slow modes are sifted on coarser grids. Both shortcuts are sound only under added noise.
template <typename Sample>
class Emd {
public:
    /// The values last only for the call.
    using ModeSink = std::function<void(size_t number, std::span<const Sample> values, Grid grid)>;

    Emd(size_t signalLength, Sifting sifting);

    /// To be filled before each run(), which leaves it changed.
    [[nodiscard]] std::span<Sample> input() { return {m_residue.data(), m_signalLength}; }

    /// Hands over up to `modes` modes, fastest first. Fewer come if the rest has no oscillation left.
    void run(size_t modes, const ModeSink& sink, const Progress& progress);

private:
    /// Expects the residue's extrema to have been found. Leaves the mode in m_mode.
    void sift(Grid grid, size_t extrema, const Progress& progress);

    size_t m_signalLength;
    Sifting m_sifting;
    Sifter<Sample> m_sifter;
    AlignedVector<Sample> m_residue;
    AlignedVector<Sample> m_mode;
    AlignedVector<Sample> m_previous; ///< Only for the Cauchy rule.
};

extern template class Emd<float>;
extern template class Emd<double>;

} // namespace modescope
