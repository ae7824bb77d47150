#include "window/main_window.h"

#include "panels/banner.h"
#include "panels/recordings_panel.h"
#include "panels/settings_panel.h"
#include "panels/start_page.h"
#include "panels/status_bar.h"
#include "session/recent_files.h"
#include "window/appearance.h"
#include "window/command_context.h"
#include "window/export_commands.h"
#include "window/figure_menu.h"
#include "window/library_commands.h"
#include "window/menus.h"
#include "window/project_commands.h"
#include "window/project_layout.h"
#include "window/recording_commands.h"
#include "window/workbench.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace modescope {
namespace {

const char* const geometryKey = "window/geometry";
const char* const splitterKey = "window/splitter";
const char* const libraryKey = "library";

QStringList localFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_project(m_workspace, m_results, [this] { return layoutOf(*m_workbench, *m_splitter); }),
      m_problems(new Banner(Banner::Kind::Problem)),
      m_pages(new QStackedWidget),
      m_splitter(new QSplitter)
{
    const CommandContext context{this, m_workspace, m_results};
    Commands commands;
    addRecordingCommands(commands, context);
    addLibraryCommands(commands, context);
    addExportCommands(commands, context);
    m_startPage = new StartPage(commands);
    m_workbench = new Workbench(m_workspace, m_results, commands);
    auto* settings = new SettingsPanel(m_workspace, m_results, commands);
    m_splitter->addWidget(new RecordingsPanel(m_workspace, m_results, commands));
    m_splitter->addWidget(m_workbench);
    m_splitter->addWidget(settings);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setChildrenCollapsible(false);
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_splitter);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_problems);
    column->addWidget(projectBanners(*this, m_project, m_autosave));
    column->addWidget(m_pages, 1);
    setCentralWidget(centre);
    auto* status = new StatusBar(m_workspace);
    setStatusBar(status);

    fillMenus(*menuBar(), context, commands, projectActions(context, m_project), *m_workbench, m_splitter->widget(0),
              settings);
    setAcceptDrops(true);

    for (FigureView* view : findChildren<FigureView*>()) {
        connect(view, &FigureView::readoutChanged, status, [view, status](const std::optional<Readout>& readout) {
            status->showReadout(*view->figure(), readout);
        });
        connect(view, &FigureView::menuRequested, this,
                [this, view](size_t panel, QPoint position) { showFigureMenu(*view, panel, position, m_workspace); });
    }
    connect(m_workbench, &Workbench::viewChanged, settings, &SettingsPanel::showView);
    settings->showView(m_workbench->view());
    connect(m_startPage, &StartPage::recentFileChosen, this, [this](const QString& path) { m_workspace.open({path}); });
    connect(&m_workspace, &Workspace::problem, m_problems, &Banner::addMessage);
    connect(&m_workspace, &Workspace::recordingsOpened, this, &MainWindow::showOpenedRecordings);
    connect(&m_workspace, &Workspace::libraryOpened, this, &MainWindow::showOpenedLibrary);
    connect(&m_workspace, &Workspace::libraryClosed, this, [] { QSettings().remove(libraryKey); });
    connect(&m_workspace, &Workspace::exampleOpened, this, [this] { m_workbench->showView(Results::View::Diagnosis); });
    connect(&m_workspace, &Workspace::spanOpened, this, [this] { m_workbench->showView(Results::View::Signal); });
    connect(&m_results, &Results::viewRequested, this, [this] { m_pages->setCurrentWidget(m_splitter); });
    connect(&m_results.batch, &BatchSession::opened, this, [this] {
        if (m_results.batch.paths().size() == 1)
            recentFiles::add({m_results.batch.paths().front()});
        m_pages->setCurrentWidget(m_splitter);
        if (!Results::isOfBatch(m_workbench->view()))
            m_workbench->showView(Results::View::Batch);
    });
    connect(&m_workspace, &Workspace::currentChanged, this, &MainWindow::showPage);
    connectProject();

    applyColourScheme();
    const QSettings stored;
    if (!restoreGeometry(stored.value(geometryKey).toByteArray())) {
        constexpr QSize roomy(1440, 900);
        resize(roomy.boundedTo(screen()->availableSize() * 0.9));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    m_splitter->restoreState(stored.value(splitterKey).toByteArray());
    m_splitter->setHandleWidth(1);
    showPage();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, so they must go first. A field may still hand over its text as it goes.
    m_project.disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::start(const QStringList& paths)
{
    const QString library = QSettings().value(libraryKey).toString();
    if (!library.isEmpty())
        m_workspace.openLibrary(library, Workspace::Opening::Quietly);
    m_workspace.open(paths);
    m_autosave.lookForLeftWork();
}

void MainWindow::connectProject()
{
    connect(&m_autosave, &Autosave::problem, m_problems, &Banner::addMessage);
    connect(&m_project, &ProjectDocument::changed, this, &MainWindow::showTitle);
    connect(&m_project, &ProjectDocument::saved, this, [this] { recentFiles::add({m_project.path()}); });
    connect(&m_project, &ProjectDocument::aboutToBeReplaced, this, [this] { m_problems->setMessages({}); });
    connect(&m_project, &ProjectDocument::opened, this, [this](const Project& project) {
        if (!m_project.path().isEmpty())
            recentFiles::add({m_project.path()});
        if (!m_project.path().isEmpty() || !project.layout.view.empty())
            m_pages->setCurrentWidget(m_splitter);
        applyLayout(project.layout, *m_workbench, *m_splitter);
    });
}

void MainWindow::showOpenedRecordings(const QStringList& paths)
{
    using enum Results::View;
    recentFiles::add(paths);
    Results::View view = m_workbench->view();
    // The library's view stays while recordings are opened to be added to it.
    if (view == Library && (std::ssize(m_workspace.recordings()) <= paths.size() || m_workspace.current()->lacksRate()))
        view = m_workspace.references() ? Diagnosis : Signal;
    m_workbench->showView(view == Evaluation || Results::isOfBatch(view) ? Signal : view);
}

void MainWindow::showOpenedLibrary(const QString& path)
{
    recentFiles::add({path});
    QSettings().setValue(libraryKey, path);
    if (!m_workspace.current() && m_results.batch.paths().isEmpty()) {
        m_pages->setCurrentWidget(m_splitter);
        m_workbench->showView(Results::View::Library);
    }
}

void MainWindow::showPage()
{
    showTitle();
    if (m_workspace.current() || !m_results.batch.paths().isEmpty()) {
        m_pages->setCurrentWidget(m_splitter);
        return;
    }
    m_startPage->setRecentFiles(recentFiles::list());
    m_pages->setCurrentWidget(m_startPage);
    m_startPage->setFocus();
}

void MainWindow::showTitle()
{
    QStringList parts;
    if (const OpenRecording* current = m_workspace.current())
        parts += current->name();
    if (!m_project.path().isEmpty())
        parts += QFileInfo(m_project.path()).fileName() + (m_project.isModified() ? "*" : "");
    setWindowTitle((parts << "Modescope").join(" – "));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_autosave.quit();
    QSettings stored;
    stored.setValue(geometryKey, saveGeometry());
    if (m_splitter->sizes().value(1) > 0)
        stored.setValue(splitterKey, m_splitter->saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_workspace.open(localFiles(*event->mimeData()));
    // Never a move, after which the file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace modescope
