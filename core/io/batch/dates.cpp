#include "io/batch/dates.h"

#include "io/files.h"
#include "io/table/preamble.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>

namespace modescope {

const Parameters<DateSettings>& dateParameters()
{
    static const Parameters<DateSettings> parameters{
        {.key = "dates",
         .label = Message::tr("Dates from"),
         .help = Message::tr("Where each recording's date is taken from. By default from the file's contents, or else "
                             "from its name. The time when a file was modified changes when it is copied, so it "
                             "counts only if you choose it."),
         .field = Field<DateSettings>::of<&DateSettings::source>(),
         .choices = {{dateSourceKeys[0], Message::tr("Contents or name")},
                     {dateSourceKeys[1], Message::tr("Contents")},
                     {dateSourceKeys[2], Message::tr("File's name")},
                     {dateSourceKeys[3], Message::tr("Folder's name")},
                     {dateSourceKeys[4], Message::tr("Time modified")},
                     {dateSourceKeys[5], Message::tr("Nowhere")}}}};
    return parameters;
}

std::string isoDateInName(const std::string& name)
{
    // A time needs both hour and minute, and no unit, so "_01" and "_1500rpm" are none. Only recent years, so that few
    // serial numbers pass for a date.
    static const QRegularExpression yearFirst(QStringLiteral(
        R"((?<!\d)(199\d|20[0-6]\d)([-_.]?)(\d\d)\2(\d\d))"
        R"((?:(?:[-_.T ]|__|\sat\s)?(\d\d)([-_.:h]?)(\d\d)(?:(?:\6|m)(\d\d))?(?! ?(?i:rpm|k?hz)))?(?!\d))"));
    for (const QRegularExpressionMatch& match : yearFirst.globalMatch(QString::fromStdString(name))) {
        const auto number = [&](int group) { return match.captured(group).toInt(); };
        const QDate date(number(1), number(3), number(4));
        const QTime time = match.hasCaptured(5) ? QTime(number(5), number(7), number(8)) : QTime();
        if (date.isValid())
            return (date.toString(Qt::ISODate) + (time.isValid() ? 'T' + time.toString(Qt::ISODate) : QString()))
                .toStdString();
    }
    return isoDateIn(name);
}

RecordingDate dateOf(const std::string& path, const std::string& stated, DateSource source)
{
    const QFileInfo file = infoOf(path);
    const std::string named = isoDateInName(file.fileName().toStdString());
    if (source == DateSource::Automatic) // the name may add the time to the stated day
        source = named.size() > stated.size() && named.starts_with(stated) ? DateSource::Name : DateSource::Contents;
    std::string iso;
    switch (source) {
    case DateSource::Contents: iso = stated; break;
    case DateSource::Name: iso = named; break;
    case DateSource::Folder: iso = isoDateInName(file.absoluteDir().dirName().toStdString()); break;
    case DateSource::Modified:
        iso = file.lastModified(QTimeZone::UTC).toString("yyyy-MM-ddTHH:mm:ss").toStdString();
        break;
    default: break;
    }
    return {iso, iso.empty() ? DateSource::None : source};
}

double secondsOf(const std::string& isoDate)
{
    const QString text = QString::fromStdString(isoDate).replace(' ', 'T');
    const QDateTime moment = QDateTime::fromString(text + (text.contains('T') ? "Z" : "T00:00Z"), Qt::ISODate);
    return moment.isValid() ? static_cast<double>(moment.toSecsSinceEpoch()) : std::nan("");
}

} // namespace modescope
