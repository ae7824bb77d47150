#include "io/formats/named_values.h"

#include "base/units.h"
#include "io/formats/format.h"
#include "io/table/preamble.h"
#include "io/time_axis.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

/// With the dot.
std::string parentOf(const std::string& path)
{
    return path.substr(0, path.rfind('.') + 1);
}

std::string leafOf(const std::string& path)
{
    return path.substr(path.rfind('.') + 1);
}

/// How closely two values belong together: by the structs that they share, and then by a shared start of their names.
std::pair<ptrdiff_t, ptrdiff_t> kinship(const std::string& a, const std::string& b)
{
    const auto shared = std::ranges::mismatch(a, b).in1;
    return {std::count(a.begin(), shared, '.'), std::count(a.begin(), shared, '_')};
}

struct Timing {
    std::string path;
    size_t samples = 0; ///< 0 for a stated rate, which fits any length.
    std::optional<double> rateHz;
    std::vector<size_t> gaps;
};

/// Leaves the rate unknown if the nearest statements disagree.
void applyNearest(const std::vector<Timing>& timings, const std::string& path, Channel& channel)
{
    std::vector<const Timing*> nearest;
    for (const Timing& timing : timings) {
        if (timing.samples != 0 && timing.samples != channel.samples)
            continue;
        if (!nearest.empty() && kinship(timing.path, path) > kinship(nearest.front()->path, path))
            nearest.clear();
        if (nearest.empty() || kinship(timing.path, path) == kinship(nearest.front()->path, path))
            nearest.push_back(&timing);
    }
    bool agree = true;
    for (const Timing* timing : nearest) {
        if (timing->samples != 0)
            channel.gaps = timing->gaps;
        if (!channel.rateHz)
            channel.rateHz = timing->rateHz;
        else if (timing->rateHz)
            agree &= isSameRate(*channel.rateHz, *timing->rateHz);
    }
    if (!agree)
        channel.rateHz.reset();
}

} // namespace

void NamedValues::addText(const std::string& path, const std::string& text)
{
    m_texts.push_back({path, text});
    bool isNumber = false;
    if (const double value = QByteArray::fromStdString(text).toDouble(&isNumber); isNumber)
        addScalar(path, value);
}

void NamedValues::addScalar(const std::string& path, double value)
{
    if (!(value > 0 && std::isfinite(value)))
        return;
    const std::string name = leafOf(path);
    if (const auto rateHz = statedRate(name, value))
        m_ratesHz.push_back({path, *rateHz});
    else if (QString::fromStdString(name).contains(u"rpm", Qt::CaseInsensitive))
        m_speedsRpm.push_back(value);
}

void NamedValues::addArray(const std::string& path, std::vector<size_t> shape, Order order, const Elements& elements)
{
    std::erase(shape, 1);
    if (shape.empty())
        return addScalar(path, elements(0, 1, 1).front());
    if (shape.size() > 2)
        return;
    const bool timeRunsDown = shape.size() == 1 || shape[0] >= shape[1];
    const size_t samples = std::ranges::max(shape);
    const size_t vectors = shape.size() == 1 ? 1 : std::ranges::min(shape);
    requireWithinLimits(m_file, m_vectors.size() + vectors, samples);
    const bool isContiguous = timeRunsDown == (order == ColumnMajor);
    for (size_t index = 0; index < vectors; ++index) {
        const size_t first = isContiguous ? index * samples : index;
        const size_t stride = isContiguous ? 1 : vectors;
        const std::string number = std::to_string(index + 1);
        const std::string part = timeRunsDown ? "(:," + number + ')' : '(' + number + ",:)";
        m_vectors.push_back(
            {path,
             {.name = vectors == 1 ? path : path + part, .samples = samples, .read = [=](Span span, const Progress&) {
                  return Samples(elements(first + span.start * stride, stride, span.count));
              }}});
    }
}

std::string NamedValues::siblingText(const std::string& path, std::initializer_list<const char*> fields) const
{
    for (const auto& [textPath, text] : m_texts) {
        for (const char* field : fields) {
            if (qstricmp(textPath.c_str(), (parentOf(path) + field).c_str()) == 0)
                return text;
        }
    }
    return {};
}

Recording NamedValues::recording() const
{
    // Beside a real signal, a handful of numbers is a list of settings.
    size_t longest = 0;
    for (const auto& vector : m_vectors)
        longest = std::max(longest, vector.value.samples);
    const size_t shortest = longest >= 256 ? 16 : 2;

    std::vector<Timing> timings;
    timings.reserve(m_ratesHz.size());
    for (const auto& [path, rateHz] : m_ratesHz)
        timings.push_back({.path = path, .rateHz = rateHz});
    std::vector<Named<Channel>> signals;
    for (auto [path, channel] : m_vectors) {
        if (channel.samples < shortest)
            continue;
        const auto siblings =
            std::ranges::count(m_vectors, parentOf(path), [](const auto& v) { return parentOf(v.path); });
        const std::string statedUnit = siblingText(path, {"unit", "units"});
        const auto unit = findUnit(statedUnit);
        const bool isInTimeUnit = unit && unit->quantity == Quantity::Time;
        const bool isFirstColumn = channel.name.ends_with("(:,1)") || channel.name.ends_with("(1,:)");
        const bool mayBeTime = isTimeName(leafOf(path)) || isInTimeUnit || (isFirstColumn && channel.samples >= 256);
        if (mayBeTime && m_vectors.size() > 1 &&
            risesSteadily(channel.read({0, std::min<size_t>(channel.samples, 65536)}, {}))) {
            const Samples stamps = channel.read({0, channel.samples}, {});
            TimeAxis axis = analyseTimeStamps(stamps);
            const auto seconds = isInTimeUnit ? unit->inSi : evidentTimeUnit(stamps[0], axis.step);
            timings.push_back(
                {path, channel.samples, seconds ? axis.rateHz(*seconds) : std::nullopt, std::move(axis.gaps)});
            continue;
        }
        if (const std::string name = siblingText(path, {"name", "label"}); !name.empty() && siblings == 1)
            channel.name = name;
        channel.unit = isInTimeUnit ? "" : statedUnit;
        signals.push_back({path, std::move(channel)});
    }

    Recording recording;
    for (auto& [path, channel] : signals) {
        applyNearest(timings, path, channel);
        recording.channels.push_back(std::move(channel));
    }
    if (!m_speedsRpm.empty() && std::ranges::min(m_speedsRpm) == std::ranges::max(m_speedsRpm))
        recording.conditions.shaftRpm = m_speedsRpm.front();
    return recording;
}

} // namespace modescope
