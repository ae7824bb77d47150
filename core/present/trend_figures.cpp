#include "dsp/statistics.h"
#include "present/batch_views.h"
#include "present/line_names.h"
#include "present/text.h"
#include "present/trend_views.h"

namespace modescope {
namespace {

constexpr int alarmStyle = 1;
/// Past this many, markers would only overlap, and dated recordings are drawn as a line.
constexpr size_t mostMarkers = 600;
constexpr size_t mostColumns = 600;
constexpr size_t lineSteps = 20'000;

/// Where the recordings lie along x.
class Timeline {
public:
    explicit Timeline(const Trend& trend) : m_trend(trend)
    {
        double unit = 1.0;
        if (isDated()) {
            constexpr double minute = 60, hour = 3600, day = 86'400;
            const double seconds = trend.points.back().place;
            unit = seconds > 4 * day ? day : seconds > 4 * hour ? hour : minute;
            axis.title = (unit == day    ? Text::tr("Days since %1")
                          : unit == hour ? Text::tr("Hours since %1")
                                         : Text::tr("Minutes since %1"))
                             .arg(dateText(trend.points.front().row.conditions.date));
        } else {
            axis.title = Text::tr("Recording");
            axis.wholeNumbers = true;
        }
        std::vector<double> steps;
        x.reserve(trend.points.size());
        for (const TrendPoint& point : trend.points) {
            if (!x.empty() && point.place / unit > x.back())
                steps.push_back(point.place / unit - x.back());
            x.push_back(point.place / unit);
        }
        usualStep = steps.empty() ? 1.0 : median(std::move(steps));
        const double margin = isDated() ? std::max(usualStep / 2, x.back() / 100) : 0.5;
        limits = {x.front() - margin, x.back() + margin};
    }

    [[nodiscard]] bool isDated() const { return m_trend.order == TrendOrder::Dates; }

    [[nodiscard]] size_t nearest(double place) const
    {
        const auto after = static_cast<size_t>(std::ranges::lower_bound(x, place) - x.begin());
        return after == x.size() || (after > 0 && place - x[after - 1] < x[after] - place) ? after - 1 : after;
    }

    [[nodiscard]] Panel panel(bool namesMarks) const
    {
        Panel made;
        made.x = axis;
        made.xLimits = limits;
        const Span baseline = m_trend.baseline;
        const double end = x[baseline.end() - 1] + std::min(usualStep / 2, limits.width() / 20);
        made.highlights = {{x[baseline.start] - usualStep / 2, end}};
        if (const auto alarm = m_trend.firstAlarm())
            made.marks = {{x[*alarm], namesMarks ? Text::tr("First alarm") : QString(), alarmStyle}};
        made.marks.push_back({end, namesMarks ? Text::tr("End of baseline") : QString(), Trace::accentStyle, false});
        return made;
    }

    /// A value that is NaN is left out.
    [[nodiscard]] Trace trace(std::vector<double> values, const QString& name, int style) const
    {
        if (!isDated())
            return {Series(Samples(std::move(values)), 1.0, 1.0), name, Trace::Points, style};
        if (x.size() > mostMarkers)
            return {evenLine(values), name, Trace::Line, style};
        std::vector<double> knownX, known;
        for (size_t point = 0; point < values.size(); ++point) {
            if (!std::isnan(values[point])) {
                knownX.push_back(x[point]);
                known.push_back(values[point]);
            }
        }
        // Emphasis makes a scatter's markers smaller.
        return {
            Series(Samples(std::move(known)), 0.0, 1.0), name, Trace::Scatter, style, true, Samples(std::move(knownX))};
    }

    Axis axis;
    std::vector<double> x;
    Range limits;
    double usualStep = 1.0;

private:
    /// Straight from each recording to the next, in even steps of x. Of several in one step, the highest counts.
    [[nodiscard]] Series evenLine(const std::vector<double>& values) const
    {
        const double step = x.back() / lineSteps;
        const auto stepOf = [&](size_t point) { return static_cast<size_t>(std::lround(x[point] / step)); };
        std::vector<double> line(lineSteps + 1, std::nan(""));
        for (size_t point = 0; point < values.size(); ++point) {
            const size_t from = stepOf(point > 0 ? point - 1 : 0), to = stepOf(point);
            for (size_t at = from + 1; at < to; ++at)
                line[at] = std::lerp(values[point - 1], values[point],
                                     static_cast<double>(at - from) / static_cast<double>(to - from));
            line[to] = std::fmax(line[to], values[point]);
        }
        return {Samples(std::move(line)), 0.0, step};
    }

    const Trend& m_trend;
};

/// A table of panels, one under another.
class Rows {
public:
    explicit Rows(const Trend& trend) : m_trend(trend), m_time(trend) { figure.hasLegend = true; }

    Panel& add(const QString& name, const QString& unit, const std::function<double(const TrendPoint&)>& valueAt)
    {
        figure.rowLabels.push_back({name, unit});
        Panel& panel = figure.panels.emplace_back(m_time.panel(figure.panels.empty()));
        panel.y = {name, unit};
        panel.traces.push_back(m_time.trace(valuesOf(valueAt), Text::tr("Recordings"), Trace::signalStyle));
        return panel;
    }

