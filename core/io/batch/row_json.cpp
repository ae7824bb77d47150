#include "io/batch/row_json.h"

#include "io/project/json_field.h"
#include "io/recording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace modescope {
namespace {

constexpr std::array statusKeys{"danger", "alert", "check", "error", "no-finding", "not-judged"};
constexpr std::array zoneKeys{"A", "B", "C", "D"};
constexpr std::array lineKeys{"bpfi_level", "bpfo_level", "ball_level", "cage_level"};
constexpr double largestNumber = 1e300;
constexpr double largestDecibels = 3000;
constexpr size_t mostSentences = 10'000;

template <typename Keys, typename Enum>
QJsonValue keyOf(const Keys& keys, Enum value)
{
    return keys[static_cast<size_t>(value)];
}

template <typename Enum, typename Keys>
Enum chosen(const JsonField& field, const Keys& keys)
{
    const std::string key = field.text();
    const auto found = std::find(keys.begin(), keys.end(), key);
    if (found == keys.end())
        throw field.refusal(Message::tr("\"%1\" is none of %2.").arg(key, joined({keys.begin(), keys.end()})));
    return static_cast<Enum>(found - keys.begin());
}

QStringList sentencesIn(const JsonField& list)
{
    QStringList sentences;
    for (const JsonField& item : list.items(mostSentences))
        sentences += QString::fromStdString(item.text());
    return sentences;
}

void addVerdicts(QJsonObject& json, const BatchRow& row)
{
    if (const auto& library = row.library) {
        json["verdict"] = textOrNull(library->label);
        json["nearest"] = textOrNull(library->nearest);
        json["confidence"] = QString::fromUtf8(nameOf(library->confidence).key);
        json["healthy"] = library->isHealthy;
        json["library_finding"] = library->sentence;
    }
    if (const auto& bearing = row.bearing) {
        json["fault"] = faultJson(bearing->outcome, bearing->fault);
        json["outcome"] = keyOf(outcomeKeys, bearing->outcome);
        json["bearing_finding"] = bearing->sentence;
        for (size_t part = 0; part < lineKeys.size(); ++part)
            json[lineKeys[part]] = numberOrNull(row.lines[part]);
    }
}

void readVerdicts(const JsonField& json, BatchRow& row)
{
    if (json["nearest"].isGiven()) {
        const std::array confidenceKeys{std::string(nameOf(Confidence::Uncertain).key),
                                        std::string(nameOf(Confidence::Likely).key),
                                        std::string(nameOf(Confidence::Clear).key)};
        row.library = {json["verdict"].text(), json["nearest"].text(),
                       chosen<Confidence>(json["confidence"], confidenceKeys), json["healthy"].flag(),
                       QString::fromStdString(json["library_finding"].text())};
    }
    if (json["outcome"].isGiven()) {
        const auto outcome = chosen<BearingAssessment::Outcome>(json["outcome"], outcomeKeys);
        row.bearing = {outcome,
                       outcome == BearingAssessment::Fault ? std::optional(chosen<BearingPart>(json["fault"], partKeys))
                                                           : std::nullopt,
                       QString::fromStdString(json["bearing_finding"].text())};
        for (size_t part = 0; part < lineKeys.size(); ++part)
            row.lines[part] = json[lineKeys[part]].numberIfGiven(0, largestNumber);
    }
}

void readOrigin(const JsonField& json, BatchRow& row)
{
    row.sha256 = json["sha256"].text();
    row.channel = json["channel"].text();
    row.hasOtherChannels = json["other_channels"].flag();
    row.simulated = json["simulated"].flag();
    row.span = {json["start"].count(0, mostSamples), json["samples"].count(1, mostSamples)};
    row.rateHz = json["rate_hz"].number(lowestRateHz, highestRateHz);
    row.unit = json["unit"].text();
    row.conditions = {json["machine"].text(), json["point"].text(), json["rpm"].numberIfGiven(0, largestNumber),
                      json["load"].text(), json["date"].text()};
    if (!row.conditions.date.empty()) {
        if (std::isnan(secondsOf(row.conditions.date)))
            throw json["date"].refusal(Message::tr("Write it as 2026-04-03 or 2026-04-03T14:30:00."));
        // A script may have added the date.
        const JsonField source = json["date_from"];
        row.dateSource = source.isGiven() ? chosen<DateSource>(source, dateSourceKeys) : DateSource::Given;
    }
    row.settings = json["settings"].object();
}

void readLevels(const JsonField& json, BatchRow& row)
{
    row.rms = json["rms"].number(1 / largestNumber, largestNumber);
    row.peak = json["peak"].number(0, largestNumber);
    row.peakToPeak = json["peak_to_peak"].number(0, largestNumber);
    row.crestFactor = json["crest_factor"].number(0, largestNumber);
    row.kurtosis = json["kurtosis"].number(0, largestNumber);
    row.velocityMmPerSecond = json["velocity_rms_mm_s"].numberIfGiven(0, largestNumber);
    if (row.velocityMmPerSecond)
        row.velocityBand = {json["velocity_low_hz"].number(0, highestRateHz),
                            json["velocity_high_hz"].number(0, highestRateHz)};
    if (json["zone"].isGiven())
        row.zone = chosen<Zone>(json["zone"], zoneKeys);
    const JsonField spectrum = json["spectrum_db"];
    row.spectrum.centibels.reserve(CoarseSpectrum::bands);
    for (const JsonField& band : spectrum.items(CoarseSpectrum::bands))
        row.spectrum.centibels.push_back(
            static_cast<int16_t>(std::lround(10 * band.number(-largestDecibels, largestDecibels))));
    if (row.spectrum.centibels.size() != CoarseSpectrum::bands)
        throw spectrum.refusal(Message::tr("It needs %1 numbers.").arg(CoarseSpectrum::bands));
}

} // namespace

