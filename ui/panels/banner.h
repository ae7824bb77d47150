#pragma once

#include <QFrame>

class QLabel;

namespace modescope {

/// Messages shown in place, above what they concern. It hides while it has none.
class Banner : public QFrame {
    Q_OBJECT
public:
    enum class Kind { Problem, Caution, Notice };

    explicit Banner(Kind kind);

    void addButton(const QString& text, const std::function<void()>& act);
    void setMessages(const QStringList& messages);
    void addMessage(const QString& message);
    [[nodiscard]] const QStringList& messages() const { return m_messages; }

private:
    QLabel* m_text;
    QStringList m_messages;
};

} // namespace modescope
