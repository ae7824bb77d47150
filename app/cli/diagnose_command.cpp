#include "commands.h"
#include "figure_output.h"
#include "io/csv_writer.h"
#include "machine_flags.h"
#include "present/text.h"
#include "reading.h"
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
struct Summary {
    std::string file, verdict, nearest;
    size_t agreeing = 0, segments = 0;
    double distance = 0.0;
    std::string_view confidence;
    QString remarks;
};

Summary summaryOf(const std::string& file, const DiagnosisResult& result)
{
    const ClassResult& nearest = result.diagnosis().nearest();
    const Findings& findings = result.findings;
    const bool isPlain = result.verdict().classIndex == nearest.classIndex;
    return {file,
            result.verdictLabel(),
            result.classOf(nearest.classIndex).label,
            nearest.votes,
            result.diagnosis().segments.size(),
            nearest.meanDistance,
            nameOf(result.verdict().confidence).key,
            ((isPlain ? QStringList() : QStringList{findings.verdict + '.'}) + findings.cautions + findings.notes)
                .join(' ')};
}

void writeSummaries(CsvWriter& csv, const std::vector<Summary>& summaries)
{
    for (const char* name : {"file", "verdict", "nearest", "agreeing", "segments", "distance", "confidence", "remarks"})
        csv.add(name);
    csv.endRow();
    for (const Summary& summary : summaries) {
        csv.add(summary.file);
        csv.add(summary.verdict);
        csv.add(summary.nearest);
        for (const double number :
             {static_cast<double>(summary.agreeing), static_cast<double>(summary.segments), summary.distance})
            summary.segments > 0 ? csv.add(number) : csv.add("");
        csv.add(summary.confidence);
        csv.add(summary.remarks.toStdString());
        csv.endRow();
    }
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
    std::vector<Summary> summaries;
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
            summaries.push_back(summaryOf(file, result));
            if (faults)
                summaries.back().remarks =
                    (summaries.back().remarks + ' ' + result.agreementWith(faults->bearings).text).trimmed();
        },
        [&](const std::string& file, const QString& error) { summaries.push_back({.file = file, .remarks = error}); });

    // An earlier table is worth more than one of nothing but errors.
    if (!arguments.output.empty() &&
        std::ranges::any_of(summaries, [](const Summary& summary) { return summary.segments > 0; }))
        writeCsv(arguments.output, [&](CsvWriter& csv) { writeSummaries(csv, summaries); });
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
