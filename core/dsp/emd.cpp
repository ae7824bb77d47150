#include "dsp/emd.h"

#include "dsp/sums.h"

#include <algorithm>

namespace modescope {
namespace {

/// Halving leaves 7 points to an extremum. At 4, the modes are biased.
constexpr size_t pointsPerExtremumToHalve = 14;
constexpr size_t smallestGridToHalve = 128;

/// The stopping rules need not converge.
constexpr int mostSifts = 1000;

/// The energy of what a sift removed, relative to that of what it started from.
template <typename Sample>
double relativeChange(const Sample* before, const Sample* after, size_t size)
{
    double change = 0.0;
    double energy = 0.0;
    for (size_t i = 0; i < size; ++i) {
        const double difference = before[i] - after[i];
        change += difference * difference;
        energy += static_cast<double>(before[i]) * before[i];
    }
    return change / energy;
}

} // namespace

template <typename Sample>
Emd<Sample>::Emd(size_t signalLength, Sifting sifting)
    : m_signalLength(signalLength),
      m_sifting(sifting),
      m_sifter(signalLength),
      m_residue(signalLength + Sifter<Sample>::padding),
      m_mode(m_residue.size()),
      m_previous(sifting.rule == StopRule::Cauchy ? m_residue.size() : 0)
{
}

template <typename Sample>
void Emd<Sample>::run(size_t modes, const ModeSink& sink, const Progress& progress)
{
    Grid grid{m_signalLength};
    for (size_t number = 0; number < modes; ++number) {
        size_t extrema = m_sifter.findExtrema(m_residue.data(), grid);
        while (std::is_same_v<Sample, float> &&
               grid.size() >= std::max(smallestGridToHalve, pointsPerExtremumToHalve * extrema)) {
            halve(m_residue.data(), grid);
            grid = grid.halved();
            extrema = m_sifter.findExtrema(m_residue.data(), grid);
        }
        if (extrema < 2)
            return progress.advance(static_cast<double>(modes - number) / static_cast<double>(modes));
        sift(grid, extrema, progress);
        const std::span<const Sample> mode(m_mode.data(), grid.size());
        addScaled(std::span(m_residue), mode, Sample{-1});
        sink(number, mode, grid);
        progress.advance(1.0 / static_cast<double>(modes));
    }
}

template <typename Sample>
void Emd<Sample>::sift(Grid grid, size_t extrema, const Progress& progress)
{
    const int sifts = m_sifting.rule == StopRule::FixedSifts ? m_sifting.sifts : mostSifts;
    const Sample* before = m_residue.data();
    int steadySifts = 0;
    for (int done = 1;; ++done) {
        progress.throwIfCancelled();
        m_sifter.subtractMeanEnvelope(before, m_mode.data(), grid);
        if (done >= sifts)
            return;
        if (m_sifting.rule == StopRule::Cauchy &&
            relativeChange(before, m_mode.data(), grid.size()) < m_sifting.cauchyLimit)
            return;
        const size_t found = m_sifter.findExtrema(m_mode.data(), grid);
        steadySifts = std::max(found, extrema) - std::min(found, extrema) <= 1 ? steadySifts + 1 : 0;
        extrema = found;
        if (m_sifting.rule == StopRule::SNumber && steadySifts >= m_sifting.sNumber && m_sifter.extremaStraddleZero())
            return;
        before = m_mode.data();
        if (m_sifting.rule == StopRule::Cauchy)
            std::swap(m_mode, m_previous);
    }
}

template class Emd<float>;
template class Emd<double>;

} // namespace modescope
