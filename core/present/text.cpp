#include "present/text.h"

#include "base/error.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

QLocale ungroupedLocale()
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
    return locale;
}

} // namespace

QString translated(const Message& message)
{
    return QString::fromStdString(message.text([](const char* pattern) {
        const bool isDecimalMark = std::string_view(pattern) == ".";
        return (isDecimalMark ? QLocale().decimalPoint() : QCoreApplication::translate("Message", pattern))
            .toStdString();
    }));
}

QStringList allTranslated(const std::vector<Message>& messages)
{
    QStringList texts;
    for (const Message& message : messages)
        texts += translated(message);
    return texts;
}

QString currentFailure()
{
    try {
        throw;
    } catch (const Error& error) {
        return translated(error.message());
    } catch (const std::bad_alloc&) {
        return Text::tr("There is not enough memory for this. Choose a shorter span, or close other programs.");
    } catch (const std::exception& error) {
        return Text::tr("Something went wrong inside Modescope (%1). Please report it.").arg(error.what());
    }
}

QString numberText(double value, int digits)
{
    const double size = std::abs(value);
    if (size >= 1 && size < 1e9)
        digits = std::max(digits, static_cast<int>(std::log10(size + 0.5)) + 1);
    return ungroupedLocale().toString(value, 'g', digits);
}

QString numberText(std::optional<double> value)
{
    return value ? numberText(*value, 10) : QString();
}

QString distanceText(double distance)
{
    return ungroupedLocale().toString(distance, 'f', 3);
}

QString countText(size_t count)
{
    return QString::number(count);
}

QString quantityText(double value, const QString& unit, int digits)
{
    return unit.isEmpty() ? numberText(value, digits) : numberText(value, digits) + ' ' + unit;
}

QString frequencyText(double hz, int digits)
{
    return hz >= 1000 ? quantityText(hz / 1000, "kHz", digits) : quantityText(hz, "Hz", digits);
}

QString withUnit(const QString& name, const QString& unit)
{
    return unit.isEmpty() ? name : Text::tr("%1 (%2)").arg(name, unit);
}

QString listed(QStringList items)
{
    const QString last = items.takeLast();
    return items.isEmpty() ? last : Text::tr("%1 and %2").arg(items.join(Text::tr(", ")), last);
}

QString percentText(double share)
{
    return Text::tr("%1 %").arg(ungroupedLocale().toString(100 * share, 'f', 1));
}

QString imfName(size_t index)
{
    return Text::tr("IMF %1").arg(index + 1);
}

} // namespace modescope
