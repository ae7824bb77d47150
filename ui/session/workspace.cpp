#include "session/workspace.h"

#include "analysis/decomposition.h"
#include "io/batch/batch_inputs.h"
#include "io/files.h"
#include "io/open_recording.h"
#include "present/text.h"
#include "workflow/add_references.h"
#include "workflow/example.h"
#include "workflow/terms.h"

#include <QDir>

#include <algorithm>

namespace modescope {
namespace {

Span keptInside(Span span, size_t samples)
{
    span.count = std::min(std::max(span.count, shortestSignal), samples);
    span.start = std::min(span.start, samples - span.count);
    return span;
}

void keepInsideFile(OpenRecording& open)
{
    open.channelIndex = std::min(open.channelIndex, open.file.channels.size() - 1);
    open.selection = keptInside(open.selection, open.channel().samples);
}

} // namespace

QString OpenRecording::name() const
{
    return QString::fromStdString(file.simulated ? file.path : fileName(file.path));
}

std::optional<TachometerChannel> OpenRecording::tachometer() const
{
    if (!tachometerChannel || *tachometerChannel >= file.channels.size() || pulsesPerTurn == 0)
        return std::nullopt;
    return TachometerChannel{*tachometerChannel, pulsesPerTurn};
}

Workspace::Workspace(Jobs& jobs) : m_jobs(jobs) {}

template <typename Work, typename Use>
void Workspace::load(const QString& name, Work work, Use use)
{
    m_jobs.start(Jobs::Lane::Files, name, this, std::move(work), [this, use = std::move(use)](const auto& outcome) {
        if (!outcome.error.isEmpty())
            Q_EMIT problem(outcome.error);
        if (outcome.value)
            use(*outcome.value);
    });
}

void Workspace::open(const QStringList& paths)
{
    QStringList batch;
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
            openRecordingFile(path, known < m_recordings.size() ? m_recordings[known].spec : ImportSpec(), false);
    }
    if (!batch.isEmpty())
        Q_EMIT batchRequested(batch);
}

void Workspace::openWith(const QString& path, const ImportSpec& spec)
{
    openRecordingFile(path, spec, true);
}

void Workspace::openRecordingFile(const QString& path, const ImportSpec& spec, bool isChosen)
{
    const QString name = QFileInfo(path).fileName();
    load(
        tr("Opening %1").arg(name),
        [path, spec](const Progress& progress) { return tryImport(path.toStdString(), spec, progress); },
        [=, this](const Import& import) {
            if (!import.recording || (import.hasQuestions() && !isChosen)) {
                Q_EMIT importInQuestion(import);
                return;
            }
            if (isChosen)
                importMemory::remember(import.shape, {spec, name});
            m_current = add(*import.recording, spec, import.shape);
            announceRecordings();
            Q_EMIT recordingOpened(path);
        });
}

void Workspace::openAlike(const QString& path, const QString& shape, const ImportSpec& spec, const QStringList& others,
                          bool wholeFolder)
{
    if (others.isEmpty() && !wholeFolder)
        return;
    load(
        tr("Opening the other files"),
        [=](const Progress& progress) {
            return importAlike(wholeFolder ? others + filesBeside(path) : others, shape, spec, progress);
        },
        [this](const Imports& imports) {
            for (const Import& import : imports.alike) {
                if (import.recording)
                    add(*import.recording, import.spec, import.shape);
            }
            for (const QString& refusal : imports.refusals)
                Q_EMIT problem(refusal);
            announceRecordings();
            QString summary = tr("Opened %n more file(s).", nullptr, static_cast<int>(imports.alike.size()));
            if (imports.unlike > 0)
                summary += ' ' + tr("%n of another kind was/were left out.", nullptr, imports.unlike);
            Q_EMIT notice(summary);
        });
}

