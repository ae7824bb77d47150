#include "batch_flags.h"

#include "commands.h"
#include "present/text.h"
#include "spectrum_flags.h"
#include "terminal.h"

namespace modescope::cli {

void BatchFlags::addTo(const Options& options)
{
    options.texts("files", "FOLDER|FILE|RESULTS.jsonl", reading.files,
                  Text::tr("Recordings, folders of them, or what batch --json wrote."), Options::Required);
    reading.addFlagsTo(options);
    options.under(Text::tr("WHERE IT WAS MEASURED")).settings(dateParameters(), dates);
    options.text("--library", "LIB", library, Text::tr("A library of references, for a verdict on each recording."));
    machine.addTo(options);
    addBearingFlags(options, bearings);
    options.settings(levelParameters(), levels);
    options.under(Text::tr("SETTINGS OF THE LIBRARY'S VERDICT")).settings(diagnosisParameters(), recipe);
}

BatchSettings BatchFlags::settings() const
{
    reading.requireOneSpeed();
    BatchSettings settings;
    settings.reading = static_cast<const ReadingChoices&>(reading);
    settings.dates = dates;
    settings.machine = machine.machine();
    settings.bearings = bearings;
    settings.levels = checkedLevels(levels);
    settings.library = library;
    settings.recipe = recipe;
    if (reading.channels.size() > 1 && library.empty())
        throw UsageError(Text::tr("Only a library compares several channels. Give --channel once."));
    return settings;
}

std::vector<std::string> BatchFlags::protectedWith(const BatchInputs& inputs) const
{
    std::vector<std::string> files = machine.inputsWith(inputs.all());
    files.push_back(library);
    return files;
}

ExitCode BatchFlags::run(Batch& batch, const RowSink& take, const Progress& progress)
{
    ExitCode code = Success;
    batch.run(
        [&](const Measured& measured) {
            const BatchRow& row = measured.row;
            for (const QString& error : row.hasFailed() ? QStringList{row.error} : row.omissions) {
                printError(error);
                code = Failure;
            }
            take(row);
        },
        progress);
    for (const QString& note : batch.notes())
        printNote(note);
    return code;
}

ExitCode BatchFlags::withRows(BatchInputs inputs, const BatchSettings& settings, const Progress& progress,
                              const std::function<void(const BatchRows&)>& use)
{
    Batch batch(std::move(inputs), settings);
    BatchRows rows;
    const ExitCode code = run(batch, [&](const BatchRow& row) { rows.push_back(row); }, progress);
    use(rows);
    finishOutput();
    batch.finish();
    return code;
}

} // namespace modescope::cli
