#include "analysis/hilbert_spectrum.h"

#include "dsp/fft.h"
#include "dsp/scaling.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace modescope {
namespace {

/// The samples plus i times their Hilbert transform. It may run on past their end.
FftVector<Complex> analyticSignal(const Samples& samples)
{
    FftVector<double> padded(fastFftSize(samples.size()));
    const double gain = 2 / static_cast<double>(padded.size());
    std::ranges::transform(samples, padded.begin(), [gain](double value) { return gain * value; });
    FftVector<Complex> analytic = realFft(padded);
    analytic.front() /= 2;
    analytic.back() /= 2;
    analytic.resize(padded.size());
    inverseFftInPlace(analytic);
    return analytic;
}

} // namespace

const Parameters<HilbertSettings>& hilbertParameters()
{
    using Of = Field<HilbertSettings>;
    static const Parameters<HilbertSettings> parameters{
        {.key = "hilbert-top",
         .label = Message::tr("Up to (Hz)"),
         .help = Message::tr("Where the Hilbert spectrum ends, in Hz. By default at half the sample rate."),
         .field = Of::of<&HilbertSettings::topHz>(),
         .maximum = 1e9,
         .step = 100,
         .zeroIsAutomatic = true},
        {.key = "hilbert-rows",
         .label = Message::tr("Frequency steps"),
         .help = Message::tr("Into how many bands the Hilbert spectrum parts the frequencies."),
         .field = Of::of<&HilbertSettings::rows>(),
         .minimum = 8,
         .maximum = 4096,
         .step = 64,
         .advanced = true},
        {.key = "hilbert-columns",
         .label = Message::tr("Time steps"),
         .help = Message::tr("Into how many stretches the Hilbert spectrum parts the time."),
         .field = Of::of<&HilbertSettings::columns>(),
         .minimum = 8,
         .maximum = 10'000,
         .step = 100,
         .advanced = true}};
    return parameters;
}

HilbertSpectrum hilbertSpectrum(const Decomposition& modes, const HilbertSettings& settings, const Progress& progress)
{
    const Signal& signal = modes.signal;
    const size_t size = signal.samples.size();
    const auto rows = static_cast<size_t>(settings.rows);
    const size_t columns = std::min(size, static_cast<size_t>(settings.columns));
    const double topHz = settings.topHz > 0 ? std::min(settings.topHz, signal.rateHz / 2) : signal.rateHz / 2;
    const double rowsPerRadian = signal.rateHz / (2 * std::numbers::pi) / topHz * settings.rows;

    std::vector<double> cells(rows * columns);
    std::vector<double> marginal(rows);
    for (const Samples& imf : modes.imfs) {
        const FftVector<Complex> analytic = analyticSignal(imf);
        const auto turnAfter = [&](size_t i) { return std::arg(analytic[i + 1] * std::conj(analytic[i])); };
        double before = turnAfter(0);
        for (size_t column = 0; column < columns; ++column) {
            const size_t first = size * column / columns;
            const size_t end = size * (column + 1) / columns;
            for (size_t i = first; i < end; ++i) {
                const double after = i + 1 < size ? turnAfter(i) : before;
                const double row = (std::exchange(before, after) + after) / 2 * rowsPerRadian;
                // The phase runs backward only where the amplitude nearly vanishes.
                if (!(row >= 0 && row < settings.rows))
                    continue;
                const double meanSquare = std::norm(analytic[i]) / 2;
                cells[static_cast<size_t>(row) * columns + column] += meanSquare / static_cast<double>(end - first);
                marginal[static_cast<size_t>(row)] += meanSquare / static_cast<double>(size);
            }
        }
        progress.advance(1.0 / static_cast<double>(modes.imfs.size()));
    }
    takeRoots(cells, 1.0);
    takeRoots(marginal, 1.0);
    return {signal, topHz, columns, Samples(std::move(cells)), Samples(std::move(marginal))};
}

} // namespace modescope
