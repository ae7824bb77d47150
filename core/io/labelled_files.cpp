#include "io/labelled_files.h"

#include "base/parameter.h"
#include "io/counting_order.h"
#include "io/files.h"
#include "io/library/contents.h"
#include "io/open_recording.h"
#include "io/table/cells.h"
#include "io/table/named_table.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace modescope {
namespace {

QStringList recordingsUnder(const QString& folder)
{
    QStringList patterns, paths;
    for (const std::string& ending : recordingEndings())
        patterns += "*." + QString::fromStdString(ending);
    for (QDirIterator file(folder, patterns, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        paths += file.next();
    return inCountingOrder(paths);
}

std::vector<LabelledFile> filesByFolder(const QDir& root)
{
    std::vector<LabelledFile> files;
    for (const QString& name : inCountingOrder(root.entryList(QDir::Dirs | QDir::NoDotAndDotDot))) {
        for (const QString& path : recordingsUnder(root.filePath(name)))
            files.push_back({path.toStdString(), name.toStdString()});
    }
    return files;
}

enum Column { File, Label, Role, Rpm };

LabelledFile fileIn(const NamedTable::Row& row, const QDir& folder, bool hasRole)
{
    if (row.text(File).empty() || row.text(Label).empty())
        throw Error(Message::tr("The file or the label is missing. Give both."));
    const QString path = folder.filePath(QString::fromStdString(row.text(File)).replace('\\', '/'));
    if (!QFileInfo(path).isFile())
        throw Error(Message::tr("%1 does not exist. Paths count from the list's folder.").arg(path.toStdString()));
    const QString role = bareName(row.text(Role));
    if (hasRole && role != "reference" && role != "test")
        throw Error(unknownChoice("role", row.text(Role), {"reference", "test"}));
    return {QDir::cleanPath(path).toStdString(), checkedLabel(row.text(Label)), role != "test", role != "reference",
            speedIn(row.text(Rpm))};
}

LabelledFiles filesListedIn(const std::string& path)
{
    const NamedTable table(
        path, {{"file", "path", "filename"}, {"label", "class", "condition"}, {"role"}, {"rpm"}}, {File, Label},
        Message::tr(
            "Add one that names the columns \"file\" and \"label\", or give a folder with a folder for each class."));
    LabelledFiles list{.source = path, .hasRoles = table.has(Role)};
    std::map<QString, size_t> known;
    std::map<QString, std::string> spellings;
    table.forEachRow([&](const NamedTable::Row& row) {
        LabelledFile file = fileIn(row, infoOf(path).dir(), list.hasRoles);
        const QString folded =
            QString::fromStdString(file.label).normalized(QString::NormalizationForm_KC).toCaseFolded();
        file.label = spellings.try_emplace(folded, file.label).first->second;
        const auto [entry, isNew] = known.try_emplace(infoOf(file.path).canonicalFilePath(), list.files.size());
        LabelledFile& merged = isNew ? list.files.emplace_back(file) : list.files[entry->second];
        if (merged.label != file.label)
            throw Error(Message::tr("This file is listed above as \"%1\". Give it one label.").arg(merged.label));
        merged.givesReferences |= file.givesReferences;
        merged.isTested |= file.isTested;
    });
    return list;
}

/// Each pattern must fit the name of a file.
std::optional<std::vector<LabelledFile>> filesNamed(const QStringList& paths,
                                                    const QList<std::pair<QString, QString>>& classes)
{
    std::vector<LabelledFile> files;
    for (const auto& [label, pattern] : classes) {
        const qsizetype index =
            paths.indexOf(QRegularExpression(".*/" + pattern, QRegularExpression::CaseInsensitiveOption));
        if (index < 0)
            return std::nullopt;
        files.push_back({paths[index].toStdString(), label.toStdString()});
    }
    return files;
}

} // namespace

std::optional<double> speedIn(const std::string& cell)
{
    // 1,797 and 1.797 are thousands to some and fractions to others.
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    const auto rpm = parseTypedNumber(cell);
    if (!cell.empty() &&
        (!(rpm >= lowestRpm && rpm <= highestRpm) || grouped.match(QString::fromStdString(cell)).hasMatch()))
        throw Error(Message::tr("\"%1\" is no plain speed. Write it as 1480 or 1480.5.").arg(cell));
    return rpm;
}

LabelledFiles readLabelledFiles(const std::string& source)
{
    const QString path = QString::fromStdString(source);
    LabelledFiles list = QFileInfo(path).isDir() ? LabelledFiles{source, filesByFolder(path)} : filesListedIn(source);
    if (list.files.empty()) {
        throw Error(Message::tr("%1 has no recordings of any class. Give a folder with a folder for each "
                                "class, or a table with the columns \"file\" and \"label\".")
                        .arg(source));
    }
    return list;
}

std::optional<LabelledFiles> findPaperFiles(const std::string& folder, const std::string& load)
{
    const QStringList paths = recordingsUnder(QString::fromStdString(folder));
    QList<std::pair<QString, QString>> bearings, gears;
    for (const auto& [label, record] : {std::pair{"healthy", 97},
                                        {"ball-007", 118},
                                        {"ball-014", 185},
                                        {"ball-021", 222},
                                        {"ball-028", 3005},
                                        {"inner-007", 105},
                                        {"inner-014", 169},
                                        {"inner-021", 209},
                                        {"inner-028", 3001},
                                        {"outer-007", 130},
                                        {"outer-014", 197},
                                        {"outer-021", 234}})
        bearings.emplace_back(label, QString(R"(%1\.mat)").arg(record));
    const QString loadName = QRegularExpression::escape(load.empty() ? "high" : QString::fromStdString(load));
    for (int number = 1; number <= 8; ++number)
        gears.emplace_back(QString("spur-%1").arg(number),
                           QString(R"(spur ?%1_35hz_%2_1\.\w+)").arg(QString::number(number), loadName));
    if (auto files = filesNamed(paths, bearings))
        return LabelledFiles{folder, std::move(*files), false, "DE", 12'000.0, 20};
    if (auto files = filesNamed(paths, gears))
        return LabelledFiles{folder, std::move(*files), false, "1", 200'000.0 / 3, 40};
    return std::nullopt;
}

} // namespace modescope
