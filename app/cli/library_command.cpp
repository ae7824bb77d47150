#include "analysis/decomposition.h"
#include "commands.h"
#include "io/files.h"
#include "io/machine_text.h"
#include "library_parts.h"
#include "present/descriptions.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/read_labelled.h"
#include "workflow/reference_set.h"

namespace modescope::cli {
namespace {

struct Arguments {
    std::string library;
    Reading reading;
    Addition addition;
    Machine machine;
    std::string search;
};

ExitCode create(const Arguments& arguments)
{
    createLibrary(arguments.library);
    report(arguments.library, arguments.reading.json, {},
           Text::tr("Created %1.").arg(QString::fromStdString(arguments.library)));
    return Success;
}

void printAdded(const Signal& span, const LibraryClass& added, const std::vector<ReferenceId>& ids, bool asJson)
{
    QJsonObject record = json(span);
    record["label"] = json(added.label);
    record["healthy"] = added.isHealthy();
    record["added"] = json(ids);
    if (asJson)
        return print(record);
    const QString line = Text::tr("%1: added %n reference(s) as \"%2\".", nullptr, static_cast<int>(ids.size()))
                             .arg(translated(span.place()), QString::fromStdString(added.label));
    print(added.isHealthy() ? line + ' ' + Text::tr("That class counts as healthy.") : line);
}

/// `read` makes the additions of one argument.
ExitCode addAll(const Arguments& arguments,
                std::vector<Addition> (*read)(const Arguments&, const std::string&, const Progress&))
{
    const ProgressBar bar;
    std::vector<Addition> additions;
    const ExitCode code =
        arguments.reading.forEachFile(bar.progress().part(0.1), [&](const std::string& file, const Progress& progress) {
            std::ranges::move(read(arguments, file, progress), std::back_inserter(additions));
        });
    if (code != Success) {
        printNote(Text::tr("Nothing was added to %1.").arg(QString::fromStdString(arguments.library)));
        return code;
    }
    for (Addition& addition : additions)
        addition.spans.front().front().conditions.slowestShare = arguments.machine.slowestOrder();

    std::vector<ReferenceId> allIds;
    const AddedIds added = addReferences(arguments.library, additions);
    const LibraryContents library = Library(arguments.library).contents();
    for (size_t index = 0; index < added.size(); ++index) {
        const Signal& span = additions[index].spans.front().front();
        const Reference* first = added[index].empty() ? nullptr : library.find(added[index].front());
        if (first && library.spanOf(*first).recordedRateHz)
            printNote(resamplingNotice(span, library.spanOf(*first).rateHz));
        const std::string label = checkedLabel(additions[index].label);
        // A span that only repeats another adds nothing, and so perhaps no class.
        const auto known = std::ranges::find(library.classes, label, &LibraryClass::label);
        printAdded(span, known == library.classes.end() ? LibraryClass{label} : *known, added[index],
                   arguments.reading.json);
        std::ranges::copy(added[index], std::back_inserter(allIds));
    }
    prepareReferences(arguments.library, allIds, bar.progress().part(0.9));
    return Success;
}

ExitCode addFiles(const Arguments& arguments)
{
    return addAll(arguments, [](const Arguments& given, const std::string& file, const Progress& progress) {
        std::vector<Addition> one(1, given.addition);
        one.front().spans = {given.reading.signalsOf(file, progress)};
        return one;
    });
}

ExitCode addFolders(const Arguments& arguments)
{
    return addAll(arguments, [](const Arguments& given, const std::string& source, const Progress& progress) {
        return additionsFrom(readLabelledFiles(source), std::bind_front(&Reading::signalsOf, &given.reading),
                             given.addition, progress);
    });
}

QJsonObject record(const LibraryContents& library, const Reference& reference)
{
    const LibrarySpan& span = library.spanOf(reference);
    const Conditions& conditions = span.conditions;
    return {{"id", static_cast<qint64>(reference.id)},
            {"label", json(library.classOf(reference).label)},
            {"enabled", reference.enabled},
            {"file", json(span.origin.file)},
            {"channel", json(span.origin.channel)},
            {"start", json(span.origin.start + reference.start)},
            {"rate_hz", span.rateHz},
            {"recorded_rate_hz", span.recordedRateHz.value_or(span.rateHz)},
            {"unit", json(span.channels.front().unit)},
            {"channels", json(span.channels.size())},
            {"healthy", library.classOf(reference).isHealthy()},
            {"machine", json(conditions.machine)},
            {"point", json(conditions.point)},
            {"rpm", json(conditions.shaftRpm)},
            {"load", json(conditions.load)},
            {"date", json(conditions.date)},
            {"notes", json(span.notes)},
            {"simulated", span.origin.simulated}};
}

ExitCode list(const Arguments& arguments)
{
    const LibraryContents library = Library(arguments.library).contents();
    QJsonArray records;
    QList<QStringList> rows{{Text::tr("Id"), Text::tr("Label"), Text::tr("File"), Text::tr("Channel"),
                             Text::tr("Start"), Text::tr("Unit"), Text::tr("Measured on"), Text::tr("Notes")}};
    for (const Reference& reference : library.references) {
        const LibrarySpan& span = library.spanOf(reference);
        if (!isFoundBy(library, span, QString::fromStdString(arguments.search)))
            continue;
        records += record(library, reference);
        const QString id = QString::number(reference.id);
        rows += {reference.enabled ? id : Text::tr("%1 (off)").arg(id),
                 QString::fromStdString(library.classOf(reference).label),
                 QString::fromStdString(fileName(span.origin.file)),
                 channelsText(span, &LibraryChannel::name),
                 countText(span.origin.start + reference.start),
                 channelsText(span, &LibraryChannel::unit),
                 conditionsText(span.conditions),
                 QString::fromStdString(span.notes)};
    }
    report(library.path, arguments.reading.json,
           {{"segment_samples", json(library.segmentSamples)}, {"references", records}},
           QString::fromStdString(library.path) + ": " + librarySummary(library));
    if (!arguments.reading.json && rows.size() > 1)
        printTable(rows, "rlllrlll");
    return Success;
}

void addAdditionFlags(const Options& options, Arguments& arguments)
{
    arguments.reading.addTo(options);
    options.count(
        "--segment", arguments.addition.segmentSamples, shortestSignal, longestDecomposition,
        Text::tr("Samples in a segment, which the first addition sets. By default 5000, or three turns of the "
                 "slowest shaft if that is longer."));
    options.custom("--gears", "DRIVING:DRIVEN,...",
                   Text::tr("The teeth of each gear stage, which give the slowest shaft."),
                   [&machine = arguments.machine](const std::string& text) { machine.stages = parseGearStages(text); });
    options.flag("--typical", arguments.addition.isTypicalOnly,
                 Text::tr("Keep only the most typical segment of each recording."));
    options.text("--notes", "TEXT", arguments.addition.notes,
                 Text::tr("Anything worth keeping with these references."));
}

} // namespace

void report(const std::string& library, bool asJson, QJsonObject record, const QString& sentence)
{
    record["library"] = json(library);
    asJson ? print(record) : print(sentence);
}

Options libraryCommand(const Options& group, const char* name, const QString& summary, const QStringList& examples,
                       std::string& library, std::function<ExitCode()> action)
{
    Options options = group.command(name, summary, examples, std::move(action));
    options.text("library", "LIB", library, Text::tr("The library, a .mslib file."), Options::Required);
    return options;
}

void addLibraryCommands(const Options& program)
{
    const Options group =
        program.group("library", Text::tr("Keep labelled examples in a library: add, edit, check and share them."));
    const auto arguments = std::make_shared<Arguments>();
    const auto command = [&](const char* name, const QString& summary, const QStringList& examples,
                             ExitCode (*action)(const Arguments&)) {
        return libraryCommand(group, name, summary, examples, arguments->library,
                              [arguments, action] { return action(*arguments); });
    };

    addJsonFlag(command("create", Text::tr("Create an empty library."), {"library create motor.mslib"}, create),
                arguments->reading.json);

    const Options adding =
        command("add", Text::tr("Add each whole segment of a span as a reference, creating the library if needed."),
                {"library add motor.mslib 105.mat --channel DE --rate 12000 --samples 5000 --label \"inner race\"",
                 "library add pump.mslib new-*.wav --label healthy --machine \"pump 7\""},
                addFiles);
    addAdditionFlags(adding, *arguments);
    adding.text("--label", "TEXT", arguments->addition.label, Text::tr("The condition that the recordings show."),
                Options::Required);
    adding.flag("--healthy", arguments->addition.marksHealthy,
                Text::tr("This class is the machine in good condition. The label \"healthy\" says so anyway."));
    addAdditionFlags(
        command("add-folder",
                Text::tr("Add a folder that has a folder for each class, or a table with the columns file and label."),
                {"library add-folder pump.mslib recordings/ --typical"}, addFolders),
        *arguments);

    const Options listing =
        command("list", Text::tr("List the references."), {"library list motor.mslib --search \"pump 7\""}, list);
    addJsonFlag(listing, arguments->reading.json);
    listing.text("--search", "WORDS", arguments->search,
                 Text::tr("Only those whose label, file, conditions or notes have all these words."));

    addLibraryEdits(group);
    addLibraryCuration(group);
}

} // namespace modescope::cli
