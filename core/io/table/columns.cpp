#include "io/table/columns.h"

#include "io/formats/format.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

constexpr size_t headRows = 16'384;

enum class Role { Signal, Time, RowNumber };

bool matches(const std::string& name, const QRegularExpression& pattern)
{
    return pattern.match(QString::fromStdString(name).toLower()).hasMatch();
}

std::optional<Unit> unitOf(const std::string& spelling, Quantity quantity)
{
    const auto unit = findUnit(spelling);
    return unit && unit->quantity == quantity ? unit : std::nullopt;
}

bool isWholeUpTo(std::span<const double> values, double most)
{
    return std::ranges::all_of(values, [=](double v) { return v >= 0 && v <= most && v == std::floor(v); });
}

/// Undoes a clock's return to zero at midnight, or at the hour if it shows only minutes and seconds.
void unwrapClock(std::vector<double>& seconds)
{
    double offset = 0.0;
    double before = seconds.front();
    for (double& value : seconds) {
        for (const double period : {86'400.0, 3'600.0}) {
            if (before < period && before - value > period - 60)
                offset += period;
        }
        before = value;
        value += offset;
    }
}

class ColumnSorter {
public:
    ColumnSorter(const TableBody& body, const TableSpec& spec, std::string statedTimeUnit)
        : m_body(body), m_spec(spec), m_statedTimeUnit(std::move(statedTimeUnit)), m_columns(body.layout().columns)
    {
        for (size_t index = 0; index < m_columns.size(); ++index) {
            if (body.length(index) > 0)
                m_filled.push_back(index);
        }
        m_timing.isAxis.resize(m_columns.size());
    }

    TableTiming sort(const Progress& progress)
    {
        if (m_spec.timeColumn.value_or(0) > m_columns.size()) {
            throw TableQuestion(Message::tr("%1 has only %2 columns. Choose one of them as the time column.")
                                    .arg(m_body.path(), m_columns.size()));
        }
        if (m_filled.size() < 2 || m_spec.timeColumn == 0U)
            return m_timing;
        if (!m_spec.timeColumn)
            refuseSpectrum();

        std::optional<TableClock> timeOfDay = findTimeOfDay();
        for (const TableClock::Part& part : timeOfDay.value_or(TableClock()).parts)
            m_timing.isAxis[part.column] = true;
        std::optional<size_t> rowNumbers;
        for (const size_t index : timeColumns(rowNumbers))
            m_timing.clocks.push_back(measured({.parts = {{index}}, .unit = statedUnit(index)}, progress));

        const bool hasRate = !m_timing.clocks.empty() && m_timing.clocks.front().rateHz();
        if (timeOfDay && !hasRate && (m_timing.clocks.empty() || !m_spec.timeColumn)) {
            if (TableClock clock = measured(*timeOfDay, progress); clock.axis.step > 0)
                m_timing.clocks = {std::move(clock)};
        }
        if (m_timing.clocks.empty() && rowNumbers)
            m_timing.clocks = {measured({.parts = {{*rowNumbers}}, .countsRows = true}, progress)};
        return m_timing;
    }

private:
    /// Marks the axes. Of time columns that stand side by side, it returns the first with a unit.
    std::vector<size_t> timeColumns(std::optional<size_t>& rowNumbers)
    {
        std::vector<size_t> found;
        bool followsSignal = true;
        for (const size_t index : m_filled) {
            const bool isChosen = index + 1 == m_spec.timeColumn;
            if (m_timing.isAxis[index] || m_columns[index].kind == CellKind::TimeOfDay) {
                m_timing.isAxis[index] = true;
                continue;
            }
            const Role role = isChosen ? Role::Time : roleOf(index);
            m_timing.isAxis[index] = role != Role::Signal;
            if (role == Role::RowNumber && !rowNumbers)
                rowNumbers = index;
            if (role == Role::Time && (isChosen || !m_spec.timeColumn)) {
                if (std::exchange(followsSignal, false))
                    found.push_back(index);
                else if (!statedUnit(found.back()) && statedUnit(index))
                    found.back() = index;
            }
            followsSignal |= role == Role::Signal;
        }
        return found;
    }

    [[nodiscard]] TableClock measured(TableClock clock, const Progress& progress) const
    {
        const std::vector<double> stamps = clock.stamps(m_body, mostSamples, progress);
        clock.axis = analyseTimeStamps(stamps);
        // An axis of another name may be an angle or a distance.
        const TableColumn& column = m_columns[clock.column()];
        const bool isTime =
            m_spec.timeColumn || column.name.empty() || parseNumber(column.name, '.') || isTimeName(column.name);
        if (clock.unit || clock.countsRows || clock.axis.step == 0 || !isTime)
            return clock;
        const auto seconds = evidentTimeUnit(stamps.front(), clock.axis.step);
        for (const char* symbol : {"s", "ms", "µs", "ns"}) {
            if (const auto candidate = findUnit(symbol); candidate && candidate->inSi == seconds)
                clock.unit = candidate;
        }
        return clock;
    }

    [[nodiscard]] std::vector<double> head(size_t column) const
    {
        return m_body.read(column, {0, std::min(m_body.length(column), headRows)});
    }

    void refuseSpectrum() const
    {
        static const QRegularExpression frequency(QStringLiteral("^(f|hz|cpm|orders?)$|^freq|频率"));
        for (const size_t index : {m_filled[0], m_filled[1]}) {
            const TableColumn& column = m_columns[index];
            if (isTimeName(column.name) && column.name != "x" && column.name != "X")
                return;
            if ((matches(column.name, frequency) || unitOf(column.unit, Quantity::Frequency)) &&
                risesSteadily(head(index)))
                throw notATimeSignal(m_body.path());
        }
    }

