#include "io/table/columns.h"

#include "base/error.h"
#include "base/units.h"
#include "io/time_axis.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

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
    ColumnSorter(const TableBody& body, const TableSpec& spec)
        : m_body(body), m_spec(spec), m_columns(body.layout().columns)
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
            throw Error(Message::tr("%1 has only %2 columns. Choose one of them as the time column.")
                            .arg(m_body.path(), m_columns.size()));
        }
        if (m_filled.size() < 2 || m_spec.timeColumn == 0U)
            return m_timing;
        if (!m_spec.timeColumn)
            refuseSpectrum();

        const std::vector<ClockPart> clock = findClock();
        for (const ClockPart& part : clock)
            m_timing.isAxis[part.column] = true;
        std::optional<size_t> time, rowNumber;
        for (const size_t index : m_filled) {
            const Role role = m_timing.isAxis[index] ? Role::Signal : roleOf(index);
            m_timing.isAxis[index] =
                m_timing.isAxis[index] || role != Role::Signal || m_columns[index].kind == CellKind::TimeOfDay;
            if (role == Role::Time && (!time || (!statedUnit(*time) && statedUnit(index))))
                time = index;
            if (role == Role::RowNumber && !rowNumber)
                rowNumber = index;
        }
        if (m_spec.timeColumn) {
            time = *m_spec.timeColumn - 1;
            m_timing.isAxis[*time] = true;
        }

        if (time && m_columns[*time].kind != CellKind::TimeOfDay)
            useTimeColumn(*time, progress);
        if (!m_timing.rateHz && !clock.empty())
            useClock(clock, progress);
        if (m_timing.timeColumn == 0 && rowNumber)
            m_timing.gaps = analyseTimeStamps(whole(*rowNumber, progress)).gaps;
        return m_timing;
    }

