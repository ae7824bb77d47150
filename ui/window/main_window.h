#pragma once

#include "session/autosave.h"
#include "session/project_document.h"
#include "session/results.h"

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

    /// Opens the library that was open last time, and then the files. Offers work that was left unsaved.
    void start(const QStringList& paths);

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] Results& results() { return m_results; }
    [[nodiscard]] ProjectDocument& project() { return m_project; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showOpenedRecordings(const QStringList& paths);
    void showOpenedLibrary(const QString& path);
    void connectProject();
    void showPage();
    void showTitle();

    Jobs m_jobs;
    Workspace m_workspace{m_jobs};
    Results m_results{m_workspace};
    ProjectDocument m_project;
    Autosave m_autosave{m_project};
    Banner* m_problems;
    QStackedWidget* m_pages;
    QSplitter* m_splitter;
    StartPage* m_startPage = nullptr;
    Workbench* m_workbench = nullptr;
};

} // namespace modescope
