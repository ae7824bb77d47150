#include "io/record_table.h"

#include "io/files.h"

#include <QVariant>

#include <algorithm>

namespace modescope {

void writeKeys(CsvWriter& csv, const QStringList& keys)
{
    for (const QString& key : keys)
        csv.add(key.toStdString());
    csv.endRow();
}

void writeRecord(CsvWriter& csv, const QJsonObject& record, const QStringList& keys)
{
    for (const QString& key : keys) {
        const QJsonValue value = record[key];
        value.isDouble()
            ? csv.add(value.toDouble())
            : csv.add((value.isArray() ? value.toVariant().toStringList().join(' ') : value.toVariant().toString())
                          .toStdString());
    }
    csv.endRow();
}

void writeRecords(const std::string& path, const QList<QJsonObject>& records, const QStringList& keys)
{
    writeResults(path, [&](QIODevice& device) {
        CsvWriter csv(device);
        writeKeys(csv, keys);
        for (const QJsonObject& record : records)
            writeRecord(csv, record, keys);
        return std::ranges::any_of(records, [](const QJsonObject& record) { return !record.contains("error"); });
    });
}

} // namespace modescope
