#pragma once

#include "base/progress.h"
#include "dsp/sifter.h"

#include <functional>
#include <span>
#include <vector>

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
template <typename Sample>
class Emd {
public:
    /// The values last only for the call.
    using ModeSink = std::function<void(size_t number, std::span<const Sample> values, Grid grid)>;

    /// With `halveGrid`, slow modes are sifted on coarser grids, which is sound only under added noise.
    Emd(size_t signalLength, Sifting sifting, bool halveGrid);

    /// To be filled before each run(), which leaves it changed.
    [[nodiscard]] std::span<Sample> input() { return {m_residue.data(), m_signalLength}; }

    /// Hands over up to `modes` modes, fastest first. Fewer come if the rest has no oscillation left.
    void run(size_t modes, const ModeSink& sink, const Progress& progress);

private:
    /// Expects the residue's extrema to have been found. Leaves the mode in m_mode.
    void sift(Grid grid, size_t extrema, const Progress& progress);

    size_t m_signalLength;
    Sifting m_sifting;
    bool m_halveGrid;
    Sifter<Sample> m_sifter;
    std::vector<Sample> m_residue;
    std::vector<Sample> m_mode;
    std::vector<Sample> m_previous;
};

extern template class Emd<float>;
extern template class Emd<double>;

} // namespace modescope
