#include "io/machine_text.h"

#include "analysis/recipe.h"
#include "io/table/cells.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

/// Without the empty ones.
std::vector<std::string_view> partsOf(std::string_view text, char separator)
{
    std::vector<std::string_view> parts = splitCells(text, {.separator = separator});
    std::erase(parts, "");
    return parts;
}

bool holds(std::string_view text, char character)
{
    return text.find(character) != std::string_view::npos;
}

char listSeparator(std::string_view text)
{
    return holds(text, ';') ? ';' : ',';
}

/// Empty unless there are `count`, all finite.
std::vector<double> numbersIn(std::string_view text, char separator, size_t count)
{
    std::vector<double> numbers;
    for (const std::string_view part : partsOf(text, separator)) {
        const auto number = parseTypedNumber(part);
        if (!number || !std::isfinite(*number))
            return {};
        numbers.push_back(*number);
    }
    return numbers.size() == count ? numbers : std::vector<double>();
}

bool areCounts(const std::vector<double>& numbers, double most)
{
    return !numbers.empty() && std::ranges::all_of(numbers, [&](double number) {
        return number >= 1 && number <= most && number == std::floor(number);
    });
}

/// Takes "@2" off the end.
size_t takeShaft(std::string_view& text)
{
    const size_t at = text.rfind('@');
    if (at == std::string_view::npos)
        return 0;
    const std::vector<double> shaft = numbersIn(text.substr(at + 1), ',', 1);
    if (!areCounts(shaft, mostGearStages + 1))
        throw Error(Message::tr("\"%1\" needs a shaft from 1 to %2 after the @.").arg(text, mostGearStages + 1));
    text = text.substr(0, at);
    return static_cast<size_t>(shaft.front()) - 1;
}

std::string shaftText(size_t shaft)
{
    return shaft == 0 ? "" : '@' + std::to_string(shaft + 1);
}

template <typename Make>
Bearing mounted(std::string_view text, Make make)
{
    const size_t shaft = takeShaft(text);
    Bearing bearing = make(text, numbersIn(text, listSeparator(text), 4));
    bearing.shaft = shaft;
    return bearing;
}

Bearing byGeometry(std::string_view text, const std::vector<double>& numbers)
{
    if (numbers.empty()) {
        throw Error(Message::tr("\"%1\" is no geometry. Give balls, ball diameter, pitch diameter and contact angle, "
                                "such as 9,7.94,39.04,0.")
                        .arg(text));
    }
    return bearingOf({numbers[0], numbers[1], numbers[2], numbers[3]});
}

Bearing byMultiples(std::string_view text, const std::vector<double>& numbers)
{
    if (numbers.empty()) {
        throw Error(Message::tr("\"%1\" is not four multiples. Give BPFO, BPFI, FTF and BSF, such as "
                                "3.585,5.415,0.398,2.357.")
                        .arg(text));
    }
    return bearingOf(numbers[0], numbers[1], numbers[2], numbers[3]);
}

std::string listText(const std::array<double, 4>& numbers)
{
    std::string text;
    for (const double number : numbers)
        text += (text.empty() ? "" : ",") + plainNumber(number);
    return text;
}

} // namespace

Bearing parseGeometry(std::string_view text)
{
    return mounted(text, byGeometry);
}

Bearing parseMultiples(std::string_view text)
{
    return mounted(text, byMultiples);
}

Bearing parseBearing(std::string_view text, const BearingCatalogue& catalogue)
{
    return mounted(text, [&](std::string_view name, const std::vector<double>& numbers) {
        if (numbers.empty())
            return catalogue.find(name);
        // A pitch diameter exceeds the ball's, but FTF never exceeds BPFI.
        return numbers[2] > numbers[1] ? byGeometry(name, numbers) : byMultiples(name, numbers);
    });
}

std::string bearingText(const Bearing& bearing)
{
    const std::string shaft = shaftText(bearing.shaft);
    if (!bearing.name.empty())
        return bearing.name + shaft;
    if (const auto& given = bearing.geometry)
        return listText({given->balls, given->ballDiameter, given->pitchDiameter, given->contactDegrees}) + shaft;
    return listText({bearing.outerRace, bearing.innerRace, bearing.cage, bearing.ball / 2}) + shaft;
}

