#include "render/readout.h"

#include "present/text.h"

#include <QPainter>

#include <cmath>

namespace modescope {
namespace {

constexpr double snapPixels = 6.0;

/// The highest peak near x in a spectrum, the largest swing in a waveform, and otherwise the nearest point.
std::optional<size_t> snap(const Series& series, Panel::Kind kind, double x, double reach)
{
    Span span = series.within({x - reach, x + reach});
    if (kind == Panel::Curves || span.count == 0)
        span = series.within({x - series.step / 2, x + series.step / 2});
    return highestPoint(series, span, kind == Panel::Waveform);
}

/// The greatest of the cells in the pixel, which is the one that it shows.
std::optional<size_t> cellAt(const HeatMap& map, const Frame& frame, QPointF point)
{
    std::optional<size_t> greatest;
    for (size_t row = map.rowAt(frame.yAt(point.y() + 0.5)); row <= map.rowAt(frame.yAt(point.y() - 0.5)); ++row) {
        const size_t last = row * map.columns + map.columnAt(frame.xAt(point.x() + 0.5));
        for (size_t cell = row * map.columns + map.columnAt(frame.xAt(point.x() - 0.5)); cell <= last; ++cell) {
            if (std::isfinite(map.values[cell]) && (!greatest || map.values[cell] > map.values[*greatest]))
                greatest = cell;
        }
    }
    return greatest;
}

/// With enough digits to tell a point from its neighbours.
QString placeText(double place, double step, const Axis& axis)
{
    return quantityText(place, axis.unit, 1 + static_cast<int>(std::ceil(std::log10(std::abs(place) / step + 2))));
}

QString cellText(const Panel& panel, size_t cell)
{
    const HeatMap& map = *panel.heatMap;
    const size_t row = cell / map.columns;
    const QString y = map.rowNames.isEmpty() ? placeText(map.yOf(row), map.cellHeight(), panel.y)
                                             : panel.y.title + ' ' + map.rowNames.value(static_cast<qsizetype>(row));
    return QStringList{placeText(map.xOf(cell % map.columns), map.cellWidth(), panel.x), y,
                       quantityText(map.values[cell], map.unit)}
        .join("   ");
}

QPointF pixelOf(const FigureLayout& layout, const Readout& readout)
{
    const Panel& panel = layout.figure().panels[readout.panel];
    const Frame& frame = layout.frames()[readout.panel];
    if (const auto& map = panel.heatMap; readout.isCell)
        return frame.pixel(map->xOf(readout.point % map->columns), map->yOf(readout.point / map->columns));
    const Trace& trace = panel.traces[readout.trace];
    return frame.pixel(trace.x(readout.point), trace.series.values()[readout.point]);
}

} // namespace

std::optional<Readout> readoutAt(const FigureLayout& layout, QPointF point)
{
    const auto panelIndex = layout.panelAt(point);
    if (!panelIndex)
        return std::nullopt;
    const Panel& panel = layout.figure().panels[*panelIndex];
    const Frame& frame = layout.frames()[*panelIndex];
    if (panel.heatMap) {
        const auto cell = cellAt(*panel.heatMap, frame, point);
        return cell ? std::optional(Readout{.panel = *panelIndex, .point = *cell, .isCell = true}) : std::nullopt;
    }
    std::optional<Readout> nearest;
    double leastOffset = std::numeric_limits<double>::infinity();
    for (size_t trace = 0; trace < panel.traces.size(); ++trace) {
        const auto consider = [&](size_t index) {
            const Readout readout{*panelIndex, trace, index};
            const QPointF gap = pixelOf(layout, readout) - point;
            const double offset =
                panel.traces[trace].shape == Trace::Scatter ? gap.manhattanLength() : std::abs(gap.y());
            if (offset < leastOffset) {
                leastOffset = offset;
                nearest = readout;
            }
        };
        if (panel.traces[trace].shape == Trace::Scatter) {
            for (size_t index = 0; index < panel.traces[trace].scatterX.size(); ++index)
                consider(index);
        } else if (const auto index = snap(panel.traces[trace].series, panel.kind, frame.xAt(point.x()),
                                           snapPixels * frame.x.width() / frame.canvas.width())) {
            consider(*index);
        }
    }
    return nearest;
}

QString readoutText(const Figure& figure, const Readout& readout)
{
    const Panel& panel = figure.panels[readout.panel];
    if (readout.isCell)
        return cellText(panel, readout.point);
    const Trace& trace = panel.traces[readout.trace];
    if (trace.shape == Trace::Scatter) {
        return QStringList{trace.name, quantityText(trace.x(readout.point), panel.x.unit, 4),
                           quantityText(trace.series.values()[readout.point], panel.y.unit)}
            .join("   ");
    }
    const double x = trace.series.x(readout.point);
    QStringList parts{panel.x.wholeNumbers ? panel.x.title + ' ' + numberText(x)
                                           : placeText(x, trace.series.step, panel.x),
                      quantityText(trace.series.values()[readout.point], panel.y.unit)};
    if (!panel.x.categories.isEmpty())
        parts.front() = panel.x.categories.value(qRound(x) - 1);
    if (panel.traces.size() > 1)
        parts.prepend(trace.name);
    return parts.join("   ");
}

void paintReadout(QPainter& painter, const FigureLayout& layout, const Theme& theme, const Readout& readout)
{
    const Figure& figure = layout.figure();
    const QPointF point = pixelOf(layout, readout);
    const size_t columns = figure.columns.size();
    painter.setPen(QPen(theme.axis, 1, Qt::DashLine));
    for (size_t index = readout.panel % columns; index < figure.panels.size(); index += columns) {
        const QRectF& canvas = layout.frames()[index].canvas;
        if (index == readout.panel || figure.isTable())
            painter.drawLine(QPointF(point.x(), canvas.top()), QPointF(point.x(), canvas.bottom()));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1.2));
    painter.drawEllipse(point, 3.5, 3.5);

    painter.setFont(layout.font());
    const QString text = readoutText(figure, readout);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 12, layout.line() + 4);
    box.moveBottomLeft(point + QPointF(8, -4));
    if (box.right() > layout.size().width())
        box.moveRight(std::max(box.width(), point.x() - 8));
    box.moveTop(std::max(layout.frames()[readout.panel].canvas.top(), box.top()));
    painter.setPen(theme.axis);
    painter.setBrush(theme.background);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(theme.text);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace modescope
