#include "render/figure_view.h"

#include "render/figure_painter.h"
#include "render/translucent.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace modescope {

FigureView::FigureView(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FigureView::setFigure(std::shared_ptr<const Figure> figure)
{
    if (figure == m_figure)
        return;
    std::vector<PanelView> views = initialViews(*figure);
    for (size_t index = 0; index < views.size(); ++index) {
        const size_t before = figure->isTable() ? index % figure->columns.size() : index;
        if (before >= m_views.size() || m_figure->panels[before].kind != figure->panels[index].kind)
            continue;
        const Panel& old = m_figure->panels[before];
        if (m_views[before].scale != initialView(old).scale)
            views[index].scale = m_views[before].scale;
        if (old.limits() == figure->panels[index].limits() && m_views[before].x != old.initialView())
            views[index].x = m_views[before].x;
        if (old.x.unit == figure->panels[index].x.unit)
            views[index].cursor = m_views[before].cursor;
    }
    setReadout(std::nullopt);
    invalidate();
    m_figure = std::move(figure);
    m_views = std::move(views);
    m_activePanel = m_activePanel < m_views.size() ? m_activePanel : 0;
    m_drag.reset();
    updateGeometry();
}

const FigureLayout& FigureView::figureLayout()
{
    if (!m_layout)
        m_layout.emplace(*m_figure, m_views, size(), font());
    return *m_layout;
}

Figure FigureView::asSeen() const
{
    Figure seen = *m_figure;
    for (size_t index = 0; index < m_views.size(); ++index) {
        Panel& panel = seen.panels[index];
        panel.marks = Frame(panel, m_views[index]).marks;
        panel.xView = m_views[index].x;
        (panel.heatMap ? panel.heatMap->scale : panel.scale) = m_views[index].scale;
    }
    return seen;
}

void FigureView::setDimmed(bool dimmed)
{
    if (std::exchange(m_dimmed, dimmed) != dimmed)
        update();
}

void FigureView::changeLinked(size_t panel, const std::function<void(PanelView&)>& change)
{
    const size_t columns = m_figure->columns.size();
    for (size_t index = 0; index < m_views.size(); ++index) {
        if (index == panel || (m_figure->isTable() && index % columns == panel % columns))
            change(m_views[index]);
    }
    invalidate();
}

void FigureView::showX(size_t panel, Range x)
{
    const Range limits = m_figure->panels[panel].limits();
    const double width = std::min(x.width(), limits.width());
    const double low = std::max(limits.low, std::min(x.low, limits.high - width));
    changeLinked(panel, [&](PanelView& view) { view.x = {low, low + width}; });
}

void FigureView::fit(size_t panel)
{
    const Range x = m_figure->panels[panel].initialView();
    changeLinked(panel, [&](PanelView& view) { view.x = x; });
}

void FigureView::setScale(size_t panel, Scale scale)
{
    changeLinked(panel, [&](PanelView& view) { view.scale = scale; });
}

void FigureView::setCursorKind(size_t panel, std::optional<Cursor::Kind> kind)
{
    m_activePanel = panel;
    std::optional<Cursor> cursor;
    if (kind)
        cursor = m_views[panel].cursor.value_or(Cursor::onHighestPeaks(m_figure->panels[panel], m_views[panel].x));
    if (cursor)
        cursor->kind = *kind;
    changeLinked(panel, [&](PanelView& view) { view.cursor = cursor; });
}

void FigureView::moveCursor(bool isSecond, double x)
{
    Cursor cursor = *m_views[m_activePanel].cursor;
    cursor.move(isSecond, x);
    changeLinked(m_activePanel, [&](PanelView& view) { view.cursor = cursor; });
}

void FigureView::stepCursor(bool isSecond, int direction)
{
    const PanelView& view = m_views[m_activePanel];
    const double from = view.cursor->place(isSecond);
    if (const auto x = nextPeak(m_figure->panels[m_activePanel], view.x, from, direction))
        moveCursor(isSecond, *x);
}

void FigureView::zoom(size_t panel, double about, double factor)
{
    const Range x = m_views[panel].x;
    const Panel& shown = m_figure->panels[panel];
    double narrowest = shown.heatMap ? 4 * shown.heatMap->cellWidth() : x.width();
    if (!shown.traces.empty())
        narrowest = 4 * shown.traces.back().series.step;
    factor = std::max(factor, std::min(1.0, narrowest / x.width()));
    showX(panel, {about - (about - x.low) * factor, about + (x.high - about) * factor});
}

QSize FigureView::minimumSizeHint() const
{
    return {200, qCeil(FigureLayout::leastHeight(*m_figure, font()))};
}

void FigureView::invalidate()
{
    m_layout.reset();
    m_picture = {};
    update();
}

void FigureView::paintEvent(QPaintEvent*)
{
    const Theme theme = Theme::of(palette());
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap((QSizeF(size()) * devicePixelRatio()).toSize() + QSize(1, 1));
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(theme.background);
        QPainter painter(&m_picture);
        paintFigure(painter, figureLayout(), theme, devicePixelRatio());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (m_dimmed) {
        const QColor veil = translucent(theme.background, 0.6F);
        painter.fillRect(rect(), veil);
    } else if (m_readout) {
        paintReadout(painter, figureLayout(), theme, *m_readout);
    }
    if (m_drag && m_drag->isBand && m_drag->hasMoved) {
        const QRectF& canvas = figureLayout().frames()[m_activePanel].canvas;
        const QColor tint = translucent(theme.accent, 0.25F);
        painter.fillRect(canvas & QRectF(QPointF(m_drag->from.x(), 0), QPointF(m_drag->to.x(), height())), tint);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange) && !m_views.empty()) {
        painter.setPen(theme.accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(figureLayout().frames()[m_activePanel].canvas);
    }
}

void FigureView::setReadout(std::optional<Readout> readout)
{
    if (!readout && !m_readout)
        return;
    m_readout = readout;
    update();
    Q_EMIT readoutChanged(m_readout);
}

void FigureView::resizeEvent(QResizeEvent*)
{
    invalidate();
}

void FigureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        invalidate();
    QWidget::changeEvent(event);
}

