#include "window/export_commands.h"

#include "dialogs/export_dialog.h"
#include "dialogs/report_dialog.h"
#include "io/open_recording.h"
#include "present/arrangement.h"
#include "present/text.h"
#include "render/figure_view.h"
#include "session/project_state.h"
#include "session/results.h"
#include "workflow/examination.h"

#include <QAction>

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

ExportCommands::ExportCommands(QWidget& window, Workspace& workspace, Results& results)
    : QObject(&window),
      figure(new QAction(tr("Export the Fi&gure…"), this)),
      paperFigures(new QAction(tr("Export the Papers' Fig&ures…"), this)),
      report(new QAction(tr("Re&port…"), this)),
      m_window(window),
      m_workspace(workspace),
      m_results(results)
{
    figure->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    figure->setStatusTip(tr("Save or copy the plot in view, for a paper."));
    paperFigures->setStatusTip(tr("Save the evaluation's accuracy bars, curves, IMFs and AR-SVM tables."));
    report->setShortcut(QKeySequence::Print);
    report->setStatusTip(tr("Write a report on this recording, as PDF or as a web page."));
    connect(figure, &QAction::triggered, this, &ExportCommands::exportShownFigure);
    connect(paperFigures, &QAction::triggered, this, &ExportCommands::exportPaperFigures);
    connect(report, &QAction::triggered, this, &ExportCommands::reportOnRecording);
    const auto enableWhenReady = [](QAction* action, const ComputationBase& source) {
        action->setEnabled(false);
        connect(&source, &ComputationBase::changed, action,
                [action, &source] { action->setEnabled(source.isReady()); });
    };
    enableWhenReady(paperFigures, results.evaluation.result);
    enableWhenReady(report, results.channel);
}

void ExportCommands::exportShownFigure()
{
    QList<FigureView*> views = m_window.findChildren<FigureView*>();
    views.removeIf([](const FigureView* view) { return !view->isVisible() || view->figure()->panels.empty(); });
    if (views.isEmpty()) {
        Q_EMIT m_workspace.notice(tr("There is no plot in view to export."));
        return;
    }
    FigureView* chosen = std::ranges::max(
        views, {}, [](const FigureView* view) { return std::pair(view->hasFocus(), view->width() * view->height()); });
    exportFigure(*chosen, chosen->activePanel(), m_workspace);
}

void ExportCommands::exportPaperFigures()
{
    m_workspace.jobs().start(
        Jobs::Lane::Analysis, tr("Drawing the papers' figures"), this, m_results.evaluation.paperWork(),
        [this,
         inputs = m_results.evaluation.result.value()->inputs()](const Jobs::Outcome<std::vector<Sheet>>& outcome) {
            if (outcome.value)
                (new ExportDialog(m_workspace, *outcome.value, ExportDialog::Saving::All, inputs, &m_window))->open();
            else if (!outcome.error.isEmpty())
                Q_EMIT m_workspace.problem(outcome.error);
        });
}

void ExportCommands::reportOnRecording()
{
    const Subject subject = subjectOf(m_workspace, m_results);
    const auto& diagnosis = m_results.diagnosis.result;
    openReport(subject.recording.path,
               [subject, atHand = diagnosis.isReady() ? diagnosis.value() : nullptr](const Progress& progress) {
                   Study study(reread(subject, progress.part(0.1)), progress.part(0.1), atHand);
                   return examine(study, progress.part(0.8));
               });
}

void ExportCommands::openReport(const std::string& subject, const std::function<Dossier(const Progress&)>& gather)
{
    ReportChoices choices = usualReportChoices();
    if (const auto written = m_written.find(subject); written != m_written.end())
        choices = written->second;
    auto* dialog = new ReportDialog(m_workspace, gather, choices, &m_window);
    connect(dialog, &QDialog::finished, this, [this, dialog, subject] { m_written[subject] = dialog->choices(); });
    dialog->open();
}

} // namespace modescope
