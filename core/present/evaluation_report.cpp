#include "present/evaluation_report.h"

#include "dsp/statistics.h"
#include "io/record_table.h"
#include "present/diagnosis_figures.h"
#include "present/findings.h"
#include "present/text.h"

#include <numeric>
#include <ranges>

namespace modescope {

std::vector<std::string> Evaluation::inputs() const
{
    std::vector<std::string> paths{source};
    for (const Source& recording : recordings)
        paths.push_back(recording.origin.file);
    return paths;
}

QString evaluationSummary(const Evaluation& evaluation)
{
    return Text::tr("%1 with %2 each, %3, segments of %4 samples at %5")
        .arg(Text::tr("%n class(es)", nullptr, static_cast<int>(evaluation.classes.size())),
             Text::tr("%n reference(s)", nullptr, evaluation.plan.references),
             evaluation.plan.protocol == Protocol::Paper ? Text::tr("the first paper's protocol")
                                                         : Text::tr("%n draw(s)", nullptr, evaluation.plan.repeats),
             countText(evaluation.segmentSamples), frequencyText(evaluation.rateHz, 6));
}

QStringList evaluationCautions(const Evaluation& evaluation)
{
    QStringList flattered, cautions;
    for (const size_t classIndex : evaluation.scores.flatteredClasses)
        flattered += evaluation.label(classIndex);
    if (static_cast<size_t>(flattered.size()) == evaluation.classes.size()) {
        cautions += Text::tr("References and tests are segments of the same recordings, which flatters the result.");
    } else if (!flattered.isEmpty()) {
        cautions +=
            Text::tr("For %1, references and tests are segments of the same recording, which flatters the result.")
                .arg(listed(flattered));
    }
    return cautions + evaluation.notes;
}

QList<QStringList> accuracyTable(const Evaluation& evaluation)
{
    const bool hasDraws = evaluation.scores.byMethod.front().drawAccuracies.size() > 1;
    const bool hasReferences = !evaluation.scores.flatteredClasses.empty();
    const auto row = [&](const QStringList& always, const QStringList& spread, const QString& withReferences) {
        return always + (hasDraws ? spread : QStringList()) +
               (hasReferences ? QStringList{withReferences} : QStringList());
    };
    QList<QStringList> rows{row({Text::tr("Method"), Text::tr("Accuracy")},
                                {Text::tr("Deviation"), Text::tr("Worst draw"), Text::tr("Best draw")},
                                Text::tr("With the references"))};
    for (const Score& score : evaluation.scores.byMethod) {
        const Statistics draws = statisticsOf(score.drawAccuracies);
        rows += row({methodCaption(score.method, evaluation.recipe), percentText(score.accuracy())},
                    {percentText(draws.deviation), percentText(draws.minimum), percentText(draws.maximum)},
                    percentText(score.accuracyWithReferences));
    }
    return rows;
}

QList<QStringList> confusionTable(const Evaluation& evaluation, const Score& score)
{
    QList<QStringList> rows{{Text::tr("True class, taken for:")}};
    for (size_t truth = 0; truth < evaluation.classes.size(); ++truth) {
        rows.front() += countText(truth + 1);
        rows += {countText(truth + 1) + "  " + evaluation.label(truth)};
        for (const size_t count : score.confusion[truth])
            rows.back() += count == 0 ? "·" : countText(count);
        rows.back() += percentText(score.accuracyOf(truth));
    }
    rows.front() += Text::tr("Right");
    return rows;
}

QList<QStringList> verdictTable(const Score& score)
{
    QList<QStringList> rows{{Text::tr("Confidence"), Text::tr("Named a class"), Text::tr("Rightly"),
                             Text::tr("Matched nothing"), Text::tr("Rightly")}};
    for (const Confidence confidence : {Confidence::Clear, Confidence::Likely, Confidence::Uncertain}) {
        const VerdictCount& count = score.verdicts[static_cast<size_t>(confidence)];
        rows += {translated(nameOf(confidence).label), countText(count.named), countText(count.namedRight),
                 countText(count.unmatched), countText(count.unmatchedRight)};
    }
    return rows;
}

Figure accuracyFigure(const Evaluation& evaluation)
{
    const size_t classes = evaluation.classes.size();
    const auto last = static_cast<double>(classes + 1);
    Axis names{.title = Text::tr("Class"), .wholeNumbers = true};
    for (size_t classIndex = 0; classIndex < classes; ++classIndex)
        names.categories += evaluation.label(classIndex);
    names.categories += Text::tr("Mean");
    Figure figure{.sharedXTitle = evaluationSummary(evaluation)};
    for (const Score& score : evaluation.scores.byMethod) {
        std::vector<double> percents(classes);
        for (size_t classIndex = 0; classIndex < classes; ++classIndex)
            percents[classIndex] = 100 * score.accuracyOf(classIndex);
        figure.panels.push_back({.title = methodCaption(score.method, evaluation.recipe),
                                 .x = names,
                                 .y = {Text::tr("Accuracy"), "%"},
                                 .traces = {{Series(Samples(percents), 1.0, 1.0), Text::tr("Accuracy"), Trace::Bars},
                                            {Series(Samples(std::vector{100 * score.accuracy()}), last, 1.0),
                                             Text::tr("Mean"), Trace::Bars, Trace::plainStyle}},
                                 .xLimits = {0.5, last + 0.5}});
    }
    return figure;
}

Figure classCurvesFigure(const Evaluation& evaluation, const Score& score)
{
    const size_t classes = evaluation.classes.size();
    Figure figure{.columns = std::vector(std::min<size_t>(classes, classes % 3 == 0 && classes < 12 ? 3 : 4), 1.0),
                  .hasLegend = true,
                  .sharedXTitle = Text::tr("Segment · %1").arg(methodCaption(score.method, evaluation.recipe))};
    for (size_t truth = 0; truth < classes; ++truth) {
        std::vector<size_t> shown(classes);
        std::iota(shown.begin(), shown.end(), 0);
        std::rotate(shown.begin(), shown.begin() + static_cast<ptrdiff_t>(truth), shown.end());
        Panel panel = curvesPanel(score.curves[truth], shown, evaluation.classes, score.method);
        panel.title = Text::tr("%1 · %2").arg(evaluation.label(truth), percentText(score.accuracyOf(truth)));
        panel.y.title = score.method == SdMethod ? Text::tr("SD") : Text::tr("Distance");
        figure.panels.push_back(std::move(panel));
    }
    return figure;
}

void writeOutcomes(CsvWriter& csv, const Evaluation& evaluation)
{
    writeKeys(csv, {"method", "preset", "draw", "file", "start", "samples", "label", "nearest"});
    for (const Score& score : evaluation.scores.byMethod) {
        for (const auto& [place, draw, nearest] : score.outcomes) {
            const Evaluation::Source& source = evaluation.recordings[place.recording];
            csv.add(diagnosisMethod(score.method).name.key);
            csv.add(presetOf(evaluation.recipe).key);
            csv.add(static_cast<double>(draw + 1));
            csv.add(source.origin.file);
            csv.add(static_cast<double>(source.span(place.segment).start));
            csv.add(static_cast<double>(source.samplesEach));
            csv.add(evaluation.classes[source.classIndex].label);
            csv.add(evaluation.classes[nearest].label);
            csv.endRow();
        }
    }
}

} // namespace modescope
