#include "application.h"
#include "commands.h"
#include "present/text.h"
#include "render/printing.h"
#include "spectrum_flags.h"
#include "subject_flags.h"
#include "terminal.h"
#include "workflow/examination.h"

namespace modescope::cli {
namespace {

struct Arguments {
    SubjectFlags subject;
    ReportChoices choices;
    std::string output;
};

std::vector<std::string> sectionKeys()
{
    return Parameter<ReportChoices>{.choices = reportSections()}.choiceKeys();
}

std::set<ReportSection> parseSections(const std::string& text)
{
    const std::vector<std::string> keys = sectionKeys();
    std::set<ReportSection> sections;
    for (const QString& name : QString::fromStdString(text).split(',')) {
        const auto found = std::ranges::find(keys, name.trimmed().toStdString());
        if (found == keys.end())
            throw Error(unknownChoice("--without", name.toStdString(), keys));
        sections.insert(static_cast<ReportSection>(found - keys.begin()));
    }
    return sections;
}

void addChoiceFlags(const Options& options, ReportChoices& choices)
{
    options.text("--asset", "TEXT", choices.asset, Text::tr("What was measured. By default --machine and --point."));
    options.text("--author", "TEXT", choices.author, Text::tr("The analyst."));
    options.text("--logo", "FILE", choices.logo, Text::tr("A PNG, JPEG or SVG image for the first page."));
    options.text("--comment", "TEXT", choices.comment, Text::tr("The analyst's comment."));
    options.custom("--action", "TEXT", Text::tr("The recommended action, in place of the one that is suggested."),
                   [&choices](const std::string& text) { choices.action = text; });
    options.settings(reportParameters(), choices);
    options.custom("--without", "SECTION,...",
                   Text::tr("Sections to leave out: %1.").arg(QString::fromStdString(joined(sectionKeys()))),
                   [&choices](const std::string& text) { choices.leftOut = parseSections(text); });
}

void save(const Dossier& dossier, const Arguments& arguments, const Progress& progress)
{
    startDrawing();
    for (const Message& note : saveReport(arguments.output, reportOf(dossier, arguments.choices), progress))
        printNote(translated(note));
    printNote(Text::tr("Saved %1.").arg(QString::fromStdString(arguments.output)));
}

ExitCode report(const Arguments& arguments)
{
    const SubjectFlags& subject = arguments.subject;
    std::vector<std::string> inputs = subject.inputs();
    inputs.push_back(arguments.choices.logo);
    requireOutput(arguments.output, reportEndings, inputs);
    subject.reading.requireOneFile();
    const ProgressBar bar;
    return subject.reading.forEachFile(bar.progress(), [&](const std::string& file, const Progress& progress) {
        Study study(subject.open(file, progress.part(0.05)), progress.part(0.05));
        save(examine(study, progress.part(0.7)), arguments, progress.part(0.2));
        if (subject.reading.json)
            print(QJsonObject{{"file", json(file)}, {"output", json(arguments.output)}});
    });
}

} // namespace

void addReportCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "report", Text::tr("Write a report on a recording, or one summary of several."),
        {"report pump.wav --rpm 1480 --bearing 6205 --library pump.mslib --zones group2-rigid --output pump.pdf",
         R"(report pump.wav --asset "Pump 7" --severity high --action "Replace the bearing." --output pump.html)"},
        [arguments] { return report(*arguments); });
    options.text("--output", "FILE.pdf|html", arguments->output, Text::tr("Where to write it."), Options::Required);
    addChoiceFlags(options.under(Text::tr("THE REPORT")), arguments->choices);
    arguments->subject.addTo(options);
    ProjectSettings& settings = arguments->subject.settings;
    options.settings(levelParameters(), settings.levels);
    addBearingFlags(options, settings.bearings);
    options.settings(gearParameters(), settings.gears);
    options.settings(diagnosisParameters(), settings.recipe);
}

} // namespace modescope::cli