    /// With its limit if it has one, and with the recordings in alarm picked out.
    void addWatched(Indicator indicator, const QString& name, const QString& unit)
    {
        if (!m_trend.has(indicator))
            return;
        const auto valueAt = [indicator](const TrendPoint& point) { return point.value(indicator); };
        Panel& panel = add(name, unit, valueAt);
        const auto found = m_trend.watches.find(indicator);
        if (found == m_trend.watches.end())
            return;
        const Watch& watch = found->second;
        const double limit = valueOf(indicator, watch.limitDb);
        panel.traces.push_back({Series(Samples({limit, limit}), m_time.limits.low, m_time.limits.width()),
                                Text::tr("Limit"), Trace::Line, Trace::plainStyle});
        if (std::ranges::count(watch.states, Watch::Alarm) == 0)
            return;
        std::vector<double> alarmed = valuesOf(valueAt);
        for (size_t point = 0; point < alarmed.size(); ++point)
            alarmed[point] = watch.states[point] == Watch::Alarm ? alarmed[point] : std::nan("");
        panel.traces.push_back(m_time.trace(std::move(alarmed), Text::tr("In alarm"), alarmStyle));
    }

    Figure figure;

private:
    [[nodiscard]] std::vector<double> valuesOf(const std::function<double(const TrendPoint&)>& valueAt) const
    {
        std::vector<double> values(m_trend.points.size());
        std::ranges::transform(m_trend.points, values.begin(), valueAt);
        return values;
    }

    const Trend& m_trend;
    Timeline m_time;
};

QString unitOf(const Trend& trend)
{
    return QString::fromStdString(trend.points.front().row.unit);
}

/// In dB, band by band. A column has the highest of its recordings; one that has none takes a near neighbour.
std::vector<double> spectraByColumn(const Trend& trend, const Timeline& time, const HeatMap& grid)
{
    std::vector<double> cells(CoarseSpectrum::bands * grid.columns, std::nan(""));
    const auto take = [&](size_t column, size_t point) {
        for (size_t band = 0; band < CoarseSpectrum::bands; ++band) {
            double& cell = cells[band * grid.columns + column];
            cell = std::fmax(cell, trend.points[point].row.spectrum.decibels(band));
        }
    };
    for (size_t point = 0; point < time.x.size(); ++point)
        take(grid.columnAt(time.x[point]), point);
    for (size_t column = 0; column < grid.columns; ++column) {
        const size_t point = time.nearest(grid.xOf(column));
        if (std::isnan(cells[column]) && std::abs(time.x[point] - grid.xOf(column)) <= time.usualStep)
            take(column, point);
    }
    return cells;
}

} // namespace

Figure indicatorsFigure(const Trend& trend)
{
    Rows rows(trend);
    rows.addWatched(Indicator::Rms, Text::tr("RMS"), unitOf(trend));
    rows.addWatched(Indicator::Velocity, Text::tr("Velocity"), "mm/s");
    rows.addWatched(Indicator::Spectrum, Text::tr("Spectral rise"), "dB");
    rows.add(Text::tr("Distance"), "dB", [](const TrendPoint& point) { return point.distance.decibels; });
    rows.add(Text::tr("Kurtosis"), {}, [](const TrendPoint& point) { return point.row.kurtosis; });
    rows.add(Text::tr("Crest factor"), {}, [](const TrendPoint& point) { return point.row.crestFactor; });
    return std::move(rows.figure);
}

Figure linesFigure(const Trend& trend)
{
    Rows rows(trend);
    for (const Indicator indicator : allIndicators) {
        if (const auto part = partOf(indicator))
            rows.addWatched(indicator, indicatorName(indicator) + ", " + partName(*part), unitOf(trend));
    }
    return std::move(rows.figure);
}

Figure waterfallFigure(const Trend& trend)
{
    const Timeline time(trend);
    HeatMap spectra;
    spectra.columns = time.isDated() ? mostColumns : std::min(mostColumns, time.x.size());
    spectra.x = time.limits;
    spectra.y = {0.0, trend.points.front().row.rateHz / 2};
    HeatMap changes = spectra;
    std::vector<double> levels = spectraByColumn(trend, time, spectra);
    std::vector<double> rises(levels.size()), usual(trend.baseline.count);
    for (size_t band = 0; band < CoarseSpectrum::bands; ++band) {
        for (size_t i = 0; i < usual.size(); ++i)
            usual[i] = trend.points[trend.baseline.start + i].row.spectrum.decibels(band);
        const double baselineDb = median(usual);
        for (size_t cell = band * spectra.columns; cell < (band + 1) * spectra.columns; ++cell) {
            rises[cell] = levels[cell] - baselineDb;
            levels[cell] = std::pow(10.0, levels[cell] / 20);
        }
    }
    spectra.values = Samples(std::move(levels));
    spectra.title = Text::tr("RMS");
    spectra.unit = unitOf(trend);
    spectra.scale = Scale::Decibel;
    changes.values = Samples(std::move(rises));
    changes.title = Text::tr("Change");
    changes.unit = "dB";

    Figure figure;
    const auto add = [&](const QString& title, const HeatMap& map) {
        Panel& panel = figure.panels.emplace_back(time.panel(figure.panels.empty()));
        panel.title = title;
        panel.y = {Text::tr("Frequency"), "Hz"};
        panel.heatMap = map;
    };
    add(Text::tr("Spectra"), spectra);
    add(Text::tr("Change from the baseline"), changes);
    return figure;
}

size_t pointAt(const Trend& trend, double x)
{
    return Timeline(trend).nearest(x);
}

} // namespace modescope
