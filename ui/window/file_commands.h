#pragma once

#include <QObject>

#include <functional>

namespace modescope {

class Results;
class Workspace;

/// The commands that ask the user something before they act.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Workspace& workspace, Results& results, QWidget* window);

    void openRecordings();
    void openLibrary();
    /// `then` runs once the library is open.
    void newLibrary(std::function<void()> then = {});
    void addSelection();

private:
    Workspace& m_workspace;
    Results& m_results;
    QWidget* m_window;
};

} // namespace modescope
