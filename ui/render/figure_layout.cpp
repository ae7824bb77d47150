#include "render/figure_layout.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace modescope {
namespace {

// In lines of text.
constexpr double margin = 0.5;
constexpr double titleHeight = 1.4;
constexpr double tickLabelsHeight = 1.4;
constexpr double axisTitleHeight = 1.1;
constexpr double tableRowGap = 0.25;
constexpr double columnGap = 1.0;

QFont smaller(QFont font)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(std::max(9, font.pixelSize() - 1));
    else
        font.setPointSizeF(0.9 * font.pointSizeF());
    return font;
}

QList<double> heightTicks(const Frame& frame, double line, bool isTableRow)
{
    const double lines = frame.canvas.height() / line;
    const bool wholeDecades = frame.scale == Scale::Logarithmic;
    if (!isTableRow || lines >= 4.5)
        return roundTicks(frame.heights, std::clamp(static_cast<int>(lines / 1.5), 3, 8), wholeDecades);
    // A flat row has room for one number: the highest round one that stays within it.
    const Range inside{frame.heights.low, frame.heights.high - 0.3 / lines * frame.heights.width()};
    const QList<double> ticks = roundTicks(inside, 8, wholeDecades);
    return ticks.isEmpty() ? ticks : QList{ticks.back()};
}

/// The middles of as many rows as have room for their names.
QList<double> rowTicks(const HeatMap& map, double lines)
{
    const auto stride = static_cast<size_t>(std::ceil(static_cast<double>(map.rows()) / lines));
    QList<double> ticks;
    for (size_t row = 0; row < map.rows(); row += stride)
        ticks += map.yOf(row);
    return ticks;
}

/// 0 if the names have room side by side.
double slantedWidthOf(const QStringList& names, double width, const QFontMetricsF& metrics)
{
    const double line = metrics.height();
    double widest = 0.0;
    for (const QString& name : names)
        widest = std::max(widest, metrics.horizontalAdvance(name));
    const bool fits = static_cast<double>(names.size()) * (widest + 0.4 * line) <= width - 5.5 * line;
    return fits ? 0.0 : std::min(widest + 1, 9 * line);
}

/// How many rows of marks' names stand at the top of a canvas.
int nameRows(const Frame& frame, double line)
{
    return std::clamp(static_cast<int>(frame.canvas.height() / line / 4), 1, 3);
}

/// Every other tick, counted from zero, if their labels would touch.
QList<double> thinnedToFit(QList<double> ticks, const Frame& frame, const QFontMetricsF& metrics)
{
    if (ticks.size() < 4)
        return ticks;
    const double step = ticks[1] - ticks[0];
    const auto width = [&](qsizetype index) { return metrics.horizontalAdvance(tickLabel(ticks[index])); };
    if ((width(0) + width(1)) / 2 + 0.3 * metrics.height() > frame.xPixel(ticks[1]) - frame.xPixel(ticks[0]))
        ticks.removeIf([step](double tick) { return std::llround(tick / step) % 2 != 0; });
    return ticks;
}

} // namespace

FigureLayout::FigureLayout(const Figure& figure, const std::vector<PanelView>& views, QSizeF size, const QFont& font)
    : m_figure(&figure), m_size(size), m_font(smaller(font)), m_line(QFontMetricsF(m_font).height())
{
    for (size_t index = 0; index < figure.panels.size(); ++index) {
        m_frames.emplace_back(figure.panels[index], views[index]);
        if (const auto& map = figure.panels[index].heatMap)
            m_colours.emplace(index, ColourScale(*map, views[index].scale));
    }
    if (m_frames.empty())
        return;
    m_slantedWidth = slantedWidthOf(figure.panels.back().x.categories, size.width(), QFontMetricsF(m_font));
    placeRows(placeLegend());
    placeColumns();
}

double FigureLayout::leastHeight(const Figure& figure, const QFont& font)
{
    const double line = QFontMetricsF(smaller(font)).height();
    const auto rows = static_cast<double>(figure.rows());
    const bool hasCategories = !figure.panels.empty() && !figure.panels.back().x.categories.isEmpty();
    return line * (figure.isTable() ? 6.5 + 2.4 * rows : (hasCategories ? 12.0 : 7.0) * rows);
}

QFont FigureLayout::titleFont() const
{
    QFont font = m_font;
    font.setWeight(QFont::DemiBold);
    return font;
}

bool FigureLayout::showsXAxis(size_t panel) const
{
    return !m_figure->isTable() || panel + m_figure->columns.size() >= m_frames.size();
}

bool FigureLayout::showsXTitle(size_t panel) const
{
    return showsXAxis(panel) && m_figure->sharedXTitle.isEmpty() && !m_figure->panels[panel].x.title.isEmpty();
}

