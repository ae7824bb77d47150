#pragma once

#include "analysis/trend_alarm.h"
#include "io/batch/batch_row.h"

#include <map>

namespace modescope {

/// What can raise an alarm. The last four are fault lines, in the order of BearingPart.
enum class Indicator { Rms, Velocity, Spectrum, InnerRace, OuterRace, Ball, Cage };
inline constexpr std::array indicatorKeys{"rms", "velocity", "spectrum", "inner-race", "outer-race", "ball", "cage"};
inline constexpr std::array allIndicators{Indicator::Rms,       Indicator::Velocity,  Indicator::Spectrum,
                                          Indicator::InnerRace, Indicator::OuterRace, Indicator::Ball,
                                          Indicator::Cage};

/// Of an indicator that is a fault line.
[[nodiscard]] std::optional<BearingPart> partOf(Indicator indicator);

struct TrendPoint {
    BatchRow row;
    size_t input = 0; ///< Its place among the rows that were given.
    /// Seconds after the first recording if the trend is by date, and otherwise its number from 1.
    double place = 0.0;
    SpectralDistance distance;

    /// In the indicator's own unit, which for the spectrum is dB. NaN if there is none.
    [[nodiscard]] double value(Indicator indicator) const;
};

/// Recordings of one machine, point and channel that can be compared, from the earliest on. There is at least one.
struct Trend {
    std::vector<TrendPoint> points;
    TrendSettings settings;
    TrendOrder order = TrendOrder::Given; ///< That was used.
    Span baseline;
    std::map<Indicator, Watch> watches; ///< Of those that can raise an alarm here.
    QString name;                       ///< What sets it apart from the other trends of its batch. Empty if alone.
    QStringList cautions;

    [[nodiscard]] bool has(Indicator indicator) const;
    /// The gravest of any indicator.
    [[nodiscard]] Watch::State stateAt(size_t point) const;
    [[nodiscard]] std::vector<Indicator> indicatorsIn(Watch::State state, size_t point) const;
    [[nodiscard]] std::optional<size_t> firstAlarm() const;
    [[nodiscard]] bool isInBaseline(size_t point) const { return point >= baseline.start && point < baseline.end(); }
};

/// A level as an indicator's alarm sees it, and back.
[[nodiscard]] double decibelsOf(Indicator indicator, double value);
[[nodiscard]] double valueOf(Indicator indicator, double decibels);

/// A row's JSON with what its trend adds. `series` counts from 1.
[[nodiscard]] QJsonObject trendRecord(const Trend& trend, size_t point, size_t series);
/// Each trend from its earliest recording on, and then the rows that failed.
void writeTrends(const std::string& path, const std::vector<Trend>& trends, const BatchRows& rows);

} // namespace modescope
