#pragma once

#include "workflow/import.h"

#include <QObject>
#include <QPointer>

#include <deque>

namespace modescope {

class ImportDialog;
class Workspace;

/// Asks about the files that leave something open, one dialog at a time.
class ImportQuestions : public QObject {
    Q_OBJECT
public:
    ImportQuestions(Workspace& workspace, QWidget* window);

    /// Lets the user correct how the current recording was read.
    void reviewCurrent();

private:
    struct Question {
        QString path;
        ImportSpec spec;
        QString shape;
    };

    void enqueue(Question question);
    void askNext();
    void answer(bool accepted);

    Workspace& m_workspace;
    QWidget* m_window;
    std::deque<Question> m_queue; ///< The first is being asked.
    QPointer<ImportDialog> m_dialog;
};

} // namespace modescope
