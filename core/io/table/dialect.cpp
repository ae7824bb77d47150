#include "io/table/dialect.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

struct Fit {
    Dialect dialect;
    size_t numbers = 0;
    size_t cleanRows = 0; ///< Nothing but numbers and times.
    size_t splitRows = 0; ///< Several cells, with a number among them.
    bool eitherMarkFits = false;
};

Fit fitOf(std::span<const std::string_view> rows, Dialect dialect)
{
    Fit fit{dialect};
    for (const std::string_view row : rows) {
        size_t numbers = 0, words = 0, cells = 0;
        for (const std::string_view cell : splitCells(row, dialect)) {
            ++cells;
            if (holdsNumber(cell, dialect.decimalMark))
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
        if (cells.size() < 2)
            continue;
        if (cells.size() > 2 || row.find('.') != std::string_view::npos || !parseNumber(row, ','))
            return false;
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
    throw TableQuestion(
        Message::tr("%1: a row such as \"%2\" could be one number with a decimal comma, or two columns. "
                    "Choose the decimal mark, or add a header that names each column.")
            .arg(path, cellText(example)));
}

/// "1,234" and "1.234" are numbers under either decimal mark. If nothing else in the rows decides, the mark is taken
/// for a decimal one only where that is the custom, and no column mixes it with values like 987.
char decimalMarkOfGroups(std::span<const std::string_view> rows, char separator, const std::string& path)
{
    std::vector<std::string_view> marked;
    std::vector<bool> hasHundreds;
    for (const std::string_view row : rows) {
        const auto cells = splitCells(row, {separator});
        marked.resize(std::max(marked.size(), cells.size()));
        hasHundreds.resize(marked.size());
        for (size_t index = 0; index < cells.size(); ++index) {
            const auto withPoint = parseNumber(cells[index], '.');
            const auto withComma = parseNumber(cells[index], ',');
            if (withPoint && withComma && std::isfinite(*withPoint) && *withPoint != *withComma)
                marked[index] = cells[index];
            else if (withPoint && std::abs(*withPoint) >= 100 && std::abs(*withPoint) < 1000)
                hasHundreds[index] = true;
        }
    }
    const char customary = separator == ';' ? ',' : '.';
    for (size_t index = 0; index < marked.size(); ++index) {
        const bool isCustomary = marked[index].find(customary) != std::string_view::npos;
        if (!marked[index].empty() && (!isCustomary || (hasHundreds[index] && separator != ','))) {
            throw TableQuestion(
                Message::tr(
                    "%1: in \"%2\", the mark could be a decimal one or could group thousands. Choose the decimal mark.")
                    .arg(path, cellText(marked[index])));
        }
    }
    return customary;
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
        fits.back().eitherMarkFits = !spec.decimalMark && first.numbers == second.numbers;
    }
    const auto most = [&](size_t count) { return 2 * count > rows.size(); };
    auto best = std::ranges::find_if(fits, [&](const Fit& fit) { return most(fit.cleanRows) && most(fit.splitRows); });
    const bool mayBeOneColumn = !spec.separator && most(fits.front().cleanRows) && !most(fits.front().splitRows);
    if (mayBeOneColumn && (best == fits.end() || best->dialect.separator == ',')) {
        best = std::ranges::find(fits, ',', [](const Fit& fit) { return fit.dialect.separator; });
        if (best->splitRows > 0 && (spec.decimalMark ? *spec.decimalMark == ',' : hasDecimalComma(rows, above, path)))
            return {';', ','};
    }
    if (best == fits.end())
        best = std::ranges::find_if(fits, [&](const Fit& fit) { return most(fit.splitRows); });
    if (best == fits.end())
        best = std::ranges::max_element(fits, {}, &Fit::cleanRows);
    const char separator = best->dialect.separator;
    return best->eitherMarkFits ? Dialect{separator, decimalMarkOfGroups(rows, separator, path)} : best->dialect;
}

} // namespace modescope
