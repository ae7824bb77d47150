#include "workflow/batch_settings.h"

#include "analysis/method.h"
#include "io/files.h"
#include "io/library/library.h"
#include "io/machine_text.h"
#include "io/project/json_field.h"
#include "io/project/project_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace modescope {

QJsonObject rowSettings(const BatchSettings& settings)
{
    const auto text = [](const std::string& words) { return QString::fromStdString(words); };
    const auto count = [](std::optional<size_t> n) { return n ? QJsonValue(static_cast<qint64>(*n)) : QJsonValue(); };
    const ReadingChoices& reading = settings.reading;
    QJsonArray channels;
    std::ranges::transform(reading.channels, std::back_inserter(channels), text);
    QJsonObject json{{"version", MODESCOPE_VERSION},
                     {"import", toJson(reading.spec)},
                     {"channels", channels},
                     {"start", count(reading.start)},
                     {"samples", count(reading.samples)},
                     {"dates", dateSourceKeys[static_cast<size_t>(settings.dates.source)]},
                     {"zones", text(describe(settings.levels, levelParameters()))}};
    if (settings.onlyFillsGaps)
        json["only-fills-gaps"] = true;
    if (reading.pulses)
        json["tachometer"] = QJsonObject{{"channel", text(reading.tacho)}, {"pulses", count(reading.pulses)}};
    if (settings.machine != Machine()) {
        json["machine"] = machineJson(settings.machine);
        json["bearings"] = text(describe(settings.bearings, bearingParameters()));
        json["band"] = text(bandText(settings.bearings.band));
    }
    if (!settings.library.empty()) {
        json["library"] = QJsonObject{{"path", text(absolutePath(settings.library))},
                                      {"state", text(Library(settings.library).fingerprint())},
                                      {"settings", text(describe(settings.recipe, diagnosisParameters()))}};
    }
    return json;
}

ImportSpec importSpecOf(const BatchRow& row)
{
    ImportSpec spec = importSpecFrom(row.settings["import"].toObject());
    if (spec.rateHz != row.rateHz) // it only filled gaps
        spec.rateHz.reset();
    return spec;
}

Machine machineOf(const BatchRow& row)
{
    try {
        return machineFrom(JsonField(row.settings["machine"]));
    } catch (const Error&) {
        return {};
    }
}

QByteArray measuringKey(const BatchRow& row)
{
    const QJsonObject& settings = row.settings;
    const QJsonArray parts{settings["import"]["scale"], settings["import"]["sensitivity"],
                           settings["machine"]["bearings"], settings["machine"]["gears"], settings["band"]};
    return QJsonDocument(parts).toJson(QJsonDocument::Compact);
}

} // namespace modescope
