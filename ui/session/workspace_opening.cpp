// The part of Workspace that reads files.
#include "session/workspace.h"

#include "io/batch/batch_inputs.h"
#include "io/files.h"
#include "io/open_recording.h"
#include "present/text.h"
#include "workflow/add_references.h"
#include "workflow/example.h"

#include <QDir>

#include <algorithm>

namespace modescope {

void Workspace::open(const QStringList& paths)
{
    QStringList batch;
    std::vector<Import> files;
    for (const QString& given : paths) {
        const QString path = QFileInfo(given).absoluteFilePath();
        const size_t known = indexOf(path.toStdString());
        if (isBatchInput(path.toStdString()))
            batch += QDir::cleanPath(path);
        else if (fileEnding(path.toStdString()) == "mslib")
            openLibrary(path);
        else if (fileEnding(path.toStdString()) == "msproj")
            Q_EMIT projectRequested(path);
        else
            files.push_back(
                {path.toStdString(), known < m_recordings.size() ? m_recordings[known].spec : ImportSpec()});
    }
    if (!files.empty())
        openRecordingFiles(files, false);
    if (!batch.isEmpty())
        Q_EMIT batchRequested(batch);
}

void Workspace::openWith(const QString& path, const ImportSpec& spec)
{
    openRecordingFiles({{path.toStdString(), spec}}, true);
}

void Workspace::openRecordingFiles(const std::vector<Import>& files, bool isChosen)
{
    const QString name = QString::fromStdString(fileName(files.front().path));
    inBackground(
        Jobs::Lane::Files, files.size() == 1 ? tr("Opening %1").arg(name) : tr("Opening the files"),
        [files](const Progress& progress) { return tryImports(files, progress); },
        [=, this](const Imports& imports) {
            QStringList opened;
            for (const Import& import : imports.tried) {
                if (!import.recording || (import.hasQuestions() && !isChosen)) {
                    Q_EMIT importInQuestion(import);
                    continue;
                }
                if (isChosen)
                    importMemory::remember(import.shape, {import.spec, name});
                m_current = add(*import.recording, import.spec, import.shape);
                opened += QString::fromStdString(import.path);
            }
            // Once for all of them, since the window lists every open recording anew.
            if (!opened.isEmpty()) {
                announceRecordings();
                Q_EMIT recordingsOpened(opened);
            }
            for (const QString& refusal : imports.refusals)
                Q_EMIT problem(refusal);
        });
}

void Workspace::openAlike(const QString& path, const QString& shape, const ImportSpec& spec, const QStringList& others,
                          bool wholeFolder)
{
    if (others.isEmpty() && !wholeFolder)
        return;
    inBackground(
        Jobs::Lane::Files, tr("Opening the other files"),
        [=](const Progress& progress) {
            return importAlike(wholeFolder ? others + filesBeside(path) : others, shape, spec, progress);
        },
        [this](const Imports& imports) {
            for (const Import& import : imports.tried) {
                if (import.recording)
                    add(*import.recording, import.spec, import.shape);
            }
            for (const QString& refusal : imports.refusals)
                Q_EMIT problem(refusal);
            announceRecordings();
            QString summary = tr("Opened %n more file(s).", nullptr, static_cast<int>(imports.tried.size()));
            if (imports.unlike > 0)
                summary += ' ' + tr("%n of another kind was/were left out.", nullptr, imports.unlike);
            Q_EMIT notice(summary);
        });
}

void Workspace::openAt(const Origin& origin, double rateHz, Span span, const std::optional<Known>& known)
{
    const std::string path = absolutePath(origin.file);
    const size_t index = indexOf(path);
    const ImportSpec earlier = index < m_recordings.size() ? m_recordings[index].spec : ImportSpec();
    const ImportSpec chosen = known ? known->spec : earlier;
    inBackground(
        Jobs::Lane::Files, tr("Opening %1").arg(QString::fromStdString(fileName(path))),
        [=](const Progress& progress) {
            Recording recording = openRecording(path, chosen, progress);
            std::ignore = recording.calibrated(chosen); // so that it fails here, if at all
            return recording;
        },
        [=, this](const Recording& recording) {
            const auto found = std::ranges::find(recording.channels, origin.channel, &Channel::name);
            const auto channel = static_cast<size_t>(found - recording.channels.begin()) % recording.channels.size();
            ImportSpec spec = chosen;
            if (!isSameRate(spec.rateHz.value_or(recording.channels[channel].rateHz.value_or(0.0)), rateHz))
                spec.rateHz = rateHz;
            m_current = add(recording, spec);
            OpenRecording& open = m_recordings[m_current];
            open.channelIndex = channel;
            open.selection = span;
            open.keepInsideFile();
            // What the user has said of it since is worth more than nothing.
            if (known && (known->machine != Machine() || !open.isDescribed())) {
                open.machine = known->machine;
                open.conditions = known->conditions;
                open.conditions.slowestShare = open.machine.slowestOrder();
            }
            announceRecordings();
            Q_EMIT spanOpened();
        });
}

void Workspace::openExample()
{
    struct Simulated {
        std::shared_ptr<const example::ScratchLibrary> file;
        LibraryContents contents;
        std::vector<example::Case> cases;
    };
    inBackground(
        Jobs::Lane::Files, tr("Simulating the example"),
        [](const Progress&) {
            const auto file = std::make_shared<const example::ScratchLibrary>();
            return Simulated{file, Library(file->path()).contents(), example::cases()};
        },
        [this](const Simulated& made) {
            m_exampleLibrary = makeDocument(made.contents);
            m_exampleFile = made.file;
            std::vector<size_t> indices;
            indices.reserve(made.cases.size());
            for (const example::Case& simulated : made.cases) {
                indices.push_back(add(simulated.recording));
                m_recordings[indices.back()].machine = example::machine();
            }
            m_current = indices.front();
            announceRecordings();
            Q_EMIT exampleOpened();
        });
}

void Workspace::openLibrary(const QString& path, Opening opening, std::function<void()> then)
{
    inBackground(
        Jobs::Lane::Files, tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path, opening](const Progress&) {
            if (opening == Opening::CreateIfMissing && !QFileInfo::exists(path))
                createLibrary(path.toStdString());
            return Library(path.toStdString()).contents();
        },
        [this, path, opening, then = std::move(then)](const LibraryContents& contents) {
            if (m_userLibrary && m_userLibrary->contents()->path == contents.path)
                m_userLibrary->reload(); // and keep what can be undone
            else
                m_userLibrary = makeDocument(contents);
            announceLibrary();
            if (library() != userLibrary())
                Q_EMIT notice(tr("%1 is used for real recordings. The example keeps its own library.")
                                  .arg(QFileInfo(path).fileName()));
            if (opening != Opening::Quietly)
                Q_EMIT libraryOpened(path);
            if (then)
                then();
        });
}

} // namespace modescope
