#include "io/table/preamble.h"

#include "base/units.h"
#include "io/recording.h"
#include "io/time_axis.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <map>

#include <algorithm>

namespace modescope {
namespace {

QRegularExpression caseless(const QString& pattern)
{
    // Compiling one takes longer than reading a short file.
    thread_local std::map<QString, QRegularExpression> compiled;
    return compiled.try_emplace(pattern, pattern, QRegularExpression::CaseInsensitiveOption).first->second;
}

// "rate" alone is left out: in some files it is the shaft's.
const char* const rateKeys =
    R"((?:sampl(?:e|es|ing)|samp|data|scan|acquisition|acq)[ _.-]*(?:rate|freq(?:uency)?)|)"
    R"(samples[ _]per[ _]sec(?:ond)?|f_?s|f_?samp(?:le)?|sr|srate|odr|abtast(?:rate|frequenz)|采样(?:率|频率))";
const char* const stepKeys =
    R"(sampl(?:e|ing)[ _.-]*(?:interval|period)|time[ _.-]*(?:step|interval|increment)|)"
    R"((?:[xt][ _]?)?increment|[xt]_?inc|delta[ _]?[xt]|dt|t_?s|tinterval|abtast(?:intervall|zeit)|采样间隔)";

/// Reads "25,600" and "25600,5" alike.
std::optional<double> settingNumber(QString text, char decimalMark)
{
    static const QRegularExpression grouped(QStringLiteral(R"(^[1-9]\d{0,2}([.,' ]\d{3})+$)"));
    if (grouped.match(text).hasMatch() && !text.contains(QChar::fromLatin1(decimalMark)))
        text.removeIf([](QChar c) { return !c.isDigit(); });
    return parseNumber(text.replace(',', '.').toStdString(), '.');
}

/// Adds a line "key: value" for each key that has a number in the cell below it.
QStringList withSettingsFromBelow(const std::vector<std::string>& lines, Dialect dialect)
{
    QStringList settings;
    for (size_t line = 0; line < lines.size(); ++line) {
        settings += QString::fromStdString(lines[line]).left(2000);
        const auto keys = splitCells(lines[line], dialect);
        const auto values = line + 1 < lines.size() ? splitCells(lines[line + 1], dialect) : decltype(keys)();
        const auto isNumber = [&](std::string_view cell) { return parseNumber(cell, dialect.decimalMark).has_value(); };
        if (dialect.separator == ' ' || keys.size() < 2 || std::ranges::any_of(keys, isNumber))
            continue;
        for (size_t index = 0; index < std::min(keys.size(), values.size()); ++index) {
            if (isNumber(values[index]))
                settings += QString::fromStdString(cellText(keys[index]) + ": " + cellText(values[index]));
        }
    }
    return settings;
}

/// The one value that all the lines with a fitting key agree on. `meaning` may reject a line.
template <typename Meaning>
std::optional<double> agreedSetting(const QStringList& lines, const QString& keys, Dialect dialect, Meaning meaning)
{
    // Where a comma separates cells, it groups digits only if a unit follows.
    const QString marks = dialect.separator == ',' ? "." : ".,";
    const QRegularExpression pattern =
        caseless(R"((?<![a-z])()" + keys +
                 R"()(?![a-z])[\s_]*(?:[\[(]([^\])]*)[\])]|(?:in\s+)?(k?hz|[mµu]?s)\b)?[\s:：=,;|"]*)" +
                 R"((\d{1,3}(?:[,' ]\d{3})+(?=\s*(?:hz|s/s|sps))|\d+(?:[)" + marks +
                 R"(]\d+)?(?:e[+-]?\d+)?)[\s,;"]*[\[(]?([a-zµμ/]*))");
    std::optional<double> agreed;
    for (const QString& line : lines) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
            const QString stated = match.captured(2) + match.captured(3);
            const auto number = settingNumber(match.captured(4), dialect.decimalMark);
            const auto value = number ? meaning(match.captured(1).toStdString(), *number,
                                                (stated.isEmpty() ? match.captured(5) : stated).toStdString())
                                      : std::nullopt;
            if (value && agreed && !isSameRate(*value, *agreed))
                return std::nullopt;
            agreed = agreed ? agreed : value;
        }
    }
    return agreed;
}

/// The known unit that a setting names in all of its cells.
std::string statedUnit(const QStringList& lines, bool ofTime)
{
    static const QRegularExpression pattern = caseless(
        R"((?:^[\s#%"]*|(?:vertical|horizontal|\b[vh]|x|y|time|engineering|signal)[ _-]*)(?:units?|einheit|单位)[\s:：=,;|"]+([^,;|"\t]+)(?:[\s,;|"]+\1)*[\s,;|"]*$)");
    for (const QString& line : lines) {
        const auto unit = findUnit(pattern.match(line).captured(1).toStdString());
        if (unit && (unit->quantity == Quantity::Time) == ofTime)
            return std::string(unit->symbol);
    }
    return {};
}

