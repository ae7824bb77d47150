#include "application.h"
#include "batch_flags.h"
#include "commands.h"
#include "io/batch/dates.h"
#include "io/batch/row_json.h"
#include "present/text.h"
#include "records.h"
#include "render/printing.h"
#include "subject_flags.h"
#include "terminal.h"
#include "workflow/batch_dossier.h"
#include "workflow/examination.h"

namespace modescope::cli {
namespace {

struct Arguments {
    BatchFlags flags;
    std::string shown;
    GearSettings gears;
    TrendSettings trend;
    bool isOfOneMachine = false;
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
    printNotes(saveReport(arguments.output, reportOf(dossier, arguments.choices), progress));
    printNote(Text::tr("Saved %1.").arg(QString::fromStdString(arguments.output)));
}

ExitCode reportOnOne(const Arguments& arguments)
{
    const BatchFlags& flags = arguments.flags;
    SubjectFlags subject{flags.reading, flags.machine, flags.library, arguments.shown};
    subject.settings.recipe = flags.recipe;
    subject.settings.bearings = flags.bearings;
    subject.settings.levels = checkedLevels(flags.levels);
    subject.settings.gears = arguments.gears;
    const ProgressBar bar;
    return flags.reading.forEachFile(bar.progress(), [&](const std::string& file, const Progress& progress) {
        Subject opened = subject.open(file, progress.part(0.05));
        if (std::string& date = opened.recording.conditions.date; flags.reading.conditions.date.empty())
            date = dateOf(file, date, flags.dates.source).iso;
        Study study(std::move(opened), progress.part(0.05));
        save(examine(study, progress.part(0.7)), arguments, progress.part(0.2));
        if (flags.reading.json)
            print(QJsonObject{{"file", json(file)}, {"output", json(arguments.output)}});
    });
}

ExitCode reportOnMany(const Arguments& arguments, BatchInputs inputs)
{
    const BatchFlags& flags = arguments.flags;
    if (!arguments.shown.empty() || arguments.gears != GearSettings())
        throw UsageError(Text::tr("--show and the settings of gears are for a report on one recording."));
    const BatchRequest request{flags.reading.files, flags.settings(), flags.machine.catalogues(), arguments.trend,
                               arguments.isOfOneMachine};
    const ProgressBar bar;
    const auto write = [&](const BatchRows& rows) {
        if (flags.reading.json) {
            for (const BatchRow& row : rows)
                print(toJson(row));
        }
        if (std::ranges::all_of(rows, &BatchRow::hasFailed))
            throw Error(Message::tr("%1 was not written, since no recording could be read.").arg(arguments.output));
        save(summaryOf(rows, request), arguments, bar.progress().part(0.1));
    };
    return BatchFlags::withRows(std::move(inputs), request.settings, bar.progress().part(0.9), write);
}

ExitCode report(const Arguments& arguments)
{
    const std::vector<std::string>& given = arguments.flags.reading.files;
    BatchInputs inputs = listInputs(given);
    std::vector<std::string> kept = arguments.flags.protectedWith(inputs);
    kept.push_back(arguments.choices.logo);
    requireOutput(arguments.output, reportEndings, kept);
    if (given.size() == 1 && !isBatchInput(given.front()) && !arguments.isOfOneMachine)
        return reportOnOne(arguments);
    return reportOnMany(arguments, std::move(inputs));
}

} // namespace

void addReportCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "report", Text::tr("Write a report on a recording, or one summary of several."),
        {"report pump.wav --rpm 1480 --bearing 6205 --library pump.mslib --zones group2-rigid --output pump.pdf",
         R"(report pump.wav --asset "Pump 7" --severity high --action "Replace the bearing." --output pump.html)",
         "report pump7/ --trend --rpm 1480 --bearing 6205 --output life.pdf"},
        [arguments] { return report(*arguments); });
    options.text("--output", "FILE.pdf|html", arguments->output, Text::tr("Where to write it."), Options::Required);
    addChoiceFlags(options.under(Text::tr("THE REPORT")), arguments->choices);
    const Options ofMany = options.under(Text::tr("A SUMMARY"));
    ofMany.flag("--trend", arguments->isOfOneMachine,
                Text::tr("All recordings are of one machine, so follow their trend. Those that name their machine are "
                         "followed anyway."));
    ofMany.settings(trendParameters(), arguments->trend);
    arguments->flags.addTo(options);
    addShowFlag(options, arguments->shown);
    options.settings(gearParameters(), arguments->gears);
}

} // namespace modescope::cli
