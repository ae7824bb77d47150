#include "workflow/paper_sheets.h"

#include "analysis/ar_svm_method.h"
#include "present/findings.h"
#include "present/model_table.h"
#include "present/signal_figures.h"
#include "present/text.h"

namespace modescope {
namespace {

Sheet imfsSheet(const Evaluation& evaluation, size_t classIndex, const RecordingLoader& load, const Progress& progress)
{
    const auto source = std::ranges::find(evaluation.recordings, classIndex, &Evaluation::Source::classIndex);
    const Signal segment = load(source->origin.file, progress.part(0.5)).front().slice({0, source->samplesEach});
    Recipe recipe = evaluation.recipe;
    recipe.decomposition = DecompositionMethod::Emd;
    recipe.imfs = std::max(recipe.modelledImfs, 5);
    Figure figure = imfsFigure(decompose(segment, recipe, progress.part(0.5)));
    figure.panels.front().title = evaluation.label(classIndex);
    return Sheet::of(std::move(figure), "imfs-" + std::to_string(classIndex + 1),
                     Text::tr("IMFs of %1").arg(evaluation.label(classIndex)));
}

/// The SVMs of the second paper, trained on the first segments of each class and tried on the rest.
struct Trial {
    ModelTable table; ///< A row is named by its true class.
    std::vector<size_t> truths;
    size_t references = 0;
};

Trial trialWith(size_t referencesEach, const PreparedEvaluation& prepared, const Evaluation& evaluation)
{
    const EvaluationData& data = prepared.data;
    std::vector<size_t> toTest(data.labels.size()), taken(data.labels.size());
    for (const LabelledRecording& recording : data.recordings)
        toTest[recording.classIndex] += recording.isTested ? recording.segments.size() : 0;

    std::vector<Example> examples, tests;
    for (size_t index = 0; index < data.recordings.size(); ++index) {
        const auto& [classIndex, givesReferences, isTested, segments] = data.recordings[index];
        for (const SegmentFeatures& features : segments) {
            const bool leavesATest = !isTested || toTest[classIndex] > 1;
            if (givesReferences && taken[classIndex] < referencesEach && leavesATest) {
                examples.push_back({classIndex, index, features});
                ++taken[classIndex];
                toTest[classIndex] -= isTested ? 1 : 0;
            } else if (isTested) {
                tests.push_back({classIndex, index, features});
            }
        }
    }
    std::ranges::stable_sort(tests, {}, &Example::classIndex);

    Trial trial;
    trial.table = {evaluation.classes, evaluation.recipe, prepared.measure.channels.size()};
    trial.references = examples.size();
    const Diagnoser diagnoser(std::move(examples), data.isHealthy, data.segmentSamples,
                              prepared.measure.applied(evaluation.recipe), {ArSvmMethod});
    for (const Example& test : tests) {
        trial.table.rows.push_back({evaluation.label(test.classIndex), arSvm::featureVector(test.features),
                                    resultOf(diagnoser.classifiers().at(ArSvmMethod)->match(test.features))});
        trial.truths.push_back(test.classIndex);
    }
    return trial;
}

/// As the paper orders it: class, features, distances, result. Many classes get two distances in place of one each.
QStringList printedRow(const Trial& trial, std::optional<size_t> row)
{
    const ModelTable& table = trial.table;
    const auto classes = static_cast<qsizetype>(table.classes.size());
    QStringList cells = table.headings();
    for (qsizetype column = 0; row && column < cells.size(); ++column)
        cells[column] = table.text(*row, static_cast<size_t>(column), 3);
    // A feature's heading breaks only before its symbol.
    for (QString& heading :
         std::span(cells).subspan(row ? static_cast<size_t>(cells.size()) : static_cast<size_t>(2 + classes)))
        heading = heading.section(' ', 0, -2).replace(' ', QChar::Nbsp) + '\n' + heading.section(' ', -1);
    QStringList distances = cells.mid(2, classes);
    if (classes > 4 && !row) {
        distances = {Text::tr("To its class"), Text::tr("To the next")};
    } else if (classes > 4) {
        std::vector<double> others = table.rows[*row].result.distances;
        others.erase(others.begin() + static_cast<ptrdiff_t>(trial.truths[*row]));
        distances = {distances[static_cast<qsizetype>(trial.truths[*row])], numberText(-std::ranges::min(others))};
    }
    return QStringList{row ? cells[0] : Text::tr("Class")} + cells.mid(2 + classes) + distances + cells.mid(1, 1);
}

Sheet tableSheet(size_t number, const Trial& trial)
{
    constexpr size_t rowsOfAPage = 36;
    const size_t shownEach = std::clamp<size_t>(rowsOfAPage / trial.table.classes.size(), 1, 5);
    Report::Table printed;
    printed.rows = {printedRow(trial, std::nullopt)};
    size_t right = 0;
    for (size_t row = 0; row < trial.truths.size(); ++row) {
        right += trial.table.rows[row].result.nearest == trial.truths[row] ? 1 : 0;
        if (row < shownEach || trial.truths[row - shownEach] != trial.truths[row])
            printed.rows += printedRow(trial, row);
    }
    printed.alignment = 'l' + QByteArray(printed.rows.front().size() - 2, 'r') + 'l';
    printed.caption =
        Text::tr("%1, trained on %2 samples: %3 of %4 test samples are right. The first of each class are listed, with "
                 "their features and their distances to the hyperplanes.")
            .arg(methodCaption(ArSvmMethod, trial.table.recipe), countText(trial.references), countText(right),
                 countText(trial.truths.size()));
    return {"table-" + std::to_string(number), Text::tr("AR-SVM table %1").arg(number), printed,
            [table = trial.table](CsvWriter& csv, const Progress&) { writeModelTable(csv, table); }};
}

} // namespace

std::vector<Sheet> paperSheets(const PreparedEvaluation& prepared, const Evaluation& evaluation,
                               const RecordingLoader& load, const Progress& progress)
{
    std::vector<Sheet> sheets{Sheet::of(accuracyFigure(evaluation), "accuracy", Text::tr("Accuracy of each class"))};
    for (const Score& score : evaluation.scores.byMethod) {
        const Choice& method = diagnosisMethod(score.method).name;
        sheets.push_back(Sheet::of(classCurvesFigure(evaluation, score), "curves-" + std::string(method.key),
                                   Text::tr("Curves of %1").arg(translated(method.label))));
    }
    const size_t classes = evaluation.classes.size();
    for (size_t index = 0; index < classes; ++index)
        sheets.push_back(imfsSheet(evaluation, index, load, progress.part(1.0 / static_cast<double>(classes))));
    if (evaluation.plan.chosenMethods().contains(ArSvmMethod)) {
        sheets.push_back(tableSheet(1, trialWith(3, prepared, evaluation)));
        sheets.push_back(tableSheet(2, trialWith(1, prepared, evaluation)));
    }
    return sheets;
}

} // namespace modescope
