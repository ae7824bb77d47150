#include "window/export_commands.h"

#include "dialogs/export_dialog.h"
#include "dialogs/report_dialog.h"
#include "io/open_recording.h"
#include "panels/commands.h"
#include "panels/overview_strip.h"
#include "present/arrangement.h"
#include "present/text.h"
#include "render/figure_view.h"
#include "session/project_state.h"
#include "session/results.h"
#include "window/command_context.h"
#include "workflow/batch_dossier.h"
#include "workflow/examination.h"

namespace modescope {
namespace {

Subject subjectOf(const Workspace& workspace, const Results& results)
{
    const OpenRecording& open = *workspace.current();
    Subject subject;
    subject.recording = *open.calibrated;
    subject.recording.conditions = open.conditions;
    subject.spec = open.spec;
    subject.channels = workspace.comparedChannels(open);
    subject.shown = open.channelIndex;
    if (workspace.analysesSelectionOnly()) {
        subject.start = open.selection.start;
        subject.samples = open.selection.count;
    }
    subject.machine = open.machine;
    subject.tachometer = open.tachometer();
    if (const auto library = workspace.references())
        subject.library = library->path;
    subject.settings = settingsOf(workspace, results);
    return subject;
}

/// From the file as it is now, since that is what the report's checksum is of.
Subject reread(Subject subject, const Progress& progress)
{
    if (subject.recording.simulated)
        return subject;
    Recording now = openRecording(subject.recording.path, subject.spec, progress).calibrated(subject.spec);
    if (!std::ranges::equal(now.channels, subject.recording.channels, {}, &Channel::name, &Channel::name))
        throw Error(Message::tr("%1 has changed since it was opened. Open it again.").arg(now.path));
    now.conditions = subject.recording.conditions;
    subject.recording = std::move(now);
    return subject;
}

class Exports : public QObject, CommandContext {
public:
    explicit Exports(const CommandContext& context) : QObject(context.window), CommandContext(context) {}

    /// The one with the focus, or else the largest.
    void shownFigure()
    {
        QList<FigureView*> views = window->findChildren<FigureView*>();
        views.removeIf([](const FigureView* view) {
            return !view->isVisible() || view->figure()->panels.empty() || qobject_cast<const OverviewStrip*>(view);
        });
        if (views.isEmpty())
            return refuse(Text::tr("There is no plot in view to export."));
        FigureView* chosen = std::ranges::max(views, {}, [](const FigureView* view) {
            return std::pair(view->hasFocus(), view->width() * view->height());
        });
        exportFigure(*chosen, chosen->activePanel(), workspace);
    }

    void paperFigures()
    {
        workspace.inBackground(
            Jobs::Lane::Analysis, Text::tr("Drawing the papers' figures"), results.evaluation.paperWork(),
            [this, inputs = results.evaluation.result.value()->inputs()](const std::vector<Sheet>& sheets) {
                (new ExportDialog(workspace, sheets, ExportDialog::Saving::All, inputs, window))->open();
            });
    }

    void report() { Results::isOfBatch(results.visibleView()) ? reportOnBatch() : reportOnRecording(); }

private:
    void refuse(const QString& reason) { Q_EMIT workspace.notice(reason); }

    void reportOnRecording()
    {
        if (!results.channel.isReady())
            return refuse(Text::tr("A report needs an open recording with a sample rate."));
        const Subject subject = subjectOf(workspace, results);
        const auto& diagnosis = results.diagnosis.result;
        openReport(subject.recording.path,
                   [subject, atHand = diagnosis.isReady() ? diagnosis.value() : nullptr](const Progress& progress) {
                       Study study(reread(subject, progress.part(0.1)), progress.part(0.1), atHand);
                       return examine(study, progress.part(0.8));
                   });
    }

    void reportOnBatch()
    {
        const BatchSession& batch = results.batch;
        if (!batch.run.isReady() || batch.rows().empty())
            return refuse(Text::tr("A summary report needs a batch that has run to its end."));
        BatchRequest request;
        std::ranges::transform(batch.paths(), std::back_inserter(request.inputs), &QString::toStdString);
        request.settings = batch.startedWith();
        request.trend = batch.trendSettings.get();
        request.isOfOneMachine = results.visibleView() == Results::View::Trend;
        openReport(request.inputs.front(), [rows = batch.snapshot(), request](const Progress& progress) {
            return summaryOf(*rows, request, progress);
        });
    }

    void openReport(const std::string& subject, const std::function<Dossier(const Progress&)>& gather)
    {
        const auto written = m_written.find(subject);
        auto* dialog = new ReportDialog(workspace, gather,
                                        written == m_written.end() ? usualReportChoices() : written->second, window);
        connect(dialog, &QDialog::finished, this, [this, dialog, subject] { m_written[subject] = dialog->choices(); });
        dialog->open();
    }

    std::map<std::string, ReportChoices> m_written; ///< What the analyst wrote on each subject, to be offered again.
};

} // namespace

void exportFigure(FigureView& view, size_t panel, Workspace& workspace)
{
    const Figure seen = view.asSeen();
    std::vector<Sheet> sheets{Sheet::of(seen, {}, Text::tr("The whole figure"))};
    // The chosen panel comes first among them.
    for (size_t step = 0; seen.panels.size() > 1 && step < seen.panels.size(); ++step) {
        const size_t index = step == 0 ? panel : step - (step <= panel ? 1 : 0);
        const QString name = panelName(seen, index);
        sheets.push_back(
            Sheet::of(panelAlone(seen, index), {}, name.isEmpty() ? Text::tr("Panel %1").arg(index + 1) : name));
    }
    (new ExportDialog(workspace, std::move(sheets), ExportDialog::Saving::TheChosen, {}, view.window()))->open();
}

void addExportCommands(Commands& commands, const CommandContext& context)
{
    auto* exports = new Exports(context);
    const Results& results = context.results;
    commands.exportFigure =
        context.command(Text::tr("Export the Fi&gure…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                        Text::tr("Save or copy the plot in view, for a paper."), [exports] { exports->shownFigure(); });
    commands.exportPaperFigures = context.command(
        Text::tr("Export the Papers' Fig&ures…"), {},
        Text::tr("Save the evaluation's accuracy bars, curves, IMFs and AR-SVM tables."),
        [exports] { exports->paperFigures(); }, [&results] { return results.evaluation.result.isReady(); });
    commands.report = context.command(
        Text::tr("Repor&t…"), QKeySequence::Print,
        Text::tr("Write a report on the recording, or in Batch and Trend a summary of all."),
        [exports] { exports->report(); },
        [&results] { return results.channel.state() != ComputationBase::State::Working; });
}

} // namespace modescope
