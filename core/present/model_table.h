#pragma once

#include "analysis/diagnosis.h"
#include "io/library/contents.h"

#include <QStringList>

#include <variant>

namespace modescope {

class CsvWriter;

/// Features, distances to the hyperplanes and result, a row for each sample.
struct ModelTable {
    struct Row {
        QString name;
        std::vector<double> features;
        SegmentResult result;
    };

    std::vector<LibraryClass> classes;
    Recipe recipe;
    size_t channels = 1;
    std::vector<Row> rows;

    [[nodiscard]] QStringList headings() const;
    [[nodiscard]] std::variant<QString, double> cell(size_t row, size_t column) const;
    [[nodiscard]] QString text(size_t row, size_t column, int digits = 4) const;
};

/// At full precision.
void writeModelTable(CsvWriter& csv, const ModelTable& table);

} // namespace modescope
