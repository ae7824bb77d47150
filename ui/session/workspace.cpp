#include "session/workspace.h"

#include "analysis/decomposition.h"
#include "io/files.h"
#include "present/text.h"
#include "workflow/add_references.h"
#include "workflow/terms.h"

#include <algorithm>

namespace modescope {
namespace {

Span keptInside(Span span, size_t samples)
{
    span.count = std::min(std::max(span.count, shortestSignal), samples);
    span.start = std::min(span.start, samples - span.count);
    return span;
}

std::optional<importMemory::Offer> offerFor(const OpenRecording& open)
{
    return open.spec == ImportSpec() ? importMemory::find(open.shape) : std::nullopt;
}

} // namespace

void OpenRecording::keepInsideFile()
{
    channelIndex = std::min(channelIndex, file.channels.size() - 1);
    selection = keptInside(selection, channel().samples);
}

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
    open.offer = offerFor(open);
    open.calibrated = std::make_shared<const Recording>(recording.calibrated(open.spec));
    open.keepInsideFile();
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
    std::ranges::for_each(m_recordings, &OpenRecording::keepInsideFile);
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
    open.keepInsideFile();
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
    calibrate(open, spec);
    Q_EMIT currentChanged();
}

void Workspace::fillMissingRates(double rateHz)
{
    for (OpenRecording& open : m_recordings) {
        ImportSpec spec = open.spec;
        spec.rateHz = rateHz;
        if (open.lacksRate())
            calibrate(open, spec);
    }
    Q_EMIT currentChanged();
}

void Workspace::calibrate(OpenRecording& open, const ImportSpec& spec)
{
    try {
        open.calibrated = std::make_shared<const Recording>(open.file.calibrated(spec));
    } catch (const Error&) {
        Q_EMIT problem(currentFailure());
        return;
    }
    open.spec = spec;
    importMemory::remember(open.shape, {spec, open.name()});
    for (OpenRecording& other : m_recordings) {
        if (other.shape == open.shape)
            other.offer = offerFor(other);
    }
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
