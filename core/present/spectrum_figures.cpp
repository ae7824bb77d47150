#include "present/spectrum_figures.h"

#include "base/units.h"
#include "io/files.h"
#include "present/line_names.h"
#include "present/spectrum_axes.h"
#include "present/text.h"

#include <numeric>

namespace modescope {
namespace {

/// A figure takes its decibels of an amplitude, so for them a density is drawn as its root.
bool drawsRoot(const SpectralAnalysis& analysis)
{
    return analysis.is(SpectrumKind::Density) && scaleOf(analysis) == Scale::Decibel;
}

/// What to multiply an overlay's levels by.
double overlayFactor(const SpectralAnalysis& overlay, const SpectralAnalysis& analysis)
{
    if (overlay.unit == analysis.unit)
        return 1.0;
    const bool isSquared = analysis.is(SpectrumKind::SquaredEnvelope);
    const auto factor = isSquared ? conversionFactor(overlay.signal.unit, analysis.signal.unit)
                                  : conversionFactor(overlay.unit, analysis.unit);
    if (!factor) {
        throw Error(Message::tr("%1 cannot be drawn with %2, since their units measure different things or one has "
                                "none. Give both a unit, and choose one quantity.")
                        .arg(overlay.signal.place(), analysis.signal.place()));
    }
    return isSquared || analysis.is(SpectrumKind::Density) ? *factor * *factor : *factor;
}

Trace traceOf(const SpectralAnalysis& analysis, double factor, int style)
{
    Samples values = factor == 1 ? analysis.curve : analysis.curve.scaled(factor);
    if (drawsRoot(analysis)) {
        std::vector<double> roots(values.size());
        std::ranges::transform(values, roots.begin(), [](double value) { return std::sqrt(value); });
        values = Samples(std::move(roots));
    }
    const Origin& origin = analysis.signal.origin;
    return {Series(values, 0.0, analysis.step * analysis.axisPerHz()),
            QString::fromStdString(fileName(origin.file) + ' ' + origin.channel).trimmed(), Trace::Line, style};
}

/// Fault lines lie low in an envelope's spectrum.
double envelopeTopHz(const SpectralAnalysis& analysis)
{
    double topHz = analysis.speed ? 12 * analysis.speed->hz : 600.0;
    for (const Bearing& bearing : analysis.machine.bearings) {
        if (analysis.speed)
            topHz = std::max(topHz, 1.06 * leastBandwidthHz(analysis.machine, bearing, analysis.speed->hz));
    }
    return std::min(std::max(topHz, 100 * analysis.resolutionHz), analysis.band->widthHz());
}

/// Sidebands and high harmonics are drawn only where there is a peak, or they would hide the spectrum.
std::vector<Mark> spectrumMarks(const SpectralAnalysis& analysis)
{
    std::vector<FaultLine> lines = analysis.seenLines;
    std::ranges::copy_if(analysis.lines, std::back_inserter(lines), [&](const FaultLine& line) {
        return isMajor(line) && std::ranges::count(analysis.seenLines, line) == 0;
    });
    return marksOf(lines, analysis.machine, analysis.axisPerHz());
}

/// A family of lines shows in a cepstrum at one over their spacing.
std::vector<Mark> cepstrumMarks(const SpectralAnalysis& analysis)
{
    std::vector<FaultLine> lines = analysis.lines;
    std::erase_if(lines, [](const FaultLine& line) { return line.harmonic > 1 || line.sideband != 0; });
    std::vector<Mark> marks = marksOf(lines, analysis.machine);
    for (Mark& mark : marks)
        mark.x = 1 / mark.x;
    return marks;
}

Panel curvePanel(const SpectralAnalysis& analysis, std::span<const SpectralAnalysis> overlays)
{
    Panel panel{.kind = Panel::Spectrum,
                .title = spectrumTitle(analysis),
                .x = frequencyAxis(analysis),
                .y = levelAxis(analysis),
                .scale = scaleOf(analysis),
                .marks = spectrumMarks(analysis),
                .isPower = analysis.is(SpectrumKind::Density) && !drawsRoot(analysis)};
    for (const SpectralAnalysis& overlay : overlays)
        panel.traces.push_back(
            traceOf(overlay, overlayFactor(overlay, analysis), static_cast<int>(panel.traces.size())));
    panel.traces.push_back(traceOf(analysis, 1.0, Trace::signalStyle));

    if (drawsRoot(analysis))
        panel.y.unit = Text::tr("%1 RMS/√Hz").arg(QString::fromStdString(analysis.unit)).trimmed();
    if (analysis.settings.isEnvelope())
        panel.xView = {0.0, analysis.axisPerHz() * envelopeTopHz(analysis)};
    if (analysis.is(SpectrumKind::Cepstrum)) {
        const double longest = analysis.signal.seconds() / 2;
        panel.marks = cepstrumMarks(analysis);
        panel.xView = {std::min(cepstrumShapeSamples * analysis.step, longest / 2),
                       std::min(longest, analysis.speed ? 8 / analysis.speed->hz : 0.25)};
    }
    return panel;
}

/// Frequency runs along x as on every other spectrum, so that fault lines and cursors are the same.
Panel spectrogramPanel(const SpectralAnalysis& analysis)
{
    const auto& [firstSeconds, stepSeconds, columns] = analysis.spectrogram;
    std::vector<double> cells;
    cells.reserve(columns.size() * analysis.curve.size());
    for (const Spectrum& column : columns)
        cells.insert(cells.end(), column.amplitudes.begin(), column.amplitudes.end());
    const auto edges = [](double first, double step, size_t count) {
        return Range{first - step / 2, first + step * (static_cast<double>(count) - 0.5)};
    };
    const Axis level = levelAxis(analysis);
    return {.title = spectrumTitle(analysis),
            .x = frequencyAxis(analysis),
            .y = {Text::tr("Time"), "s"},
            .marks = spectrumMarks(analysis),
            .heatMap = HeatMap{.values = Samples(std::move(cells)),
                               .columns = analysis.curve.size(),
                               .x = edges(0.0, analysis.step * analysis.axisPerHz(), analysis.curve.size()),
                               .y = edges(analysis.signal.startSeconds() + firstSeconds, stepSeconds, columns.size()),
                               .title = level.title,
                               .unit = level.unit,
                               .scale = scaleOf(analysis)}};
}

Panel kurtogramPanel(const Kurtogram& kurtogram, FrequencyRange outlined)
{
    HeatMap map{.x = {0.0, kurtogram.topHz},
                .y = {0.0, static_cast<double>(kurtogram.levels.size())},
                .title = Text::tr("Spectral kurtosis")};
    for (const std::vector<double>& level : kurtogram.levels)
        map.columns = std::lcm(map.columns, level.size());
    std::vector<double> cells;
    for (size_t row = 0; row < kurtogram.levels.size(); ++row) {
        const std::vector<double>& level = kurtogram.levels[row];
        for (const double kurtosis : level)
            cells.insert(cells.end(), map.columns / level.size(), kurtosis);
        map.rowNames += numberText(kurtogram.band(row, 0).widthHz());
        if (kurtogram.bandAt(row, std::midpoint(outlined.lowHz, outlined.highHz)) == outlined)
            map.outline = {row, {outlined.lowHz, outlined.highHz}};
    }
    map.values = Samples(std::move(cells));
    return {.title = Text::tr("Kurtogram"),
            .x = {Text::tr("Frequency"), "Hz"},
            .y = {Text::tr("Bandwidth"), "Hz"},
            .heatMap = map};
}

} // namespace

Figure spectrumFigure(const SpectralAnalysis& analysis, std::span<const SpectralAnalysis> overlays)
{
    Figure figure;
    if (analysis.is(SpectrumKind::Spectrogram)) {
        figure.panels.push_back(spectrogramPanel(analysis));
    } else if (!analysis.is(SpectrumKind::Kurtogram)) {
        figure.panels.push_back(curvePanel(analysis, overlays));
        figure.hasLegend = !overlays.empty();
    }
    if (analysis.kurtogram)
        figure.panels.push_back(kurtogramPanel(*analysis.kurtogram, *analysis.band));
    return figure;
}

} // namespace modescope
