#include "panels/widgets.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace modescope::widgets {

namespace {

/// Nested layouts ask for the same height dozens of times, and a QLabel would set its text anew for each.
class Paragraph : public QLabel {
public:
    [[nodiscard]] int heightForWidth(int width) const override
    {
        if (m_text != text() || m_font != font() || m_heights.size() > 64) {
            m_text = text();
            m_font = font();
            m_heights.clear();
        }
        int& height = m_heights[width];
        return height = height > 0 ? height : QLabel::heightForWidth(width);
    }

private:
    mutable QString m_text;
    mutable QFont m_font;
    mutable QHash<int, int> m_heights;
};

QLabel* withText(QLabel* label, const QString& text, const char* role)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

} // namespace

QLabel* label(const QString& text, const char* role)
{
    return withText(new QLabel, text, role);
}

QLabel* paragraph(const QString& text, const char* role)
{
    QLabel* result = withText(new Paragraph, text, role);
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

QPushButton* link(const QString& text, const std::function<void()>& act)
{
    auto* result = new QPushButton(text);
    result->setProperty("role", "link");
    if (act)
        QObject::connect(result, &QPushButton::clicked, result, act);
    return result;
}

QFrame* divider()
{
    auto* line = new QFrame;
    line->setProperty("role", "divider");
    line->setFixedHeight(1);
    return line;
}

QWidget* column(const QList<QWidget*>& parts, const QList<int>& stretches)
{
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (qsizetype index = 0; index < parts.size(); ++index)
        layout->addWidget(parts[index], stretches.value(index));
    return widget;
}

QWidget* textBlock(const QList<QWidget*>& parts)
{
    QWidget* widget = column(parts);
    widget->layout()->setContentsMargins(12, 8, 12, 6);
    widget->layout()->setSpacing(2);
    return widget;
}

void setLines(QLabel* label, const QStringList& lines)
{
    label->setText(lines.join('\n'));
    label->setVisible(!lines.isEmpty());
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
    // Where a point groups thousands, Qt would read 0.125 as 125.
    if (!isNumber || text.contains(QRegularExpression(R"(^\W*0\.)")))
        value = text.toDouble(&isNumber);
    return isNumber && value >= minimum && value <= maximum ? std::optional(value) : std::nullopt;
}

} // namespace modescope::widgets
