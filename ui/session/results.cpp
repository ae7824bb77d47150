#include "session/results.h"

#include "present/signal_figures.h"
#include "present/text.h"
#include "workflow/survey.h"

#include <algorithm>

namespace modescope {
namespace {

LoadedChannel load(Recording recording, size_t index, const Progress& progress)
{
    recording.channels = {Channel(recording.channels[index])};
    Channel& channel = recording.channels.front();
    const Span whole{0, channel.samples};
    const Samples samples = channel.read(whole, progress.part(0.8));
    channel.hold(samples);

    QStringList warnings;
    for (const Message& note : recording.notes)
        warnings += translated(note);
    for (const ChannelSurvey& surveyed : survey(recording, {{0, whole}}, progress.part(0.2))) {
        for (const Message& warning : surveyed.warnings)
            warnings += translated(warning);
    }
    auto overview = std::make_shared<const Figure>(overviewFigure(samples, channel.rateHz.value_or(1.0)));
    return {std::move(recording), std::move(overview), warnings};
}

Signal signalToDiagnose(const Recording& recording, Span span)
{
    try {
        return recording.signal(0, span);
    } catch (const Error& error) {
        if (span.count < recording.channels.front().samples)
            throw;
        throw Error(Message::tr("%1 To diagnose a span, select it and tick \"Selection only\".").arg(error.message()));
    }
}

} // namespace

Results::Results(Workspace& workspace)
    : channel(workspace.jobs(), tr("Reading the channel")),
      signalFigure(workspace.jobs(), tr("Computing spectra")),
      decomposition(workspace.jobs(), tr("Decomposing")),
      modesFigure(workspace.jobs(), tr("Computing densities and spectra")),
      references(workspace.jobs(), tr("Preparing the references")),
      diagnosis(workspace.jobs(), tr("Diagnosing")),
      comparison(workspace.jobs(), tr("Comparing densities")),
      m_workspace(workspace)
{
    m_beat.setInterval(60);
    m_beat.setSingleShot(true);
    connect(&m_beat, &QTimer::timeout, this, &Results::takeSelection);
    connect(&workspace, &Workspace::selectionChanged, this, &Results::takeSelection);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        m_selection = m_workspace.current() ? m_workspace.current()->selection : Span();
        refresh();
    });
    connect(&workspace, &Workspace::settingsChanged, this, &Results::refresh);
    connect(&workspace, &Workspace::libraryChanged, this, &Results::refresh);

    // Each is told after its sources, and before any view hears of them.
    connect(&channel, &ComputationBase::changed, this, [this] {
        refreshSelection();
        refreshDiagnosis();
    });
    connect(&references, &ComputationBase::changed, this, [this] {
        refreshModesFigure();
        refreshDiagnosis();
    });
    connect(&decomposition, &ComputationBase::changed, this, &Results::refreshModesFigure);
    connect(&diagnosis, &ComputationBase::changed, this, [this] {
        m_comparedSegment.reset();
        setComparedClass(std::nullopt);
    });
}

void Results::setVisibleView(View view)
{
    m_view = view;
    refresh();
}

void Results::resume()
{
    for (ComputationBase* computation : std::initializer_list<ComputationBase*>{
             &channel, &signalFigure, &decomposition, &modesFigure, &references, &diagnosis, &comparison})
        computation->forgetFailure();
    refresh();
}

void Results::setComparedClass(std::optional<size_t> classIndex)
{
    m_comparedClass = classIndex;
    refreshComparison();
}

void Results::compareSegment(size_t index)
{
    const Diagnosis& result = diagnosis.value()->diagnosis;
    if (!m_workspace.diagnosesSelectionOnly())
        return m_workspace.select({result.segments[index].start, result.segmentSamples});
    m_comparedSegment = index;
    refreshComparison();
}

size_t Results::comparedClass() const
{
    return m_comparedClass.value_or(diagnosis.value()->diagnosis.verdict().classIndex);
}

