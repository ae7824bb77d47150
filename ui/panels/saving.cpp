#include "panels/saving.h"

#include "io/files.h"
#include "io/write_signal.h"
#include "panels/file_dialogs.h"
#include "present/text.h"
#include "session/workspace.h"

#include <QFileInfo>

namespace modescope {

void saveInBackground(Workspace& workspace, const QString& path, FileWriter write)
{
    std::vector<std::string> inputs;
    for (const OpenRecording& open : workspace.recordings())
        inputs.push_back(open.file.path);
    if (const LibraryDocument* library = workspace.userLibrary())
        inputs.push_back(library->contents()->path);
    workspace.jobs().start(
        Jobs::Lane::Saves, Text::tr("Saving %1").arg(QFileInfo(path).fileName()), &workspace,
        [file = path.toStdString(), inputs, write = std::move(write)](const Progress& progress) {
            requireWritable(file, inputs);
            return write(file, progress);
        },
        [&workspace, path](const Jobs::Outcome<std::vector<Message>>& outcome) {
            if (!outcome.value)
                Q_EMIT workspace.problem(outcome.error.isEmpty()
                                             ? Text::tr("%1 was not saved, since that was cancelled.").arg(path)
                                             : outcome.error);
            else
                Q_EMIT workspace.notice(outcome.value->empty() ? Text::tr("Saved %1.").arg(path)
                                                               : translated(outcome.value->front()));
        });
}

void exportSignal(QWidget* parent, Workspace& workspace, const QString& title, const std::function<Signal()>& signal)
{
    const QStringList filters{Text::tr("CSV table (*.csv)"), Text::tr("WAV audio (*.wav)"),
                              Text::tr("MATLAB file (*.mat)"), Text::tr("NumPy array (*.npy)")};
    askWhereToSave(parent, title, filters, [&workspace, signal](const QString& path) {
        saveInBackground(workspace, path, [signal](const std::string& file, const Progress& progress) {
            return writeSignal(file, signal(), progress);
        });
    });
}

} // namespace modescope
