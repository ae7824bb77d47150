#include "io/table/dialect.h"

#include "base/error.h"

#include <algorithm>

namespace modescope {
namespace {

struct Fit {
    Dialect dialect;
    size_t numbers = 0;
    size_t cleanRows = 0; ///< Nothing but numbers and times.
    size_t splitRows = 0; ///< Several cells, with a number among them.
};

Fit fitOf(std::span<const std::string_view> rows, Dialect dialect)
{
    Fit fit{dialect};
    for (const std::string_view row : rows) {
        size_t numbers = 0, words = 0, cells = 0;
        for (const std::string_view cell : splitCells(row, dialect)) {
            ++cells;
            if (parseNumber(cell, dialect.decimalMark))
                ++numbers;
            else if (!cell.empty())
                ++words;
        }
        fit.numbers += numbers;
        fit.cleanRows += numbers > 0 && words == 0 ? 1 : 0;
        fit.splitRows += numbers > 0 && cells > 1 ? 1 : 0;
    }
    return fit;
}

/// Rows like "12,345" are one column with a decimal comma, or two of whole numbers.
bool hasDecimalComma(std::span<const std::string_view> rows, std::span<const std::string_view> above,
                     const std::string& path)
{
    size_t withComma = 0;
    std::string_view example;
    for (const std::string_view row : rows) {
        const auto cells = splitCells(row, {});
        if (cells.size() != 2 || !parseNumber(row, ','))
            continue;
        // No whole number is written as -0 or with a leading zero.
        if (cells[0] == "-0" || (cells[1].size() > 1 && cells[1].front() == '0') ||
            cells[1].find_first_of("eE") != std::string_view::npos)
            return true;
        withComma += cells[1].empty() ? 0 : 1;
        example = row;
    }
    if (withComma == 0)
        return false;
    const auto header = std::ranges::find_if(above.rbegin(), above.rend(), [](std::string_view line) {
        return !isSkipped(line, ',') && !parseNumber(line, ',');
    });
    if (header != above.rend())
        return splitCells(*header, {}).size() == 1;
    throw Error(Message::tr("%1: a row such as \"%2\" could be one number with a decimal comma, or two columns. "
                            "Choose the decimal mark, or add a header that names each column.")
                    .arg(path, cellText(example)));
}

} // namespace

Dialect findDialect(std::span<const std::string_view> rows, std::span<const std::string_view> above,
                    const TableSpec& spec, const std::string& path)
{
    std::vector<Fit> fits;
    for (const char separator : spec.separator ? std::string{*spec.separator} : "\t;|, ") {
        const Fit first = fitOf(rows, {separator, spec.decimalMark.value_or('.')});
        const Fit second = fitOf(rows, {separator, spec.decimalMark.value_or(',')});
        fits.push_back(second.numbers > first.numbers ? second : first);
    }
    const auto most = [&](size_t count) { return 2 * count > rows.size(); };
    const Fit& unsplit = fits.front();
    if (fits.size() > 1 && most(unsplit.cleanRows) && !most(unsplit.splitRows)) {
        const bool commaIsDecimal =
            unsplit.dialect.decimalMark == ',' && (spec.decimalMark || hasDecimalComma(rows, above, path));
        if (commaIsDecimal)
            return {';', ','};
        return {',', '.'};
    }
    auto best = std::ranges::find_if(fits, [&](const Fit& fit) { return most(fit.cleanRows) && most(fit.splitRows); });
    if (best == fits.end())
        best = std::ranges::find_if(fits, [&](const Fit& fit) { return most(fit.splitRows); });
    if (best == fits.end())
        best = std::ranges::max_element(fits, {}, &Fit::cleanRows);
    return best->dialect;
}

} // namespace modescope