size_t Results::comparedSegment() const
{
    const Diagnosis& result = diagnosis.value()->diagnosis;
    const size_t first = result.segments.front().start;
    const size_t middle = std::max(first, m_selection.start + m_selection.count / 2);
    return std::min(m_comparedSegment.value_or((middle - first) / result.segmentSamples), result.segments.size() - 1);
}

bool Results::isSettled() const
{
    const OpenRecording* current = m_workspace.current();
    return m_workspace.jobs().running().empty() && (!current || current->selection == m_selection);
}

void Results::takeSelection()
{
    const OpenRecording* current = m_workspace.current();
    if (m_beat.isActive() || !current || current->selection == m_selection)
        return;
    m_selection = current->selection;
    m_comparedSegment.reset();
    m_beat.start();
    refresh();
}

void Results::refresh()
{
    refreshChannel();
    refreshReferences();
    refreshSelection();
    refreshDiagnosis();
}

void Results::refreshChannel()
{
    const OpenRecording* current = m_workspace.current();
    if (!current || !current->channel().rateHz)
        return channel.rest();
    channel.want(std::pair(current->calibrated, current->channelIndex),
                 [recording = current->calibrated, index = current->channelIndex](const Progress& progress) {
                     return load(*recording, index, progress);
                 });
}

void Results::refreshReferences()
{
    const auto library = m_workspace.references();
    if (!library)
        return references.rest();
    const Recipe& recipe = m_workspace.recipe();
    references.want(
        std::pair(library, describe(recipe, diagnosisParameters())),
        [path = library->path, recipe](const Progress& progress) { return loadReferences(path, recipe, progress); });
}

void Results::refreshSelection()
{
    const auto selected = [loaded = channel.value(), span = m_selection] { return loaded->recording.signal(0, span); };
    const auto inputs = std::pair(channel.value(), m_selection);
    if (signalFigure.follows(channel))
        signalFigure.want(
            inputs, [=](const Progress&) { return modescope::signalFigure(selected()); }, m_view == View::Signal);
    if (decomposition.follows(channel)) {
        const Recipe recipe = m_workspace.recipe();
        decomposition.want(
            std::pair(inputs, describe(recipe, decompositionParameters())),
            [=](const Progress& progress) { return decompose(selected(), recipe, progress); }, m_view == View::Modes);
    }
    refreshModesFigure();
}

void Results::refreshModesFigure()
{
    if (!modesFigure.follows(decomposition))
        return;
    const auto modes = decomposition.value();
    const auto known = references.isReady() ? references.value() : nullptr;
    modesFigure.want(
        std::pair(modes, known), [=](const Progress& progress) { return showModes(*modes, known.get(), progress); },
        m_view == View::Modes);
}

void Results::refreshDiagnosis()
{
    if (channel.state() == ComputationBase::State::Idle || references.state() == ComputationBase::State::Idle) {
        diagnosis.rest();
    } else if (diagnosis.follows(channel) && diagnosis.follows(references)) {
        const auto loaded = channel.value();
        const auto known = references.value();
        const Span span = m_workspace.diagnosesSelectionOnly() ? m_selection : loaded->recording.span(0, 0, {});
        diagnosis.want(std::tuple(loaded, known, span), [=](const Progress& progress) {
            return diagnose(signalToDiagnose(loaded->recording, span), known, progress);
        });
    }
    refreshComparison();
}

void Results::refreshComparison()
{
    if (!comparison.follows(diagnosis))
        return;
    const auto result = diagnosis.value();
    const size_t segment = comparedSegment();
    const size_t classIndex = comparedClass();
    comparison.want(
        std::tuple(result, segment, classIndex),
        [=](const Progress& progress) { return modescope::compareSegment(*result, segment, classIndex, progress); },
        m_view == View::Diagnosis);
}

} // namespace modescope
