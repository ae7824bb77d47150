#include "io/bearing_catalogue.h"

#include "base/error.h"
#include "base/units.h"
#include "io/table/cells.h"
#include "io/table/named_table.h"

#include <QFile>
#include <QStandardPaths>

#include <map>

namespace modescope {
namespace {

CatalogueEntry entryOf(const std::string& maker, const std::string& designation, const std::string& source,
                       Bearing bearing)
{
    bearing.name = maker.empty() ? designation : maker + ' ' + designation;
    return {maker, designation, source, std::move(bearing)};
}

enum Column { Maker, Designation, Source, Balls, BallDiameter, PitchDiameter, Angle, Bpfo, Bpfi, Ftf, Bsf };

/// As bareName() leaves them, in the order of Column.
const std::vector<QStringList> columnNames{{"maker", "manufacturer", "brand"},
                                           {"designation", "bearing", "model"},
                                           {"source"},
                                           {"balls", "rollers", "numberofballs"},
                                           {"balldiameter", "rollerdiameter"},
                                           {"pitchdiameter"},
                                           {"contactangle", "angle"},
                                           {"bpfo"},
                                           {"bpfi"},
                                           {"ftf"},
                                           {"bsf", "2bsf", "2xbsf"}};

/// No number of a bearing is large enough to have its digits grouped, so a comma is a decimal mark.
double numberIn(const std::string& cell)
{
    if (const auto value = parseTypedNumber(cell))
        return *value;
    throw Error(Message::tr("\"%1\" is not a number. Fill in either balls, ball diameter, pitch diameter and "
                            "contact angle, or BPFO, BPFI, FTF and BSF.")
                    .arg(cell));
}

std::vector<CatalogueEntry> entriesIn(const std::string& path)
{
    const NamedTable table(path, columnNames, {Designation},
                           Message::tr("Save it as CSV with the columns maker, designation, and either balls, ball "
                                       "diameter, pitch diameter and contact angle, or BPFO, BPFI, FTF and BSF."));
    const double ballUnit = conversionFactor(table.unit(BallDiameter), table.unit(PitchDiameter)).value_or(1.0);
    std::vector<CatalogueEntry> entries;
    table.forEachRow([&](const NamedTable::Row& row) {
        if (row.text(Designation).empty())
            throw Error(Message::tr("The designation is empty. Fill it in, or remove the row."));
        const auto number = [&](Column column) { return numberIn(row.text(column)); };
        entries.push_back(entryOf(
            row.text(Maker), row.text(Designation), row.text(Source),
            row.text(Bpfo).empty()
                ? bearingOf({number(Balls), ballUnit * number(BallDiameter), number(PitchDiameter), number(Angle)})
                : bearingOf(number(Bpfo), number(Bpfi), number(Ftf), number(Bsf))));
    });
    return entries;
}

} // namespace

BearingCatalogue::BearingCatalogue()
{
    const std::string cwru = "Case Western Reserve University Bearing Data Center";
    m_entries = {
        entryOf("LDK", "UER204", "XJTU-SY bearing data set (Wang, Lei, Li and Li, 2020)",
                bearingOf({8, 7.92, 34.55, 0})),
        entryOf("Rexnord", "ER16K", "University of Ottawa bearing data set (Huang and Baddour, 2018)",
                bearingOf({9, 7.94, 38.52, 0})),
        entryOf("Rexnord", "ZA-2115", "IMS bearing data set (Qiu, Lee, Lin and Yu, 2006)",
                bearingOf({16, 0.331, 2.815, 15.17})),
        entryOf("SKF", "6203", cwru, bearingOf({8, 0.2656, 1.122, 0})),
        entryOf("SKF", "6205", cwru, bearingOf({9, 0.3126, 1.537, 0})),
    };
}

void BearingCatalogue::read(const std::string& path)
{
    std::vector<CatalogueEntry> added = entriesIn(path);
    std::map<QString, Bearing> byName;
    std::erase_if(added, [&](const CatalogueEntry& entry) {
        const auto [first, isNew] = byName.emplace(bareName(entry.bearing.name), entry.bearing);
        if (first->second != entry.bearing)
            throw Error(Message::tr("%1 has two different rows for %2. Remove one.").arg(path, entry.bearing.name));
        return !isNew;
    });
    std::erase_if(m_entries,
                  [&](const CatalogueEntry& entry) { return byName.contains(bareName(entry.bearing.name)); });
    std::ranges::move(added, std::back_inserter(m_entries));
}

Bearing BearingCatalogue::find(std::string_view name) const
{
    const QString key = bareName(name);
    std::vector<const CatalogueEntry*> found;
    std::vector<std::string> alike;
    for (const CatalogueEntry& entry : m_entries) {
        if (bareName(entry.bearing.name) == key)
            return entry.bearing;
        const QString designation = bareName(entry.designation);
        if (designation == key)
            found.push_back(&entry);
        if (key.contains(designation) && alike.size() < 10)
            alike.push_back(entry.bearing.name);
    }
    if (found.size() == 1)
        return found.front()->bearing;
    if (!found.empty())
        throw Error(Message::tr("Several makers have a bearing \"%1\". Choose from: %2.").arg(name, joined(alike)));
    const Message remedy =
        Message::tr("Give its geometry or its four multiples, or add it to %1.").arg(ownCataloguePath());
    throw Error(alike.empty()
                    ? Message::tr("The catalogue has no bearing \"%1\". %2").arg(name, remedy)
                    : Message::tr("The catalogue has no bearing \"%1\", only %2. %3").arg(name, joined(alike), remedy));
}

std::string ownCataloguePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toStdString() +
           "/modescope/bearings.csv";
}

BearingCatalogue usualCatalogue()
{
    BearingCatalogue catalogue;
    if (const std::string path = ownCataloguePath(); QFile::exists(QString::fromStdString(path)))
        catalogue.read(path);
    return catalogue;
}

} // namespace modescope
