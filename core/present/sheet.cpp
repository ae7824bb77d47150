#include "present/sheet.h"

#include "present/tables.h"

namespace modescope {

Sheet Sheet::of(Figure figure, std::string key, QString name)
{
    auto writeData = [figure](CsvWriter& csv, const Progress& progress) { writeFigure(csv, figure, progress); };
    return {std::move(key), std::move(name), std::move(figure), std::move(writeData)};
}

std::string Sheet::pathFor(std::string pattern) const
{
    if (!key.empty())
        pattern.insert(std::min(pattern.rfind('.'), pattern.size()), '-' + key);
    return pattern;
}

} // namespace modescope
