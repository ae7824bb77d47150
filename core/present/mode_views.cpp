#include "present/mode_views.h"

#include "present/signal_figures.h"
#include "present/text.h"

#include <QLocale>

namespace modescope {

QList<QStringList> modeRows(const ModeSummary& summary, const std::string& unit)
{
    const QString symbol = QString::fromStdString(unit);
    QList<QStringList> rows{{Text::tr("Mode"), Text::tr("Energy (%)"), Text::tr("Frequency (Hz)"),
                             withUnit(Text::tr("RMS"), symbol), withUnit(Text::tr("Peak"), symbol),
                             Text::tr("Kurtosis"), Text::tr("Correlation"), QString()}};
    for (size_t k = 0; k < summary.modes.size(); ++k) {
        const ModeFacts& mode = summary.modes[k];
        rows += {k + 1 == summary.modes.size() ? Text::tr("Residue") : imfName(k),
                 QLocale().toString(100 * mode.energyShare, 'f', 1),
                 numberText(mode.meanHz),
                 numberText(mode.statistics.rms),
                 numberText(mode.statistics.peak()),
                 numberText(mode.statistics.kurtosis),
                 distanceText(mode.correlation),
                 k == summary.mostTelling ? Text::tr("most telling") : QString()};
    }
    return rows;
}

QString modeSentence(const ModeSummary& summary)
{
    QString error = Text::tr("The modes and the residue sum to the signal within %1 of its RMS.")
                        .arg(numberText(summary.reconstructionError, 1));
    if (!summary.mostTelling)
        return error;
    return Text::tr("%1 is the most telling: it has the greatest kurtosis times correlation with the signal.")
               .arg(imfName(*summary.mostTelling)) +
           ' ' + error;
}

QString rebuiltSentence(double error)
{
    return Text::tr("What the chosen modes leave out has %1 % of the signal's RMS.").arg(numberText(100 * error));
}

Figure rebuiltFigure(const Signal& signal, const Signal& rebuilt)
{
    Panel panel = waveformPanel(signal.samples, signal, Text::tr("Selection"));
    panel.traces.push_back(waveformPanel(rebuilt.samples, signal, Text::tr("Sum of the chosen modes")).traces.front());
    panel.traces.back().style = 3;
    return {.panels = {panel}, .hasLegend = true};
}

Figure hilbertFigure(const HilbertSpectrum& spectrum)
{
    const Signal& signal = spectrum.signal;
    const Axis frequency{Text::tr("Frequency"), "Hz"};
    const Axis amplitude{Text::tr("RMS amplitude"), QString::fromStdString(signal.unit)};
    const HeatMap map{.values = spectrum.cells,
                      .columns = spectrum.columns,
                      .x = {signal.startSeconds(), signal.startSeconds() + signal.seconds()},
                      .y = {0.0, spectrum.topHz},
                      .title = amplitude.title,
                      .unit = amplitude.unit,
                      .scale = Scale::Decibel};
    const Series marginal(spectrum.marginal, map.yOf(0), map.cellHeight());
    return {.panels = {
                {.title = Text::tr("Hilbert spectrum"), .x = {Text::tr("Time"), "s"}, .y = frequency, .heatMap = map},
                {.kind = Panel::Spectrum,
                 .title = Text::tr("Marginal spectrum, in bands of %1").arg(frequencyText(map.cellHeight())),
                 .x = frequency,
                 .y = amplitude,
                 .traces = {{marginal, Text::tr("Marginal spectrum")}},
                 .xLimits = map.y}}};
}

} // namespace modescope