QJsonValue faultJson(BearingAssessment::Outcome outcome, std::optional<BearingPart> fault)
{
    if (fault)
        return keyOf(partKeys, *fault);
    return outcome == BearingAssessment::NoFaultFound ? "none" : QJsonValue();
}

QJsonObject toJson(const BatchRow& row)
{
    QJsonObject json{{"batch_format", batchFormat},
                     {"file", textOrNull(row.file)},
                     {"path", textOrNull(row.path)},
                     {"status", keyOf(statusKeys, row.status())}};
    if (row.hasFailed()) {
        json["error"] = row.error;
        return json;
    }
    const Conditions& conditions = row.conditions;
    json["sha256"] = textOrNull(row.sha256);
    json["channel"] = textOrNull(row.channel);
    json["other_channels"] = row.hasOtherChannels;
    json["simulated"] = row.simulated;
    json["start"] = static_cast<qint64>(row.span.start);
    json["samples"] = static_cast<qint64>(row.span.count);
    json["rate_hz"] = row.rateHz;
    json["unit"] = textOrNull(row.unit);
    json["machine"] = textOrNull(conditions.machine);
    json["point"] = textOrNull(conditions.point);
    json["rpm"] = numberOrNull(conditions.shaftRpm);
    json["load"] = textOrNull(conditions.load);
    json["date"] = textOrNull(conditions.date);
    json["date_from"] = conditions.date.empty() ? QJsonValue() : keyOf(dateSourceKeys, row.dateSource);
    json["settings"] = row.settings;
    json["rms"] = row.rms;
    json["peak"] = row.peak;
    json["peak_to_peak"] = row.peakToPeak;
    json["crest_factor"] = row.crestFactor;
    json["kurtosis"] = row.kurtosis;
    json["velocity_rms_mm_s"] = numberOrNull(row.velocityMmPerSecond);
    if (row.velocityMmPerSecond) {
        json["velocity_low_hz"] = row.velocityBand.lowHz;
        json["velocity_high_hz"] = row.velocityBand.highHz;
    }
    json["zone"] = row.zone ? keyOf(zoneKeys, *row.zone) : QJsonValue();
    addVerdicts(json, row);
    QJsonArray spectrum;
    for (size_t band = 0; band < row.spectrum.centibels.size(); ++band)
        spectrum += row.spectrum.decibels(band);
    json["spectrum_db"] = spectrum;
    json["warnings"] = QJsonArray::fromStringList(row.warnings);
    json["omissions"] = QJsonArray::fromStringList(row.omissions);
    return json;
}

QByteArray jsonLine(const BatchRow& row)
{
    return QJsonDocument(toJson(row)).toJson(QJsonDocument::Compact) + '\n';
}

BatchRow rowFromLine(const QByteArray& line)
{
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if (!document.isObject())
        throw Error(Message::tr("This is no whole JSON object in UTF-8."));
    const JsonField json(document.object());
    if (!json["batch_format"].isGiven() || json["file"].text().empty())
        throw Error(Message::tr("This is no result of the commands batch or trend."));
    if (const size_t format = json["batch_format"].count(1, mostSamples); format > batchFormat)
        throw Error(Message::tr("Its format is %1, which needs a newer Modescope.").arg(format));
    BatchRow row = failedRow(json["file"].text(), QString::fromStdString(json["error"].text()));
    if (const std::string path = json["path"].text(); !path.empty())
        row.path = path;
    if (row.hasFailed())
        return row;
    readOrigin(json, row);
    readLevels(json, row);
    readVerdicts(json, row);
    row.warnings = sentencesIn(json["warnings"]);
    row.omissions = sentencesIn(json["omissions"]);
    return row;
}

QStringList tableKeys()
{
    return QString("file status date machine point channel rpm unit verdict nearest confidence fault zone "
                   "velocity_rms_mm_s velocity_low_hz rms peak crest_factor kurtosis bpfi_level bpfo_level ball_level "
                   "cage_level "
                   "warnings omissions error")
        .split(' ');
}

} // namespace modescope
