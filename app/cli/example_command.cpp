#include "base/error.h"
#include "commands.h"
#include "io/write_signal.h"
#include "present/descriptions.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/diagnose.h"
#include "workflow/example.h"
#include "workflow/faults.h"

#include <QDir>

namespace modescope::cli {
namespace {

struct Arguments {
    std::string folder;
    bool json = false;
};

void save(const Arguments& arguments)
{
    const QDir folder(QString::fromStdString(arguments.folder));
    if (!folder.mkpath(".") || !folder.isEmpty())
        throw Error(Message::tr("%1 cannot be created, or is not empty. Choose a new folder.").arg(arguments.folder));
    const auto report = [&](const std::string& path) {
        arguments.json ? print(QJsonObject{{"file", json(path)}}) : print(QString::fromStdString(path));
    };
    report(example::createLibraryIn(arguments.folder));
    for (const example::Case& simulated : example::cases()) {
        const std::string path =
            folder.filePath(QString::fromStdString("simulated-" + simulated.key + ".csv")).toStdString();
        writeSignal(path, simulated.recording.signal(0, simulated.recording.span(0, 0, {})));
        report(path);
    }
}

ExitCode runExample(const Arguments& arguments)
{
    arguments.json ? printNote(simulatedNotice()) : print(simulatedNotice() + '\n');
    if (!arguments.folder.empty()) {
        save(arguments);
        return Success;
    }
    const example::ScratchLibrary library;
    const Recording recording = example::cases().front().recording;
    const Signals channels = recording.signalsOf({0}, 0, {});
    const FaultReport faults = findFaults(channels.front(), example::machine());
    printDiagnosis(LibraryDiagnoser(library.path(), {}, true)(channels), &faults, arguments.json);
    return Success;
}

} // namespace

void addExampleCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "example", Text::tr("Diagnose the built-in simulated machine, or save it to try the other commands on."),
        {"example", "example --save demo"}, [arguments] { return runExample(*arguments); });
    options.text("--save", "FOLDER", arguments->folder,
                 Text::tr("Write its recordings and its library into this new folder."));
    addJsonFlag(options, arguments->json);
}

} // namespace modescope::cli
