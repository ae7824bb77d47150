#include "present/model_table.h"

#include "io/csv_writer.h"
#include "io/record_table.h"
#include "present/text.h"

namespace modescope {

QStringList ModelTable::headings() const
{
    QStringList headings{Text::tr("Sample", "a segment that is classified"), Text::tr("Result")};
    for (const LibraryClass& known : classes)
        headings += Text::tr("To %1").arg(QString::fromStdString(known.label));
    for (size_t channel = 0; channel < channels; ++channel) {
        for (size_t k = 0; k < static_cast<size_t>(recipe.modelledImfs); ++k) {
            const QString mode =
                channels > 1 ? Text::tr("Channel %1 %2").arg(countText(channel + 1), imfName(k)) : imfName(k);
            for (int number = 1; number <= recipe.coefficients; ++number)
                headings += mode + " φ" + QString::number(number);
            headings += mode + " σ²";
        }
    }
    return headings;
}

std::variant<QString, double> ModelTable::cell(size_t row, size_t column) const
{
    const Row& sample = rows[row];
    if (column < 2)
        return column == 0 ? sample.name : QString::fromStdString(classes[sample.result.nearest].label);
    column -= 2;
    // As the paper has it, positive on the class's side.
    return column < classes.size() ? -sample.result.distances[column] : sample.features[column - classes.size()];
}

QString ModelTable::text(size_t row, size_t column, int digits) const
{
    const auto value = cell(row, column);
    const double* number = std::get_if<double>(&value);
    return number ? numberText(*number, digits) : std::get<QString>(value);
}

void writeModelTable(CsvWriter& csv, const ModelTable& table)
{
    const QStringList headings = table.headings();
    writeKeys(csv, headings);
    for (size_t row = 0; row < table.rows.size(); ++row) {
        for (size_t column = 0; column < static_cast<size_t>(headings.size()); ++column) {
            const auto cell = table.cell(row, column);
            const double* number = std::get_if<double>(&cell);
            number ? csv.add(*number) : csv.add(std::get<QString>(cell).toStdString());
        }
        csv.endRow();
    }
}

} // namespace modescope