void Workspace::openAt(const Origin& origin, double rateHz, Span span, const std::optional<Known>& known)
{
    const std::string path = QFileInfo(QString::fromStdString(origin.file)).absoluteFilePath().toStdString();
    const size_t index = indexOf(path);
    const ImportSpec earlier = index < m_recordings.size() ? m_recordings[index].spec : ImportSpec();
    const ImportSpec chosen = known ? known->spec : earlier;
    load(
        tr("Opening %1").arg(QString::fromStdString(fileName(path))),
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
            open.selection = keptInside(span, recording.channels[channel].samples);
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
    load(
        tr("Simulating the example"),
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

size_t Workspace::indexOf(const std::string& path) const
{
    return static_cast<size_t>(
        std::ranges::find(m_recordings, path, [](const OpenRecording& open) { return open.file.path; }) -
        m_recordings.begin());
}

size_t Workspace::add(const Recording& recording, const ImportSpec& spec, const QString& shape)
{
    const size_t index = indexOf(recording.path);
    if (index == m_recordings.size()) {
        const bool hasSegments = m_userLibrary && !recording.simulated && m_userLibrary->contents()->segmentSamples > 0;
        m_recordings.push_back(
            {.selection = {0, hasSegments ? m_userLibrary->contents()->segmentSamples : usualSegmentSamples}});
    }
    OpenRecording& open = m_recordings[index];
    if (open.conditions == open.file.conditions)
        open.conditions = recording.conditions;
    open.file = recording;
    open.spec = spec;
    open.shape = shape;
    open.offer = spec == ImportSpec() ? importMemory::find(shape) : std::nullopt;
    open.calibrated = std::make_shared<const Recording>(recording.calibrated(open.spec));
    keepInsideFile(open);
    return index;
}

void Workspace::close(size_t index)
{
    if (index >= m_recordings.size())
        return;
    m_recordings.erase(m_recordings.begin() + static_cast<ptrdiff_t>(index));
    if (m_current > 0 && (m_current > index || m_current == m_recordings.size()))
        --m_current;
    announceRecordings();
}

void Workspace::setRecordings(std::vector<OpenRecording> recordings, size_t current)
{
    m_recordings = std::move(recordings);
    std::ranges::for_each(m_recordings, keepInsideFile);
    m_current = current < m_recordings.size() ? current : 0;
    announceRecordings();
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

std::vector<size_t> Workspace::comparedChannels(const OpenRecording& open) const
{
    std::set<size_t> channels = open.ticked.value_or(std::set<size_t>());
    if (const auto known = references(); !open.ticked && known) {
        for (const ChannelPair& pair : pairedChannels(open.file.outline(), known->leanestSpan()))
            channels.insert(pair.ours);
        if (!channels.contains(open.channelIndex))
            channels.clear();
    }
    channels.insert(open.channelIndex);
    return {channels.begin(), channels.lower_bound(open.file.channels.size())};
}

void Workspace::setCompared(size_t index, size_t channel, bool isCompared)
{
    OpenRecording& open = m_recordings.at(index);
    const std::vector<size_t> before = comparedChannels(open);
    open.ticked.emplace(before.begin(), before.end());
    if (isCompared)
        open.ticked->insert(channel);
    else
        open.ticked->erase(channel);
    // One channel alone is no choice, and must not follow the user to the next.
    if (open.ticked->size() == 1)
        open.ticked->clear();
    Q_EMIT currentChanged();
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
    if (spec.table != open.spec.table || spec.resample != open.spec.resample)
        return openWith(QString::fromStdString(open.file.path), spec);
    try {
        open.calibrated = std::make_shared<const Recording>(open.file.calibrated(spec));
    } catch (const Error&) {
        Q_EMIT problem(currentFailure());
        return;
    }
    open.spec = spec;
    open.offer.reset();
    importMemory::remember(open.shape, {spec, open.name()});
    Q_EMIT currentChanged();
}

void Workspace::setConditions(const Conditions& conditions)
{
    if (current() && std::exchange(m_recordings[m_current].conditions, conditions) != conditions)
        Q_EMIT currentChanged();
}

void Workspace::describe(const OpenRecording& described)
{
    requireConsistent(described.machine);
    OpenRecording& open = m_recordings.at(m_current);
    open.conditions = described.conditions;
    open.conditions.slowestShare = described.machine.slowestOrder();
    open.machine = described.machine;
    open.tachometerChannel = described.tachometerChannel;
    open.pulsesPerTurn = described.pulsesPerTurn;
    Q_EMIT currentChanged();
}

Span Workspace::analysedSpan(const OpenRecording& open, Span selection) const
{
    return m_analysesSelectionOnly ? selection : Span{0, open.channel().samples};
}

void Workspace::setRecipe(const Recipe& recipe)
{
    if (std::exchange(m_recipe, recipe) != recipe)
        Q_EMIT settingsChanged();
}

void Workspace::setAnalysesSelectionOnly(bool selectionOnly)
{
    if (std::exchange(m_analysesSelectionOnly, selectionOnly) != selectionOnly)
        Q_EMIT settingsChanged();
}

void Workspace::openLibrary(const QString& path, Opening opening, std::function<void()> then)
{
    load(
        tr("Opening %1").arg(QFileInfo(path).fileName()),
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

void Workspace::closeLibrary()
{
    closeLibraryQuietly();
    Q_EMIT libraryClosed();
}

void Workspace::closeLibraryQuietly()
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

void Workspace::announceRecordings()
{
    Q_EMIT recordingsChanged();
    announceCurrent();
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
