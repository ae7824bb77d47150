#include "workflow/measure_row.h"

#include "io/batch/journal.h"
#include "io/files.h"
#include "io/open_recording.h"
#include "io/project/checksum.h"
#include "present/language.h"
#include "present/level_views.h"
#include "present/text.h"
#include "workflow/diagnose.h"
#include "workflow/faults.h"
#include "workflow/survey.h"

namespace modescope {
namespace {

bool statesRate(const Recording& file)
{
    return std::ranges::all_of(file.channels, [](const Channel& channel) { return channel.rateHz.has_value(); });
}

Question questionOf(const Recording& file, const ReadingChoices& choices)
{
    Question question;
    question.lacksRate = !choices.spec.rateHz && !statesRate(file);
    for (size_t index = 0; choices.channels.empty() && file.channels.size() > 1 && index < file.channels.size();
         ++index)
        question.channels.emplace_back(file.channels[index].name, lastingChoice(file, index));
    return question;
}

QStringList warningsOn(Recording recording, const std::vector<size_t>& chosen, const Signals& loaded)
{
    std::vector<ChannelSpan> spans;
    spans.reserve(chosen.size());
    for (size_t i = 0; i < chosen.size(); ++i) {
        // The samples are at hand, and known to be finite and evenly spaced.
        Channel& channel = recording.channels[chosen[i]];
        channel.hold(loaded[i].samples);
        channel.gaps.clear();
        spans.push_back({chosen[i], {0, channel.samples}});
    }
    QStringList warnings = allTranslated(recording.notes);
    for (const ChannelSurvey& channel : survey(recording, spans))
        warnings += allTranslated(channel.warnings);
    return warnings;
}

void takeOrigin(const Signal& signal, BatchRow& row)
{
    row.channel = signal.origin.channel;
    row.hasOtherChannels = signal.origin.hasOtherChannels;
    row.simulated = signal.origin.simulated;
    row.span = {signal.origin.start, signal.samples.size()};
    row.rateHz = signal.rateHz;
    row.unit = signal.unit;
    row.conditions = signal.conditions;
}

void takeLevels(const Levels& levels, BatchRow& row)
{
    row.rms = levels.rms;
    row.peak = levels.peak;
    row.peakToPeak = levels.peakToPeak;
    row.crestFactor = levels.crestFactor;
    row.kurtosis = levels.kurtosis;
    if (levels.velocity) {
        row.velocityMmPerSecond = levels.velocity->rmsMmPerSecond;
        row.velocityBand = levels.velocity->band;
    }
    row.zone = levels.zone;
    if (levels.settings.zoning != Zoning::None && !levels.zone)
        row.warnings += zoneSentence(levels);
}

} // namespace

std::string lastingChoice(const Recording& file, size_t index)
{
    const QString name = lastingName(file.channels[index].name, file.path);
    try {
        if (std::ranges::any_of(name, [](QChar c) { return c.isLetter(); }) &&
            file.findChannel(name.toStdString()) == index)
            return name.toStdString();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it fits several
    }
    return std::to_string(index + 1);
}

RowMaker::RowMaker(BatchSettings settings) : m_settings(std::move(settings)), m_settingsOfRows(rowSettings(m_settings))
{
    if (!m_settings.library.empty())
        m_diagnoser = std::make_shared<LibraryDiagnoser>(m_settings.library, m_settings.recipe);
}

Measured RowMaker::operator()(const std::string& file, const Journal* journal, const Progress& progress) const
{
    Measured measured;
    BatchRow& row = measured.row;
    try {
        progress.throwIfCancelled();
        const InputFile input(file);
        row.file = file;
        row.path = absolutePath(file);
        row.sha256 = stampOf(file, progress.part(0.0)).sha256;
        if (const auto earlier = journal ? journal->find(row.path) : std::nullopt;
            earlier && isCurrent(*earlier, row)) {
            row = *earlier;
            measured.isReused = true;
        } else {
            measure(measured, progress.part(0.0));
            std::ignore = input.open(); // the checksum must be of what was measured
        }
        row.settings = m_settingsOfRows;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        row = failedRow(file, currentFailure());
    }
    progress.advance(1.0);
    return measured;
}

bool RowMaker::isCurrent(const BatchRow& earlier, const BatchRow& begun) const
{
    return earlier.file == begun.file && earlier.sha256 == begun.sha256 && earlier.settings == m_settingsOfRows &&
           (earlier.dateSource != DateSource::Modified ||
            earlier.conditions.date == dateOf(begun.path, {}, DateSource::Modified).iso);
}

ReadingChoices RowMaker::choicesFor(const Recording& file) const
{
    ReadingChoices choices = m_settings.reading;
    if (m_settings.onlyFillsGaps && statesRate(file))
        choices.spec.rateHz.reset();
    if (m_settings.onlyFillsGaps && file.channels.size() == 1)
        choices.channels.clear();
    return choices;
}

void RowMaker::measure(Measured& measured, const Progress& progress) const
{
    BatchRow& row = measured.row;
    const Recording file = openRecording(row.file, m_settings.reading.spec, progress);
    const ReadingChoices choices = choicesFor(file);
    measured.question = questionOf(file, choices);
    Recording recording = choices.appliedTo(file, progress).first;
    const RecordingDate date = choices.conditions.date.empty()
                                   ? dateOf(row.path, file.conditions.date, m_settings.dates.source)
                                   : RecordingDate{choices.conditions.date, DateSource::Given};
    recording.conditions.date = date.iso;
    row.dateSource = date.source;
    const std::vector<size_t> chosen = recording.findChannels(choices.channels);
    Signals loaded = recording.signalsOf(chosen, choices.start.value_or(0), choices.samples, progress);
    measured.question = {};

    takeOrigin(loaded.front(), row);
    row.warnings = warningsOn(recording, chosen, loaded);
    if (const auto given = m_settings.reading.spec.rateHz; given && !isSameRate(*given, row.rateHz))
        row.warnings +=
            Text::tr("It states its own sample rate of %1, which is used.").arg(frequencyText(row.rateHz, 6));
    takeLevels(levelsOf(loaded.front(), m_settings.levels, progress), row);
    row.spectrum = coarseSpectrum(loaded.front(), progress);
    loaded.front().conditions.slowestShare = m_settings.machine.slowestOrder();
    judge(loaded, row, progress);
}

void RowMaker::judge(const Signals& recording, BatchRow& row, const Progress& progress) const
{
    const Signal& signal = recording.front();
    std::optional<BearingAssessment> bearings;
    // The levels are worth having even where a verdict cannot be made.
    try {
        if (!m_settings.machine.bearings.empty()) {
            const FaultReport report = findFaults(signal, m_settings.machine, m_settings.bearings, progress);
            row.lines = lineLevels(signal, m_settings.machine, report.bearings.speed.hz, m_settings.bearings.band);
            row.bearing = {report.bearings.outcome, report.bearings.fault(),
                           asSentence(report.words.verdict) + ' ' + report.words.reason};
            bearings = report.bearings;
        }
    } catch (const Error&) {
        row.omissions += Text::tr("No bearing verdict: %1").arg(currentFailure());
    }
    try {
        if (m_diagnoser) {
            const DiagnosisResult result = (*m_diagnoser)(recording, progress);
            row.library = {result.verdictLabel(), result.classOf(result.diagnosis().nearest().classIndex).label,
                           result.verdict().confidence, result.isHealthy(), asSentence(result.findings.verdict)};
            row.warnings += result.findings.cautions + result.findings.notes;
            if (bearings) {
                if (const Agreement agreement = result.agreementWith(*bearings); agreement.kind == Agreement::Disagree)
                    row.warnings += agreement.text;
            }
        }
    } catch (const Error&) {
        row.omissions += Text::tr("No verdict of the library: %1").arg(currentFailure());
    }
}

} // namespace modescope
