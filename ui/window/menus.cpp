#include "window/menus.h"

#include "dialogs/manual_dialog.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "window/appearance.h"
#include "window/export_commands.h"
#include "window/file_commands.h"
#include "window/language_choice.h"
#include "window/library_commands.h"
#include "window/recent_files.h"
#include "window/workbench.h"

#include <QActionGroup>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace modescope {
namespace {

void enableWhile(QAction* action, Workspace& workspace, const std::function<bool()>& isUsable)
{
    const auto update = [=] { action->setEnabled(isUsable()); };
    QObject::connect(&workspace, &Workspace::currentChanged, action, update);
    QObject::connect(&workspace, &Workspace::libraryChanged, action, update);
    update();
}

void addFileMenu(QMainWindow& window, const Commands& commands, const QList<QAction*>& projectActions,
                 Workspace& workspace)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&File"));
    menu->addActions({commands.openRecording, commands.openFolder, commands.openResults});
    QMenu* recent = menu->addMenu(Text::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, &workspace] {
        recent->clear();
        const QStringList paths = recentFiles::list();
        for (const QString& path : paths)
            recent->addAction(widgets::withoutMnemonic(QDir::toNativeSeparators(path)), &workspace,
                              [&workspace, path] { workspace.open({path}); });
        recent->addSeparator();
        recent->addAction(Text::tr("&Forget These"), recentFiles::clear);
        recent->setEnabled(!paths.isEmpty());
    });
    menu->addAction(commands.openExample);
    menu->addSeparator();
    menu->addActions(projectActions);
    menu->addSeparator();
    menu->addActions({commands.reviewImport, commands.exportSelection, commands.exportChannel});
    menu->addSeparator();
    menu->addActions({commands.exportFigure, commands.exportPaperFigures, commands.report});
    menu->addSeparator();
    QAction* close = menu->addAction(Text::tr("&Close Recording"), Qt::CTRL | Qt::Key_W, &workspace,
                                     [&workspace] { workspace.close(workspace.currentIndex()); });
    enableWhile(close, workspace, [&workspace] { return workspace.current() != nullptr; });
    menu->addSeparator();
    menu->addAction(Text::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void addEditMenu(QMainWindow& window, const Commands& commands, Workspace& workspace)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Edit"));
    QAction* undo = workspace.undoGroup().createUndoAction(menu);
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = workspace.undoGroup().createRedoAction(menu);
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions({commands.selectAll, commands.chooseBearing});
}

void addPanelSwitch(QMenu* menu, const QString& name, Qt::Key key, QWidget* panel, const char* setting)
{
    QAction* action = menu->addAction(name, key, panel, [panel, setting](bool shown) {
        panel->setVisible(shown);
        QSettings().setValue(setting, shown);
    });
    action->setCheckable(true);
    action->setChecked(QSettings().value(setting, true).toBool());
    if (!action->isChecked())
        panel->hide();
}

void addViewMenu(QMainWindow& window, Workbench& workbench, QWidget* recordingsPanel, QWidget* settingsPanel)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&View"));
    using enum Results::View;
    for (const Results::View view :
         {Signal, Modes, Spectra, Faults, Gears, Diagnosis, Library, Evaluation, Batch, Trend}) {
        const auto key = static_cast<Qt::Key>(Qt::Key_0 + (static_cast<int>(view) + 1) % 10);
        menu->addAction(workbench.viewName(view), Qt::CTRL | key, &workbench,
                        [&workbench, view] { workbench.showView(view); });
    }
    menu->addSeparator();
    addPanelSwitch(menu, Text::tr("&Recordings Panel"), Qt::Key_F9, recordingsPanel, "window/recordings-panel");
    addPanelSwitch(menu, Text::tr("S&ettings Panel"), Qt::Key_F8, settingsPanel, "window/settings-panel");
    QMenu* colours = menu->addMenu(Text::tr("&Colours"));
    auto* schemes = new QActionGroup(colours);
    for (const auto& [name, scheme] : {std::pair{Text::tr("Follow the &System"), Qt::ColorScheme::Unknown},
                                       {Text::tr("&Light"), Qt::ColorScheme::Light},
                                       {Text::tr("&Dark"), Qt::ColorScheme::Dark}}) {
        QAction* action =
            schemes->addAction(colours->addAction(name, [chosen = scheme] { chooseColourScheme(chosen); }));
        action->setCheckable(true);
        action->setChecked(scheme == chosenColourScheme());
    }
    addLanguageMenu(*menu, window);
}

