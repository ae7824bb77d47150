#include "io/import_spec.h"

#include "base/error.h"
#include "base/units.h"
#include "io/table/cells.h"

#include <QRegularExpression>

namespace modescope {

QJsonObject toJson(const ImportSpec& spec)
{
    const auto character = [](std::optional<char> c) {
        return c ? QJsonValue(QString(QChar::fromLatin1(*c))) : QJsonValue();
    };
    const auto number = [](auto value) { return value ? QJsonValue(static_cast<double>(*value)) : QJsonValue(); };
    return {{"separator", character(spec.table.separator)},
            {"decimal", character(spec.table.decimalMark)},
            {"header-row", number(spec.table.headerRow)},
            {"time-column", number(spec.table.timeColumn)},
            {"time-unit", QString::fromStdString(spec.table.timeUnit)},
            {"encoding", QString::fromStdString(spec.table.encoding)},
            {"rate", number(spec.rateHz)},
            {"unit", QString::fromStdString(spec.unit)},
            {"scale", spec.scale},
            {"sensitivity", QString::fromStdString(spec.sensitivity)},
            {"resample", spec.resample}};
}

ImportSpec importSpecFrom(const QJsonObject& json)
{
    const auto text = [&](const char* key) { return json.value(QLatin1String(key)).toString().toStdString(); };
    const auto character = [&](const char* key) {
        return text(key).size() == 1 ? std::optional(text(key).front()) : std::nullopt;
    };
    const auto position = [&](const char* key) {
        const qint64 value = json.value(QLatin1String(key)).toInteger(-1);
        return value >= 0 ? std::optional(static_cast<size_t>(value)) : std::nullopt;
    };
    const double rateHz = json["rate"].toDouble();
    return {.table = {character("separator"), character("decimal"), position("header-row"), position("time-column"),
                      text("time-unit"), text("encoding")},
            .rateHz = rateHz > 0 ? std::optional(rateHz) : std::nullopt,
            .unit = text("unit"),
            .scale = json["scale"].toDouble(1.0),
            .sensitivity = text("sensitivity"),
            .resample = json["resample"].toBool()};
}

Sensitivity parseSensitivity(const std::string& text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\s*([\d.,]+(?:[eE][+-]?\d+)?)\s*([^\s/]+)\s*/\s*\(?([^()]+?)\)?\s*$)"));
    const auto match = pattern.match(QString::fromStdString(text));
    const auto number = parseNumber(match.captured(1).replace(',', '.').toStdString(), '.');
    const auto volts = conversionFactor(match.captured(2).toStdString(), "V");
    if (!number || !volts || !(*number >= 1e-12 && *number <= 1e12))
        throw Error(
            Message::tr("\"%1\" is no sensitivity. Write it as on the sensor's sheet, such as 100 mV/g.").arg(text));
    return {*number * *volts, unitSymbol(match.captured(3).toStdString())};
}

} // namespace modescope
