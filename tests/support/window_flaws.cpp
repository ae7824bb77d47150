#include "support/window_flaws.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>
#include <QTabBar>

namespace modescope::test {
namespace {

QString nameOf(QWidget& widget)
{
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

bool isCutOff(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->wordWrap())
        return !label->text().isEmpty() && label->heightForWidth(label->width()) > label->height();
    const bool hasFixedText = qobject_cast<const QLabel*>(&widget) || qobject_cast<const QTabBar*>(&widget) ||
                              (qobject_cast<const QAbstractButton*>(&widget) && widget.focusPolicy() != Qt::NoFocus);
    return hasFixedText && widget.width() < widget.sizeHint().width();
}

} // namespace

QStringList flawsOf(QWidget& window)
{
    constexpr QSize screenLessBars(1366, 700);
    QStringList flaws;
    if (const QSize least = window.minimumSizeHint(); least.boundedTo(screenLessBars) != least)
        flaws += QString("the window needs %1 × %2").arg(least.width()).arg(least.height());
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
        if (isControl && nameOf(*widget).isEmpty())
            flaws += QString("a %1 has no name").arg(widget->metaObject()->className());
        if (isCutOff(*widget))
            flaws += QString("\"%1\" is cut off").arg(nameOf(*widget));
    }
    return flaws;
}

} // namespace modescope::test