void FigureView::wheelEvent(QWheelEvent* event)
{
    const auto panel = figureLayout().panelAt(event->position());
    if (!panel)
        return event->ignore(); // beside the panels, the wheel scrolls
    const double about = figureLayout().frames()[*panel].xAt(event->position().x());
    zoom(*panel, about, std::pow(0.75, event->angleDelta().y() / 120.0));
    setReadout(readoutAt(figureLayout(), event->position()));
}

void FigureView::mousePressEvent(QMouseEvent* event)
{
    if (const auto panel = figureLayout().panelAt(event->position()); panel && event->button() == Qt::LeftButton) {
        m_activePanel = *panel;
        const bool isBand =
            event->modifiers().testFlag(Qt::ShiftModifier) && m_figure->panels[*panel].kind == Panel::Spectrum;
        m_drag = {event->position(), event->position(), m_views[*panel].x, isBand};
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return setReadout(readoutAt(figureLayout(), event->position()));
    m_drag->to = event->position();
    const double pixels = event->position().x() - m_drag->from.x();
    m_drag->hasMoved |= std::abs(pixels) >= QApplication::startDragDistance() / 2.0;
    if (!m_drag->hasMoved)
        return;
    setReadout(std::nullopt);
    if (m_drag->isBand)
        return update();
    const Range x = m_drag->x;
    const double shift = pixels / figureLayout().frames()[m_activePanel].canvas.width() * x.width();
    showX(m_activePanel, {x.low - shift, x.high - shift});
}

void FigureView::mouseReleaseEvent(QMouseEvent* event)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    const size_t panel = m_activePanel;
    const Frame& frame = figureLayout().frames()[panel];
    const double x = frame.xAt(event->position().x());
    const double y = frame.yAt(event->position().y());
    if (drag->hasMoved) {
        const double from = frame.xAt(drag->from.x());
        const Range band{std::max(frame.x.low, std::min(from, x)), std::min(frame.x.high, std::max(from, x))};
        update();
        if (drag->isBand && band.width() > 0)
            Q_EMIT bandSelected(panel, band);
    } else if (m_views[panel].cursor) {
        if (const auto readout = readoutAt(figureLayout(), event->position()); readout && !readout->isCell)
            moveCursor(drag->isBand, peakPlace(m_figure->panels[panel].traces[readout->trace].series, readout->point));
    } else {
        Q_EMIT clicked(x);
        Q_EMIT pointClicked(panel, x, y);
    }
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto panel = figureLayout().panelAt(event->position()))
        fit(*panel);
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    if (m_views.empty())
        return event->ignore();
    const Range x = m_views[m_activePanel].x;
    const double centre = x.low + x.width() / 2;
    const double stride = x.width() / 5;
    const bool isSideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (isSideways && event->modifiers().testFlag(Qt::ControlModifier) && m_views[m_activePanel].cursor)
        return stepCursor(event->modifiers().testFlag(Qt::ShiftModifier), event->key() == Qt::Key_Left ? -1 : 1);
    switch (event->key()) {
    case Qt::Key_Delete: return setCursorKind(m_activePanel, std::nullopt);
    case Qt::Key_B:
        if (m_figure->panels[m_activePanel].kind == Panel::Spectrum)
            Q_EMIT bandSelected(m_activePanel, x);
        return;
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(m_activePanel, centre, 0.5);
    case Qt::Key_Minus: return zoom(m_activePanel, centre, 2.0);
    case Qt::Key_0: return fit(m_activePanel);
    case Qt::Key_Left: return showX(m_activePanel, {x.low - stride, x.high - stride});
    case Qt::Key_Right: return showX(m_activePanel, {x.low + stride, x.high + stride});
    case Qt::Key_Down: m_activePanel = (m_activePanel + 1) % m_views.size(); return update();
    case Qt::Key_Up: m_activePanel = (m_activePanel + m_views.size() - 1) % m_views.size(); return update();
    default: event->ignore();
    }
}

void FigureView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_views.empty())
        return;
    if (event->reason() == QContextMenuEvent::Mouse)
        m_activePanel = figureLayout().panelAt(event->pos()).value_or(m_activePanel);
    Q_EMIT menuRequested(m_activePanel, event->globalPos());
}

void FigureView::leaveEvent(QEvent*)
{
    setReadout(std::nullopt);
}

} // namespace modescope