    [[nodiscard]] std::optional<Unit> statedUnit(size_t index) const
    {
        const TableColumn& column = m_columns[index];
        for (const std::string& spelling :
             {m_spec.timeUnit, column.unitInCells, column.unit, column.name, m_statedTimeUnit}) {
            if (const auto unit = unitOf(spelling, Quantity::Time))
                return unit;
        }
        return std::nullopt;
    }

    [[nodiscard]] Role roleOf(size_t index) const
    {
        const TableColumn& column = m_columns[index];
        std::vector<double> values = head(index);
        const bool soundsLikeTime = unitOf(column.unit + column.unitInCells, Quantity::Time) ||
                                    (isTimeName(column.name) && column.name.size() > 1);
        if (!risesSteadily(values)) {
            std::ranges::reverse(values);
            if (soundsLikeTime && values.size() >= 16 && risesSteadily(values))
                throw Error(Message::tr("%1: the time in column %2 runs backward. Sort the rows from oldest to newest.")
                                .arg(m_body.path(), index + 1));
            return Role::Signal;
        }
        if (soundsLikeTime)
            return Role::Time;
        // Without a telling name, it takes even steps as well: a temperature may rise too.
        const TimeAxis axis = analyseTimeStamps(values);
        const auto [low, high] = std::ranges::minmax(values);
        if (axis.step == 0 || axis.gaps.size() > values.size() / 20 || values.size() < 4 || high - low < 3 * axis.step)
            return Role::Signal;
        if (axis.step == 1 && isWholeUpTo(values, 1e15))
            return Role::RowNumber;
        const bool isAxis = index == m_filled.front() || column.name.empty() || isTimeName(column.name);
        return isAxis && !findUnit(column.unit) ? Role::Time : Role::Signal;
    }

    /// A column of times of day, or columns of hours, minutes and seconds; either may have one of fractions after it.
    [[nodiscard]] std::optional<TableClock> findTimeOfDay() const
    {
        const auto rises = [&](const TableClock& clock) { return risesSteadily(clock.stamps(m_body, headRows, {})); };
        for (size_t k = 0; k < m_filled.size(); ++k) {
            const size_t index = m_filled[k];
            TableClock clock{.isTimeOfDay = true, .unit = findUnit("s")};
            if (m_columns[index].kind == CellKind::TimeOfDay)
                clock.parts = {{index}};
            else if (k + 3 < m_filled.size() && looksLikeHoursMinutesSeconds(index))
                clock.parts = {{index, 3600}, {index + 1, 60}, {index + 2}};
            else
                continue;
            if (TableClock finer = withFractions(clock); finer.parts.size() > clock.parts.size() && rises(finer))
                return finer;
            if (clock.parts.size() == 1 || rises(clock))
                return clock;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool looksLikeHoursMinutesSeconds(size_t first) const
    {
        return isWholeUpTo(head(first), 23) && isWholeUpTo(head(first + 1), 59) &&
               std::ranges::all_of(head(first + 2), [](double seconds) { return seconds >= 0 && seconds < 61; });
    }

    [[nodiscard]] TableClock withFractions(TableClock clock) const
    {
        const size_t next = clock.parts.back().column + 1;
        if (next >= m_filled.back() || m_body.length(next) == 0 || !isWholeUpTo(head(next - 1), 86'400))
            return clock;
        // Its size tells its unit, since no recording ends within its first millisecond.
        // A row number would pass for it, but does not fall back when the second changes.
        const std::vector<double> fractions = head(next);
        const std::vector<double> seconds = head(next - 1);
        for (size_t i = 1; i < std::min(seconds.size(), fractions.size()); ++i) {
            if (seconds[i] != seconds[i - 1] && fractions[i] > fractions[i - 1])
                return clock;
        }
        for (const double perSecond : {1e3, 1e6, 1e9}) {
            if (isWholeUpTo(fractions, perSecond) && roleOf(next) != Role::RowNumber) {
                clock.parts.push_back({next, 1 / perSecond});
                break;
            }
        }
        return clock;
    }

    const TableBody& m_body;
    const TableSpec& m_spec;
    std::string m_statedTimeUnit;
    const std::vector<TableColumn>& m_columns;
    std::vector<size_t> m_filled;
    TableTiming m_timing;
};

} // namespace

std::vector<double> TableClock::stamps(const TableBody& body, size_t mostRows, const Progress& progress) const
{
    const Span span{0, std::min(mostRows, body.length(column()))};
    const Progress each = progress.part(1.0 / static_cast<double>(parts.size()));
    std::vector<double> values = body.read(parts.back().column, span, each);
    for (double& value : values)
        value *= parts.back().weight;
    for (const Part& part : std::span(parts).first(parts.size() - 1)) {
        const std::vector<double> more = body.read(part.column, span, each);
        for (size_t i = 0; i < values.size(); ++i)
            values[i] += part.weight * more[i];
    }
    if (isTimeOfDay && !values.empty())
        unwrapClock(values);
    return values;
}

TableTiming findTiming(const TableBody& body, const TableSpec& spec, const std::string& statedTimeUnit,
                       const Progress& progress)
{
    return ColumnSorter(body, spec, statedTimeUnit).sort(progress);
}

} // namespace modescope
