#include "panels/widgets.h"

#include <QLocale>

namespace modescope::widgets {

QLabel* label(const QString& text, const char* role)
{
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setText(text);
    result->setProperty("role", role);
    return result;
}

QLabel* paragraph(const QString& text, const char* role)
{
    QLabel* result = label(text, role);
    result->setWordWrap(true);
    result->setMinimumWidth(1); // or a long path would widen the window
    result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return result;
}

QPushButton* button(QAction* action, const QString& text, const char* role)
{
    auto* result = new QPushButton(text);
    result->setProperty("role", role);
    result->setToolTip(action->statusTip());
    result->setEnabled(action->isEnabled());
    QObject::connect(result, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, result, &QWidget::setEnabled);
    return result;
}

QFrame* divider()
{
    auto* line = new QFrame;
    line->setProperty("role", "divider");
    line->setFixedHeight(1);
    return line;
}

QString toolTip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

std::optional<double> numberIn(const QString& text, double minimum, double maximum)
{
    bool isNumber = false;
    double value = QLocale().toDouble(text, &isNumber);
    if (!isNumber)
        value = text.toDouble(&isNumber);
    return isNumber && value >= minimum && value <= maximum ? std::optional(value) : std::nullopt;
}

} // namespace modescope::widgets
