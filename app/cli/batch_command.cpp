#include "batch_flags.h"
#include "commands.h"
#include "io/batch/result_files.h"
#include "io/batch/row_json.h"
#include "present/batch_views.h"
#include "present/text.h"
#include "terminal.h"

namespace modescope::cli {
namespace {

struct Arguments {
    BatchFlags flags;
    std::string output;
};

void printRows(const BatchRows& rows, const BatchOverview& overview)
{
    const std::vector<BatchColumn> columns = overview.columns();
    QByteArray alignment;
    for (const BatchColumn column : columns)
        alignment += holdsNumbers(column) ? 'r' : 'l';
    printTable(batchTable(rows, columns), alignment);
    print(QString());
}

ExitCode runBatch(const Arguments& arguments)
{
    const BatchFlags& flags = arguments.flags;
    const BatchSettings settings = flags.settings();
    BatchInputs inputs = listInputs(flags.reading.files);
    if (!arguments.output.empty())
        requireOutput(arguments.output, {"csv", "jsonl"}, flags.protectedWith(inputs));

    const ProgressBar bar;
    Batch batch(std::move(inputs), settings);
    BatchOverview overview;
    ExitCode code = Success;
    const auto runInto = [&](const RowSink& keep) {
        const auto take = [&](const BatchRow& row) {
            overview.add(row);
            keep(row);
            if (flags.reading.json) {
                print(toJson(row));
                finishOutput(); // hours of work must not go to a full disk
            }
        };
        code = BatchFlags::run(batch, take, bar.progress());
    };
    if (!arguments.output.empty()) {
        if (!writeRows(arguments.output, runInto))
            printError(translated(keptForWantOfResults(arguments.output)));
    } else if (flags.reading.json) {
        runInto([](const BatchRow&) {});
    } else {
        // Only a sorted table has to hold all rows, and it shows no spectrum.
        BatchRows rows;
        runInto([&](const BatchRow& row) { rows.emplace_back(row).spectrum = {}; });
        printRows(rows, overview);
    }
    for (const QString& sentence : QStringList{overview.summary()} + overview.cautions())
        flags.reading.json ? printNote(sentence) : print(sentence);
    finishOutput();
    batch.finish();
    return code;
}

} // namespace

void addBatchCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "batch", Text::tr("Judge many recordings and list them, worst first. An interrupted run resumes."),
        {"batch route/ --unit g --rpm 1480 --bearing 6205 --zones group2-rigid",
         "batch route/ --library pump.mslib --output results.jsonl", "batch part-*.jsonl --output table.csv"},
        [arguments] { return runBatch(*arguments); });
    options.text("--output", "FILE.csv|jsonl", arguments->output,
                 Text::tr("Write a row for each file, in input order, in place of the table."));
    arguments->flags.addTo(options);
}

} // namespace modescope::cli
