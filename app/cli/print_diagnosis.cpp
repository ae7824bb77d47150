#include "analysis/ar_svm_method.h"
#include "commands.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/diagnose.h"
#include "workflow/faults.h"

#include <QJsonArray>

namespace modescope::cli {
namespace {

QJsonValue label(const DiagnosisResult& result, std::optional<size_t> classIndex)
{
    return classIndex ? json(result.classOf(*classIndex).label) : QJsonValue();
}

QJsonArray segmentsOf(const DiagnosisResult& result)
{
    QJsonArray records;
    for (size_t index = 0; index < result.diagnosis().segments.size(); ++index) {
        const SegmentResult& segment = result.diagnosis().segments[index];
        QJsonObject distances;
        for (size_t classIndex = 0; classIndex < segment.distances.size(); ++classIndex)
            distances[label(result, classIndex).toString()] = segment.distances[classIndex];
        QJsonObject record{{"start", json(result.segments->start(index))},
                           {"nearest", label(result, segment.nearest)},
                           {"distances", distances}};
        if (result.opinions.contains(ArSvmMethod))
            record["ar_features"] = jsonArray(arSvm::featureVector(result.segments->features[index]));
        records += record;
    }
    return records;
}

QJsonArray contrastsOf(const DiagnosisResult& result)
{
    const Measure& measure = result.segments->measure;
    QJsonArray records;
    for (const size_t rival : result.rivals()) {
        const Contrast contrast = result.contrastWith(rival);
        QJsonArray imfs, bands;
        for (const size_t index : contrast.imfs)
            imfs += json(index + 1);
        for (const BandDifference& band : contrast.bands) {
            bands += QJsonObject{{"channel", json(result.segments->compared(band.channel).origin.channel)},
                                 {"low_hz", band.low * measure.rateHz},
                                 {"high_hz", band.high * measure.rateHz},
                                 {"db", band.decibels}};
        }
        records += QJsonObject{{"label", label(result, rival)}, {"imfs", imfs}, {"bands", bands}};
    }
    return records;
}

QJsonObject record(const DiagnosisResult& result)
{
    const Diagnosis& diagnosis = result.diagnosis();
    const auto verdictOf = [&](const Diagnosis& opinion) {
        return QJsonObject{{"verdict", label(result, opinion.verdict.classIndex)},
                           {"confidence", QString::fromUtf8(nameOf(opinion.verdict.confidence).key)},
                           {"nearest", label(result, opinion.nearest().classIndex)},
                           {"agreeing", json(opinion.nearest().votes)}};
    };
    QJsonObject methods;
    for (const auto& [method, opinion] : result.opinions)
        methods[QString::fromUtf8(diagnosisMethod(method).name.key)] = verdictOf(opinion);
    QJsonArray ranking, exceptions;
    for (const ClassResult& entry : diagnosis.ranking) {
        ranking += QJsonObject{{"label", label(result, entry.classIndex)},
                               {"segments", json(entry.votes)},
                               {"distance", entry.meanDistance},
                               {"distance_per_imf", jsonArray(entry.meanPerImf)}};
    }
    for (const Exception& exception : diagnosis.verdict.exceptions) {
        exceptions += QJsonObject{{"start", json(result.segments->start(exception.segment))},
                                  {"like", label(result, exception.classIndex)}};
    }
    Recipe recipe = result.references->recipe();
    recipe.method = result.method;

    QVariantMap all = json(result.segments->recording.front()).toVariantMap();
    all.insert(verdictOf(diagnosis).toVariantMap());
    QJsonObject object = QJsonObject::fromVariantMap(all);
    object["finding"] = result.findings.verdict;
    object["reason"] = result.findings.reason;
    object["departure"] = diagnosis.verdict.fit.departure;
    object["ratio"] = json(diagnosis.verdict.fit.ratio);
    object["exceptions"] = exceptions;
    object["why"] = contrastsOf(result);
    object["methods"] = methods;
    object["cautions"] = QJsonArray::fromStringList(result.findings.cautions);
    object["notes"] = QJsonArray::fromStringList(result.findings.notes);
    object["compared_rate_hz"] = result.segments->measure.rateHz;
    object["ranking"] = ranking;
    object["segment_samples"] = json(result.segments->samplesEach());
    object["segments"] = segmentsOf(result);
    object["settings"] = json(recipe, diagnosisParameters());
    return object;
}

} // namespace

void printDiagnosis(const DiagnosisResult& result, const FaultReport* faults, bool asJson)
{
    const Agreement agreement = faults ? result.agreementWith(faults->bearings) : Agreement();
    if (asJson) {
        QJsonObject object = record(result);
        object["bearings"] = faults ? faultRecord(*faults) : QJsonValue();
        object["bearings_agree"] =
            agreement.kind == Agreement::NotComparable ? QJsonValue() : agreement.kind == Agreement::Agree;
        return print(object);
    }
    const Findings& findings = result.findings;
    print(translated(result.segments->recording.front().place()));
    QStringList lead{findings.verdict,
                     Text::tr("%1 (%2)").arg(confidenceText(result.verdict().confidence), result.caption()),
                     findings.reason, findings.agreement};
    for (const size_t rival : result.rivals())
        lead += result.whyNot(rival);
    const QStringList bearings = faults ? QStringList{faults->words.verdict, agreement.text} : QStringList();
    for (const QString& line : lead + findings.cautions + findings.notes + bearings) {
        if (!line.isEmpty())
            print("  " + line);
    }
    print(QString());
    printTable(result.rankingTable(), "lrr");
    print(QString());
}

} // namespace modescope::cli
