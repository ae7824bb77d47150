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
    constexpr qsizetype mostShown = 4, mostInToolTip = 40;
    m_messages = messages;
    const auto first = [&](qsizetype most) {
        QStringList lines = messages.mid(0, most);
        if (messages.size() > most)
            lines += tr("And %n more.", nullptr, static_cast<int>(messages.size() - most));
        return lines.join('\n');
    };
    m_text->setText(first(mostShown));
    setToolTip(messages.size() > mostShown ? widgets::toolTip(first(mostInToolTip)).replace('\n', "<br>") : QString());
    setVisible(!messages.isEmpty());
}

void Banner::addMessage(const QString& message)
{
    QStringList messages = std::exchange(m_messages, {});
    messages.removeAll(message);
    messages.prepend(message);
    setMessages(messages);
}

} // namespace modescope
