#include "session/results.h"

#include "present/line_names.h"
#include "present/signal_figures.h"

namespace modescope {

Results::Results(Workspace& workspace)
    : channel(workspace.jobs(), tr("Reading the channel")),
      signalFigure(workspace.jobs(), tr("Computing spectra")),
      diagnosis(workspace, channel),
      modes(workspace, channel, diagnosis.references),
      spectrum(workspace, channel, modes.decomposition),
      machine(workspace, channel),
      curation(workspace, channel),
      evaluation(workspace),
      batch(workspace, machine),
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
    for (SettingBase* setting :
         std::initializer_list<SettingBase*>{&spectrum.settings, &spectrum.imfs, &spectrum.overlaid})
        connect(setting, &SettingBase::changed, this, &Results::refreshViews);

    // Each is told after its sources, and before any view hears of them.
    connect(&channel, &ComputationBase::changed, this, &Results::refreshViews);
    connect(&modes.decomposition, &ComputationBase::changed, this, &Results::refreshSpectrum);
    connect(&diagnosis.result, &ComputationBase::changed, this, &Results::verdictsChanged);
    connect(&machine.faults, &ComputationBase::changed, this, &Results::verdictsChanged);
}

void Results::setVisibleView(View view)
{
    m_view = view;
    refresh();
}

void Results::resume()
{
    forgetFailures({&channel, &signalFigure, &spectrum.shown, &curation.checked, &curation.map});
    diagnosis.forgetFailures();
    modes.forgetFailures();
    machine.forgetFailures();
    evaluation.forgetFailures();
    batch.forgetFailures();
    refresh();
}

bool Results::isSettled() const
{
    const OpenRecording* current = m_workspace.current();
    return m_workspace.jobs().running().empty() && (!current || current->selection == m_selection);
}

std::optional<Agreement> Results::agreement() const
{
    if (!diagnosis.result.isReady() || !machine.faults.isReady())
        return std::nullopt;
    return diagnosis.result.value()->agreementWith(machine.faults.value()->bearings);
}

void Results::takeSelection()
{
    const OpenRecording* current = m_workspace.current();
    if (m_beat.isActive() || !current || current->selection == m_selection)
        return;
    m_selection = current->selection;
    m_beat.start();
    refresh();
}

Span Results::analysedSpan() const
{
    return m_workspace.current() ? m_workspace.analysedSpan(*m_workspace.current(), m_selection) : Span();
}

void Results::refresh()
{
    refreshChannel();
    refreshViews();
    evaluation.setLookedAt(m_view == View::Evaluation);
    batch.setLookedAt(isOfBatch(m_view));
}

void Results::refreshChannel()
{
    const OpenRecording* current = m_workspace.current();
    if (!current || current->lacksRate())
        return channel.rest();
    const std::vector<size_t> together = m_workspace.comparedChannels(*current);
    channel.want(std::tuple(current->calibrated, current->channelIndex, together),
                 [recording = current->calibrated, index = current->channelIndex, together](const Progress& progress) {
                     return loadChannel(*recording, index, together, progress);
                 });
}

void Results::refreshViews()
{
    if (signalFigure.follows(channel)) {
        const auto inputs = std::tuple(channel.value(), m_selection, m_workspace.current()->machine,
                                       m_workspace.current()->conditions.shaftRpm);
        const auto draw = [inputs](const Progress&) {
            const auto& [loaded, span, parts, rpm] = inputs;
            return modescope::signalFigure(loaded->recording.signal(0, span), faultMarks(parts, rpm));
        };
        signalFigure.want(inputs, draw, m_view == View::Signal);
    }
    modes.refresh(m_selection, m_view == View::Modes, m_view == View::Spectra && !spectrum.imfs.get().empty());
    refreshSpectrum();
    machine.refresh(analysedSpan(), m_view == View::Faults, m_view == View::Gears);
    diagnosis.refresh(m_selection, m_view == View::Diagnosis);
    curation.refresh(analysedSpan(), m_view == View::Library);
}

void Results::refreshSpectrum()
{
    spectrum.refresh(analysedSpan(), m_view == View::Spectra);
}

} // namespace modescope
