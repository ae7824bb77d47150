#include "render/figure_painter.h"

#include "present/text.h"
#include "render/trace_painter.h"
#include "render/translucent.h"

#include <qwt_painter.h>
#include <qwt_scale_draw.h>
#include <qwt_symbol.h>

#include <QPainter>

#include <cmath>
#include <mutex>
#include <numbers>

namespace modescope {
namespace {

class TickMarks : public QwtScaleDraw {
public:
    TickMarks(Alignment side, Range range, const QList<double>& ticks, double line)
    {
        setAlignment(side);
        setScaleDiv(QwtScaleDiv(range.low, range.high, {}, {}, ticks));
        setTickLength(QwtScaleDiv::MajorTick, 0.25 * line);
        enableComponent(Labels, false);
    }
};

class Painter {
public:
    Painter(QPainter& painter, const FigureLayout& layout, const Theme& theme, double columnsPerUnit)
        : m_painter(painter),
          m_layout(layout),
          m_figure(layout.figure()),
          m_theme(theme),
          m_columnsPerUnit(columnsPerUnit),
          m_line(layout.line()),
          m_metrics(layout.font())
    {
    }

    void paint()
    {
        m_painter.fillRect(QRectF({}, m_layout.size()), m_theme.background);
        m_painter.setFont(m_layout.font());
        for (size_t index = 0; index < m_figure.panels.size(); ++index) {
            paintCanvas(index);
            if (m_figure.panels[index].heatMap)
                paintColourBar(index);
            paintXAxis(index);
            paintYAxis(index);
            paintTitles(index);
        }
        for (const LegendEntry& entry : m_layout.legend())
            paintLegendEntry(entry);
        m_painter.setPen(m_theme.mutedText);
        m_painter.drawText(m_layout.sharedTitleRect(), Qt::AlignRight | Qt::TextWordWrap | Qt::TextDontClip,
                           m_figure.sharedXTitle);
    }

private:
    void text(const QRectF& rect, Qt::Alignment alignment, const QString& words, const QColor& colour)
    {
        m_painter.setPen(colour);
        m_painter.drawText(rect, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip, words);
    }

    void paintCanvas(size_t index)
    {
        const Panel& panel = m_figure.panels[index];
        const Frame& frame = m_layout.frames()[index];
        const QRectF& canvas = frame.canvas;
        m_painter.save();
        m_painter.setClipRect(canvas, Qt::IntersectClip);
        if (m_figure.isTable())
            m_painter.fillRect(canvas, translucent(m_theme.grid, 0.35F));
        for (const Range& highlight : panel.highlights) {
            const double left = frame.xPixel(highlight.low);
            const QRectF band(left, canvas.top(), std::max(2.0, frame.xPixel(highlight.high) - left), canvas.height());
            m_painter.fillRect(band, translucent(m_theme.accent, 0.14F));
        }
        for (const double tick : frame.xTicks)
            m_painter.fillRect(QRectF(std::round(frame.xPixel(tick)), canvas.top(), 1, canvas.height()), m_theme.grid);
        for (const double tick : frame.heightTicks)
            m_painter.fillRect(QRectF(canvas.left(), std::round(frame.heightPixel(tick)), canvas.width(), 1),
                               m_theme.grid);
        if (panel.heatMap)
            paintHeatMap(*panel.heatMap, frame, m_layout.colours(index));
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintMarks(m_layout.marks(index));
        paintTraces(m_painter, m_layout, index, m_theme, m_columnsPerUnit);
        m_painter.restore();
    }

    void paintMarks(const std::vector<PlacedMark>& marks)
    {
        for (const auto& [mark, line, nameRect] : marks) {
            // In grey, only their lightness tells them from the trace.
            const QColor colour = m_theme.isGrey ? QColor(0x909090) : m_theme.colour(mark->style);
            m_painter.setPen(QPen(translucent(colour, mark->isMajor ? 0.85F : 0.6F), 1.0,
                                  mark->isMajor ? Qt::DashLine : Qt::DotLine));
            m_painter.drawLine(line);
        }
        for (const auto& [mark, line, nameRect] : marks) {
            if (nameRect.isEmpty())
                continue;
            m_painter.fillRect(nameRect, m_theme.background);
            if (mark->isMajor)
                m_painter.fillRect(nameRect, translucent(m_theme.colour(mark->style), 0.18F));
            text(nameRect, Qt::AlignCenter, mark->name, mark->isMajor ? m_theme.text : m_theme.mutedText);
        }
    }

