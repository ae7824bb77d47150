#include "window/plain_style.h"

#include <QApplication>
#include <QDialog>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace modescope {
namespace {

void drawFocus(const QStyleOption& option, QPainter& painter)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QApplication::palette().accent(), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 2, 2);
    painter.restore();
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
    if ((element == PE_FrameLineEdit && option->state.testFlag(State_HasFocus)) ||
        (element == PE_FrameFocusRect && option->state.testFlag(State_KeyboardFocusChange)))
        drawFocus(*option, *painter);
}

void PlainStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                    const QWidget* widget) const
{
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if ((control == CC_SpinBox || control == CC_ComboBox) && option->state.testFlag(State_HasFocus))
        drawFocus(*option, *painter);
}

} // namespace modescope
