#include "commands.h"
#include "figure_output.h"
#include "io/record_table.h"
#include "machine_flags.h"
#include "present/language.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/evidence.h"
#include "workflow/faults.h"

namespace modescope::cli {
namespace {

struct Arguments {
    Reading reading;
    MachineFlags machine;
    Recipe recipe;
    std::string library;
    std::string output;
    FigureOutput figures;
    bool compare = false;
    bool tables = false;
};

/// A file's row in the CSV.
QJsonObject rowOf(const std::string& file, const DiagnosisResult& result, const FaultReport* faults)
{
    const ClassResult& nearest = result.diagnosis().nearest();
    const Findings& findings = result.findings;
    QStringList remarks = findings.cautions + findings.notes;
    if (result.verdict().classIndex != nearest.classIndex)
        remarks.prepend(asSentence(findings.verdict));
    if (faults)
        remarks += result.agreementWith(faults->bearings).text;
    return {{"file", json(file)},
            {"verdict", json(result.verdictLabel())},
            {"nearest", json(result.classOf(nearest.classIndex).label)},
            {"agreeing", json(nearest.votes)},
            {"segments", json(result.diagnosis().segments.size())},
            {"distance", nearest.meanDistance},
            {"confidence", QString::fromUtf8(nameOf(result.verdict().confidence).key)},
            {"remarks", remarks.join(' ')}};
}

void printModelTable(const DiagnosisResult& result)
{
    const ModelTable table = modelTable(result);
    QList<QStringList> rows{table.headings()};
    const qsizetype columns = rows.front().size();
    for (size_t row = 0; row < table.rows.size(); ++row) {
        rows.emplace_back();
        for (size_t column = 0; column < static_cast<size_t>(columns); ++column)
            rows.back() += table.text(row, column);
    }
    printTable(rows, "ll" + QByteArray(columns - 2, 'r'));
    print(QString());
}

void saveEvidence(const DiagnosisResult& result, const FigureOutput& output, const std::vector<std::string>& inputs)
{
    const std::vector<size_t> rivals = result.rivals();
    const size_t segment = result.telltaleSegment();
    output.save(showCurves(result, segment), inputs, "curves");
    output.save(showSpectra(result, rivals), inputs, "spectra");
    output.save(showDensities(result, segment, rivals), inputs, "densities");
    output.save(showOrders(result, segment), inputs, "fpe");
}

ExitCode diagnoseFiles(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    std::vector<std::string> inputs = arguments.machine.inputsWith(reading.files);
    inputs.push_back(arguments.library);
    if (!arguments.output.empty())
        requireOutput(arguments.output, {"csv"}, inputs);
    arguments.figures.require(reading.files);
    const Machine machine = arguments.machine.machine();

    const ProgressBar bar;
    const bool needsAll = arguments.compare || arguments.figures.isWanted() ||
                          (arguments.tables && arguments.recipe.method != ArSvmMethod);
    LibraryDiagnoser diagnose(arguments.library, arguments.recipe, needsAll);
    QList<QJsonObject> rows;
    const ExitCode code = reading.forEachFile(
        bar.progress(),
        [&](const std::string& file, const Progress& progress) {
            Signals recording = reading.signalsOf(file, progress.part(0.05));
            recording.front().conditions.slowestShare = machine.slowestOrder();
            const DiagnosisResult result = diagnose(recording, progress.part(0.95));
            const auto faults =
                machine.bearings.empty() ? std::nullopt : std::optional(findFaults(recording.front(), machine));
            if (arguments.figures.isWanted())
                saveEvidence(result, arguments.figures, inputs);
            printDiagnosis(result, faults ? &*faults : nullptr, reading.json);
            if (arguments.tables && !reading.json)
                printModelTable(result);
            rows += rowOf(file, result, faults ? &*faults : nullptr);
        },
        [&](const std::string& file, const QString& error) {
            rows += QJsonObject{{"file", json(file)}, {"remarks", error}, {"error", error}};
        });
    if (!arguments.output.empty()) {
        writeRecords(arguments.output, rows,
                     {"file", "verdict", "nearest", "agreeing", "segments", "distance", "confidence", "remarks"});
    }
    return code;
}

} // namespace

void addDiagnoseCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "diagnose", Text::tr("Name the condition in a library that each recording shows, or say that it matches none."),
        {"diagnose 106.mat --channel DE --rate 12000 --library motor.mslib --compare",
         "diagnose gearbox.wav --channel 1 --channel 2 --library gearbox.mslib --figures why.png",
         "diagnose *.wav --library pump.mslib --output verdicts.csv"},
        [arguments] { return diagnoseFiles(*arguments); });
    arguments->reading.addTo(options);
    options.text("--library", "LIB", arguments->library, Text::tr("The library of references."), Options::Required);
    options.text("--output", "FILE.csv", arguments->output, Text::tr("Write a row for each file."));
    options.flag("--compare", arguments->compare, Text::tr("Ask all three methods, and say whether they agree."));
    options.flag("--tables", arguments->tables,
                 Text::tr("Print the AR features of each reference and segment, and its distance to each hyperplane."));
    arguments->figures.addTo(options, "--figures",
                             Text::tr("Draw the evidence: FILE-curves, FILE-spectra, FILE-densities and FILE-fpe."));
    arguments->machine.addTo(options);
    options.settings(diagnosisParameters(), arguments->recipe);
}

} // namespace modescope::cli