std::vector<Bearing> parseBearings(std::string_view text, const BearingCatalogue& catalogue)
{
    std::vector<Bearing> bearings;
    for (const std::string_view part : partsOf(text, '+'))
        bearings.push_back(parseBearing(part, catalogue));
    return bearings;
}

std::string bearingsText(const std::vector<Bearing>& bearings)
{
    std::string text;
    for (const Bearing& bearing : bearings)
        text += (text.empty() ? "" : " + ") + bearingText(bearing);
    return text;
}

std::vector<GearStage> parseGearStages(std::string_view text)
{
    std::vector<GearStage> stages;
    for (const std::string_view part : partsOf(text, listSeparator(text))) {
        const std::vector<double> teeth = numbersIn(part, holds(part, '/') ? '/' : ':', 2);
        if (!areCounts(teeth, mostTeeth)) {
            throw Error(Message::tr("\"%1\" is no gear stage. Give the driving and the driven teeth of each stage, "
                                    "from 1 to %2, such as 32:96,48:80.")
                            .arg(part, mostTeeth));
        }
        stages.push_back({static_cast<int>(teeth[0]), static_cast<int>(teeth[1])});
    }
    return stages;
}

std::string gearStagesText(const std::vector<GearStage>& stages)
{
    std::string text;
    for (const auto& [driving, driven] : stages)
        text += (text.empty() ? "" : ",") + std::to_string(driving) + ':' + std::to_string(driven);
    return text;
}

void parseVanes(std::string_view text, Machine& machine)
{
    const size_t shaft = takeShaft(text);
    const std::vector<double> vanes = numbersIn(text, ',', 1);
    if (!text.empty() && !areCounts(vanes, mostVanes))
        throw Error(
            Message::tr("\"%1\" is no number of vanes. Give a whole number from 1 to %2.").arg(text, mostVanes));
    machine.vanes = vanes.empty() ? 0 : static_cast<int>(vanes.front());
    machine.vaneShaft = shaft;
}

std::string vanesText(const Machine& machine)
{
    return machine.vanes == 0 ? "" : std::to_string(machine.vanes) + shaftText(machine.vaneShaft);
}

std::optional<FrequencyRange> parseBand(std::string_view text)
{
    if (text.empty() || text == "auto")
        return std::nullopt;
    if (text == "all")
        return wholeBand;
    const std::vector<double> edges = numbersIn(text, holds(text, ':') ? ':' : '-', 2);
    if (edges.empty() || text.starts_with('-') || edges[0] < 0 || edges[0] >= edges[1]) {
        throw Error(Message::tr("\"%1\" is no band. Give its lower and its upper edge in Hz, such as 2000:4000, or "
                                "\"all\" or \"auto\".")
                        .arg(text));
    }
    return FrequencyRange{edges[0], edges[1]};
}

std::string bandText(const std::optional<FrequencyRange>& band)
{
    if (!band)
        return "auto";
    return band == wholeBand ? "all" : plainNumber(band->lowHz) + ':' + plainNumber(band->highHz);
}

std::vector<size_t> parseImfs(std::string_view text)
{
    std::vector<size_t> imfs;
    for (const std::string_view part : splitCells(text, {.separator = holds(text, '+') ? '+' : ','})) {
        const std::vector<double> ends = numbersIn(part, '-', holds(part, '-') ? 2 : 1);
        if (!areCounts(ends, mostImfs) || ends.back() < ends.front())
            throw Error(
                Message::tr("\"%1\" names no IMFs. Give some from 1 to %2, such as 1 or 1,3-5.").arg(text, mostImfs));
        for (auto imf = static_cast<size_t>(ends.front()); imf <= static_cast<size_t>(ends.back()); ++imf)
            imfs.push_back(imf - 1);
    }
    return imfs;
}

} // namespace modescope
