#include "window/menus.h"

#include "dialogs/manual_dialog.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/recent_files.h"
#include "window/appearance.h"
#include "window/command_context.h"
#include "window/language_choice.h"
#include "window/workbench.h"

#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace modescope {
namespace {

void fillFileMenu(QMenu* menu, const CommandContext& context, const Commands& commands,
                  const QList<QAction*>& projectActions)
{
    Workspace& workspace = context.workspace;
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
    menu->addAction(context.command(
        Text::tr("&Close Recording"), Qt::CTRL | Qt::Key_W, {},
        [&workspace] { workspace.close(workspace.currentIndex()); }, context.hasRecording()));
    menu->addSeparator();
    menu->addAction(
        context.command(Text::tr("&Quit"), Qt::CTRL | Qt::Key_Q, {}, [window = context.window] { window->close(); }));
}

void fillEditMenu(QMenu* menu, Workspace& workspace, const Commands& commands)
{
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

void fillViewMenu(QMenu* menu, const CommandContext& context, Workbench& workbench, QWidget* recordingsPanel,
                  QWidget* settingsPanel)
{
    using enum Results::View;
    for (const Results::View view :
         {Signal, Modes, Spectra, Faults, Gears, Diagnosis, Library, Evaluation, Batch, Trend}) {
        const auto key = static_cast<Qt::Key>(Qt::Key_0 + (static_cast<int>(view) + 1) % 10);
        menu->addAction(workbench.viewName(view), Qt::CTRL | key, &workbench,
                        [&workbench, view] { workbench.showView(view); });
    }
    menu->addSeparator();
    const auto addStep = [&](const QString& name, Qt::Key key, bool isForward) {
        const auto step = [=, &workspace = context.workspace, &workbench] {
            const size_t count = workspace.recordings().size();
            const size_t index = (workspace.currentIndex() + (isForward ? 1 : count - 1)) % count;
            workspace.setCurrent(index, workspace.recordings()[index].channelIndex);
            workbench.showView(workbench.view());
        };
        menu->addAction(context.command(name, Qt::CTRL | key, {}, step, context.hasRecording()));
    };
    addStep(Text::tr("&Next Recording"), Qt::Key_PageDown, true);
    addStep(Text::tr("&Previous Recording"), Qt::Key_PageUp, false);
    menu->addSeparator();
    addPanelSwitch(menu, Text::tr("&Recordings Panel"), Qt::Key_F9, recordingsPanel, "window/recordings-panel");
    addPanelSwitch(menu, Text::tr("S&ettings Panel"), Qt::Key_F8, settingsPanel, "window/settings-panel");
    QMenu* colours = menu->addMenu(Text::tr("&Colours"));
    for (const auto& [name, scheme] : {std::pair{Text::tr("Follow the &System"), Qt::ColorScheme::Unknown},
                                       {Text::tr("&Light"), Qt::ColorScheme::Light},
                                       {Text::tr("&Dark"), Qt::ColorScheme::Dark}}) {
        addChoice(*colours, name, scheme == chosenColourScheme(), [chosen = scheme] { chooseColourScheme(chosen); });
    }
    addLanguageMenu(*menu, *context.window);
}

void fillLibraryMenu(QMenu* menu, Workspace& workspace, const Commands& commands)
{
    menu->addActions({commands.addSelection, commands.selectTypical, commands.addDiagnosed, commands.addFolder});
    menu->addSeparator();
    menu->addActions({commands.newLibrary, commands.openLibrary, commands.mergeLibrary, commands.resegment});
    // Always enabled, since it also forgets a library that could not be opened at the start.
    menu->addAction(Text::tr("&Close Library"), &workspace, &Workspace::closeLibrary);
    menu->addSeparator();
    menu->addActions({commands.evaluateFolder, commands.evaluateList});
}

void fillHelpMenu(QMenu* menu, QWidget& window)
{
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
                "matio, HDF5, libsndfile, libzip, zlib and fast_float.</p>")
                    .arg(MODESCOPE_VERSION) +
                Text::tr(
                    "<p>The German and Chinese translations are model-made. No native speaker has checked them.</p>"));
    });
}

} // namespace

void fillMenus(QMenuBar& bar, const CommandContext& context, const Commands& commands,
               const QList<QAction*>& projectActions, Workbench& workbench, QWidget* recordingsPanel,
               QWidget* settingsPanel)
{
    fillFileMenu(bar.addMenu(Text::tr("&File")), context, commands, projectActions);
    fillEditMenu(bar.addMenu(Text::tr("&Edit")), context.workspace, commands);
    fillViewMenu(bar.addMenu(Text::tr("&View")), context, workbench, recordingsPanel, settingsPanel);
    fillLibraryMenu(bar.addMenu(Text::tr("&Library")), context.workspace, commands);
    fillHelpMenu(bar.addMenu(Text::tr("&Help")), *context.window);
}

} // namespace modescope
