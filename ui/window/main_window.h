#pragma once

#include "session/results.h"
#include "window/file_commands.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace modescope {

class Banner;
class StartPage;
class Workbench;

/// Connects the parts. It analyses nothing and reads no file.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    /// Opens the library that was open last time, and then the files.
    void start(const QStringList& paths);

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] Results& results() { return m_results; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showOpenedLibrary(const QString& path);
    void showPage();

    Jobs m_jobs;
    Workspace m_workspace{m_jobs};
    Results m_results{m_workspace};
    FileCommands m_fileCommands{m_workspace, m_results, this};
    Banner* m_problems;
    QStackedWidget* m_pages;
    QSplitter* m_splitter;
    StartPage* m_startPage = nullptr;
    Workbench* m_workbench = nullptr;
};

} // namespace modescope
