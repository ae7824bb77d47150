#include "figure_output.h"
#include "io/files.h"
#include "library_parts.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/check_library.h"
#include "workflow/merge_libraries.h"

#include <QFileInfo>

#include <cmath>

namespace modescope::cli {
namespace {

struct Arguments {
    std::string library;
    Reading reading;
    std::string other, output;
    FigureOutput figure;
    std::vector<std::string> labels;
    bool accept = false;
};

QJsonObject record(const CheckedLibrary& checked)
{
    const LibraryContents& library = checked.library();
    constexpr std::array kinds{"mislabelled", "inseparable", "clipped", "outlying", "redundant"};
    QJsonArray findings, labels, distances;
    const QList<QStringList> words = suspicionTable(checked.check, library);
    for (const Suspicion& suspicion : checked.check.suspicions) {
        const bool namesClass = suspicion.kind == Suspicion::Mislabelled || suspicion.kind == Suspicion::Inseparable;
        findings += QJsonObject{{"kind", kinds[suspicion.kind]},
                                {"label", json(library.classes[suspicion.classIndex].label)},
                                {"ids", json(idsOf(suspicion, library))},
                                {"like", namesClass ? json(library.classes[suspicion.other].label) : QJsonValue()},
                                {"why", words[findings.size() + 1].back()}};
    }
    for (size_t index = 0; index < library.classes.size(); ++index) {
        labels += json(library.classes[index].label);
        distances.append(jsonArray(checked.check.distances[index]));
    }
    return {{"findings", findings}, {"labels", labels}, {"distances", distances}};
}

ExitCode check(const Arguments& arguments)
{
    const ProgressBar bar;
    const CheckedLibrary checked = checkLibrary(Library(arguments.library).contents(), bar.progress());
    const LibraryContents& library = checked.library();
    report(library.path, arguments.reading.json, record(checked),
           QString::fromStdString(library.path) + ": " + checkSummary(checked.check, library));
    if (arguments.reading.json)
        return Success;
    if (!checked.check.suspicions.empty())
        printTable(suspicionTable(checked.check, library), "lllll");
    print('\n' + Text::tr("Distances between the classes, in units of one segment's scatter:"));
    printTable(distanceTable(checked.check, library), 'l' + QByteArray(std::ssize(library.classes), 'r'));
    return Success;
}

ExitCode drawMap(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    arguments.figure.require(reading.files);
    const ProgressBar bar;
    const CheckedLibrary checked = checkLibrary(Library(arguments.library).contents(), bar.progress());
    const std::string file = reading.files.empty() ? std::string() : reading.files.front();
    const std::vector<MapPlace> places =
        file.empty() ? std::vector<MapPlace>() : placeOnMap(reading.signalsOf(file, {}), checked);
    arguments.figure.save(mapFigure(checked.check, checked.library(), places, QString::fromStdString(fileName(file))),
                          {arguments.library, file});
    if (reading.json)
        report(arguments.library, true, {{"output", json(arguments.figure.pattern())}}, {});
    return Success;
}

ExitCode merge(const Arguments& arguments)
{
    const ProgressBar bar;
    MergeReport outcome = previewMerge(arguments.library, arguments.other, bar.progress().part(0.1));
    const bool goesAhead = arguments.accept || outcome.clashes.empty();
    if (goesAhead) {
        Library library(arguments.library);
        outcome = mergeInto(library, arguments.other, {}, bar.progress().part(0.1));
    }
    const QStringList clashes = allTranslated(outcome.clashes);
    const QString sentence = goesAhead ? Text::tr("Added %n reference(s); %1 were there already.", nullptr,
                                                  static_cast<int>(outcome.added.size()))
                                             .arg(outcome.duplicates)
                                       : Text::tr("Nothing was merged. Give --accept to settle these as they say.");
    report(arguments.library, arguments.reading.json,
           {{"merged", goesAhead},
            {"added", json(goesAhead ? outcome.added : std::vector<ReferenceId>())},
            {"duplicates", json(outcome.duplicates)},
            {"clashes", QJsonArray::fromStringList(clashes)}},
           (clashes + QStringList{sentence}).join('\n'));
    if (goesAhead)
        prepareReferences(arguments.library, outcome.added, bar.progress().part(0.8));
    return goesAhead ? Success : Failure;
}

ExitCode exportSome(const Arguments& arguments)
{
    requireOutput(arguments.output, {"mslib"}, {arguments.library});
    if (QFileInfo::exists(QString::fromStdString(arguments.output)))
        throw Error(Message::tr("%1 exists already and is left as it is. Choose another name.").arg(arguments.output));
    const ProgressBar bar;
    const size_t count =
        exportClasses(arguments.library, arguments.labels, arguments.output, bar.progress()).added.size();
    report(arguments.library, arguments.reading.json, {{"output", json(arguments.output)}, {"references", json(count)}},
           Text::tr("Wrote %n reference(s) to %1.", nullptr, static_cast<int>(count))
               .arg(QString::fromStdString(arguments.output)));
    return Success;
}

} // namespace

void addLibraryCuration(const Options& group)
{
    const auto arguments = std::make_shared<Arguments>();
    const auto command = [&](const char* name, const QString& summary, const QStringList& examples,
                             ExitCode (*action)(const Arguments&)) {
        return libraryCommand(group, name, summary, examples, arguments->library,
                              [arguments, action] { return action(*arguments); });
    };
    addJsonFlag(command("check",
                        Text::tr("Name references that look mislabelled, outlying, clipped or redundant, and classes "
                                 "that cannot be told apart."),
                        {"library check motor.mslib"}, check),
                arguments->reading.json);

    const Options mapping =
        command("map", Text::tr("Draw a map of the references, with a recording placed on it if one is named."),
                {"library map motor.mslib today.wav --figure map.png"}, drawMap);
    arguments->reading.addTo(mapping, Options::Optional);
    arguments->figure.addTo(mapping, "--figure", Text::tr("Where to draw it."), Options::Required);

    const Options merging = command(
        "merge", Text::tr("Take in another library. If anything clashes, that is shown and nothing is changed."),
        {"library merge plant.mslib colleague.mslib", "library merge plant.mslib colleague.mslib --accept"}, merge);
    merging.text("other", "OTHER", arguments->other, Text::tr("The library to take in. It is only read."),
                 Options::Required);
    merging.flag("--accept", arguments->accept, Text::tr("Merge despite the clashes, settling them as shown."));
    addJsonFlag(merging, arguments->reading.json);

    const Options exporting =
        command("export", Text::tr("Write some classes as a new library."),
                {"library export plant.mslib --label healthy --label ball --output some.mslib"}, exportSome);
    exporting.texts("--label", "TEXT", arguments->labels, Text::tr("A class. May be repeated; by default all."));
    exporting.text("--output", "FILE.mslib", arguments->output, Text::tr("The new library."), Options::Required);
    addJsonFlag(exporting, arguments->reading.json);
}

} // namespace modescope::cli
