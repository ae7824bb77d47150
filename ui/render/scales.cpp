#include "render/scales.h"

#include "present/text.h"

#include <qwt_scale_div.h>
#include <qwt_scale_engine.h>

#include <cmath>

namespace modescope {
namespace {

constexpr double decadesShown = 4.0;

double heightsPerDecade(Scale scale)
{
    return scale == Scale::Decibel ? 20.0 : 1.0;
}

Range linearHeights(Range values, Panel::Kind kind)
{
    if (kind != Panel::Waveform)
        return {std::min(0.0, 1.08 * values.low), values.high > 0 ? 1.08 * values.high : 1.0};
    // An oscillation is centred. A signal on an offset is shown as large as it fits.
    const double peak = std::max(values.high, -values.low);
    if (values.low < -0.3 * peak && values.high > 0.3 * peak)
        values = {-peak, peak};
    const double margin = values.width() > 1e-12 * peak ? 0.05 * values.width() : std::max(peak, 1.0);
    return {values.low - margin, values.high + margin};
}

} // namespace

PanelView initialView(const Panel& panel)
{
    return {panel.initialView(), panel.heatMap ? panel.heatMap->scale : panel.scale};
}

std::vector<PanelView> initialViews(const Figure& figure)
{
    std::vector<PanelView> views;
    views.reserve(figure.panels.size());
    for (const Panel& panel : figure.panels)
        views.push_back(initialView(panel));
    return views;
}

Frame::Frame(const Panel& panel, const PanelView& view) : x(view.x), scale(view.scale)
{
    if (view.cursor)
        marks = view.cursor->marks(panel, x);
    marks.insert(marks.end(), panel.marks.begin(), panel.marks.end());
    std::erase_if(marks, [&](const Mark& mark) { return !(mark.x >= x.low && mark.x <= x.high); });
    if (panel.heatMap) {
        scale = Scale::Linear;
        heights = panel.heatMap->y;
        rowNames = panel.heatMap->rowNames;
        return;
    }
    Range values;
    for (const Trace& trace : panel.traces)
        values.include(trace.series.pyramid->range(trace.shape == Trace::Scatter ? Span{0, trace.scatterX.size()}
                                                                                 : trace.series.within(x, 1)));
    if (values.isEmpty())
        values = {0.0, 0.0};
    if (scale == Scale::Linear) {
        heights = linearHeights({values.low, std::min(values.high, panel.ceiling)}, panel.kind);
        return;
    }
    const double top = (values.high > 0 ? std::log10(values.high) : 0.0) + 0.2;
    // A spectrum's deepest troughs say nothing.
    const double lowest = values.low > 0 ? std::log10(values.low) - 0.2 : top - decadesShown;
    const double bottom =
        panel.kind == Panel::Spectrum ? std::max(lowest, top - (panel.isPower ? 2 : 1) * decadesShown) : lowest;
    heights = {heightsPerDecade(scale) * std::min(bottom, top - 2), heightsPerDecade(scale) * top};
}

double Frame::heightOf(double value) const
{
    if (scale == Scale::Linear)
        return value;
    return value > 0 ? std::max(heights.low, heightsPerDecade(scale) * std::log10(value)) : heights.low;
}

double Frame::yAt(double pixel) const
{
    const double height = heights.low + (canvas.bottom() - pixel) / canvas.height() * heights.width();
    return scale == Scale::Linear ? height : std::pow(10.0, height / heightsPerDecade(scale));
}

QString Frame::heightLabel(double height) const
{
    if (!rowNames.isEmpty())
        return rowNames.value(
            static_cast<qsizetype>((height - heights.low) / heights.width() * static_cast<double>(rowNames.size())));
    return tickLabel(scale == Scale::Logarithmic ? std::pow(10.0, height) : height);
}

QString tickLabel(double value)
{
    return numberText(value, 11).replace('-', QChar(0x2212));
}

QList<double> roundTicks(Range range, int steps, bool wholeNumbers)
{
    // A single tick gives no scale, so a finer step is taken then.
    QList<double> ticks;
    for (int more = 0; more < 4 && ticks.size() < 2; ++more) {
        double step = QwtScaleArithmetic::divideInterval(range.width(), steps + more, 10);
        if (wholeNumbers)
            step = std::max(step, 1.0);
        ticks = QwtLinearScaleEngine().divideScale(range.low, range.high, steps, 0, step).ticks(QwtScaleDiv::MajorTick);
    }
    return ticks;
}

} // namespace modescope
