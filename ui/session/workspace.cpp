#include "session/workspace.h"

#include "analysis/decomposition.h"
#include "io/files.h"
#include "io/open_recording.h"
#include "workflow/add_references.h"
#include "workflow/example.h"

#include <QFileInfo>

#include <algorithm>

namespace modescope {
namespace {

Span keptInside(Span span, size_t samples)
{
    span.count = std::min(std::max(span.count, shortestSignal), samples);
    span.start = std::min(span.start, samples - span.count);
    return span;
}

} // namespace

QString OpenRecording::name() const
{
    return QString::fromStdString(file.simulated ? file.path : fileName(file.path));
}

Workspace::Workspace(Jobs& jobs) : m_jobs(jobs) {}

void Workspace::open(const QStringList& paths)
{
    for (const QString& given : paths) {
        const QString path = QFileInfo(given).absoluteFilePath();
        if (fileEnding(path.toStdString()) == "mslib")
            openLibrary(path);
        else
            openRecordingFile(path);
    }
}

void Workspace::openRecordingFile(const QString& path)
{
    m_jobs.start(
        Jobs::Lane::Files, tr("Opening %1").arg(QFileInfo(path).fileName()), this,
        [path](const Progress& progress) { return openRecording(path.toStdString(), {}, progress); },
        [this, path](const Jobs::Outcome<Recording>& outcome) {
            if (!outcome.error.isEmpty())
                Q_EMIT problem(outcome.error);
            if (!outcome.value)
                return;
            m_current = add(*outcome.value);
            Q_EMIT recordingsChanged();
            announceCurrent();
            Q_EMIT recordingOpened(path);
        });
}

void Workspace::openExample()
{
    struct Simulated {
        std::shared_ptr<const example::ScratchLibrary> file;
        LibraryContents contents;
        std::vector<example::Case> cases;
    };
    m_jobs.start(
        Jobs::Lane::Files, tr("Simulating the example"), this,
        [](const Progress&) {
            const auto file = std::make_shared<const example::ScratchLibrary>();
            return Simulated{file, Library(file->path()).contents(), example::cases()};
        },
        [this](const Jobs::Outcome<Simulated>& outcome) {
            if (!outcome.error.isEmpty())
                Q_EMIT problem(outcome.error);
            if (!outcome.value)
                return;
            m_exampleLibrary = makeDocument(outcome.value->contents);
            m_exampleFile = outcome.value->file;
            std::vector<size_t> indices;
            for (const example::Case& simulated : outcome.value->cases)
                indices.push_back(add(simulated.recording));
            m_current = indices.front();
            Q_EMIT recordingsChanged();
            announceCurrent();
            Q_EMIT exampleOpened();
        });
}

size_t Workspace::add(const Recording& recording)
{
    const auto same =
        std::ranges::find(m_recordings, recording.path, [](const OpenRecording& open) { return open.file.path; });
    const auto index = static_cast<size_t>(same - m_recordings.begin());
    if (same == m_recordings.end()) {
        const bool hasSegments = m_userLibrary && !recording.simulated && m_userLibrary->contents()->segmentSamples > 0;
        m_recordings.push_back(
            {.conditions = recording.conditions,
             .selection = {0, hasSegments ? m_userLibrary->contents()->segmentSamples : usualSegmentSamples}});
    }
    OpenRecording& open = m_recordings[index];
    open.file = recording;
    open.calibrated = std::make_shared<const Recording>(recording.calibrated(open.spec));
    open.channelIndex = std::min(open.channelIndex, recording.channels.size() - 1);
    open.selection = keptInside(open.selection, open.channel().samples);
    return index;
}

void Workspace::close(size_t index)
{
    if (index >= m_recordings.size())
        return;
    m_recordings.erase(m_recordings.begin() + static_cast<ptrdiff_t>(index));
    if (m_current > 0 && (m_current > index || m_current == m_recordings.size()))
        --m_current;
    Q_EMIT recordingsChanged();
    announceCurrent();
}

const OpenRecording* Workspace::current() const
{
    return m_recordings.empty() ? nullptr : &m_recordings[m_current];
}

void Workspace::setCurrent(size_t index, size_t channel)
{
    OpenRecording& open = m_recordings.at(index);
    if (index == m_current && channel == open.channelIndex)
        return;
    m_current = index;
    open.channelIndex = channel;
    open.selection = keptInside(open.selection, open.channel().samples);
    announceCurrent();
}

void Workspace::select(Span span)
{
    if (!current())
        return;
    span = keptInside(span, current()->channel().samples);
    if (std::exchange(m_recordings[m_current].selection, span) != span)
        Q_EMIT selectionChanged();
}

void Workspace::setSpec(const ImportSpec& spec)
{
    if (!current() || current()->spec == spec)
        return;
    OpenRecording& open = m_recordings[m_current];
    open.spec = spec;
    open.calibrated = std::make_shared<const Recording>(open.file.calibrated(spec));
    Q_EMIT currentChanged();
}

void Workspace::setConditions(const Conditions& conditions)
{
    if (current() && std::exchange(m_recordings[m_current].conditions, conditions) != conditions)
        Q_EMIT currentChanged();
}

void Workspace::setRecipe(const Recipe& recipe)
{
    if (std::exchange(m_recipe, recipe) != recipe)
        Q_EMIT settingsChanged();
}

void Workspace::setDiagnosesSelectionOnly(bool selectionOnly)
{
    if (std::exchange(m_diagnosesSelectionOnly, selectionOnly) != selectionOnly)
        Q_EMIT settingsChanged();
}

void Workspace::openLibrary(const QString& path, Opening opening, std::function<void()> then)
{
    m_jobs.start(
        Jobs::Lane::Files, tr("Opening %1").arg(QFileInfo(path).fileName()), this,
        [path, opening](const Progress&) {
            if (opening == Opening::CreateIfMissing && !QFileInfo::exists(path))
                createLibrary(path.toStdString());
            return Library(path.toStdString()).contents();
        },
        [this, path, opening, then = std::move(then)](const Jobs::Outcome<LibraryContents>& outcome) {
            if (!outcome.error.isEmpty())
                Q_EMIT problem(outcome.error);
            if (!outcome.value)
                return;
            m_userLibrary = makeDocument(*outcome.value);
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

void Workspace::closeLibrary()
{
    m_userLibrary.reset();
    announceLibrary();
}

LibraryDocument* Workspace::library() const
{
    return current() && current()->file.simulated ? m_exampleLibrary.get() : m_userLibrary.get();
}

std::shared_ptr<const LibraryContents> Workspace::references() const
{
    return library() && !library()->contents()->references.empty() ? library()->contents() : nullptr;
}

std::unique_ptr<LibraryDocument> Workspace::makeDocument(LibraryContents contents)
{
    auto document = std::make_unique<LibraryDocument>(m_jobs, std::move(contents));
    m_undoGroup.addStack(&document->undoStack());
    connect(document.get(), &LibraryDocument::changed, this, &Workspace::libraryChanged);
    connect(document.get(), &LibraryDocument::problem, this, &Workspace::problem);
    connect(document.get(), &LibraryDocument::edited, this, &Workspace::notice);
    return document;
}

void Workspace::announceCurrent()
{
    Q_EMIT currentChanged();
    announceLibrary();
}

void Workspace::announceLibrary()
{
    m_undoGroup.setActiveStack(library() ? &library()->undoStack() : nullptr);
    Q_EMIT libraryChanged();
}

} // namespace modescope
