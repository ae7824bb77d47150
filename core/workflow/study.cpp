#include "workflow/study.h"

#include "present/line_names.h"
#include "workflow/add_references.h"
#include "workflow/evidence.h"

namespace modescope {

Study::Study(Subject subject, const Progress& progress, std::shared_ptr<const DiagnosisResult> atHand)
    : m_subject(std::move(subject))
{
    m_subject.recording.conditions.slowestShare = m_subject.machine.slowestOrder();
    const std::vector<size_t>& channels = m_subject.channels;
    m_signals = m_subject.recording.signalsOf(channels, m_subject.start, m_subject.samples, progress);
    m_signal = m_signals.at(static_cast<size_t>(std::ranges::find(channels, m_subject.shown) - channels.begin()));
    requireMeasurement(m_signal);

    const auto isSame = [](const Signal& a, const Signal& b) {
        return a.origin.start == b.origin.start && std::ranges::equal(a.samples, b.samples);
    };
    if (atHand && std::ranges::equal(atHand->segments->recording, m_signals, isSame))
        m_diagnosis = std::move(atHand);
    else if (!m_subject.library.empty())
        m_diagnoser.emplace(m_subject.library, m_subject.settings.recipe, true);
}

std::vector<Mark> Study::marks() const
{
    return faultMarks(m_subject.machine, m_signal.conditions.shaftRpm);
}

const DiagnosisResult& Study::diagnosis(const Progress& progress)
{
    if (m_diagnosis)
        return *m_diagnosis;
    if (!m_diagnoser)
        throw Error(Message::tr("This needs a library of references, and none was given."));
    m_diagnosis = std::make_shared<const DiagnosisResult>((*m_diagnoser)(m_signals, progress));
    return *m_diagnosis;
}

const FaultReport& Study::faults(const Progress& progress)
{
    if (m_faults)
        return *m_faults;
    if (m_subject.machine.bearings.empty() || !m_signal.conditions.shaftRpm)
        throw Error(Message::tr("This needs both the shaft's speed and the bearing."));
    return m_faults.emplace(findFaults(m_signal, m_subject.machine, m_subject.settings.bearings, progress));
}

GearAnalysis Study::gears(const Progress& progress) const
{
    if (!m_subject.tachometer)
        throw Error(Message::tr("This needs a tachometer channel, and none was named."));
    const Tachometer tachometer = readTachometer(m_subject.recording, *m_subject.tachometer, m_subject.shown,
                                                 {m_signal.origin.start, m_signal.samples.size()}, progress.part(0.2));
    return analyseGears(m_signal, tachometer, m_subject.machine, m_subject.settings.gears, progress.part(0.8));
}

Decomposition Study::segmentModes(const Progress& progress) const
{
    Span span{0, defaultSegmentSamples({{m_signal}})};
    if (m_diagnosis) {
        const size_t length = m_diagnosis->segments->samplesEach();
        span = {m_diagnosis->telltaleSegment() * length, length};
    }
    Recipe recipe = m_subject.settings.recipe;
    recipe.decomposition = DecompositionMethod::Eemd;
    recipe.imfs = recipe.comparedImfs;
    return decompose(m_signal.slice(span), recipe, progress);
}

Figure Study::sdCurves(const Progress& progress)
{
    DiagnosisResult bySd = diagnosis(progress);
    bySd.method = SdMethod;
    return showCurves(bySd, std::nullopt);
}

} // namespace modescope