private:
    struct ClockPart {
        size_t column;
        double seconds;
    };

    [[nodiscard]] std::vector<double> head(size_t column) const
    {
        return m_body.read(column, {0, std::min<size_t>(m_body.length(column), 16'384)});
    }

    [[nodiscard]] std::vector<double> whole(size_t column, const Progress& progress) const
    {
        return m_body.read(column, {0, m_body.length(column)}, progress);
    }

    void refuseSpectrum() const
    {
        static const QRegularExpression frequency(QStringLiteral("^(f|hz|cpm|orders?)$|^freq|频率"));
        for (const size_t index : {m_filled[0], m_filled[1]}) {
            const TableColumn& column = m_columns[index];
            if (isTimeName(column.name) && column.name != "x" && column.name != "X")
                return;
            if ((matches(column.name, frequency) || unitOf(column.unit, Quantity::Frequency)) &&
                risesSteadily(head(index))) {
                throw Error(Message::tr("%1 holds a spectrum, not a time signal: column %2 is a frequency axis. "
                                        "Export the recording's waveform.")
                                .arg(m_body.path(), index + 1));
            }
        }
    }

    [[nodiscard]] std::optional<Unit> statedUnit(size_t index) const
    {
        for (const std::string& spelling : {m_spec.timeUnit, m_columns[index].unit, m_columns[index].name}) {
            if (const auto unit = unitOf(spelling, Quantity::Time))
                return unit;
        }
        return std::nullopt;
    }

    [[nodiscard]] Role roleOf(size_t index) const
    {
        static const QRegularExpression counter(QStringLiteral(
            R"(^(#|n|nr|no|num|number|i|id|idx|index|row|line|point|points|seq|sequence|count|counter|scan|samples?|序号)\b|^sample_|^unnamed)"));
        const TableColumn& column = m_columns[index];
        const std::vector<double> values = head(index);
        if (column.kind != CellKind::Number || !risesSteadily(values))
            return Role::Signal;
        if (unitOf(column.unit, Quantity::Time) || (isTimeName(column.name) && column.name.size() > 1))
            return Role::Time;
        // Without a telling name, it takes even steps as well: a temperature may rise too.
        const TimeAxis axis = analyseTimeStamps(values);
        const auto [low, high] = std::ranges::minmax(values);
        const bool isEven = axis.step > 0 && axis.gaps.size() <= values.size() / 20 && values.size() >= 4 &&
                            axis.uncertainty < 0.01 && high - low >= 3 * axis.step;
        if (!isEven || !column.unit.empty())
            return Role::Signal;
        const bool counts = axis.step == 1 && isWholeUpTo(values, 1e15);
        if (counts && (column.name.empty() || index == m_filled.front() || matches(column.name, counter)))
            return Role::RowNumber;
        const bool isUnnamed = column.name.empty() || parseNumber(column.name, '.');
        return isUnnamed || isTimeName(column.name) ? Role::Time : Role::Signal;
    }

    /// A column of times of day, or columns of hours, minutes and seconds; either may have one of fractions after it.
    [[nodiscard]] std::vector<ClockPart> findClock() const
    {
        std::vector<ClockPart> parts;
        for (size_t k = 0; k < m_filled.size() && parts.empty(); ++k) {
            const size_t index = m_filled[k];
            if (m_columns[index].kind == CellKind::TimeOfDay) {
                parts = {{index, 1}};
            } else if (k + 3 < m_filled.size() && isWholeUpTo(head(index), 23) && isWholeUpTo(head(index + 1), 59)) {
                parts = {{index, 3600}, {index + 1, 60}, {index + 2, 1}};
                const std::vector<double> seconds = head(index + 2);
                if (!std::ranges::all_of(seconds, [](double s) { return s >= 0 && s < 61; }))
                    parts.clear();
            }
            if (parts.empty())
                continue;
            if (auto finer = withFractions(parts);
                finer.size() > parts.size() && risesSteadily(clockSeconds(finer, 16'384, {})))
                return finer;
            if (parts.size() > 1 && !risesSteadily(clockSeconds(parts, 16'384, {})))
                parts.clear();
        }
        return parts;
    }

    [[nodiscard]] std::vector<ClockPart> withFractions(std::vector<ClockPart> parts) const
    {
        const size_t next = parts.back().column + 1;
        if (next >= m_filled.back() || m_body.length(next) == 0 || !isWholeUpTo(head(next - 1), 86'400))
            return parts;
        const std::vector<double> fractions = head(next);
        // Its size tells its unit, since no recording ends within its first millisecond.
        for (const double perSecond : {1e3, 1e6, 1e9}) {
            if (isWholeUpTo(fractions, perSecond)) {
                parts.push_back({next, 1 / perSecond});
                break;
            }
        }
        return parts;
    }

    [[nodiscard]] std::vector<double> clockSeconds(const std::vector<ClockPart>& parts, size_t mostRows,
                                                   const Progress& progress) const
    {
        std::vector<double> seconds(std::min(mostRows, m_body.length(parts.front().column)));
        for (const ClockPart& part : parts) {
            const auto values =
                m_body.read(part.column, {0, seconds.size()}, progress.part(1.0 / static_cast<double>(parts.size())));
            for (size_t i = 0; i < seconds.size(); ++i)
                seconds[i] += part.seconds * values[i];
        }
        unwrapClock(seconds);
        return seconds;
    }

    void useClock(const std::vector<ClockPart>& parts, const Progress& progress)
    {
        TimeAxis axis = analyseTimeStamps(clockSeconds(parts, mostSamples, progress));
        if (axis.step == 0)
            return;
        m_timing.timeColumn = parts.front().column + 1;
        m_timing.timeUnit = "s";
        m_timing.rateHz = axis.rateHz(1.0);
        m_timing.gaps = std::move(axis.gaps);
    }

    void useTimeColumn(size_t index, const Progress& progress)
    {
        const std::vector<double> stamps = whole(index, progress);
        TimeAxis axis = analyseTimeStamps(stamps);
        m_timing.timeColumn = index + 1;
        m_timing.gaps = std::move(axis.gaps);
        std::optional<Unit> unit = statedUnit(index);
        if (!unit && axis.step > 0) {
            const auto seconds = evidentTimeUnit(stamps.front(), axis.step);
            for (const char* symbol : {"s", "ms", "µs", "ns"}) {
                if (const auto candidate = findUnit(symbol); candidate && candidate->inSi == seconds)
                    unit = candidate;
            }
        }
        if (unit) {
            m_timing.timeUnit = unit->symbol;
            m_timing.rateHz = axis.rateHz(unit->inSi);
        } else if (axis.step > 0) {
            m_timing.notes.push_back(Message::tr("%1: the time in column %2 has no unit, and its step of %3 could be "
                                                 "seconds or milliseconds.")
                                         .arg(m_body.path(), index + 1, plainNumber(axis.step, 4)));
        }
    }

    const TableBody& m_body;
    const TableSpec& m_spec;
    const std::vector<TableColumn>& m_columns;
    std::vector<size_t> m_filled;
    TableTiming m_timing;
};

} // namespace

TableTiming findTiming(const TableBody& body, const TableSpec& spec, const Progress& progress)
{
    return ColumnSorter(body, spec).sort(progress);
}

} // namespace modescope
