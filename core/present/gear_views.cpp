#include "present/gear_views.h"

#include "present/text.h"

namespace modescope {
namespace {

/// How many harmonics of each mesh are marked, and half a harmonic more is in view at first.
constexpr int markedHarmonics = 4;
constexpr int markedSidebands = 3;

QString unitOf(const GearAnalysis& analysis)
{
    return QString::fromStdString(analysis.signal.unit);
}

/// The numbers, or dashes in their place.
template <typename Values>
QStringList cellsOf(const std::optional<Values>& values, std::initializer_list<double Values::*> members)
{
    QStringList cells;
    for (const auto member : members)
        cells += values ? numberText((*values).*member) : "–";
    return cells;
}

void markMesh(Panel& panel, size_t stage, double order, int sidebands)
{
    const int style = static_cast<int>(stage);
    for (int harmonic = 1; harmonic <= markedHarmonics; ++harmonic) {
        panel.marks.push_back({harmonic * order, Text::tr("Mesh %1 ×%2").arg(stage + 1).arg(harmonic), style});
        for (int offset = 1; offset <= sidebands; ++offset) {
            panel.marks.push_back({harmonic * order - offset, QString("−%1×").arg(offset), style, false});
            panel.marks.push_back({harmonic * order + offset, QString("+%1×").arg(offset), style, false});
        }
    }
    panel.xView.include({0.0, std::min(panel.limits().high, (markedHarmonics + 0.5) * order)});
}

Panel ordersPanel(const GearAnalysis& analysis, size_t shaft, const QString& title, const Trace& trace)
{
    return {.kind = Panel::Spectrum,
            .title = title,
            .x = {Text::tr("Order of shaft %1").arg(shaft + 1), "×"},
            .y = {Text::tr("Peak amplitude"), unitOf(analysis)},
            .traces = {trace}};
}

/// At about one point for each pulse.
Series speedSeries(const Tachometer& tachometer)
{
    const size_t count = tachometer.seconds.size() - 1;
    const double step = (tachometer.seconds.back() - tachometer.seconds.front()) / static_cast<double>(count);
    std::vector<double> rpm(count);
    for (size_t i = 0; i < count; ++i) {
        const double from = tachometer.seconds.front() + step * static_cast<double>(i);
        rpm[i] = 60 * (tachometer.turnAt(from + step) - tachometer.turnAt(from)) / step;
    }
    return {Samples(std::move(rpm)), tachometer.seconds.front() + step / 2, step};
}

} // namespace

QString speedSentence(const Tachometer& tachometer)
{
    return Text::tr("The tachometer gives %1 Hz (%2 rpm), with single turns from %3 to %4 rpm.")
        .arg(numberText(tachometer.meanHz(), 4), numberText(60 * tachometer.meanHz(), 4),
             numberText(60 * tachometer.slowestHz(), 4), numberText(60 * tachometer.fastestHz(), 4));
}

QList<QStringList> shaftRows(const GearAnalysis& analysis)
{
    QList<QStringList> rows{{Text::tr("Shaft"), Text::tr("Speed (Hz)"), Text::tr("Turns"),
                             withUnit(Text::tr("Average RMS"), unitOf(analysis)),
                             withUnit(Text::tr("Residual RMS"), unitOf(analysis)), Text::tr("Residual kurtosis"),
                             Text::tr("FM4")}};
    for (size_t index = 0; index < analysis.shafts.size(); ++index) {
        const ShaftAnalysis& shaft = analysis.shafts[index];
        rows += QStringList{countText(index + 1), numberText(shaft.hz, 4), countText(shaft.turns)} +
                cellsOf(shaft.average, {&ShaftAverage::rms, &ShaftAverage::residualRms, &ShaftAverage::residualKurtosis,
                                        &ShaftAverage::fm4});
    }
    return rows;
}

QList<QStringList> gearRows(const GearAnalysis& analysis)
{
    QList<QStringList> rows{{Text::tr("Shaft"), Text::tr("Stage"), Text::tr("Teeth"), Text::tr("Mesh (Hz)"),
                             withUnit(Text::tr("Mesh peak"), unitOf(analysis)), Text::tr("FM0"),
                             Text::tr("Sideband ratio")}};
    for (size_t index = 0; index < analysis.shafts.size(); ++index) {
        const ShaftAnalysis& shaft = analysis.shafts[index];
        for (const Gear& gear : shaft.gears) {
            rows += QStringList{countText(index + 1), countText(gear.stage + 1), QString::number(gear.teeth),
                                numberText(gear.teeth * shaft.hz, 4)} +
                    cellsOf(gear.indicators,
                            {&GearIndicators::meshAmplitude, &GearIndicators::fm0, &GearIndicators::sidebandRatio});
        }
    }
    return rows;
}

Figure orderFigure(const GearAnalysis& analysis)
{
    const Machine& machine = analysis.machine;
    const Panel speed{.kind = Panel::Waveform,
                      .title = Text::tr("Speed"),
                      .x = {Text::tr("Time"), "s"},
                      .y = {Text::tr("Speed"), Text::tr("rpm")},
                      .traces = {{speedSeries(analysis.tachometer), Text::tr("Speed")}}};
    const QString title = Text::tr("Order spectrum");
    Panel orders = ordersPanel(analysis, 0, title,
                               {Series(Samples(analysis.orders.amplitudes), 0.0, analysis.orders.binWidthHz), title});
    for (size_t stage = 0; stage < machine.stages.size(); ++stage)
        markMesh(orders, stage, machine.meshOrder(stage), 0);
    for (size_t shaft = 0; shaft < machine.shafts(); ++shaft)
        orders.marks.push_back(
            {machine.shaftOrder(shaft), Text::tr("Shaft %1").arg(shaft + 1), Trace::plainStyle, false});
    return {.panels = {speed, orders}};
}

Figure averageFigure(const GearAnalysis& analysis, size_t shaft)
{
    const ShaftAnalysis& analysed = analysis.shafts[shaft];
    if (!analysed.average)
        return {};
    const auto turnPanel = [&](const QString& title, const Samples& turn) {
        return Panel{.kind = Panel::Waveform,
                     .title = title,
                     .x = {Text::tr("Angle"), "°"},
                     .y = {Text::tr("Amplitude"), unitOf(analysis)},
                     .traces = {{Series(turn, 0.0, 360.0 / static_cast<double>(turn.size())), title}},
                     .xLimits = {0.0, 360.0}};
    };
    const QString title = Text::tr("Orders of the average");
    Panel orders = ordersPanel(analysis, shaft, title, {Series(analysed.average->amplitudes, 0.0, 1.0), title});
    for (const Gear& gear : analysed.gears)
        markMesh(orders, gear.stage, gear.teeth, std::min(markedSidebands, (gear.teeth - 1) / 2));
    return {.panels = {turnPanel(Text::tr("Shaft %1, average of %2 turns").arg(shaft + 1).arg(analysed.turns),
                                 analysed.average->average),
                       turnPanel(Text::tr("Residual"), analysed.average->residual), orders}};
}

} // namespace modescope
