#include "commands.h"
#include "figure_output.h"
#include "present/findings.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/paper_sheets.h"

#include <QJsonArray>

namespace modescope::cli {
namespace {

struct Arguments {
    Reading reading;
    EvaluationPlan plan;
    Recipe recipe;
    std::string output;
    FigureOutput figures;
};

QJsonObject record(const Evaluation& evaluation, const Score& score)
{
    QJsonArray classes;
    for (size_t truth = 0; truth < evaluation.classes.size(); ++truth) {
        QJsonArray confusion;
        for (const size_t count : score.confusion[truth])
            confusion += json(count);
        QJsonObject curves;
        for (size_t other = 0; other < evaluation.classes.size(); ++other) {
            QJsonArray curve;
            for (const SegmentResult& segment : score.curves[truth])
                curve += segment.distances[other];
            curves[evaluation.label(other)] = curve;
        }
        classes += QJsonObject{{"label", evaluation.label(truth)},
                               {"accuracy", score.accuracyOf(truth)},
                               {"confusion", confusion},
                               {"curves", curves}};
    }
    QJsonObject verdicts;
    for (size_t level = 0; level < score.verdicts.size(); ++level) {
        const VerdictCount& count = score.verdicts[level];
        verdicts[QString::fromUtf8(nameOf(static_cast<Confidence>(level)).key)] =
            QJsonObject{{"named", json(count.named)},
                        {"named_right", json(count.namedRight)},
                        {"unmatched", json(count.unmatched)},
                        {"unmatched_right", json(count.unmatchedRight)}};
    }
    Recipe recipe = evaluation.recipe;
    recipe.method = score.method;
    return {{"method", QString::fromUtf8(diagnosisMethod(score.method).name.key)},
            {"settings", json(recipe, diagnosisParameters())},
            {"accuracy", score.accuracy()},
            {"accuracy_with_references", score.accuracyWithReferences},
            {"accuracy_per_draw", jsonArray(score.drawAccuracies)},
            {"classes", classes},
            {"verdicts", verdicts}};
}

void printJson(const Evaluation& evaluation)
{
    QJsonArray methods;
    for (const Score& score : evaluation.scores.byMethod)
        methods += record(evaluation, score);
    print(QJsonObject{{"file", json(evaluation.source)},
                      {"plan", json(evaluation.plan, evaluationParameters())},
                      {"segment_samples", json(evaluation.segmentSamples)},
                      {"rate_hz", evaluation.rateHz},
                      {"same_recordings", !evaluation.scores.flatteredClasses.empty()},
                      {"cautions", QJsonArray::fromStringList(evaluationCautions(evaluation))},
                      {"methods", methods}});
}

void printText(const Evaluation& evaluation)
{
    const auto printNumbers = [](const QList<QStringList>& rows) {
        print(QString());
        printTable(rows, 'l' + QByteArray(rows.front().size() - 1, 'r'));
    };
    print(QString::fromStdString(evaluation.source) + ": " + evaluationSummary(evaluation));
    for (const QString& caution : evaluationCautions(evaluation))
        print("  " + caution);
    printNumbers(accuracyTable(evaluation));
    for (const Score& score : evaluation.scores.byMethod) {
        print('\n' + Text::tr("%1: segments, and verdicts on whole recordings")
                         .arg(methodCaption(score.method, evaluation.recipe)));
        printNumbers(confusionTable(evaluation, score));
        printNumbers(verdictTable(score));
    }
}

ExitCode evaluateSources(const Arguments& arguments)
{
    if (!arguments.output.empty()) {
        arguments.reading.requireOneFile();
        requireOutput(arguments.output, {"csv"}, arguments.reading.files);
    }
    arguments.figures.require(arguments.reading.files);
    const ProgressBar bar;
    return arguments.reading.forEachFile(bar.progress(), [&](const std::string& source, const Progress& progress) {
        Reading reading = arguments.reading;
        const LabelledFiles files = filesToEvaluate(source, arguments.plan.protocol, reading.conditions.load);
        if (reading.channels.empty() && !files.channel.empty())
            reading.channels = {files.channel};
        reading.spec.rateHz = reading.spec.rateHz ? reading.spec.rateHz : files.rateHz;
        const RecordingLoader load = std::bind_front(&Reading::signalsOf, &reading);
        const PreparedEvaluation prepared =
            prepareEvaluation(files, load, arguments.plan, arguments.recipe, progress.part(0.9));
        const Evaluation evaluation = evaluate(prepared, arguments.plan, arguments.recipe, progress.part(0.1));
        const std::vector<std::string> inputs = evaluation.inputs();
        if (!arguments.output.empty()) {
            requireOutput(arguments.output, {"csv"}, inputs);
            writeCsv(arguments.output, [&](CsvWriter& csv) { writeOutcomes(csv, evaluation); });
        }
        if (arguments.figures.isWanted()) {
            for (const Sheet& sheet : paperSheets(prepared, evaluation, load))
                arguments.figures.save(sheet, inputs);
        }
        (reading.json ? printJson : printText)(evaluation);
    });
}

} // namespace

void addEvaluateCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "evaluate",
        Text::tr("Measure how well the methods tell known conditions apart. FILE is a folder with a folder for each "
                 "class, or a table with the columns file and label, and perhaps role (reference or test) and rpm."),
        {"evaluate recordings/ --references 3 --repeats 10",
         "evaluate list.csv --channel DE --rate 12000 --leave-out each",
         "evaluate cwru/ --protocol paper --figures paper.pdf"},
        [arguments] { return evaluateSources(*arguments); });
    arguments->reading.addTo(options);
    options.text("--output", "FILE.csv", arguments->output, Text::tr("Write a row for each tested segment."));
    arguments->figures.addTo(options, "--figures",
                             Text::tr("Draw the figures of both papers: FILE-accuracy, FILE-curves for each method, "
                                      "FILE-imfs for each class, and AR-SVM's FILE-table-1 and FILE-table-2."));
    options.under(Text::tr("EVALUATION")).settings(evaluationParameters(), arguments->plan);
    static const RecipeParameters withoutMethod(diagnosisParameters().begin() + 1, diagnosisParameters().end());
    options.settings(withoutMethod, arguments->recipe);
}

} // namespace modescope::cli
