#include "window/file_commands.h"

#include "dialogs/add_reference_dialog.h"
#include "dialogs/catalogue_dialog.h"
#include "io/open_recording.h"
#include "panels/saving.h"
#include "present/text.h"
#include "session/results.h"
#include "window/recent_files.h"

#include <QAbstractSpinBox>
#include <QFileDialog>
#include <QLineEdit>

namespace modescope {

FileCommands::FileCommands(Workspace& workspace, Results& results, QWidget* window)
    : m_workspace(workspace), m_results(results), m_window(window), m_questions(workspace, window)
{
}

QFileDialog* FileCommands::fileDialog(const QString& title, const QString& filter) const
{
    const QStringList recent = recentFiles::list();
    auto* dialog =
        new QFileDialog(m_window, title, recent.isEmpty() ? QString() : QFileInfo(recent.front()).path(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void FileCommands::openRecordings()
{
    QStringList patterns;
    for (const std::string& ending : recordingEndings())
        patterns += "*." + QString::fromStdString(ending);
    QFileDialog* dialog =
        fileDialog(tr("Open Recordings"), tr("Recordings (%1);;All files (*)").arg(patterns.join(' ')));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, &m_workspace, &Workspace::open);
    dialog->open();
}

void FileCommands::openFolder()
{
    QFileDialog* dialog = fileDialog(tr("Open a Folder of Recordings"), {});
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::filesSelected, &m_workspace, &Workspace::open);
    dialog->open();
}

void FileCommands::openResults()
{
    QFileDialog* dialog = fileDialog(tr("Open the Results of a Batch"), tr("Results (*.jsonl)"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, &m_workspace, &Workspace::open);
    dialog->open();
}

void FileCommands::openLibrary()
{
    QFileDialog* dialog = fileDialog(tr("Open a Library"), tr("Libraries (*.mslib);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { m_workspace.openLibrary(path); });
    dialog->open();
}

void FileCommands::evaluate(Source source)
{
    QFileDialog* dialog = source == Source::Folder ? fileDialog(tr("A Folder with a Folder for Each Class"), {})
                                                   : fileDialog(tr("A List of Files and Labels"),
                                                                tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    dialog->setFileMode(source == Source::Folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        // The same one again is read again, since its files may have changed.
        EvaluationSource chosen = m_results.evaluation.source();
        for (const QString& step : {QString(), path}) {
            chosen.path = step;
            m_results.evaluation.setSource(chosen);
        }
        Q_EMIT evaluationChosen();
    });
    dialog->open();
}

void FileCommands::newLibrary(std::function<void()> then)
{
    QFileDialog* dialog = fileDialog(tr("Where to Keep the Library"), tr("Libraries (*.mslib)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("mslib");
    // A library that is there already is opened, never replaced.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    connect(dialog, &QFileDialog::fileSelected, this, [this, then = std::move(then)](const QString& path) {
        m_workspace.openLibrary(path, Workspace::Opening::CreateIfMissing, then);
    });
    dialog->open();
}

void FileCommands::withLoadedChannel(const std::function<void(const OpenRecording&, Recording)>& then)
{
    if (auto* field = qobject_cast<QLineEdit*>(m_window->focusWidget()))
        Q_EMIT field->editingFinished();
    if (auto* box = qobject_cast<QAbstractSpinBox*>(m_window->focusWidget()))
        box->interpretText();
    if (m_results.channel.state() == ComputationBase::State::Working) {
        connect(
            &m_results.channel, &ComputationBase::changed, this, [this, then] { withLoadedChannel(then); },
            Qt::SingleShotConnection);
    } else if (const OpenRecording* current = m_workspace.current(); current && m_results.channel.isReady()) {
        Recording recording = m_results.channel.value()->recording;
        recording.conditions = current->conditions;
        then(*current, std::move(recording));
    }
}

void FileCommands::exportSignal(Extent extent)
{
    withLoadedChannel([this, extent](const OpenRecording& open, const Recording& recording) {
        const Span span = extent == Extent::Selection ? open.selection : recording.span(0, 0, {});
        modescope::exportSignal(m_window, m_workspace,
                                extent == Extent::Selection ? tr("Export the Selection") : tr("Export the Channel"),
                                [recording, span] { return recording.signal(0, span); });
    });
}

void FileCommands::chooseBearing()
{
    auto* dialog = new CatalogueDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (!m_workspace.current())
            return;
        OpenRecording changed = *m_workspace.current();
        changed.machine.bearings = {dialog->bearing()};
        m_workspace.describe(changed);
    });
    dialog->open();
}

void FileCommands::addSelection()
{
    withLoadedChannel([this](const OpenRecording& open, const Recording&) { askForLabel(open, open.selection, {}); });
}

void FileCommands::addDiagnosed()
{
    withLoadedChannel([this](const OpenRecording& open, const Recording&) {
        const Computation<DiagnosisResult>& result = m_results.diagnosis.result;
        askForLabel(open, m_workspace.analysedSpan(open, open.selection),
                    result.isReady() ? result.value()->verdictLabel() : std::string());
    });
}

void FileCommands::askForLabel(const OpenRecording& open, Span span, const std::string& proposal)
{
    Signals selection;
    try {
        selection = m_results.channel.value()->signalsOf(span, open.conditions);
    } catch (const Error&) {
        Q_EMIT m_workspace.problem(currentFailure());
        return;
    }

    const QPointer library = m_workspace.library();
    auto* dialog = new AddReferenceDialog(selection, library ? *library->contents() : LibraryContents(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->propose(QString::fromStdString(proposal));
    connect(dialog, &QDialog::accepted, this, [this, dialog, library] {
        if (library)
            library->add(dialog->addition());
        else
            newLibrary([this, addition = dialog->addition()] { m_workspace.userLibrary()->add(addition); });
    });
    dialog->open();
}

} // namespace modescope
