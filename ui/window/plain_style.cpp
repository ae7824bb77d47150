#include "window/plain_style.h"

#include "render/theme.h"

#include <QApplication>
#include <QDialog>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace modescope {
namespace {

void drawOutline(QPainter& painter, const QRectF& rect, const QPen& pen)
{
    const double inset = pen.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), 2, 2);
    painter.restore();
}

void drawFocus(const QStyleOption& option, QPainter& painter)
{
    drawOutline(painter, option.rect, QPen(Theme::of(QApplication::palette()).accent, 2));
}

/// Fusion's edges are darker than the window, which cannot be seen in the dark.
void drawEdge(const QStyleOption& option, QPainter& painter)
{
    if (const Theme theme = Theme::of(QApplication::palette()); theme.isDark)
        drawOutline(painter, option.rect, QPen(theme.axis, 1));
}

} // namespace

void PlainStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // In a dialog, Enter is the dialog's to give.
    if (auto* button = qobject_cast<QPushButton*>(widget); button && !qobject_cast<QDialog*>(button->window()))
        button->setAutoDefault(true);
}

int PlainStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* data) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

void PlainStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const
{
    if (element != PE_FrameFocusRect)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_FrameLineEdit || element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
        drawEdge(*option, *painter);
    if ((element == PE_FrameLineEdit && option->state.testFlag(State_HasFocus)) ||
        (element == PE_FrameFocusRect && option->state.testFlag(State_KeyboardFocusChange)))
        drawFocus(*option, *painter);
}

void PlainStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                    const QWidget* widget) const
{
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox)
        drawEdge(*option, *painter);
    if ((control == CC_SpinBox || control == CC_ComboBox) && option->state.testFlag(State_HasFocus))
        drawFocus(*option, *painter);
}

} // namespace modescope
