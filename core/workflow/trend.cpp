#include "workflow/trend.h"

#include "dsp/statistics.h"
#include "io/counting_order.h"
#include "present/batch_views.h"
#include "present/text.h"
#include "present/trend_views.h"
#include "workflow/batch_settings.h"

#include <QFileInfo>

namespace modescope {
namespace {

/// A level that goes with the square of the speed moves by 0.8 dB.
constexpr double speedPlay = 0.05;

QString text(const std::string& words)
{
    return QString::fromStdString(words);
}

QString folded(const std::string& words)
{
    return text(words).simplified().toCaseFolded();
}

QString folderOf(const BatchRow& row)
{
    return text(row.path).section('/', 0, -2);
}

/// What must be equal within a trend.
enum Trait { FolderName, MachineName, PointName, ChannelName, UnitName, Rate, Simulation, Measuring, TraitCount };
using Traits = std::array<QString, TraitCount>;

/// `ratesHz` gathers the rates met so far, one of each that are nearly the same.
Traits traitsOf(const BatchRow& row, TrendFolders folders, std::vector<double>& ratesHz)
{
    auto rate = std::ranges::find_if(ratesHz, [&](double hz) { return isSameRate(hz, row.rateHz); });
    if (rate == ratesHz.end())
        rate = ratesHz.insert(rate, row.rateHz);
    return {folders == TrendFolders::Apart ? folderOf(row) : QString(),
            folded(row.conditions.machine),
            folded(row.conditions.point),
            row.hasOtherChannels ? lastingName(row.channel, row.path) : QString(),
            text(row.unit),
            QString::number(*rate),
            row.simulated ? "simulated" : "",
            QString::fromUtf8(measuringKey(row))};
}

QString traitText(const BatchRow& row, Trait trait)
{
    const auto orElse = [](const std::string& known, const QString& unknown) {
        return known.empty() ? unknown : text(known);
    };
    switch (trait) {
    case FolderName: return folderOf(row).section('/', -1);
    case MachineName: return orElse(row.conditions.machine, Text::tr("unnamed machine"));
    case PointName: return orElse(row.conditions.point, Text::tr("unnamed point"));
    case ChannelName: return text(row.channel);
    case UnitName: return orElse(row.unit, Text::tr("no unit"));
    case Rate: return frequencyText(row.rateHz, 5);
    case Simulation: return row.simulated ? Text::tr("simulated") : Text::tr("measured");
    default: return Text::tr("scale and bearings as for %1").arg(QFileInfo(text(row.path)).fileName());
    }
}

/// As a shell lists files, with 10 before 2: by bytes, or by letters and digits alone.
bool isAlphabetical(const std::vector<TrendPoint>& points)
{
    const auto letters = [](const TrendPoint& point) {
        return folded(point.row.path).removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    };
    return std::ranges::is_sorted(points, {}, [](const TrendPoint& point) { return point.row.path; }) ||
           std::ranges::is_sorted(points, {}, letters);
}

void putInOrder(Trend& trend)
{
    std::vector<TrendPoint>& points = trend.points;
    // A list in any other order was put in it on purpose.
    const TrendOrder wanted = trend.settings.order;
    const bool byNames = wanted == TrendOrder::Names || (wanted == TrendOrder::Dates && isAlphabetical(points));
    const auto pathOf = [](const TrendPoint& point) { return text(point.row.path); };
    const CountingOrder order;
    const bool isCounted = std::ranges::is_sorted(points, std::cref(order), pathOf);
    if (byNames && !isCounted)
        std::ranges::stable_sort(points, std::cref(order), pathOf);
    trend.order = byNames || isCounted ? TrendOrder::Names : TrendOrder::Given;

    for (TrendPoint& point : points)
        point.place = secondsOf(point.row.conditions.date);
    const auto undated = std::ranges::count_if(points, [](const TrendPoint& point) { return std::isnan(point.place); });
    const auto isOfAnotherTime = [&](const TrendPoint& point) { return point.place != points.front().place; };
    const bool isDated = wanted == TrendOrder::Dates && undated == 0 && std::ranges::any_of(points, isOfAnotherTime);
    if (isDated) {
        std::ranges::stable_sort(points, {}, &TrendPoint::place);
        trend.order = TrendOrder::Dates;
    } else if (wanted == TrendOrder::Dates && points.size() > 1) {
        trend.cautions += undated == 0 ? Text::tr("All have the same date, so they are numbered instead.")
                          : undated == std::ssize(points)
                              ? Text::tr("They have no dates, so they are numbered instead.")
                              : Text::tr("%1 of %2 have no date, so all are numbered instead. Check their order.")
                                    .arg(undated)
                                    .arg(points.size());
    }
    const double first = points.front().place;
    for (size_t index = 0; index < points.size(); ++index)
        points[index].place = isDated ? points[index].place - first : static_cast<double>(index + 1);
}

void measureDistances(Trend& trend)
{
    std::vector<std::vector<double>> levels;
    levels.reserve(trend.points.size());
    for (const TrendPoint& point : trend.points)
        levels.push_back(point.row.spectrum.halfOctaves());
    std::vector<double> usual(levels.front().size()), band(trend.baseline.count);
    for (size_t index = 0; index < usual.size(); ++index) {
        for (size_t i = 0; i < band.size(); ++i)
            band[i] = levels[trend.baseline.start + i][index];
        usual[index] = median(band);
    }
    for (size_t point = 0; point < levels.size(); ++point)
        trend.points[point].distance = spectralDistance(levels[point], usual);
}

void setWatches(Trend& trend)
{
    std::vector<double> levelsDb(trend.points.size());
    for (const Indicator indicator : allIndicators) {
        // As for a zone, only the standard's band counts.
        if (indicator == Indicator::Velocity &&
            std::ranges::any_of(trend.points, [](const TrendPoint& point) { return point.row.hasPartialVelocity(); }))
            continue;
        std::ranges::transform(trend.points, levelsDb.begin(),
                               [&](const TrendPoint& point) { return decibelsOf(indicator, point.value(indicator)); });
        // A healthy bearing's line is the highest of a few noisy bins.
        const double riseDb = trend.settings.riseDb * (partOf(indicator) ? 2 : 1);
        if (auto watch = watchOver(levelsDb, trend.baseline, riseDb, static_cast<size_t>(trend.settings.sustain)))
            trend.watches[indicator] = std::move(*watch);
    }
}

template <typename Of>
size_t kindsOf(const Trend& trend, Of of)
{
    std::set<std::invoke_result_t<Of, const BatchRow&>> kinds;
    for (const TrendPoint& point : trend.points)
        kinds.insert(of(point.row));
    return kinds.size();
}

/// What would make levels differ without any change in the machine's health.
QStringList doubtsOn(const Trend& trend)
{
    QStringList doubts;
    const BatchRow& first = trend.points.front().row;
    Range rpm, samples;
    for (const TrendPoint& point : trend.points) {
        if (const auto speed = point.row.conditions.shaftRpm)
            rpm.include({*speed, *speed});
        samples.include({static_cast<double>(point.row.span.count), static_cast<double>(point.row.span.count)});
    }
    if (!rpm.isEmpty() && rpm.width() > speedPlay * rpm.high) {
        doubts += Text::tr("The speed varies from %1 to %2 rpm, and levels follow it. Trend one speed at a time.")
                      .arg(numberText(rpm.low, 4), numberText(rpm.high, 4));
    }
    if (kindsOf(trend, [](const BatchRow& row) { return folded(row.conditions.load); }) > 1)
        doubts += Text::tr("The load varies, and levels follow it. Trend one load at a time.");
    if (samples.high > 2 * samples.low) {
        doubts += Text::tr("Their lengths range from %1 to %2 samples. Check that all are the same measurement.")
                      .arg(numberText(samples.low), numberText(samples.high));
    }
    if (kindsOf(trend, [](const BatchRow& row) { return lastingName(row.channel, row.path); }) > 1)
        doubts += Text::tr("Their channels have different names. Check that all are of one sensor.");
    const size_t folders = kindsOf(trend, folderOf);
    if (folders > 1 && first.conditions.machine.empty() && first.dateSource != DateSource::Folder) {
        doubts += Text::tr("They come from %1 folders, and are taken to be of one machine. If they are not, set the "
                           "folders apart.")
                      .arg(folders);
    }
    const size_t copies =
        trend.points.size() - kindsOf(trend, [](const BatchRow& row) { return std::pair(row.sha256, row.span.start); });
    if (copies > 0)
        doubts += Text::tr("%n file(s) repeats/repeat another, byte for byte.", nullptr, static_cast<int>(copies));
    return doubts;
}

QStringList doubtsOnBaseline(const Trend& trend)
{
    QStringList doubts;
    const auto asked = static_cast<size_t>(trend.settings.baselineFrom - 1 + std::max(1, trend.settings.baseline));
    if (asked > trend.points.size())
        doubts += Text::tr("The chosen baseline runs past the last recording. Choose an earlier or a shorter one.");
    if (std::ranges::any_of(trend.watches, [](const auto& entry) { return entry.second.baselineRises; }))
        doubts += Text::tr("Levels rise within the baseline, so it may not be healthy. Choose a shorter one.");
    const auto baseline = std::span(trend.points).subspan(trend.baseline.start, trend.baseline.count);
    const auto faulty =
        std::ranges::count_if(baseline, [](const TrendPoint& point) { return point.row.status() <= Status::Alert; });
    if (2 * faulty > std::ssize(baseline))
        doubts +=
            Text::tr("Most of the baseline already shows a fault or a high level, so no alarm does not mean health.");
    return doubts;
}

} // namespace

std::vector<Trend> trendsOf(const BatchRows& rows, const TrendSettings& settings, const Progress& progress)
{
    std::map<Traits, Trend> byTraits;
    std::array<std::set<QString>, TraitCount> kinds;
    std::vector<double> ratesHz;
    for (size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].hasFailed())
            continue;
        const Traits traits = traitsOf(rows[index], settings.folders, ratesHz);
        for (size_t trait = 0; trait < TraitCount; ++trait)
            kinds[trait].insert(traits[trait]);
        byTraits[traits].points.push_back({rows[index], index});
    }

    std::vector<Trend> trends;
    trends.reserve(byTraits.size());
    for (auto& [traits, trend] : byTraits) {
        trend.settings = settings;
        putInOrder(trend);
        trend.baseline = baselineOf(trend.points.size(), settings);
        measureDistances(trend);
        setWatches(trend);
        QStringList name;
        for (size_t trait = 0; trait < TraitCount; ++trait) {
            // Scale and bearings are named only where nothing else tells the trends apart.
            if (kinds[trait].size() > 1 &&
                (trait != Measuring || kinds[MachineName].size() * kinds[FolderName].size() < byTraits.size()))
                name += traitText(trend.points.front().row, static_cast<Trait>(trait));
        }
        trend.name = name.join(", ");
        if (byTraits.size() > 1) {
            trend.cautions.prepend(Text::tr("The recordings form %1 trends, since they differ in folder, machine, "
                                            "point, channel, unit, rate or "
                                            "settings. This one has %2 of them.")
                                       .arg(byTraits.size())
                                       .arg(trend.points.size()));
        }
        trend.cautions += doubtsOn(trend) + doubtsOnBaseline(trend);
        trends.push_back(std::move(trend));
        progress.advance(1.0 / static_cast<double>(byTraits.size()));
    }
    std::ranges::stable_sort(trends, std::greater(), [](const Trend& trend) { return trend.points.size(); });
    return trends;
}

} // namespace modescope
