#include "present/trend.h"

#include "io/batch/row_json.h"
#include "io/record_table.h"

#include <QJsonArray>

namespace modescope {

std::optional<BearingPart> partOf(Indicator indicator)
{
    const int part = static_cast<int>(indicator) - static_cast<int>(Indicator::InnerRace);
    return part < 0 ? std::nullopt : std::optional(static_cast<BearingPart>(part));
}

double TrendPoint::value(Indicator indicator) const
{
    if (const auto part = partOf(indicator))
        return row.lines[static_cast<size_t>(*part)].value_or(std::nan(""));
    if (indicator == Indicator::Velocity)
        return row.velocityMmPerSecond.value_or(std::nan(""));
    return indicator == Indicator::Rms ? row.rms : distance.riseDecibels;
}

double decibelsOf(Indicator indicator, double value)
{
    return indicator == Indicator::Spectrum ? value : 20 * std::log10(value);
}

double valueOf(Indicator indicator, double decibels)
{
    return indicator == Indicator::Spectrum ? decibels : std::pow(10.0, decibels / 20);
}

bool Trend::has(Indicator indicator) const
{
    return std::ranges::any_of(points, [=](const TrendPoint& point) { return !std::isnan(point.value(indicator)); });
}

Watch::State Trend::stateAt(size_t point) const
{
    Watch::State state = Watch::Quiet;
    for (const auto& [indicator, watch] : watches)
        state = std::max(state, watch.states[point]);
    return state;
}

std::vector<Indicator> Trend::indicatorsIn(Watch::State state, size_t point) const
{
    std::vector<Indicator> found;
    for (const auto& [indicator, watch] : watches) {
        if (watch.states[point] == state)
            found.push_back(indicator);
    }
    return found;
}

std::optional<size_t> Trend::firstAlarm() const
{
    for (size_t point = 0; point < points.size(); ++point) {
        if (stateAt(point) == Watch::Alarm)
            return point;
    }
    return std::nullopt;
}

QJsonObject trendRecord(const Trend& trend, size_t point, size_t series)
{
    const auto keysIn = [&](Watch::State state) {
        QJsonArray keys;
        for (const Indicator indicator : trend.indicatorsIn(state, point))
            keys += indicatorKeys[static_cast<size_t>(indicator)];
        return keys;
    };
    const TrendPoint& at = trend.points[point];
    QJsonObject record = toJson(at.row);
    record["series"] = static_cast<qint64>(series);
    record["number"] = static_cast<qint64>(point + 1);
    record["baseline"] = trend.isInBaseline(point);
    record["distance_db"] = at.distance.decibels;
    record["rise_db"] = at.distance.riseDecibels;
    record["alarm"] = trend.stateAt(point) == Watch::Alarm;
    record["alarmed_by"] = keysIn(Watch::Alarm);
    record["above_limit"] = keysIn(Watch::Above);
    return record;
}

void writeTrends(const std::string& path, const std::vector<Trend>& trends, const BatchRows& rows)
{
    QStringList keys = tableKeys();
    keys = keys.first(keys.indexOf("warnings")) +
           QStringList{"series", "number", "baseline", "distance_db", "rise_db", "alarm", "alarmed_by", "above_limit"} +
           keys.sliced(keys.indexOf("warnings"));
    writeCsv(path, [&](CsvWriter& csv) {
        writeKeys(csv, keys);
        for (size_t series = 0; series < trends.size(); ++series) {
            for (size_t point = 0; point < trends[series].points.size(); ++point)
                writeRecord(csv, trendRecord(trends[series], point, series + 1), keys);
        }
        for (const BatchRow& row : rows) {
            if (row.hasFailed())
                writeRecord(csv, toJson(row), keys);
        }
    });
}

} // namespace modescope
