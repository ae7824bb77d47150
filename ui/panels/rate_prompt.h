#pragma once

#include <QWidget>

class QLineEdit;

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
    void accept();

    Workspace& m_workspace;
    QLineEdit* m_rate;
    EmptyState* m_question;
};

} // namespace modescope
