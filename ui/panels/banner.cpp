#include "panels/banner.h"

#include "panels/widgets.h"

#include <QHBoxLayout>

namespace modescope {

Banner::Banner(Kind kind) : m_text(widgets::paragraph())
{
    constexpr std::array roles{"problem", "warning", "notice"};
    setProperty("role", roles[static_cast<size_t>(kind)]);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 8, 5);
    row->addWidget(m_text, 1);
    if (kind != Kind::Notice)
        addButton(tr("Dismiss"), [this] { setMessages({}); });
    hide();
}

void Banner::addButton(const QString& text, const std::function<void()>& act)
{
    QPushButton* button = widgets::link(text, act);
    layout()->addWidget(button);
    layout()->setAlignment(button, Qt::AlignTop);
}

void Banner::setMessages(const QStringList& messages)
{
    constexpr qsizetype mostShown = 4;
    m_messages = messages;
    QStringList lines = messages.mid(0, mostShown);
    if (messages.size() > mostShown)
        lines += tr("And %n more.", nullptr, static_cast<int>(messages.size() - mostShown));
    m_text->setText(lines.join('\n'));
    setToolTip(messages.size() > mostShown ? widgets::toolTip(messages.join('\n')).replace('\n', "<br>") : QString());
    setVisible(!messages.isEmpty());
}

void Banner::addMessage(const QString& message)
{
    QStringList messages = m_messages;
    messages.removeAll(message);
    messages.prepend(message);
    setMessages(messages);
}

} // namespace modescope