void addHelpMenu(QMainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Help"));
    menu->addAction(Text::tr("Ma&nual"), QKeySequence::HelpContents, &window,
                    [&window] { (new ManualDialog(&window))->show(); });
    menu->addAction(Text::tr("&Mouse and Keys"), &window, [&window] {
        QMessageBox::about(
            &window, Text::tr("Mouse and Keys"),
            Text::tr("<p><b>Overview strip.</b> Drag the selection or its edges, draw a new one, or click to move it. "
                     "The arrow keys step it along, with Shift by a tenth.</p>"
                     "<p><b>Plots.</b> The wheel, + and − zoom. A drag and the left and right arrows pan. "
                     "A double click or 0 fits. The up and down arrows choose a panel. "
                     "The context menu has the scales, and copies or saves picture and data.</p>"
                     "<p><b>Spectra.</b> Shift+drag, or B for what is in view, takes a band for the envelope spectrum. "
                     "The context menu has "
                     "harmonic, sideband and difference cursors: a click or Ctrl+← and → moves one, with Shift its "
                     "second line.</p>"
                     "<p><b>Escape</b> cancels long work.</p>"));
    });
    menu->addAction(Text::tr("&About Modescope"), &window, [&window] {
        QMessageBox::about(
            &window, Text::tr("About Modescope"),
            Text::tr(
                "<h3>Modescope %1</h3><p>Tells what is wrong with a rotating machine from a vibration recording.</p>"
                "<p>Free software under the GNU General Public License, version 3 or later, with no warranty. "
                "It is based in part on the work of the Qwt project, and uses Qt, FFTW, Eigen, LIBSVM, soxr, Highway, "
                "oneTBB, "
                "matio, HDF5, libsndfile, libzip and fast_float.</p>")
                    .arg(MODESCOPE_VERSION) +
                Text::tr(
                    "<p>The German and Chinese translations are model-made. No native speaker has checked them.</p>"));
    });
}

} // namespace

Commands makeCommands(QMainWindow& window, Workspace& workspace, Results& results, FileCommands& files)
{
    const auto command = [&](const QString& name, const QKeySequence& keys, const QString& help,
                             const std::function<void()>& act) {
        auto* action = new QAction(name, &window);
        action->setShortcut(keys);
        action->setStatusTip(help);
        QObject::connect(action, &QAction::triggered, &workspace, act);
        return action;
    };
    Commands commands{
        .openRecording =
            command(Text::tr("&Open Recording…"), QKeySequence::Open, {}, [&files] { files.openRecordings(); }),
        .openExample = command(Text::tr("Try the &Example"), {}, Text::tr("Open a simulated machine with its library."),
                               [&workspace] { workspace.openExample(); }),
        .reviewImport = command(Text::tr("&Import Settings…"), Qt::CTRL | Qt::Key_I,
                                Text::tr("See and correct how the file is read."), [&files] { files.reviewImport(); }),
        .exportSelection = command(Text::tr("Export the &Selection…"), Qt::CTRL | Qt::Key_E, {},
                                   [&files] { files.exportSignal(FileCommands::Extent::Selection); }),
        .exportChannel = command(Text::tr("Export the C&hannel…"), {}, {},
                                 [&files] { files.exportSignal(FileCommands::Extent::Channel); }),
        .selectAll = command(Text::tr("Select &All"), QKeySequence::SelectAll, Text::tr("Select the whole recording."),
                             [&workspace] { workspace.select({0, mostSamples}); }),
        .newLibrary = command(Text::tr("&New Library…"), {}, {}, [&files] { files.newLibrary(); }),
        .openLibrary = command(Text::tr("&Open Library…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, {},
                               [&files] { files.openLibrary(); }),
        .addSelection = command(Text::tr("&Add the Selection As…"), Qt::CTRL | Qt::Key_L,
                                Text::tr("Keep the selection in the library as an example of a condition."),
                                [&files] { files.addSelection(); }),
        .chooseBearing =
            command(Text::tr("Choose the &Bearing…"), {}, Text::tr("Choose it from the catalogue, or add your own."),
                    [&files] { files.chooseBearing(); }),
        .evaluateFolder =
            command(Text::tr("Evaluate a &Folder…"), {},
                    Text::tr("Measure the methods' accuracy on a folder that has a folder for each class."),
                    [&files] { files.evaluate(FileCommands::Source::Folder); }),
        .evaluateList = command(Text::tr("Evaluate a &List…"), {},
                                Text::tr("Measure the methods' accuracy on a table with the columns file and label."),
                                [&files] { files.evaluate(FileCommands::Source::List); }),
        .openFolder = command(Text::tr("Open a &Folder…"), Qt::CTRL | Qt::Key_B,
                              Text::tr("List its recordings worst first, and follow their trend."),
                              [&files] { files.openFolder(); }),
        .openResults = command(Text::tr("Open &Batch Results…"), {},
                               Text::tr("Open the .jsonl files that a batch or its workers wrote."),
                               [&files] { files.openResults(); })};
    for (QAction* action : {commands.selectAll, commands.chooseBearing})
        enableWhile(action, workspace, [&workspace] { return workspace.current() != nullptr; });
    enableWhile(commands.reviewImport, workspace,
                [&workspace] { return workspace.current() && !workspace.current()->file.simulated; });
    for (QAction* action : {commands.addSelection, commands.exportSelection, commands.exportChannel}) {
        action->setEnabled(false);
        QObject::connect(&results.channel, &ComputationBase::changed, action,
                         [action, &results] { action->setEnabled(results.channel.isReady()); });
    }
    addExportCommands(commands, window, workspace, results);
    addLibraryCommands(commands, window, workspace, results, files);
    return commands;
}

void makeMenus(QMainWindow& window, const Commands& commands, const QList<QAction*>& projectActions,
               Workspace& workspace, Workbench& workbench, QWidget* recordingsPanel, QWidget* settingsPanel)
{
    addFileMenu(window, commands, projectActions, workspace);
    addEditMenu(window, commands, workspace);
    addViewMenu(window, workbench, recordingsPanel, settingsPanel);
    addLibraryMenu(window, commands, workspace);
    addHelpMenu(window);
}

} // namespace modescope
