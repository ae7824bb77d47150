#include "window/recording_commands.h"

#include "dialogs/catalogue_dialog.h"
#include "io/open_recording.h"
#include "panels/commands.h"
#include "panels/file_dialogs.h"
#include "panels/saving.h"
#include "present/text.h"
#include "window/command_context.h"
#include "window/import_questions.h"

namespace modescope {
namespace {

struct RecordingCommands : CommandContext {
    void openFiles(const QString& title, const QString& filter) const
    {
        askForFiles(window, title, filter, [*this](const QStringList& paths) { workspace.open(paths); });
    }

    void openRecordings() const
    {
        QStringList patterns;
        for (const std::string& ending : recordingEndings())
            patterns += "*." + QString::fromStdString(ending);
        openFiles(Text::tr("Open Recordings"), Text::tr("Recordings (%1);;All files (*)").arg(patterns.join(' ')));
    }

    void openFolder() const
    {
        askForFolder(window, Text::tr("Open a Folder of Recordings"),
                     [*this](const QString& path) { workspace.open({path}); });
    }

    [[nodiscard]] PathUse evaluating() const
    {
        return [*this](const QString& path) {
            // The same one again is read again, since its files may have changed.
            EvaluationSource chosen = results.evaluation.source();
            for (const QString& step : {QString(), path}) {
                chosen.path = step;
                results.evaluation.setSource(chosen);
            }
            Q_EMIT results.viewRequested(Results::View::Evaluation);
        };
    }

    void exportSpan(const QString& title, Span span) const
    {
        Recording recording = results.channel.value()->recording;
        recording.conditions = workspace.current()->conditions;
        exportSignal(window, workspace, title, [recording, span] { return recording.signal(0, span); });
    }

    void chooseBearing() const
    {
        auto* dialog = new CatalogueDialog(window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, window, [*this, dialog] {
            if (!workspace.current())
                return;
            OpenRecording changed = *workspace.current();
            changed.machine.bearings = {dialog->bearing()};
            workspace.describe(changed);
        });
        dialog->open();
    }
};

void addOpening(Commands& commands, const RecordingCommands& on)
{
    commands.openRecording =
        on.command(Text::tr("&Open Recording…"), QKeySequence::Open, {}, [on] { on.openRecordings(); });
    commands.openExample =
        on.command(Text::tr("Try the &Example"), {}, Text::tr("Open a simulated machine with its library."),
                   [on] { on.workspace.openExample(); });
    commands.openFolder =
        on.command(Text::tr("Open a &Folder…"), Qt::CTRL | Qt::Key_B,
                   Text::tr("List its recordings worst first, and follow their trend."), [on] { on.openFolder(); });
    commands.openResults = on.command(
        Text::tr("Open &Batch Results…"), {}, Text::tr("Open the .jsonl files that a batch or its workers wrote."),
        [on] { on.openFiles(Text::tr("Open the Results of a Batch"), Text::tr("Results (*.jsonl)")); });
    commands.evaluateFolder =
        on.command(Text::tr("Evaluate a &Folder…"), {},
                   Text::tr("Measure the methods' accuracy on a folder that has a folder for each class."), [on] {
                       askForFolder(on.window, Text::tr("A Folder with a Folder for Each Class"), on.evaluating());
                   });
    commands.evaluateList =
        on.command(Text::tr("Evaluate a &List…"), {},
                   Text::tr("Measure the methods' accuracy on a table with the columns file and label."), [on] {
                       askForFile(on.window, Text::tr("A List of Files and Labels"),
                                  Text::tr("Tables (*.csv *.tsv *.txt);;All files (*)"), on.evaluating());
                   });
}

} // namespace

void addRecordingCommands(Commands& commands, const CommandContext& context)
{
    const RecordingCommands on{context};
    addOpening(commands, on);
    auto* questions = new ImportQuestions(on.workspace, on.window);
    commands.reviewImport = on.command(
        Text::tr("&Import Settings…"), Qt::CTRL | Qt::Key_I, Text::tr("See and correct how the file is read."),
        [questions] { questions->reviewCurrent(); },
        [on] { return on.workspace.current() && !on.workspace.current()->file.simulated; });
    commands.exportSelection = on.command(
        Text::tr("Export the &Selection…"), Qt::CTRL | Qt::Key_E, {},
        [on] { on.exportSpan(Text::tr("Export the Selection"), on.workspace.current()->selection); }, on.hasChannel());
    commands.exportChannel = on.command(
        Text::tr("Export the C&hannel…"), {}, {},
        [on] { on.exportSpan(Text::tr("Export the Channel"), on.results.channel.value()->whole()); }, on.hasChannel());
    commands.selectAll = on.command(
        Text::tr("Select &All"), QKeySequence::SelectAll, Text::tr("Select the whole recording."),
        [on] { on.workspace.select({0, mostSamples}); }, on.hasRecording());
    commands.chooseBearing = on.command(
        Text::tr("Choose the &Bearing…"), {}, Text::tr("Choose it from the catalogue, or add your own."),
        [on] { on.chooseBearing(); }, on.hasRecording());
}

} // namespace modescope
