#include "commands.h"
#include "io/files.h"
#include "io/library/library.h"
#include "io/project/checksum.h"
#include "io/project/project_file.h"
#include "machine_flags.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/add_references.h"

#include <QFileInfo>

namespace modescope::cli {
namespace {

struct Arguments {
    std::string project;
    Reading reading;
    MachineFlags machine;
    std::string library;
    std::string recording;
    std::string place;
    bool acceptsChange = false;
};

void report(const Arguments& arguments, const QString& sentence, QJsonObject record)
{
    record["project"] = json(arguments.project);
    arguments.reading.json ? print(record) : print(sentence);
}

std::string checkedLibrary(const std::string& path)
{
    return path.empty() ? path : absolutePath(Library(path).contents().path);
}

ExitCode create(const Arguments& arguments)
{
    requireOutput(arguments.project, {"msproj"}, {});
    writeProject({arguments.project}, {.library = checkedLibrary(arguments.library)});
    report(arguments, Text::tr("Created %1.").arg(QString::fromStdString(arguments.project)), {});
    return Success;
}

ProjectRecording entryFor(const std::string& file, const Reading& reading, const Machine& machine,
                          const Progress& progress)
{
    const Recording recording = reading.open(file, progress.part(0.5));
    const std::vector<size_t> channels =
        reading.channels.empty() ? std::vector<size_t>{0} : recording.findChannels(reading.channels);
    ProjectRecording entry{.file = stampOf(file, progress.part(0.5)),
                           .spec = reading.spec,
                           .conditions = recording.conditions,
                           .machine = machine,
                           .pulsesPerTurn = reading.pulses.value_or(0),
                           .channel = channels.front(),
                           .selection = reading.span(recording, channels.front())};
    if (!reading.samples)
        entry.selection.count = std::min(entry.selection.count, usualSegmentSamples);
    if (reading.pulses)
        entry.tachometerChannel = recording.findChannel(reading.tacho);
    if (channels.size() > 1)
        entry.ticked.emplace(channels.begin(), channels.end());
    return entry;
}

ExitCode add(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    requireOutput(arguments.project, {"msproj"}, reading.files);
    const Machine machine = arguments.machine.machine();
    const std::string library = checkedLibrary(arguments.library);
    const ProgressBar bar;
    std::vector<ProjectRecording> entries;
    entries.reserve(reading.files.size());
    for (const std::string& file : reading.files)
        entries.push_back(entryFor(file, reading, machine, bar.progress().part(1.0 / double(reading.files.size()))));

    editProject(arguments.project, [&](Project& project) {
        for (const ProjectRecording& entry : entries) {
            const size_t index = project.indexOf(entry.file.path);
            project.recordings.resize(std::max(project.recordings.size(), index + 1));
            project.recordings[index] = entry;
        }
        if (!library.empty())
            project.library = library;
    });
    for (const ProjectRecording& entry : entries) {
        report(arguments, Text::tr("Added %1.").arg(QString::fromStdString(entry.file.path)),
               {{"file", json(entry.file.path)}, {"sha256", json(entry.file.sha256)}});
    }
    return Success;
}

/// Prints the state of each file, and returns whether all are as they were saved.
bool printStates(const Arguments& arguments)
{
    const Project project = readProject(arguments.project).project;
    const ProgressBar bar;
    bool isWhole = true;
    QList<QStringList> rows{{Text::tr("State"), Text::tr("Kind"), Text::tr("File")}};
    const auto check = [&](const FileStamp& file, const char* kind) {
        constexpr std::array names{"ok", "changed", "missing"};
        QString state = "unreadable";
        try {
            const Progress step = bar.progress().part(1.0 / static_cast<double>(project.recordings.size() + 1));
            state = names[static_cast<size_t>(stateOf(file, step))];
        } catch (const Error&) {
            printError(currentFailure());
        }
        isWhole = isWhole && state == "ok";
        rows += QStringList{state, kind, QString::fromStdString(file.path)};
        return QJsonObject{{"file", json(file.path)}, {"sha256", json(file.sha256)}, {"state", state}};
    };
    QJsonArray recordings;
    for (const ProjectRecording& recording : project.recordings)
        recordings += check(recording.file, "recording");
    const QJsonValue library = project.library.empty() ? QJsonValue() : check({project.library}, "library");
    if (arguments.reading.json)
        report(arguments, {}, {{"recordings", recordings}, {"library", library}, {"ok", isWhole}});
    else
        printTable(rows, "lll");
    return isWhole;
}

ExitCode show(const Arguments& arguments)
{
    printStates(arguments);
    return Success;
}

ExitCode check(const Arguments& arguments)
{
    if (printStates(arguments))
        return Success;
    printError(Text::tr("Some files of %1 are not as they were saved. See project relocate --help.")
                   .arg(QString::fromStdString(arguments.project)));
    return Failure;
}

/// By its path, or by a name that no other has.
const FileStamp& namedRecording(const Project& project, const Arguments& arguments)
{
    if (const size_t index = project.indexOf(absolutePath(arguments.recording)); index < project.recordings.size())
        return project.recordings[index].file;
    const auto nameOf = [](const ProjectRecording& recording) { return fileName(recording.file.path); };
    if (std::ranges::count(project.recordings, arguments.recording, nameOf) != 1) {
        throw Error(Message::tr("%1 has no single recording named %2. Give its path as project show prints it.")
                        .arg(arguments.project, arguments.recording));
    }
    return std::ranges::find(project.recordings, arguments.recording, nameOf)->file;
}

/// New places by old paths.
using Moves = std::map<std::string, FileStamp>;

Moves moveOfOne(const Project& project, const Arguments& arguments, const Progress& progress)
{
    const FileStamp& old = namedRecording(project, arguments);
    const FileStamp found = stampOf(arguments.place, progress);
    if (!old.sha256.empty() && found.sha256 != old.sha256 && !arguments.acceptsChange) {
        throw Error(Message::tr("%1 differs from the recording that was saved. Give --accept-change to use it anyway.")
                        .arg(arguments.place));
    }
    return {{old.path, found}};
}

Moves movesOfMissing(const Project& project, const std::string& folder, const Progress& progress)
{
    if (!QFileInfo(QString::fromStdString(folder)).isDir())
        throw Error(Message::tr("%1 is no folder. For one file, say with --recording which it is.").arg(folder));
    Moves moves;
    for (const ProjectRecording& recording : project.recordings) {
        const FileStamp& old = recording.file;
        if (stateOf({old.path}) == FileState::Missing)
            moves[old.path] = {findMoved(old, folder, progress).value_or(""), old.sha256};
    }
    return moves;
}

ExitCode relocate(const Arguments& arguments)
{
    // The files are read first, so that other writers do not wait for that.
    const Project before = readProject(arguments.project).project;
    const ProgressBar bar;
    const Moves moves = arguments.recording.empty() ? movesOfMissing(before, arguments.place, bar.progress())
                                                    : moveOfOne(before, arguments, bar.progress());
    editProject(arguments.project, [&](Project& project) {
        for (ProjectRecording& recording : project.recordings) {
            if (const auto move = moves.find(recording.file.path); move != moves.end() && !move->second.path.empty())
                recording.file = move->second;
        }
    });
    ExitCode code = Success;
    for (const auto& [old, found] : moves) {
        const QString name = QString::fromStdString(old);
        report(arguments,
               found.path.empty()
                   ? Text::tr("%1 is still missing: that folder has no file of its name and content.").arg(name)
                   : Text::tr("%1 is now %2.").arg(name, QString::fromStdString(found.path)),
               {{"file", name}, {"found", json(found.path)}});
        if (found.path.empty())
            code = Failure;
    }
    if (moves.empty())
        printNote(Text::tr("No recording is missing."));
    return code;
}

} // namespace

void addProjectCommands(const Options& program)
{
    const Options group =
        program.group("project", Text::tr("Make, check and repair the projects that the window opens."));
    const auto arguments = std::make_shared<Arguments>();
    const auto command = [&](const char* name, const QString& summary, const QStringList& examples,
                             ExitCode (*action)(const Arguments&)) {
        Options options = group.command(name, summary, examples, [arguments, action] { return action(*arguments); });
        options.text("project", "PROJECT", arguments->project, Text::tr("The project, a .msproj file."),
                     Options::Required);
        return options;
    };

    const Options creating = command("create", Text::tr("Create an empty project."),
                                     {"project create pump.msproj --library pump.mslib"}, create);
    const Options adding = command(
        "add", Text::tr("Add recordings, all or none, creating the project if needed. One that it has is replaced."),
        {"project add motor.msproj 105.mat --channel DE --rate 12000 --bearing 6205"}, add);
    arguments->reading.addTo(adding);
    arguments->machine.addTo(adding);
    for (const Options& options : {creating, adding})
        options.text("--library", "LIB", arguments->library, Text::tr("The library that opens with the project."));

    const Options showing = command("show", Text::tr("List the project's files, each as ok, changed or missing."),
                                    {"project show pump.msproj"}, show);
    const Options checking = command("check", Text::tr("The same, but fail unless all are ok."),
                                     {"project check pump.msproj --json"}, check);

    const Options moving =
        command("relocate", Text::tr("Find missing recordings in another place, by their checksums."),
                {"project relocate pump.msproj /archive/2026",
                 "project relocate pump.msproj renamed.wav --recording monday.wav"},
                relocate);
    moving.text("place", "FOLDER|FILE", arguments->place,
                Text::tr("The folder that has them now. With --recording, its file."), Options::Required);
    moving.text("--recording", "NAME", arguments->recording, Text::tr("Only this one, by its name or its old path."));
    moving.flag("--accept-change", arguments->acceptsChange,
                Text::tr("With --recording, take the file even if its content is another."));
    for (const Options& options : {creating, showing, checking, moving})
        addJsonFlag(options, arguments->reading.json);
}

} // namespace modescope::cli
