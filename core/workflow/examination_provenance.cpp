#include "io/files.h"
#include "io/machine_text.h"
#include "io/project/checksum.h"
#include "present/descriptions.h"
#include "present/text.h"
#include "workflow/analysis_flags.h"
#include "workflow/examination_parts.h"

#include <QFileInfo>

namespace modescope {
namespace {

CommandLine commandFor(const Subject& subject)
{
    CommandLine command("report", QFileInfo(QString::fromStdString(subject.recording.path)).absolutePath());
    command.addPath({}, subject.recording.path);
    BatchSettings analysis;
    ReadingChoices& reading = analysis.reading;
    for (const size_t channel : subject.channels)
        reading.channels.push_back(std::to_string(channel + 1));
    reading.spec = subject.spec;
    reading.start = subject.start;
    reading.samples = subject.samples;
    reading.conditions = subject.recording.conditions;
    if (subject.tachometer) {
        reading.conditions.shaftRpm.reset();
        reading.tacho = std::to_string(subject.tachometer->channel + 1);
        reading.pulses = subject.tachometer->pulsesPerTurn;
    }
    analysis.machine = subject.machine;
    analysis.library = subject.library;
    analysis.recipe = subject.settings.recipe;
    analysis.bearings = subject.settings.bearings;
    analysis.levels = subject.settings.levels;
    addAnalysis(command, analysis, subject.catalogues);
    if (subject.shown != subject.channels.front())
        command.add("show", std::to_string(subject.shown + 1));
    command.add(gearParameters(), subject.settings.gears);
    return command;
}

QString spanText(const Study& study)
{
    const Signal& signal = study.signal();
    return Text::tr("%1 samples from sample %2 on, of %3, which is %4 to %5 at %6")
        .arg(countText(signal.samples.size()), countText(signal.origin.start),
             countText(study.subject().recording.channels[study.subject().shown].samples),
             quantityText(signal.startSeconds(), "s", 5),
             quantityText(signal.startSeconds() + signal.seconds(), "s", 5), quantityText(signal.rateHz, "Hz", 10));
}

Report::Fact channelsFact(const Study& study)
{
    const auto nameOf = [](const Signal& signal) {
        return withUnit(QString::fromStdString(signal.origin.channel), QString::fromStdString(signal.unit));
    };
    QStringList compared;
    std::ranges::transform(study.compared(), std::back_inserter(compared), nameOf);
    return {Text::tr("Channel"), nameOf(study.signal()),
            compared.size() > 1 ? Text::tr("For the library: %1.").arg(listed(compared)) : QString()};
}

Report::Fact libraryFact(const Examination& found)
{
    const std::string& path = found.study.subject().library;
    Report::Fact fact{Text::tr("Library"), path.empty() ? Text::tr("None") : QString::fromStdString(fileName(path))};
    if (found.diagnosis) {
        const LibraryContents& compared = found.diagnosis->references->library;
        fact.detail = Text::tr("Compared: %1. The last was added on %2.")
                          .arg(librarySummary(compared),
                               QString::fromStdString(
                                   std::ranges::max(compared.spans, {}, &LibrarySpan::added).added.substr(0, 10)));
    }
    return fact;
}

} // namespace

void addProvenance(Dossier& dossier, const Examination& found, const Progress& progress)
{
    const Subject& subject = found.study.subject();
    const Recording& recording = subject.recording;
    const ProjectSettings& settings = subject.settings;
    const auto orNone = [](const QString& text) { return text.isEmpty() ? Text::tr("None") : text; };
    const bool hasFile = !recording.simulated;
    dossier.sections[ReportSection::Provenance] = {Report::Facts{
        {Text::tr("File"), QString::fromStdString(fileName(recording.path)), QString::fromStdString(recording.format)},
        {"SHA-256", hasFile ? QString::fromStdString(stampOf(recording.path, progress).sha256)
                            : Text::tr("None, since the example is computed and has no file.")},
        channelsFact(found.study),
        {Text::tr("Span"), spanText(found.study)},
        {Text::tr("Read with"),
         specText(subject.spec).isEmpty() ? Text::tr("What the file states") : specText(subject.spec)},
        {Text::tr("Conditions"), orNone(conditionsText(recording.conditions))},
        {Text::tr("Machine"), orNone(machineText(subject.machine))},
        libraryFact(found),
        {Text::tr("Diagnosis and modes"), {}, settingsText(diagnosisParameters(), settings.recipe, true)},
        {Text::tr("Bearings"),
         {},
         settingsText(bearingParameters(), settings.bearings) + " · " +
             Text::tr("Band: %1")
                 .arg(settings.bearings.band ? QString::fromStdString(bandText(settings.bearings.band))
                                             : Text::tr("automatic"))},
        {Text::tr("Levels"), {}, settingsText(levelParameters(), settings.levels)},
        {Text::tr("Gears"), {}, settingsText(gearParameters(), settings.gears)},
        {Text::tr("Program"), "Modescope " MODESCOPE_VERSION}}};
    if (hasFile)
        dossier.command = commandFor(subject);
}

} // namespace modescope
