#include "io/time_axis.h"

#include "base/samples.h"
#include "dsp/statistics.h"
#include "io/table/cells.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace modescope {
namespace {

/// The finite values of `of(i)` at up to a thousand places spread over 0 to `count`.
template <typename Function>
std::vector<double> sampled(size_t count, Function of)
{
    std::vector<double> values;
    // An odd stride, lest it keep time with batches of a round size.
    for (size_t i = 0; i < count; i += (count / 1000) | 1) {
        if (const double value = of(i); std::isfinite(value))
            values.push_back(value);
    }
    return values;
}

/// The largest power of ten that all the stamps are multiples of. It grows along a column of six significant digits.
double decimalResolution(std::span<const double> stamps, double step)
{
    const auto coarsest = static_cast<int>(std::ceil(std::log10(step))) + 6;
    for (int exponent = coarsest; exponent > coarsest - 9; --exponent) {
        const double unit = std::pow(10.0, exponent);
        const auto isMultiple = [&](double stamp) {
            return std::abs(std::remainder(stamp, unit)) <= 1e-4 * std::min(unit, step) + 4e-16 * std::abs(stamp);
        };
        if (std::ranges::all_of(stamps, isMultiple))
            return unit;
    }
    return 0.0;
}

class Stamps {
public:
    explicit Stamps(std::span<const double> stamps) : m_stamps(stamps)
    {
        size_t repeats = 0;
        for (size_t i = 1; i < stamps.size(); ++i)
            repeats += stamps[i] == stamps[i - 1] ? 1 : 0;
        // A clock slower than the sampling, or a logger that stamps whole batches, repeats each stamp.
        if (repeats > stamps.size() / 4)
            measureTicks();
        else
            measureSteps();
    }

    [[nodiscard]] bool advance() const { return m_step > 0 && std::isfinite(m_step); }

    [[nodiscard]] std::vector<size_t> gaps() const
    {
        std::vector<size_t> found;
        size_t checked = 0;
        for (size_t i = 1; i < m_stamps.size(); ++i) {
            if (jumpsAt(i)) {
                found.push_back(i);
                checked = i;
            } else if (i - checked == paceWindow) {
                if (changesPace(checked, i))
                    found.push_back(checked + 1);
                checked = i;
            }
        }
        return found;
    }

    /// One least-squares slope through all stretches between the gaps.
    void fit(TimeAxis& axis) const
    {
        double spread = 0.0, covariance = 0.0, squares = 0.0, points = 0.0;
        for (size_t run = 0; run <= axis.gaps.size(); ++run) {
            const size_t first = run == 0 ? 0 : axis.gaps[run - 1];
            const size_t end = run == axis.gaps.size() ? m_stamps.size() : axis.gaps[run];
            double n = 0.0, sx = 0.0, sy = 0.0, sxx = 0.0, sxy = 0.0, syy = 0.0;
            for (size_t i = first; i < end; ++i) {
                const auto x = static_cast<double>(i - first);
                if (m_tick > 0 && (i == first || m_stamps[i] == m_stamps[i - 1]))
                    continue;
                // A rounded stamp changes halfway between two values, whatever their distance.
                const double y = m_tick > 0 ? std::midpoint(lag(first, i - 1), lag(first, i)) : lag(first, i);
                if (!std::isfinite(y))
                    continue;
                n += 1;
                sx += x;
                sy += y;
                sxx += x * x;
                sxy += x * y;
                syy += y * y;
            }
            if (n > 1) {
                spread += sxx - sx * sx / n;
                covariance += sxy - sx * sy / n;
                squares += syy - sy * sy / n;
                points += n;
            }
        }
        const double correction = spread > 0 ? covariance / spread : 0.0;
        axis.step = m_step * (1 + correction);
        if (points > 2)
            axis.uncertainty = std::sqrt(std::max(0.0, squares - correction * covariance) / (points - 2) / spread);
    }

private:
    static constexpr size_t paceWindow = 512;
    static constexpr size_t neighbours = 9;

    void measureSteps()
    {
        const size_t stride = std::clamp<size_t>(m_stamps.size() / 8, 1, 256);
        const auto steps = sampled(m_stamps.size() - stride, [&](size_t i) {
            return (m_stamps[i + stride] - m_stamps[i]) / static_cast<double>(stride);
        });
        m_step = steps.empty() ? 0.0 : median(steps);
    }

    void measureTicks()
    {
        std::vector<size_t> ticks;
        for (size_t i = 1; i < m_stamps.size(); ++i) {
            if (m_stamps[i] > m_stamps[i - 1])
                ticks.push_back(i);
        }
        if (ticks.size() < 2)
            return;
        const size_t stride = std::clamp<size_t>(ticks.size() / 8, 1, 64);
        const auto steps = sampled(ticks.size() - stride, [&](size_t k) {
            return (m_stamps[ticks[k + stride]] - m_stamps[ticks[k]]) /
                   static_cast<double>(ticks[k + stride] - ticks[k]);
        });
        const auto sizes = sampled(ticks.size(), [&](size_t k) { return m_stamps[ticks[k]] - m_stamps[ticks[k] - 1]; });
        if (!steps.empty() && !sizes.empty()) {
            m_step = median(steps);
            m_tick = median(sizes);
        }
    }

    /// By how many steps the stamps fall behind an even clock on the way from one sample to another.
    [[nodiscard]] double lag(size_t from, size_t to) const
    {
        return (m_stamps[to] - m_stamps[from]) / m_step - (static_cast<double>(to) - static_cast<double>(from));
    }