    /// In grey, the high values are the dark ones, as ink is on paper.
    void paintImage(const QRectF& rect, QImage image)
    {
        for (int row = 0; m_theme.isGrey && row < image.height(); ++row) {
            for (QRgb& pixel :
                 std::span(reinterpret_cast<QRgb*>(image.scanLine(row)), static_cast<size_t>(image.width()))) {
                const int grey = 255 - qGray(pixel);
                pixel = qRgba(grey, grey, grey, qAlpha(pixel));
            }
        }
        m_painter.drawImage(rect, image);
    }

    void paintHeatMap(const HeatMap& map, const Frame& frame, const ColourScale& colours)
    {
        // As fine as the device, since viewers of PDF and SVG would blur the cells of a smaller image.
        QRectF area = frame.canvas;
        area.setTop(frame.heightPixel(map.y.high)); // under the names of any marks
        const QSize pixels = (area.size() * m_columnsPerUnit).toSize();
        paintImage(area, heatMapImage(map, frame.x, pixels.expandedTo({1, 1}), colours));
        if (!map.outline)
            return;
        const double y = map.yOf(map.outline->row);
        const QRectF cells(frame.pixel(map.outline->x.low, y + map.cellHeight() / 2),
                           frame.pixel(map.outline->x.high, y - map.cellHeight() / 2));
        // Black in white shows on every colour of the scale.
        m_painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::black, 2)}) {
            m_painter.setPen(pen);
            m_painter.drawRect(cells);
        }
    }

    void paintColourBar(size_t index)
    {
        const HeatMap& map = *m_figure.panels[index].heatMap;
        const ColourScale& colours = m_layout.colours(index);
        const QRectF& canvas = m_layout.frames()[index].canvas;
        const QRectF bar(canvas.right() + 0.6 * m_line, canvas.top(), 0.7 * m_line, canvas.height());
        paintImage(bar, ColourScale::bar());
        const Range levels = colours.levels();
        for (const double tick : roundTicks(levels, std::clamp(static_cast<int>(bar.height() / m_line / 2), 2, 6))) {
            const double y = bar.bottom() - (tick - levels.low) / levels.width() * bar.height();
            m_painter.fillRect(QRectF(bar.right(), y - 0.5, 0.2 * m_line, 1), m_theme.axis);
            text({bar.right() + 0.3 * m_line, y - m_line / 2, 3 * m_line, m_line}, Qt::AlignLeft | Qt::AlignVCenter,
                 tickLabel(tick), m_theme.mutedText);
        }
        uprightText(canvas.right() + (FigureLayout::colourBarLines - 1) * m_line, canvas,
                    withUnit(map.title, unitOnScale(map.unit, colours.scale())));
    }

    /// Reads from the bottom up, beside a canvas.
    void uprightText(double left, const QRectF& canvas, const QString& words)
    {
        m_painter.save();
        m_painter.translate(left, canvas.bottom());
        m_painter.rotate(-90);
        text({0, 0, canvas.height(), m_line}, Qt::AlignCenter, words, m_theme.mutedText);
        m_painter.restore();
    }

    void paintTicks(TickMarks& marks, QPointF start, double length)
    {
        marks.move(start);
        marks.setLength(length);
        marks.draw(&m_painter, QPalette(m_theme.axis, {}, {}, {}, {}, m_theme.axis, {}));
    }

    void paintSlantedNames(const Axis& axis, const Frame& frame)
    {
        const double width = m_layout.slantedWidth();
        for (const double tick : frame.xTicks) {
            const QPointF end(frame.xPixel(tick), frame.canvas.bottom() + 0.6 * m_line);
            const double room = std::min(width, (end.x() - 0.5 * m_line) * std::numbers::sqrt2);
            m_painter.save();
            m_painter.translate(end);
            m_painter.rotate(-45);
            text({-width, -m_line / 2, width, m_line}, Qt::AlignRight | Qt::AlignVCenter,
                 m_metrics.elidedText(axis.categories.value(qRound(tick) - 1), Qt::ElideMiddle, room),
                 m_theme.mutedText);
            m_painter.restore();
        }
    }

    void paintXAxis(size_t index)
    {
        const Frame& frame = m_layout.frames()[index];
        const QRectF& canvas = frame.canvas;
        if (!m_layout.showsXAxis(index))
            return;
        const Axis& axis = m_figure.panels[index].x;
        TickMarks marks(QwtScaleDraw::BottomScale, frame.x, frame.xTicks, m_line);
        paintTicks(marks, canvas.bottomLeft(), canvas.width());

        if (m_layout.slantedWidth() > 0 && !axis.categories.isEmpty())
            return paintSlantedNames(axis, frame);

        // An axis without a title has its unit after each number.
        const QString suffix = axis.title.isEmpty() ? ' ' + axis.unit : QString();
        double freeFrom = std::max(0.0, canvas.left() - 0.35 * m_line);
        const double freeTo = std::min(m_layout.size().width(), canvas.right() + 0.35 * m_line);
        for (const double tick : frame.xTicks) {
            const QString label = axis.categories.isEmpty()
                                      ? tickLabel(tick) + suffix
                                      : m_metrics.elidedText(axis.categories.value(qRound(tick) - 1), Qt::ElideMiddle,
                                                             frame.xPixel(1) - frame.xPixel(0) - 0.35 * m_line);
            const double width = m_metrics.horizontalAdvance(label);
            const double centred = frame.xPixel(tick) - width / 2;
            const double left = std::min(std::max(centred, freeFrom), freeTo - width);
            if (left < freeFrom || std::abs(left - centred) > 0.4 * width)
                continue;
            text({left, canvas.bottom() + 0.3 * m_line, width, m_line}, Qt::AlignCenter, label, m_theme.mutedText);
            freeFrom = left + width + 0.3 * m_line;
        }
        if (m_layout.showsXTitle(index)) {
            text({canvas.left(), canvas.bottom() + 1.35 * m_line, canvas.width(), m_line}, Qt::AlignCenter,
                 withUnit(axis.title, axis.unit), m_theme.mutedText);
        }
    }

    void paintYAxis(size_t index)
    {
        const Frame& frame = m_layout.frames()[index];
        const QRectF& canvas = frame.canvas;
        const Axis& axis = m_figure.panels[index].y;
        if (axis.hidden)
            return;
        TickMarks marks(QwtScaleDraw::LeftScale, frame.heights, frame.heightTicks, m_line);
        marks.enableComponent(QwtScaleDraw::Backbone, !m_figure.isTable());
        paintTicks(marks, canvas.topLeft(), canvas.height());
        const double left = canvas.left() - m_layout.yAxisWidth(index);
        for (const double tick : frame.heightTicks) {
            double centre = frame.heightPixel(tick);
            if (m_figure.isTable())
                centre = std::min(std::max(centre, canvas.top() + 0.3 * m_line), canvas.bottom() - 0.3 * m_line);
            text({left, centre - m_line / 2, canvas.left() - left - 0.4 * m_line, m_line},
                 Qt::AlignRight | Qt::AlignVCenter, frame.heightLabel(tick), m_theme.mutedText);
        }
        if (!m_figure.isTable())
            uprightText(left, canvas, withUnit(axis.title, unitOnScale(axis.unit, frame.scale)));
    }

    static QString unitOnScale(const QString& unit, Scale scale)
    {
        return scale == Scale::Decibel ? Text::tr("dB re 1 %1").arg(unit).trimmed() : unit;
    }

    void paintTitles(size_t index)
    {
        const Panel& panel = m_figure.panels[index];
        const Frame& frame = m_layout.frames()[index];
        const QRectF& canvas = frame.canvas;
        // A table's rows are too flat for y titles, so the unit stands in the column's.
        const QString title = m_figure.isTable() && !panel.title.isEmpty()
                                  ? withUnit(panel.title, unitOnScale(panel.y.unit, frame.scale))
                                  : panel.title;
        m_painter.setFont(m_layout.titleFont());
        // A long title may reach over its axis and its colour bar.
        const QFontMetricsF metrics(m_layout.titleFont());
        const double right = std::min(canvas.right() + m_line * (panel.heatMap ? FigureLayout::colourBarLines : 0.7),
                                      m_layout.size().width());
        const double left = std::clamp(right - metrics.horizontalAdvance(title) - 1,
                                       canvas.left() - m_layout.yAxisWidth(index), canvas.left());
        text({left, canvas.top() - 1.3 * m_line, right - left, m_line}, Qt::AlignLeft | Qt::AlignVCenter,
             metrics.elidedText(title, Qt::ElideRight, right - left), m_theme.text);
        const size_t row = index / m_figure.columns.size();
        const bool startsRow = index % m_figure.columns.size() == 0 && row < m_figure.rowLabels.size();
        const RowLabel label = startsRow ? m_figure.rowLabels[row] : RowLabel();
        const QRectF nameRect(0.5 * m_line, canvas.center().y() - m_line * (label.detail.isEmpty() ? 0.5 : 1.0),
                              canvas.left(), m_line);
        text(nameRect, Qt::AlignLeft | Qt::AlignVCenter, label.name, m_theme.text);
        m_painter.setFont(m_layout.font());
        text(nameRect.translated(0, m_line), Qt::AlignLeft | Qt::AlignVCenter, label.detail, m_theme.mutedText);
    }

    void paintLegendEntry(const LegendEntry& entry)
    {
        const Trace& trace = *entry.trace;
        const QColor colour = m_theme.colour(trace.style);
        const QRectF swatch(entry.rect.left(), entry.rect.top() + 0.2 * m_line,
                            (FigureLayout::swatchLines - 0.4) * m_line, 0.6 * m_line);
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(colour, trace.shape == Trace::Area ? 1.0 : 1.4, m_theme.dashes(trace.style)));
        m_painter.setBrush(translucent(colour, 0.35F));
        if (trace.shape == Trace::Bars)
            m_painter.fillRect(swatch, colour);
        else if (trace.shape == Trace::Area)
            m_painter.drawRect(swatch);
        else if (trace.shape != Trace::Scatter)
            m_painter.drawLine(QPointF(swatch.left(), swatch.center().y()),
                               QPointF(swatch.right(), swatch.center().y()));
        if (trace.shape == Trace::Points || trace.shape == Trace::Scatter)
            markerFor(trace.style, colour, qRound(0.55 * m_line))->drawSymbol(&m_painter, swatch.center());
        m_painter.restore();
        text(entry.rect.adjusted(FigureLayout::swatchLines * m_line, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter,
             entry.text, m_theme.text);
    }

    QPainter& m_painter;
    const FigureLayout& m_layout;
    const Figure& m_figure;
    const Theme& m_theme;
    double m_columnsPerUnit;
    double m_line;
    QFontMetricsF m_metrics;
};

} // namespace

void paintFigure(QPainter& painter, const FigureLayout& layout, const Theme& theme, double columnsPerUnit)
{
    // Qwt would round every point to a whole pixel, which makes smooth curves jagged.
    static std::once_flag once;
    std::call_once(once, QwtPainter::setRoundingAlignment, false);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    Painter(painter, layout, theme, columnsPerUnit).paint();
}

QIcon classIcon(int style, const Theme& theme)
{
    constexpr int size = 64;
    QPixmap pixmap(size, size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    markerFor(style, theme.colour(style), 36)->drawSymbol(&painter, QRectF(pixmap.rect()).center());
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace modescope
