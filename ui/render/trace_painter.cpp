#include "render/trace_painter.h"

#include "present/text.h"
#include "render/translucent.h"

#include <qwt_plot_curve.h>
#include <qwt_scale_map.h>
#include <qwt_symbol.h>

#include <QPainter>
#include <QSet>

#include <array>
#include <bit>
#include <cmath>
#include <ranges>

namespace modescope {
namespace {

class TracePainter {
public:
    TracePainter(QPainter& painter, const FigureLayout& layout, const Theme& theme, double columnsPerUnit)
        : m_painter(painter),
          m_theme(theme),
          m_columnsPerUnit(columnsPerUnit),
          m_line(layout.line()),
          m_metrics(layout.font())
    {
    }

    void paint(const Trace& trace, const Panel& panel, const Frame& frame)
    {
        const Series& series = trace.series;
        const Span span = series.within(frame.x, 1);
        const double pointSpacing = series.step / frame.x.width() * frame.canvas.width();
        const QColor colour = m_theme.colour(trace.style);
        if (trace.shape == Trace::Scatter)
            return paintScatter(trace, frame, colour);
        if (trace.shape == Trace::Bars)
            return paintBars(series, span, frame, 0.7 * pointSpacing, colour);
        if (pointSpacing * m_columnsPerUnit < 0.3 && trace.shape != Trace::Area)
            return paintBand(series, span, frame, colour);

        QwtPlotCurve curve;
        const double width = panel.kind == Panel::Curves && trace.shape == Trace::Line ? 1.4 : 1.0;
        curve.setPen(colour, trace.emphasised ? 2.0 : width, m_theme.dashes(trace.style));
        if (trace.shape == Trace::Area) {
            curve.setBrush(translucent(colour, 0.35F));
            curve.setBaseline(frame.canvas.bottom());
        }
        if (trace.shape != Trace::Points && panel.kind == Panel::Waveform && pointSpacing >= 0.7 * m_line)
            curve.setSymbol(markerFor(0, colour, 4).release());
        QPolygonF points;
        for (size_t i = span.start; i <= span.end(); ++i) {
            if (i < span.end() && std::isfinite(series.values()[i])) {
                points += frame.pixel(series.x(i), series.values()[i]);
            } else if (!points.isEmpty()) {
                curve.setSamples(std::exchange(points, {}));
                curve.draw(&m_painter, QwtScaleMap(), QwtScaleMap(), frame.canvas);
            }
        }
        if (trace.shape == Trace::Points)
            paintMarkers(trace, span, frame, pointSpacing);
    }

private:
    /// On every point if there is room, and otherwise on enough to tell the curve by.
    void paintMarkers(const Trace& trace, Span span, const Frame& frame, double pointSpacing)
    {
        const auto stride =
            pointSpacing >= 0.45 * m_line ? 1 : static_cast<size_t>(std::ceil(1.5 * m_line / pointSpacing));
        QPolygonF points;
        for (size_t i = span.start; i < span.end(); ++i) {
            if (i % stride == static_cast<size_t>(std::max(0, trace.style)) % stride &&
                std::isfinite(trace.series.values()[i]))
                points += frame.pixel(trace.x(i), trace.series.values()[i]);
        }
        markerFor(trace.style, m_theme.colour(trace.style), qRound((trace.emphasised ? 0.55 : 0.42) * m_line))
            ->drawSymbols(&m_painter, points);
    }

    /// One marker for all the points in a square of one column's width.
    void paintScatter(const Trace& trace, const Frame& frame, const QColor& colour)
    {
        QPolygonF points;
        QSet<QPoint> taken;
        for (size_t i = 0; i < trace.series.values().size(); ++i) {
            const QPointF point = frame.pixel(trace.x(i), trace.series.values()[i]);
            if (!frame.canvas.adjusted(-m_line, -m_line, m_line, m_line).contains(point))
                continue;
            if (const QPoint square = (point * m_columnsPerUnit).toPoint(); !taken.contains(square)) {
                taken += square;
                points += point;
            }
        }
        markerFor(trace.style, colour, qRound((trace.emphasised ? 0.3 : 0.55) * m_line))
            ->drawSymbols(&m_painter, points);
    }