std::optional<size_t> FigureLayout::panelAt(QPointF point) const
{
    for (size_t index = 0; index < m_frames.size(); ++index) {
        if (m_frames[index].canvas.adjusted(-1, -2, 1, 2).contains(point))
            return index;
    }
    return std::nullopt;
}

std::vector<PlacedMark> FigureLayout::marks(size_t panel) const
{
    const Frame& frame = m_frames[panel];
    const QRectF& canvas = frame.canvas;
    const QFontMetricsF metrics(m_font);
    const int rows = canvas.height() < m_line ? 0 : nameRows(frame, m_line);
    std::vector<QRectF> taken;
    const auto roomFor = [&](const Mark& mark) {
        const double width = metrics.horizontalAdvance(mark.name) + 0.4 * m_line;
        if (mark.name.isEmpty() || width > canvas.width())
            return QRectF();
        // Over a crowd of like lines, nobody could tell which of them is meant.
        const auto crowds = [&](const Mark& other) {
            return &other != &mark && other.style == mark.style &&
                   std::abs(frame.xPixel(other.x) - frame.xPixel(mark.x)) < width / 2;
        };
        if (!mark.isMajor && std::ranges::any_of(frame.marks, crowds))
            return QRectF();
        const double left = std::clamp(frame.xPixel(mark.x) - width / 2, canvas.left(), canvas.right() - width);
        // Minor names stay under the top row, so that they are not taken for major ones.
        for (int row = mark.isMajor || rows < 2 ? 0 : 1; row < rows; ++row) {
            const QRectF rect(left, canvas.top() + row * m_line, width, m_line - 0.01);
            if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(rect); }))
                return taken.emplace_back(rect);
        }
        return QRectF();
    };
    std::vector<PlacedMark> placed;
    for (const bool major : {true, false}) {
        for (const Mark& mark : frame.marks) {
            if (mark.isMajor != major)
                continue;
            const QRectF name = roomFor(mark);
            // Nameless lines that close would be a wall which hides the trace and says nothing.
            const auto touches = [&](const Mark& other) {
                return other.x != mark.x && std::abs(frame.xPixel(other.x) - frame.xPixel(mark.x)) < 0.25 * m_line;
            };
            if (name.isEmpty() && !mark.name.isEmpty() && std::ranges::any_of(frame.marks, touches))
                continue;
            const double top = name.isEmpty() ? canvas.top() + rows * m_line : name.bottom();
            const double x = frame.xPixel(mark.x);
            placed.push_back({&mark, {x, top, x, canvas.bottom()}, name});
        }
    }
    return placed;
}

double FigureLayout::placeLegend()
{
    const QFontMetricsF metrics(m_font);
    const double left = margin * m_line;
    const double right = m_size.width() - left;
    double sharedWidth =
        m_figure->sharedXTitle.isEmpty() ? 0.0 : metrics.horizontalAdvance(m_figure->sharedXTitle) + m_line;
    // A long title gets lines of its own, over the legend.
    double ownHeight = 0.0;
    if (sharedWidth > (right - left) / 2) {
        ownHeight = metrics.boundingRect({0, 0, right - left, 0}, Qt::TextWordWrap, m_figure->sharedXTitle).height();
        sharedWidth = 0.0;
    }
    QPointF next(left, 0.0);
    for (const Panel& panel : m_figure->panels) {
        for (const Trace& trace : panel.traces) {
            const auto isListed = [&](const LegendEntry& entry) { return entry.trace->name == trace.name; };
            if (!m_figure->hasLegend || std::ranges::any_of(m_legend, isListed))
                continue;
            const QString text =
                metrics.elidedText(trace.name, Qt::ElideRight, std::min(22 * m_line, right - 3 * m_line));
            const double width = swatchLines * m_line + metrics.horizontalAdvance(text) + 1;
            if (next.x() > left && next.x() + width > right - sharedWidth)
                next = {left, next.y() + 1.15 * m_line};
            m_legend.push_back({&trace, text, {next, QSizeF(width, m_line)}});
            next.rx() += width + 0.8 * m_line;
        }
    }
    const double top =
        m_size.height() - (m_legend.empty() && sharedWidth == 0 ? 0.0 : 0.3 * m_line + next.y() + m_line);
    for (LegendEntry& entry : m_legend)
        entry.rect.translate(0, top);
    m_sharedTitleRect = ownHeight > 0 ? QRectF(left, top - ownHeight - 0.2 * m_line, right - left, ownHeight)
                                      : QRectF(right - sharedWidth, top, sharedWidth, m_line);
    return m_sharedTitleRect.top() - 0.2 * m_line;
}

