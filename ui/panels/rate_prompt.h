#pragma once

#include <QWidget>

#include <optional>

class QLineEdit;
class QPushButton;

namespace modescope {

class EmptyState;
class Workspace;

/// Asks for the sample rate of a recording that states none.
class RatePrompt : public QWidget {
    Q_OBJECT
public:
    explicit RatePrompt(Workspace& workspace);

private:
    void ask();
    [[nodiscard]] std::optional<double> rateHz() const;
    void accept();

    Workspace& m_workspace;
    QLineEdit* m_rate;
    QPushButton* m_useForAll;
    EmptyState* m_question;
};

} // namespace modescope