    [[nodiscard]] Span around(size_t i) const
    {
        const size_t first = i - std::min(i, neighbours);
        return {first, std::min(m_stamps.size(), i + neighbours) - first};
    }

    /// In steps: the most that rounding alone can shift a stamp near sample i.
    [[nodiscard]] double rounding(size_t i) const
    {
        const Span near = around(i);
        return std::max(1.5 * m_tick, decimalResolution(m_stamps.subspan(i, near.end() - i), m_step)) / m_step;
    }

    [[nodiscard]] bool jumpsAt(size_t i) const
    {
        const double jump = lag(i - 1, i);
        if (!std::isfinite(jump))
            return true;
        if (std::abs(jump) <= std::max(0.5, 1.5 * m_tick / m_step) || std::abs(jump) < 0.999 * rounding(i))
            return false;
        // A late stamp is followed by punctual ones. After a gap, all are late.
        const auto medianLag = [&](size_t first, size_t end) {
            const auto lags = sampled(end - first, [&](size_t k) { return lag(i, first + k); });
            return lags.empty() ? 0.0 : median(lags);
        };
        const Span near = around(i);
        const double shift = medianLag(i, near.end()) - medianLag(near.start, i);
        return std::abs(shift) > 0.7 && shift / jump > 0.3;
    }

    [[nodiscard]] bool changesPace(size_t from, size_t to) const
    {
        const double drift = std::abs(lag(from, to));
        constexpr double allowed = 0.02 * paceWindow;
        return drift > allowed && drift > allowed + rounding(to);
    }

    std::span<const double> m_stamps;
    double m_step = 0.0;
    double m_tick = 0.0; ///< How far the stamps move at a time, if they repeat.
};

} // namespace

std::optional<double> TimeAxis::rateHz(double secondsPerUnit) const
{
    const double measured = 1 / (step * secondsPerUnit);
    if (!(measured > 0 && std::isfinite(measured)))
        return std::nullopt;
    const double tolerance = measured * std::clamp(4 * uncertainty, 1e-10, 1e-3);
    for (int digits = 1; digits < 15; ++digits) {
        const double rounded = QByteArray::number(measured, 'g', digits).toDouble();
        if (std::abs(rounded - measured) <= tolerance)
            return rounded;
    }
    return measured;
}

TimeAxis printedIncrement(std::string_view text, char decimalMark)
{
    std::string digits(text.substr(0, text.find_first_of("eEdD")));
    std::erase_if(digits, std::not_fn(isDigit));
    const double lastDigits = parseNumber(digits, '.').value_or(0.0);
    // A little over half a unit of the last digit, as the four standard errors that rateHz() allows.
    return {.step = parseNumber(text, decimalMark).value_or(0.0),
            .uncertainty = lastDigits > 0 ? 0.55 / lastDigits / 4 : 0.0};
}

TimeAxis analyseTimeStamps(std::span<const double> stamps)
{
    if (stamps.size() < 2)
        return {};
    const Stamps analysis(stamps);
    if (!analysis.advance())
        return {};
    TimeAxis axis{.gaps = analysis.gaps()};
    analysis.fit(axis);
    // A few coarse stamps would give a wrong rate. With gaps it need not be exact: it is then the one to resample at.
    constexpr double mostUncertainty = 1e-3;
    return axis.uncertainty <= mostUncertainty || !axis.gaps.empty() ? axis : TimeAxis();
}

std::optional<double> evidentTimeUnit(double firstStamp, double step)
{
    // Counted from 1970, the years 2001 to 2065 have a different number of digits in each unit.
    for (const double unit : {1.0, 1e-3, 1e-6, 1e-9}) {
        if (firstStamp * unit >= 1e9 && firstStamp * unit < 3e9)
            return unit;
    }
    // Spreadsheets count days from 1900, and MATLAB from the year 0.
    const bool mayBeDays =
        (firstStamp > 30'000 && firstStamp < 60'000) || (firstStamp > 720'000 && firstStamp < 760'000);
    return !mayBeDays && step >= 1e-6 && step < 0.005 ? std::optional(1.0) : std::nullopt;
}

Message unknownTimeUnit(const std::string& path, const Message& where, double step)
{
    return Message::tr(
               "%1: the time in %2 has no unit, and its step of %3 could be seconds or milliseconds or even days. "
               "Choose the time unit, or give the rate.")
        .arg(path, where, plainNumber(step, 4));
}

bool risesSteadily(std::span<const double> values)
{
    if (values.size() < 2)
        return false;
    // Over several samples, so that jitter and repeated stamps do not count against them.
    const size_t stride = std::clamp<size_t>(values.size() / 32, 1, 8);
    size_t rises = 0, falls = 0;
    for (size_t i = stride; i < values.size(); i += stride) {
        rises += values[i] > values[i - stride] ? 1 : 0;
        falls += values[i] < values[i - stride] ? 1 : 0;
    }
    return rises > 20 * falls;
}

bool isTimeName(std::string_view name)
{
    static const QRegularExpression pattern(
        QStringLiteral(
            R"(^(t|ts|tt|tout|x|x[ _-]?(value|axis)s?|(milli|micro|nano)?s(ec(ond)?s?)?|ms|us|µs|millis|micros)$|^t[ _/]|)"
            "time|zeit|temps|tiempo|tempo|tijd|stamp|elapsed|clock|时间|時間|время"),
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QString::fromUtf8(name)).hasMatch();
}

} // namespace modescope