void FigureLayout::placeRows(double bottom)
{
    const Figure& figure = *m_figure;
    const bool hasTitles =
        std::ranges::any_of(figure.panels, [](const Panel& panel) { return !panel.title.isEmpty(); });
    const double above = m_line * (hasTitles ? titleHeight : 0.2);
    const double below = m_line * (tickLabelsHeight + (showsXTitle(m_frames.size() - 1) ? axisTitleHeight : 0.0)) +
                         m_slantedWidth * std::numbers::sqrt2 / 2;
    const double between = m_line * tableRowGap + (figure.isTable() ? 0.0 : above + below);
    const double top = 0.3 * m_line + above;
    const double pitch = (bottom - below + between - top) / static_cast<double>(figure.rows());
    for (size_t index = 0; index < m_frames.size(); ++index) {
        Frame& frame = m_frames[index];
        const size_t row = index / figure.columns.size();
        frame.canvas.setTop(std::round(top + pitch * static_cast<double>(row)));
        frame.canvas.setHeight(std::max(4.0, std::round(pitch - between)));
        const Panel& panel = figure.panels[index];
        const double lines = frame.canvas.height() / m_line;
        // The traces stay under the names of the marks.
        const auto isNamed = [](const Mark& mark) { return !mark.name.isEmpty(); };
        if (frame.rowNames.isEmpty() &&
            (std::ranges::any_of(panel.marks, isNamed) || std::ranges::any_of(frame.marks, isNamed)))
            frame.heights.high += frame.heights.width() / std::max(1.0, lines / nameRows(frame, m_line) - 1);
        if (!panel.y.hidden)
            frame.heightTicks = frame.rowNames.isEmpty() ? heightTicks(frame, m_line, figure.isTable())
                                                         : rowTicks(*panel.heatMap, lines);
        if (const auto& map = panel.heatMap)
            frame.heightTicks.removeIf([&](double tick) { return tick > map->y.high; });
    }
}

void FigureLayout::placeColumns()
{
    const Figure& figure = *m_figure;
    const QFontMetricsF metrics(m_font);
    const size_t columns = figure.columns.size();
    m_yAxisWidths.assign(columns, 0.0);
    for (size_t index = 0; index < m_frames.size(); ++index) {
        if (figure.panels[index].y.hidden)
            continue;
        // Never less than usual numbers need, or the canvas would twitch as the selection moves.
        double width = metrics.horizontalAdvance(figure.isTable() ? "0.0005" : "0.005");
        for (const double tick : m_frames[index].heightTicks)
            width = std::max(width, metrics.horizontalAdvance(m_frames[index].heightLabel(tick)));
        width += m_line * (figure.isTable() ? 0.5 : 0.8 + axisTitleHeight);
        m_yAxisWidths[index % columns] = std::max(m_yAxisWidths[index % columns], width);
    }

    std::vector<double> barWidths(columns);
    for (const auto& [index, colours] : m_colours)
        barWidths[index % columns] = colourBarLines * m_line;

    double labelWidth = figure.isTable() ? metrics.horizontalAdvance("888 kHz") : 0.0;
    for (const RowLabel& label : figure.rowLabels)
        labelWidth = std::max({labelWidth, QFontMetricsF(titleFont()).horizontalAdvance(label.name),
                               metrics.horizontalAdvance(label.detail)});
    double left = m_line * margin + labelWidth + (figure.isTable() ? 0.3 * m_line : 0.0);
    const double canvases = m_size.width() - left - m_line * (margin + columnGap * static_cast<double>(columns - 1)) -
                            std::reduce(m_yAxisWidths.begin(), m_yAxisWidths.end()) -
                            std::reduce(barWidths.begin(), barWidths.end());
    const double weights = std::reduce(figure.columns.begin(), figure.columns.end());
    for (size_t column = 0; column < columns; ++column) {
        left += m_yAxisWidths[column];
        const double width = std::max(4.0, canvases * figure.columns[column] / weights);
        for (size_t index = column; index < m_frames.size(); index += columns) {
            Frame& frame = m_frames[index];
            frame.canvas.setLeft(std::round(left));
            frame.canvas.setWidth(std::round(width));
            const int steps = std::clamp(static_cast<int>(width / (3.2 * m_line)), 3, 14);
            const Axis& axis = figure.panels[index].x;
            frame.xTicks = axis.categories.isEmpty()
                               ? thinnedToFit(roundTicks(frame.x, steps, axis.wholeNumbers), frame, metrics)
                               : roundTicks(frame.x, static_cast<int>(axis.categories.size()) + 1, true);
        }
        left += width + barWidths[column] + m_line * columnGap;
    }
}

} // namespace modescope
