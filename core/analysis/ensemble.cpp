#include "analysis/ensemble.h"

#include "analysis/trial_pool.h"
#include "dsp/emd.h"
#include "dsp/noise.h"
#include "dsp/sums.h"

#include <algorithm>
#include <map>
#include <utility>

namespace modescope {
namespace {

/// The sum of one mode over the trials. These may have sifted it on different grids, so each level has its own sum.
class ModeSum {
public:
    template <typename Sample>
    void add(const AlignedVector<Sample>& values, int level)
    {
        std::vector<double>& sum = m_levels[level];
        if (sum.empty())
            sum = zeros(values.size());
        addScaled(sum, values);
    }

    /// At the full rate. Interpolating once, after averaging, is what makes the halved grids pay.
    std::vector<double> takeMean(size_t signalLength, int trials)
    {
        std::vector<double> sum;
        for (int level = m_levels.empty() ? 0 : m_levels.rbegin()->first; level >= 0; --level) {
            const Grid grid{signalLength, level};
            std::vector<double> finer = std::move(m_levels[level]);
            if (finer.empty())
                finer = zeros(grid.size());
            if (!sum.empty())
                addInterpolated(sum, finer, grid);
            sum = std::move(finer);
        }
        const double share = 1.0 / trials;
        for (double& value : sum)
            value *= share;
        return sum;
    }

private:
    std::map<int, std::vector<double>> m_levels;
};

template <typename Sample>
struct Trial {
    struct Mode {
        AlignedVector<Sample> values;
        int level = 0;
    };

    std::vector<Mode> modes;
    size_t modesFound = 0;
};

template <typename Sample>
class TrialRunner {
public:
    TrialRunner(std::span<const Sample> signal, const Recipe& recipe)
        : m_signal(signal), m_recipe(recipe), m_noise(signal.size()), m_emd(signal.size(), recipe.sifting())
    {
    }

    void run(int trialNumber, Trial<Sample>& trial, const Progress& progress)
    {
        const int trialsPerSeries = m_recipe.trialsPerSeries();
        if (const int series = trialNumber / trialsPerSeries; series != std::exchange(m_series, series))
            fillWithNoise(m_noise, static_cast<uint32_t>(m_recipe.seed), static_cast<uint32_t>(series));
        const auto gain = static_cast<Sample>(trialNumber % trialsPerSeries == 0 ? m_recipe.noise : -m_recipe.noise);
        std::ranges::copy(m_signal, m_emd.input().begin());
        addScaled(m_emd.input(), m_noise, gain);
        trial.modesFound = 0;
        const auto keep = [&](size_t number, std::span<const Sample> values, Grid grid) {
            trial.modes[number].values.assign(values.begin(), values.end());
            trial.modes[number].level = grid.level;
            trial.modesFound = number + 1;
        };
        m_emd.run(trial.modes.size(), keep, progress);
    }

private:
    std::span<const Sample> m_signal;
    Recipe m_recipe;
    AlignedVector<float> m_noise;
    int m_series = -1;
    Emd<Sample> m_emd;
};

template <typename Sample>
void sumTrials(std::span<const Sample> signal, const Recipe& recipe, int trials, std::span<ModeSum> sums,
               const Progress& progress)
{
    constexpr Arithmetic arithmetic = std::is_same_v<Sample, float> ? Arithmetic::Fast : Arithmetic::Exact;
    const Progress trialProgress = progress.part(1.0 / trials);
    const auto run = [&](TrialRunner<Sample>& runner, int number, Trial<Sample>& trial) {
        trial.modes.resize(sums.size());
        runner.run(number, trial, trialProgress);
    };
    const auto add = [&](const Trial<Sample>& trial) {
        for (size_t k = 0; k < trial.modesFound; ++k)
            sums[k].add(trial.modes[k].values, trial.modes[k].level);
    };
    TrialPool<TrialRunner<Sample>, Trial<Sample>>(signal.size() * ensembleBytesPerSample(sums.size(), arithmetic), [&] {
        return std::make_unique<TrialRunner<Sample>>(signal, recipe);
    }).run(trials, run, add);
}

} // namespace

size_t ensembleBytesPerSample(size_t modes, Arithmetic arithmetic)
{
    // Five arrays to sift in, and the modes. On their halved grids, all of them fill about five at the full rate.
    constexpr size_t arrays = 5;
    return arithmetic == Arithmetic::Fast ? sizeof(float) * (arrays + std::min(modes, arrays))
                                          : sizeof(double) * (arrays + modes);
}

std::vector<std::vector<double>> ensembleModes(std::span<const double> signal, size_t modes, const Recipe& recipe,
                                               Arithmetic arithmetic, const Progress& progress)
{
    const int trials = recipe.noiseSeries() * recipe.trialsPerSeries();
    std::vector<ModeSum> sums(modes);
    if (arithmetic == Arithmetic::Fast)
        sumTrials<float>(AlignedVector<float>(signal.begin(), signal.end()), recipe, trials, sums, progress);
    else
        sumTrials<double>(signal, recipe, trials, sums, progress);

    std::vector<std::vector<double>> means;
    means.reserve(modes);
    for (ModeSum& sum : sums) {
        progress.throwIfCancelled();
        means.push_back(sum.takeMean(signal.size(), trials));
    }
    return means;
}

} // namespace modescope
