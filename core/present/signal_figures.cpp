#include "present/signal_figures.h"

#include "analysis/parallel.h"
#include "dsp/spectrum.h"
#include "dsp/statistics.h"
#include "present/text.h"

namespace modescope {
namespace {

Panel spectrumPanel(Spectrum spectrum, const Signal& signal, const QString& name)
{
    return {.kind = Panel::Spectrum,
            .x = {Text::tr("Frequency"), "Hz"},
            .y = {Text::tr("Peak amplitude"), QString::fromStdString(signal.unit)},
            .traces = {{Series(Samples(std::move(spectrum.amplitudes)), 0.0, spectrum.binWidthHz), name}}};
}

Panel envelopePanel(const Samples& samples, const Signal& signal, const QString& name)
{
    Panel panel = spectrumPanel(envelopeSpectrum(samples, signal.rateHz), signal, name);
    // Fault lines lie low. A short selection is given enough lines to see something.
    constexpr double usualTopHz = 600.0;
    constexpr double fewestLines = 100.0;
    panel.xView = {0.0, std::min(signal.rateHz / 2, std::max(usualTopHz, fewestLines / signal.seconds()))};
    return panel;
}

/// IMFs differ in size a hundredfold, so a column of them can share an axis only in their own deviations.
Panel standardDensityPanel(const Density& density, size_t index, const std::optional<ReferenceDensities>& reference)
{
    Panel panel{.x = {Text::tr("Amplitude"), "σ"},
                .y = {.title = Text::tr("Density"), .hidden = true},
                .xLimits = {-20, 20},
                .xView = {-4.5, 4.5}};
    if (density.deviation == 0)
        return panel;
    if (reference && index < reference->densities.size()) {
        panel.traces.push_back(
            {densitySeries(reference->densities[index].scaled(1 / density.deviation)),
             Text::tr("Nearest reference: %1").arg(QString::fromStdString(reference->libraryClass.label)), Trace::Area,
             reference->libraryClass.style});
    }
    const Density standard = density.scaled(1 / density.deviation);
    panel.ceiling = ceilingOver(standard);
    panel.traces.push_back(
        {densitySeries(standard), Text::tr("Selection"), reference ? Trace::Line : Trace::Area, Trace::signalStyle});
    return panel;
}

} // namespace

Panel waveformPanel(const Samples& samples, const Signal& signal, const QString& name)
{
    return {.kind = Panel::Waveform,
            .x = {Text::tr("Time"), "s"},
            .y = {Text::tr("Amplitude"), QString::fromStdString(signal.unit)},
            .traces = {{Series(samples, signal.startSeconds(), 1 / signal.rateHz), name}}};
}

Series densitySeries(const Density& density)
{
    const double step = density.masses.empty() ? 1.0 : density.step;
    return {Samples(density.masses).scaled(1 / step), density.first, step};
}

double ceilingOver(const Density& density)
{
    return density.masses.empty() ? Panel().ceiling : 3 * std::ranges::max(density.masses) / density.step;
}

Figure overviewFigure(const Samples& samples, double rateHz)
{
    Panel panel = waveformPanel(samples, {.rateHz = rateHz}, Text::tr("Recording"));
    panel.x.title.clear();
    panel.y.hidden = true;
    panel.xLimits = {0.0, static_cast<double>(samples.size()) / rateHz};
    return {.panels = {panel}};
}

Figure signalFigure(const Signal& signal, const std::vector<Mark>& marks)
{
    const QString name = Text::tr("Selection");
    Figure figure{.panels = {waveformPanel(signal.samples, signal, name)}};
    figure.panels[0].title = Text::tr("Waveform");
    if (signal.samples.size() < shortestSignal || signal.samples.size() > longestDecomposition)
        return figure;
    figure.panels.push_back(spectrumPanel(amplitudeSpectrum(signal.samples, signal.rateHz), signal, name));
    figure.panels[1].title = Text::tr("Spectrum");
    figure.panels.push_back(envelopePanel(signal.samples, signal, name));
    figure.panels[2].title = Text::tr("Envelope spectrum");
    figure.panels[1].marks = figure.panels[2].marks = marks;
    return figure;
}

Figure imfsFigure(const Decomposition& modes)
{
    Figure figure;
    const auto addRow = [&](const Samples& samples, const QString& name) {
        figure.panels.push_back(waveformPanel(samples, modes.signal, name));
        figure.rowLabels.push_back({name});
    };
    addRow(modes.signal.samples, Text::tr("Signal"));
    for (size_t k = 0; k < modes.imfs.size(); ++k)
        addRow(modes.imfs[k], imfName(k));
    addRow(modes.residue, Text::tr("Residue"));
    figure.panels.front().title = Text::tr("Amplitude");
    return figure;
}

Figure modesFigure(const Decomposition& modes, const std::vector<Density>& densities,
                   const std::optional<ReferenceDensities>& reference, const Progress& progress,
                   const std::vector<Mark>& marks)
{
    const Signal& signal = modes.signal;
    const size_t count = modes.imfs.size();
    Figure figure{
        .columns = {5, 2, 3.5}, .rowLabels = std::vector<RowLabel>(count), .hasLegend = reference.has_value()};
    figure.panels.resize(3 * count);
    const QString name = Text::tr("Selection");
    forEachIndex(count, [&](size_t k) {
        const Samples& imf = modes.imfs[k];
        const bool isAbsent = densities[k].deviation == 0;
        figure.rowLabels[k] = {imfName(k), isAbsent ? Text::tr("absent")
                                                    : frequencyText(zeroCrossingFrequency(imf) * signal.rateHz, 2)};
        figure.panels[3 * k] = waveformPanel(imf, signal, name);
        figure.panels[3 * k + 1] = standardDensityPanel(densities[k], k, reference);
        figure.panels[3 * k + 2] = envelopePanel(imf, signal, name);
        figure.panels[3 * k + 2].marks = marks;
        progress.advance(1.0 / static_cast<double>(count));
    });
    figure.rowLabels.push_back({Text::tr("Residue")});
    figure.panels.push_back(waveformPanel(modes.residue, signal, name));

    figure.panels[0].title = Text::tr("Waveform");
    figure.panels[1].title = Text::tr("Density");
    figure.panels[2].title = Text::tr("Envelope spectrum");
    return figure;
}

} // namespace modescope
