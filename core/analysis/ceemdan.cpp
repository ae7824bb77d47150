#include "analysis/ceemdan.h"

#include "analysis/trial_pool.h"
#include "dsp/emd.h"
#include "dsp/noise.h"
#include "dsp/statistics.h"
#include "dsp/sums.h"

namespace modescope {
namespace {

using Values = std::vector<double>;

Values whiteNoise(size_t size, int seed, int series)
{
    std::vector<float> noise(size);
    fillWithNoise(noise, static_cast<uint32_t>(seed), static_cast<uint32_t>(series));
    return {noise.begin(), noise.end()};
}

bool oscillates(Values values)
{
    const Grid grid{values.size()};
    values.resize(values.size() + Sifter<double>::padding);
    return Sifter<double>(grid.size()).findExtrema(values.data(), grid) >= 2;
}

/// In double at the full rate: the added modes of noise are smooth, and would not hide the rounding of floats.
class ModeSifter {
public:
    ModeSifter(size_t size, Sifting sifting) : m_emd(size, sifting), m_noiseMode(size) {}

    /// Moves the next mode out of `noise`, for the trials that follow. Returns it.
    const Values& takeNoiseMode(Values& noise, const Progress& progress)
    {
        std::ranges::copy(noise, m_emd.input().begin());
        std::ranges::fill(m_noiseMode, 0.0);
        addFirstMode(m_noiseMode, progress);
        addScaled(noise, m_noiseMode, -1.0);
        return m_noiseMode;
    }

    /// Adds the first mode of `rest` with `gain` times the noise's mode in it.
    void addTrial(Values& sum, const Values& rest, double gain, const Progress& progress)
    {
        std::ranges::copy(rest, m_emd.input().begin());
        addScaled(m_emd.input(), m_noiseMode, gain);
        addFirstMode(sum, progress);
    }

private:
    void addFirstMode(Values& sum, const Progress& progress)
    {
        m_emd.run(1, [&](size_t, std::span<const double> mode, Grid) { addScaled(sum, mode); }, progress);
    }

    Emd<double> m_emd;
    Values m_noiseMode;
};

} // namespace

std::vector<Values> ceemdanModes(std::span<const double> signal, size_t modes, const Recipe& recipe,
                                 const Progress& progress)
{
    const size_t size = signal.size();
    const int series = recipe.noiseSeries();
    const int trials = series * recipe.trialsPerSeries();
    const Progress sifting = progress.part(1.0 / static_cast<double>(modes) / (series + trials));
    TrialPool<ModeSifter, Values> pool(size * ceemdanBytesPerSample,
                                       [&] { return std::make_unique<ModeSifter>(size, recipe.sifting()); });
    std::vector<Values> noises(static_cast<size_t>(series));
    std::vector<Values> result(modes, Values(size));
    Values rest(signal.begin(), signal.end());

    for (size_t k = 0; k < modes; ++k) {
        if (!oscillates(rest)) {
            progress.advance(static_cast<double>(modes - k) / static_cast<double>(modes));
            break;
        }
        const double strength = recipe.noise * statisticsOf(rest).deviation;
        // A trial's share of the mode is the rest less its local mean: its first mode, less the noise that it added.
        const auto siftSeries = [&](ModeSifter& sifter, int number, Values& sum) {
            Values& noise = noises[static_cast<size_t>(number)];
            if (k == 0)
                noise = whiteNoise(size, recipe.seed, number);
            const Values& added = sifter.takeNoiseMode(noise, sifting);
            // Only the first mode of the noise is scaled to the full strength.
            const double deviation = k == 0 ? statisticsOf(added).deviation : 1.0;
            const double gain = deviation > 0 ? strength / deviation : 0.0;
            sum.assign(size, 0.0);
            sifter.addTrial(sum, rest, gain, sifting);
            if (recipe.noiseSigns == NoiseSigns::Paired)
                sifter.addTrial(sum, rest, -gain, sifting);
            else
                addScaled(sum, added, -gain);
        };
        pool.run(series, siftSeries, [&](const Values& sum) { addScaled(result[k], sum, 1.0 / trials); });
        addScaled(rest, result[k], -1.0);
    }
    return result;
}

} // namespace modescope