    void paintBars(const Series& series, Span span, const Frame& frame, double width, const QColor& colour)
    {
        for (size_t i = span.start; i < span.end(); ++i) {
            if (!std::isfinite(series.values()[i]))
                continue;
            const QPointF top = frame.pixel(series.x(i), series.values()[i]);
            const QRectF bar(top - QPointF(width / 2, 0), frame.pixel(series.x(i), 0.0) + QPointF(width / 2, 0));
            m_painter.fillRect(bar.normalized(), colour);
            const QString value = numberText(series.values()[i]);
            const bool fitsInside = bar.height() > 1.2 * m_line;
            if (m_metrics.horizontalAdvance(value) < width) {
                m_painter.setPen(fitsInside ? m_theme.background : m_theme.text);
                m_painter.drawText(QRectF(bar.left(), bar.top() + (fitsInside ? 0.1 : -1.0) * m_line, width, m_line),
                                   Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, value);
            }
        }
    }

    /// The outline of each column's least and greatest value, broken where there are none.
    void paintBand(const Series& series, Span span, const Frame& frame, const QColor& colour)
    {
        const double spanWidth = frame.xPixel(series.x(span.end())) - frame.xPixel(series.x(span.start));
        const size_t columns = std::min(span.count, static_cast<size_t>(spanWidth * m_columnsPerUnit) + 1);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        QPolygonF upper, lower;
        const auto finish = [&] {
            for (const QPointF& point : lower | std::views::reverse)
                upper += point;
            m_painter.drawPolygon(std::exchange(upper, {}));
            lower.clear();
        };
        // Columns start on round indices, an unseen way off, for which the pyramid need not go down to the samples.
        const size_t grain = std::bit_floor(std::max<size_t>(1, span.count / std::max<size_t>(1, columns) / 8));
        const auto startOf = [&](size_t column) {
            return column == columns
                       ? span.end()
                       : std::max(span.start, (span.start + span.count * column / columns) / grain * grain);
        };
        for (size_t column = 0; column < columns; ++column) {
            const size_t first = startOf(column);
            const size_t end = std::min(span.end(), startOf(column + 1) + 1);
            const Range range = series.pyramid->range({first, end - first});
            if (range.isEmpty()) {
                finish();
                continue;
            }
            // Each column is a whole one wide, so that a single impact is drawn at full strength.
            for (const size_t edge : {first, end - 1}) {
                upper += frame.pixel(series.x(edge), range.high) - QPointF(0, 0.5);
                lower += frame.pixel(series.x(edge), range.low) + QPointF(0, 0.5);
            }
        }
        finish();
    }

    QPainter& m_painter;
    const Theme& m_theme;
    double m_columnsPerUnit;
    double m_line;
    QFontMetricsF m_metrics;
};

} // namespace

void paintTraces(QPainter& painter, const FigureLayout& layout, size_t panelIndex, const Theme& theme,
                 double columnsPerUnit)
{
    const Panel& panel = layout.figure().panels[panelIndex];
    TracePainter tracePainter(painter, layout, theme, columnsPerUnit);
    for (const bool emphasised : {false, true}) {
        for (const Trace& trace : panel.traces) {
            if (trace.emphasised == emphasised)
                tracePainter.paint(trace, panel, layout.frames()[panelIndex]);
        }
    }
}

std::unique_ptr<QwtSymbol> markerFor(int style, const QColor& colour, int size)
{
    constexpr std::array shapes{QwtSymbol::Ellipse,   QwtSymbol::Rect,  QwtSymbol::Triangle, QwtSymbol::Diamond,
                                QwtSymbol::DTriangle, QwtSymbol::Star2, QwtSymbol::RTriangle};
    const QwtSymbol::Style shape = shapes[static_cast<size_t>(std::max(0, style)) % shapes.size()];
    size += shape == QwtSymbol::Rect || shape == QwtSymbol::Ellipse ? 0 : size / 3;
    auto symbol = std::make_unique<QwtSymbol>(shape, colour, QPen(Qt::NoPen), QSize(size, size));
    symbol->setCachePolicy(QwtSymbol::NoCache);
    return symbol;
}

} // namespace modescope