QDate dateOf(const QRegularExpressionMatch& match)
{
    const auto number = [&](int group) { return match.captured(group).toInt(); };
    if (match.hasCaptured(1))
        return {number(1), number(2), number(3)};
    if (match.hasCaptured(8))
        return QLocale::c().toDate(match.captured(8) + match.captured(9) + match.captured(10), "dMMMyyyy");
    const QDate dayFirst(number(7), number(6), number(4));
    const QDate monthFirst(number(7), number(4), number(6));
    if (match.captured(5) == "." || dayFirst == monthFirst || !monthFirst.isValid())
        return dayFirst;
    return dayFirst.isValid() ? QDate() : monthFirst;
}

} // namespace

std::optional<double> statedRate(std::string_view key, double value, std::string_view unit)
{
    static const QRegularExpression rateKey = caseless(QString("(?:^|_)(?:%1)(?:_?(k?hz))?$").arg(rateKeys));
    static const QRegularExpression stepKey = caseless(QString("^(?:%1)(?:_([mun]?s))?$").arg(stepKeys));
    static const QRegularExpression perSecond = caseless("^([km]?)(?:hz|sa?/s|sps|samples/s(?:ec)?)$");
    if (!(value > 0))
        return std::nullopt;
    if (const auto rate = rateKey.match(QString::fromUtf8(key)); rate.hasMatch()) {
        const auto stated = perSecond.match(rate.hasCaptured(1) ? rate.captured(1) : QString::fromUtf8(unit));
        if (stated.hasMatch()) {
            const QString prefix = stated.captured(1).toLower();
            return value * (prefix == "k" ? 1e3 : 1.0) * (prefix == "m" ? 1e6 : 1.0);
        }
        // A bare 25.6 is more likely kHz than Hz, but that is a guess.
        if (!findUnit(unit))
            return value >= 100 ? std::optional(value) : std::nullopt;
    }
    const auto step = stepKey.match(QString::fromUtf8(key));
    if (!step.hasMatch() && !rateKey.match(QString::fromUtf8(key)).hasMatch())
        return std::nullopt;
    const auto known = findUnit(step.hasCaptured(1) ? step.captured(1).toStdString() : std::string(unit));
    const auto seconds = known && known->quantity == Quantity::Time ? known->inSi : evidentTimeUnit(0.0, value);
    return seconds ? TimeAxis{.step = value}.rateHz(*seconds) : std::nullopt;
}

std::string isoDateIn(std::string_view text)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"((?<!\d)(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)([-/.])(\d\d?)\5(\d{4})|(\d\d?)[- ]([A-Za-z]{3})[- ](\d{4}))(?!\d))"));
    const QString line = QString::fromUtf8(text);
    const auto match = pattern.match(line);
    const QDate date = match.hasMatch() ? dateOf(match) : QDate();
    if (!date.isValid())
        return {};
    QString iso = date.toString(Qt::ISODate);
    const auto seconds = parseTimeOfDay(line.mid(match.capturedEnd()).toStdString());
    if (seconds && *seconds < 86'400)
        iso += 'T' + QTime::fromMSecsSinceStartOfDay(1000 * static_cast<int>(*seconds)).toString(Qt::ISODate);
    return iso.toStdString();
}

Preamble readPreamble(const std::vector<std::string>& lines, Dialect dialect)
{
    if (lines.empty())
        return {};
    const QStringList settings = withSettingsFromBelow(lines, dialect);
    Preamble preamble;
    preamble.rateHz = agreedSetting(settings, QString(rateKeys) + '|' + stepKeys, dialect, statedRate);
    preamble.shaftRpm = agreedSetting(settings, "rpm|speed|drehzahl|转速", dialect,
                                      [](const std::string& key, double value, const std::string& unit) {
                                          const bool inRpm = unitSymbol(key) == "rpm" || unitSymbol(unit) == "rpm";
                                          return inRpm && value > 0 ? std::optional(value) : std::nullopt;
                                      });
    preamble.samples =
        agreedSetting(settings, R"(record length|(?:num(?:ber)?|no)\.?[ _](?:of[ _])?(?:samples|points))", dialect,
                      [](const std::string&, double value, const std::string&) { return std::optional(value); });
    preamble.unit = statedUnit(settings, false);
    preamble.timeUnit = statedUnit(settings, true);
    static const QRegularExpression dateKey = caseless("date|datum|time|zeit|start|recorded|日期|时间");
    for (const QString& line : settings) {
        if (preamble.date.empty() && dateKey.match(line).hasMatch())
            preamble.date = isoDateIn(line.toStdString());
    }
    return preamble;
}

} // namespace modescope
