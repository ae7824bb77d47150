#pragma once

#include "io/csv_writer.h"

#include <QJsonObject>
#include <QStringList>

/// JSON records as a CSV table with a column for each key, so that both say the same.
namespace modescope {

void writeKeys(CsvWriter& csv, const QStringList& keys);
/// What the record lacks, or has as null, is an empty cell. A list of sentences shares one.
void writeRecord(CsvWriter& csv, const QJsonObject& record, const QStringList& keys);

/// An earlier file stays if each record has the key "error".
void writeRecords(const std::string& path, const QList<QJsonObject>& records, const QStringList& keys);

} // namespace modescope
