#include "analysis/line_levels.h"

#include "analysis/fault_lines.h"
#include "analysis/spectral_analysis.h"
#include "dsp/demodulator.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

constexpr int harmonics = 3;
/// With fewer, a line merges with 0 Hz.
constexpr double fewestCycles = 5;
/// Segments of one length give recordings of any length the same noise between the lines.
constexpr double segmentTurns = 50;
/// Below it the shafts' own lines prevail.
constexpr double lowestRingingHz = 1000;

double levelAt(const Spectrum& spectrum, double fundamentalHz)
{
    double level = 0.0;
    for (int harmonic = 1; harmonic <= harmonics; ++harmonic) {
        const double hz = harmonic * fundamentalHz;
        const size_t first = spectrum.bin(hz * (1 - bearingSlip));
        const size_t count = spectrum.bin(hz * (1 + bearingSlip)) - first + 1;
        level = std::hypot(level, std::ranges::max(std::span(spectrum.amplitudes).subspan(first, count)));
    }
    return level;
}

} // namespace

LineLevels lineLevels(const Signal& signal, const Machine& machine, double shaftHz,
                      const std::optional<FrequencyRange>& band)
{
    const double topHz = signal.rateHz / 2;
    const FrequencyRange used =
        band ? checkedBand(signal, *band) : FrequencyRange{std::min(lowestRingingHz, topHz / 4), topHz};
    const Envelope envelope = Demodulator(signal.samples, signal.rateHz).envelope(used);
    LineLevels levels;
    for (const Bearing& bearing : machine.bearings) {
        const double seconds = std::min(signal.seconds(), segmentTurns / (shaftHz * machine.shaftOrder(bearing.shaft)));
        std::optional<Spectrum> spectrum;
        for (const BearingPart part : bearingParts) {
            const double hz = shaftHz * machine.faultOrder(bearing, part);
            if (hz * seconds < fewestCycles || harmonics * hz * (1 + bearingSlip) > used.widthHz())
                continue;
            if (!spectrum) {
                const size_t length = std::min(envelope.values.size(), static_cast<size_t>(seconds * envelope.rateHz));
                spectrum = averagedSpectrum(envelope.values, envelope.rateHz, {.length = length, .padding = 2});
            }
            std::optional<double>& level = levels[static_cast<size_t>(part)];
            level = std::max(level.value_or(0.0), levelAt(*spectrum, hz));
        }
    }
    return levels;
}

} // namespace modescope
