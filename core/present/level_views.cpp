#include "present/level_views.h"

#include "present/text.h"

namespace modescope {
namespace {

QString meaning(Zone zone)
{
    switch (zone) {
    case Zone::A: return Text::tr("as in a new machine");
    case Zone::B: return Text::tr("acceptable for long-term running");
    case Zone::C: return Text::tr("too high for long-term running");
    case Zone::D: return Text::tr("high enough to cause damage");
    }
    return {};
}

QString limitsName(Zoning zoning)
{
    const QString label = translated(levelParameters().front().choices[static_cast<size_t>(zoning)].label);
    return zoning == Zoning::Own ? label : "ISO 20816-3, " + label;
}

} // namespace

QString zoneName(Zone zone)
{
    return QChar('A' + static_cast<int>(zone));
}

QString actionInZone(Zone zone)
{
    if (zone == Zone::D)
        return Text::tr("The overall level can cause damage: lower it, or stop the machine as soon as that is safe.");
    return zone == Zone::C
               ? Text::tr("The overall level is too high for long-term running: find its cause, and plan the repair.")
               : QString();
}

QList<QStringList> levelRows(const Levels& levels)
{
    const QString unit = QString::fromStdString(levels.signal.unit);
    QList<QStringList> rows{{Text::tr("Level"), Text::tr("Value")},
                            {Text::tr("RMS"), quantityText(levels.rms, unit)},
                            {Text::tr("Peak"), quantityText(levels.peak, unit)},
                            {Text::tr("Peak to peak"), quantityText(levels.peakToPeak, unit)},
                            {Text::tr("Crest factor"), numberText(levels.crestFactor)},
                            {Text::tr("Kurtosis"), numberText(levels.kurtosis)}};
    if (const auto& velocity = levels.velocity) {
        rows += {Text::tr("Velocity RMS, %1 to %2 Hz")
                     .arg(numberText(velocity->band.lowHz), numberText(velocity->band.highHz)),
                 quantityText(velocity->rmsMmPerSecond, "mm/s")};
    }
    return rows;
}

QString zoneSentence(const Levels& levels)
{
    if (!levels.zone)
        return (QStringList{Text::tr("No zone.")} + allTranslated(levels.whyNoZone)).join(' ');
    const auto [b, c, d] = *zoneLimits(levels.settings);
    QString text = Text::tr("Zone %1: %2 (%3: B above %4, C above %5, D above %6 mm/s RMS).")
                       .arg(zoneName(*levels.zone), meaning(*levels.zone), limitsName(levels.settings.zoning),
                            numberText(b, 6), numberText(c, 6), numberText(d, 6));
    if (!levels.signal.conditions.shaftRpm)
        text += ' ' + Text::tr("This holds from 600 rpm up. For a slower machine, give the shaft speed.");
    return text;
}

} // namespace modescope
