#include "panels/overview_strip.h"

#include "render/theme.h"
#include "render/translucent.h"
#include "session/results.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace modescope {
namespace {

constexpr double edgeReach = 4.0;
constexpr double leastWidth = 8.0;

} // namespace

OverviewStrip::OverviewStrip(Workspace& workspace, Results& results) : m_workspace(workspace), m_results(results)
{
    setAccessibleName(tr("Whole recording"));
    setStatusTip(tr("Drag the selection or its edges, or draw a new one. The wheel zooms."));
    setFixedHeight(fontMetrics().height() * 9 / 2);
    connect(&results.channel, &ComputationBase::changed, this, [this] {
        const auto& loaded = m_results.channel.value();
        setFigure(loaded ? loaded->overview : std::make_shared<const Figure>());
        setDimmed(!m_results.channel.isReady());
        m_grip.reset();
    });
    connect(&workspace, &Workspace::selectionChanged, this, &OverviewStrip::keepSelectionInView);
}

bool OverviewStrip::isUsable() const
{
    return m_workspace.current() && m_results.channel.isReady() && !figure()->panels.empty();
}

QRectF OverviewStrip::selectionRect()
{
    if (!isUsable())
        return {};
    const Frame& frame = figureLayout().frames().front();
    const Series& series = figure()->panels.front().traces.front().series;
    const Span selection = m_workspace.current()->selection;
    const double left = frame.xPixel(series.x(selection.start));
    const double width = frame.xPixel(series.x(selection.end())) - left;
    const double widening = std::max(0.0, leastWidth - width) / 2;
    return {left - widening, frame.canvas.top(), width + 2 * widening, frame.canvas.height()};
}

double OverviewStrip::sampleAt(double pixel)
{
    return figureLayout().frames().front().xAt(pixel) / figure()->panels.front().traces.front().series.step;
}

OverviewStrip::Part OverviewStrip::partAt(double pixel)
{
    // A narrow selection is taken by its middle from within, and by its edges from just outside.
    const QRectF selection = selectionRect();
    const double inward = selection.width() > 5 * edgeReach ? edgeReach : 0.0;
    if (pixel < selection.left() - edgeReach || pixel > selection.right() + edgeReach)
        return Part::Outside;
    if (pixel < selection.left() + inward)
        return Part::LeftEdge;
    return pixel > selection.right() - inward ? Part::RightEdge : Part::Middle;
}

void OverviewStrip::moveSelectionTo(double start)
{
    m_workspace.select({static_cast<size_t>(std::max(0.0, std::round(start))), m_workspace.current()->selection.count});
}

void OverviewStrip::keepSelectionInView()
{
    update();
    if (!isUsable() || m_grip)
        return;
    const Frame frame = figureLayout().frames().front();
    if (const QRectF selection = selectionRect(); !selection.intersects(frame.canvas)) {
        const double middle = frame.xAt(selection.center().x());
        showX(0, {middle - frame.x.width() / 2, middle + frame.x.width() / 2});
    }
}

void OverviewStrip::paintEvent(QPaintEvent* event)
{
    FigureView::paintEvent(event);
    if (!isUsable())
        return;
    const Theme theme = Theme::of(palette());
    const QRectF canvas = figureLayout().frames().front().canvas;
    const QRectF bounds = canvas.adjusted(-leastWidth, 0, leastWidth, 0);
    const QRectF selection = selectionRect().intersected(bounds);
    QPainter painter(this);
    const QColor veil = translucent(theme.background, 0.5F);
    painter.setClipRegion(QRegion(canvas.toRect()).subtracted(selection.toRect()));
    painter.fillRect(canvas, veil);
    painter.setClipping(false);
    if (selection.isEmpty())
        return;

    const QColor tint = translucent(theme.accent, 0.12F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 1.5));
    painter.setBrush(tint);
    painter.drawRoundedRect(selection, 2, 2);
    painter.setPen(QPen(theme.background, 1));
    painter.setBrush(theme.accent);
    for (const double edge : {selection.left(), selection.right()})
        painter.drawRoundedRect(QRectF(edge - 2.5, selection.center().y() - 9, 5, 18), 2, 2);
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    if (isUsable() && event->button() == Qt::LeftButton)
        m_grip = {partAt(event->position().x()), event->position().x(), m_workspace.current()->selection};
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!isUsable())
        return;
    const double pixel = event->position().x();
    if (!m_grip) {
        constexpr std::array cursors{Qt::CrossCursor, Qt::OpenHandCursor, Qt::SizeHorCursor, Qt::SizeHorCursor};
        return setCursor(cursors[static_cast<size_t>(partAt(pixel))]);
    }
    m_grip->hasMoved |= std::abs(pixel - m_grip->pixel) > 2;
    const Grip grip = *m_grip;
    if (!grip.hasMoved)
        return;
    const double shift = sampleAt(pixel) - sampleAt(grip.pixel);
    auto from = static_cast<double>(grip.selection.start);
    auto to = static_cast<double>(grip.selection.end());
    switch (grip.part) {
    case Part::Middle: return moveSelectionTo(from + shift);
    case Part::LeftEdge: from += shift; break;
    case Part::RightEdge: to += shift; break;
    case Part::Outside: from = sampleAt(grip.pixel); to = from + shift;
    }
    const auto inside = [&](double sample) {
        return static_cast<size_t>(
            std::clamp(std::round(sample), 0.0, static_cast<double>(m_workspace.current()->channel().samples)));
    };
    const size_t start = inside(std::min(from, to));
    m_workspace.select({start, inside(std::max(from, to)) - start});
}

void OverviewStrip::mouseReleaseEvent(QMouseEvent* event)
{
    const auto grip = std::exchange(m_grip, std::nullopt);
    if (isUsable() && grip && !grip->hasMoved && grip->part == Part::Outside)
        moveSelectionTo(sampleAt(event->position().x()) - static_cast<double>(grip->selection.count) / 2);
}

void OverviewStrip::keyPressEvent(QKeyEvent* event)
{
    if (!isUsable())
        return event->ignore();
    const Span selection = m_workspace.current()->selection;
    const auto start = static_cast<double>(selection.start);
    const double stride =
        static_cast<double>(selection.count) / (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    switch (event->key()) {
    case Qt::Key_Left: return moveSelectionTo(start - stride);
    case Qt::Key_Right: return moveSelectionTo(start + stride);
    case Qt::Key_Home: return moveSelectionTo(0);
    case Qt::Key_End: return moveSelectionTo(static_cast<double>(m_workspace.current()->channel().samples));
    default: FigureView::keyPressEvent(event);
    }
}

} // namespace modescope
