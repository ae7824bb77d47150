#include "analysis/mode_summary.h"

#include "dsp/sums.h"

#include <algorithm>
#include <numeric>

namespace modescope {

ModeSummary summarise(const Decomposition& modes, const Progress& progress)
{
    std::vector<size_t> all(modes.imfs.size());
    std::iota(all.begin(), all.end(), 0);
    ModeSummary summary{.reconstructionError = reconstructionError(modes.signal, rebuild(modes, all, true))};
    double energy = 0.0;
    double highestScore = 0.0;
    for (size_t index = 0; index <= all.size(); ++index) {
        const Samples& mode = index < all.size() ? modes.imfs[index] : modes.residue;
        ModeFacts facts{.statistics = statisticsOf(mode),
                        .meanHz = zeroCrossingFrequency(mode) * modes.signal.rateHz,
                        .correlation = correlation(mode, modes.signal.samples)};
        facts.energyShare = facts.statistics.deviation * facts.statistics.deviation;
        energy += facts.energyShare;
        const double score = facts.statistics.kurtosis * facts.correlation;
        if (index < modes.imfs.size() && score > highestScore) {
            highestScore = score;
            summary.mostTelling = index;
        }
        summary.modes.push_back(facts);
        progress.advance(1.0 / static_cast<double>(all.size() + 1));
    }
    for (ModeFacts& facts : summary.modes)
        facts.energyShare /= energy;
    return summary;
}

Signal rebuild(const Decomposition& modes, const std::vector<size_t>& chosen, bool withResidue)
{
    if (!chosen.empty() && std::ranges::max(chosen) >= modes.imfs.size()) {
        throw Error(Message::tr("%1: there is no IMF %2. Choose from 1 to %3, or ask for more IMFs.")
                        .arg(modes.signal.place(), std::ranges::max(chosen) + 1, modes.imfs.size()));
    }
    std::vector<double> sum = zeros(modes.signal.samples.size());
    if (withResidue)
        std::ranges::copy(modes.residue, sum.begin());
    for (size_t index = 0; index < modes.imfs.size(); ++index) {
        if (std::ranges::find(chosen, index) != chosen.end())
            addScaled(sum, modes.imfs[index]);
    }
    Signal rebuilt = modes.signal;
    rebuilt.samples = Samples(std::move(sum));
    return rebuilt;
}

double reconstructionError(const Signal& signal, const Signal& rebuilt)
{
    std::vector<double> lacking = zeros(signal.samples.size());
    std::ranges::transform(signal.samples, rebuilt.samples, lacking.begin(), std::minus<>());
    return statisticsOf(lacking).deviation / statisticsOf(signal.samples).deviation;
}

} // namespace modescope
