#include "io/files.h"
#include "present/batch_views.h"
#include "present/text.h"
#include "present/trend_views.h"

namespace modescope {
namespace {

QString namesOf(const std::vector<Indicator>& indicators)
{
    QStringList names;
    std::ranges::transform(indicators, std::back_inserter(names), indicatorName);
    return listed(names);
}

/// "2026-04-03 (number 31 of 51)"
QString pointText(const Trend& trend, size_t point)
{
    const BatchRow& row = trend.points[point].row;
    return Text::tr("%1 (number %2 of %3)")
        .arg(trend.order == TrendOrder::Dates ? dateText(row.conditions.date)
                                              : QString::fromStdString(fileName(row.path)),
             countText(point + 1), countText(trend.points.size()));
}

QString latestText(const Trend& trend)
{
    const TrendPoint& latest = trend.points.back();
    const double usual = valueOf(Indicator::Rms, trend.watches.at(Indicator::Rms).baselineDb);
    return Text::tr("The latest RMS is %1, which is %2 times the baseline's.")
        .arg(quantityText(latest.row.rms, QString::fromStdString(latest.row.unit)),
             numberText(latest.row.rms / usual, 2));
}

QString sourceText(DateSource source)
{
    switch (source) {
    case DateSource::Name: return Text::tr("the files' names");
    case DateSource::Folder: return Text::tr("the folders' names");
    case DateSource::Modified: return Text::tr("the times of modification, in UTC");
    case DateSource::Given: return Text::tr("what you gave");
    default: return Text::tr("the files' contents");
    }
}

QString orderText(const Trend& trend)
{
    if (trend.order != TrendOrder::Dates)
        return trend.order == TrendOrder::Names ? Text::tr("In the order of their names.")
                                                : Text::tr("In the order given.");
    std::set<DateSource> sources;
    for (const TrendPoint& point : trend.points)
        sources.insert(point.row.dateSource);
    QStringList names;
    std::ranges::transform(sources, std::back_inserter(names), sourceText);
    return Text::tr("Dated from %1.").arg(listed(names));
}

QString stateText(const Trend& trend, size_t point)
{
    const Watch::State state = trend.stateAt(point);
    if (state == Watch::Quiet)
        return trend.isInBaseline(point) ? Text::tr("baseline") : QString();
    return state == Watch::Alarm ? Text::tr("ALARM") : Text::tr("above");
}

} // namespace

QString indicatorName(Indicator indicator)
{
    const QStringList names{
        Text::tr("RMS"), Text::tr("velocity"), Text::tr("spectrum"), "BPFI", "BPFO", "2×BSF", "FTF"};
    return names[static_cast<int>(indicator)];
}

TrendWords trendWords(const Trend& trend)
{
    const size_t last = trend.points.size() - 1;
    const int sustain = trend.settings.sustain;
    TrendWords words;
    words.basis = orderText(trend) + ' ' +
                  Text::tr("Baseline: numbers %1 to %2.").arg(trend.baseline.start + 1).arg(trend.baseline.end());
    if (trend.has(Indicator::Velocity) && !trend.watches.contains(Indicator::Velocity))
        words.basis += ' ' + Text::tr("Velocity raises no alarm, since that takes recordings of at least 1 s.");
    QStringList reasons;
    if (const auto first = trend.firstAlarm()) {
        size_t since = last + 1; // of the alarm that lasts
        while (since > 0 && trend.stateAt(since - 1) == Watch::Alarm)
            --since;
        words.verdict = (since > last      ? Text::tr("No alarm now, but one from %1")
                         : since == *first ? Text::tr("Alarm since %1")
                                           : Text::tr("In alarm, first from %1"))
                            .arg(pointText(trend, *first));
        reasons += Text::tr("First above its limit for %1 in a row: %2.")
                       .arg(QString::number(sustain), namesOf(trend.indicatorsIn(Watch::Alarm, *first)));
        if (since <= last && since != *first)
            reasons += Text::tr("The present alarm began with %1.").arg(pointText(trend, since));
        if (since <= last)
            reasons += Text::tr("In alarm now: %1.").arg(namesOf(trend.indicatorsIn(Watch::Alarm, last)));
    } else if (const size_t needed = trend.baseline.end() + static_cast<size_t>(sustain); last + 1 < needed) {
        words.verdict = Text::tr("Too few recordings for an alarm");
        reasons += Text::tr("The baseline and %1 in a row after it take %2.").arg(sustain).arg(needed);
    } else {
        words.verdict = Text::tr("No sustained rise in %n recording(s)", nullptr, static_cast<int>(last + 1));
    }
    if (trend.stateAt(last) == Watch::Above) {
        reasons += Text::tr("The latest is above a limit (%1), but not yet for %2 in a row. Measure again soon.")
                       .arg(namesOf(trend.indicatorsIn(Watch::Above, last)), QString::number(sustain));
    }
    words.reason = (reasons << latestText(trend)).join(' ');
    return words;
}

QList<QStringList> trendTable(const Trend& trend)
{
    const QString unit = QString::fromStdString(trend.points.front().row.unit);
    const bool isDated = trend.order == TrendOrder::Dates;
    std::vector<Indicator> shown;
    QList<QStringList> table{{isDated ? Text::tr("Date") : Text::tr("Number"), Text::tr("File"), Text::tr("State")}};
    for (const Indicator indicator : allIndicators) {
        if (indicator == Indicator::Spectrum || !trend.has(indicator))
            continue;
        shown.push_back(indicator);
        table.front() += indicator == Indicator::Velocity ? withUnit(Text::tr("Velocity"), "mm/s")
                                                          : withUnit(indicatorName(indicator), unit);
    }
    table.front() += {Text::tr("Crest"), Text::tr("Kurtosis"), withUnit(Text::tr("Distance"), "dB"),
                      withUnit(Text::tr("Rise"), "dB")};
    BatchOverview files;
    for (const TrendPoint& point : trend.points)
        files.add(point.row);
    table.reserve(std::ssize(trend.points) + 1);
    for (size_t index = 0; index < trend.points.size(); ++index) {
        const TrendPoint& point = trend.points[index];
        QStringList cells{isDated ? dateText(point.row.conditions.date) : countText(index + 1),
                          files.cell(point.row, BatchColumn::File), stateText(trend, index)};
        for (const Indicator indicator : shown)
            cells += std::isnan(point.value(indicator)) ? QString() : numberText(point.value(indicator));
        cells += {numberText(point.row.crestFactor), numberText(point.row.kurtosis),
                  numberText(std::round(10 * point.distance.decibels) / 10),
                  numberText(std::round(10 * point.distance.riseDecibels) / 10)};
        table += cells;
    }
    return table;
}

} // namespace modescope
