#include "io/formats/named_values.h"

#include "base/units.h"
#include "io/formats/format.h"
#include "io/table/preamble.h"
#include "io/time_axis.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <set>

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

std::string lowerCase(const std::string& text)
{
    return QByteArray::fromStdString(text).toLower().toStdString();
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
    std::shared_ptr<const TimeStamps> stamps;
    double stepOfUnknownUnit = 0.0;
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
        if (timing->samples != 0) {
            channel.gaps = timing->gaps;
            channel.stamps = timing->stamps;
        }
        if (!channel.rateHz)
            channel.rateHz = timing->rateHz;
        else if (timing->rateHz)
            agree &= isSameRate(*channel.rateHz, *timing->rateHz);
    }
    if (!agree)
        channel.rateHz.reset();
}

/// The unit in seconds, from the first of the spellings that is a time's.
std::optional<double> secondsOf(std::initializer_list<std::string> spellings)
{
    for (const std::string& spelling : spellings) {
        if (const auto seconds = conversionFactor(spelling, "s"))
            return seconds;
    }
    return std::nullopt;
}

Timing timingOf(const std::string& path, const Channel& clock, std::optional<double> seconds)
{
    const Samples stamps = clock.read({0, clock.samples}, {});
    TimeAxis axis = analyseTimeStamps(stamps);
    if (!seconds)
        seconds = evidentTimeUnit(stamps[0], axis.step);
    if (!seconds)
        return {path, clock.samples, std::nullopt, std::move(axis.gaps), nullptr, axis.step};
    return {path, clock.samples, axis.rateHz(*seconds), std::move(axis.gaps),
            std::make_shared<const TimeStamps>([clock, unit = *seconds](const Progress& progress) {
                return clock.read({0, clock.samples}, progress).scaled(unit);
            })};
}

bool isFrequencyAxis(const std::string& name, const std::optional<Unit>& unit)
{
    return name == "f" || name.starts_with("freq") || (unit && unit->quantity == Quantity::Frequency);
}

} // namespace

std::string textOfCodes(const std::vector<double>& codes)
{
    QString text;
    for (const double code : codes)
        text += QChar(static_cast<char16_t>(code >= 0 && code <= 0xFFFF ? code : 0xFFFD));
    return text.trimmed().toStdString();
}

void requireModestNesting(const std::string& file, int depth)
{
    constexpr int deepest = 32;
    if (depth > deepest)
        throw Error(Message::tr("%1 nests its data more than %2 deep. Save the signal as a plain variable.")
                        .arg(file, deepest));
}

void NamedValues::addChannel(const std::string& path, Channel channel)
{
    requireWithinLimits(m_file, m_vectors.size() + 1, channel.samples);
    m_vectors.push_back({path, std::move(channel)});
}

void NamedValues::addText(const std::string& path, const std::string& text)
{
    m_texts[lowerCase(path)] = cellText(text);
    if (const std::string name = lowerCase(leafOf(path));
        m_date.empty() && (isTimeName(name) || name.find("date") != std::string::npos))
        m_date = isoDateIn(text);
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

void NamedValues::addArray(const std::string& path, std::vector<size_t> shape, Order order, const Elements& elements,
                           const std::string& unit)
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
        m_vectors.push_back({path,
                             {.name = vectors == 1 ? path : path + part,
                              .samples = samples,
                              .unit = unit,
                              .read = [=](Span span, const Progress&) {
                                  return Samples(elements(first + span.start * stride, stride, span.count));
                              }}});
    }
}

std::string NamedValues::siblingText(const std::string& path, std::initializer_list<const char*> fields) const
{
    for (const char* field : fields) {
        if (const auto text = m_texts.find(lowerCase(parentOf(path)) + field); text != m_texts.end())
            return text->second;
    }
    return {};
}

Recording NamedValues::recording(std::vector<Message> notes) const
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
    std::map<std::string, size_t> vectorsIn;
    for (const auto& vector : m_vectors)
        ++vectorsIn[parentOf(vector.path)];

    std::vector<Named<Channel>> signals;
    std::set<size_t> spectrumLengths;
    for (auto [path, channel] : m_vectors) {
        if (channel.samples < shortest && !channel.rateHz)
            continue;
        if (channel.unit.empty())
            channel.unit = siblingText(path, {"unit", "units"});
        const auto unit = findUnit(channel.unit);
        const auto seconds = unit && unit->quantity == Quantity::Time ? std::optional(unit->inSi) : std::nullopt;
        const auto rises = [&, &read = channel.read, samples = channel.samples] {
            return m_vectors.size() > 1 && risesSteadily(read({0, std::min<size_t>(samples, 65'536)}, {}));
        };
        const bool isFirstColumn =
            channel.name.ends_with("(:,1)") || channel.name.ends_with("(1,:)") || path == "arr_0";
        if ((isTimeName(leafOf(path)) || seconds || (isFirstColumn && channel.samples >= 256)) && rises()) {
            timings.push_back(timingOf(
                path, channel, secondsOf({m_timeUnit, channel.unit, path.substr(path.find_last_of("_.") + 1)})));
        } else if (isFrequencyAxis(lowerCase(leafOf(path)), unit) && !channel.rateHz && rises()) {
            spectrumLengths.insert(channel.samples);
        } else {
            if (const std::string name = siblingText(path, {"name", "label"});
                !name.empty() && vectorsIn[parentOf(path)] == 1)
                channel.name = name;
            if (seconds)
                channel.unit.clear();
            signals.push_back({path, std::move(channel)});
        }
    }
    for (const Timing& timing : timings)
        spectrumLengths.erase(timing.samples); // beside a clock, a rising frequency is a run-up

    Recording recording{.conditions = {.date = m_date}, .notes = std::move(notes)};
    for (auto& [path, channel] : signals) {
        if (!channel.rateHz && spectrumLengths.contains(channel.samples))
            continue;
        if (!channel.rateHz)
            applyNearest(timings, path, channel);
        recording.channels.push_back(std::move(channel));
    }
    const bool lacksRate =
        std::ranges::any_of(recording.channels, [](const Channel& channel) { return !channel.rateHz; });
    for (const Timing& timing : timings) {
        if (lacksRate && timing.stepOfUnknownUnit > 0)
            recording.notes.push_back(
                unknownTimeUnit(m_file, Message::tr("variable %1").arg(timing.path), timing.stepOfUnknownUnit));
    }
    if (recording.channels.empty() && !spectrumLengths.empty())
        throw notATimeSignal(m_file);
    if (!m_speedsRpm.empty() && std::ranges::min(m_speedsRpm) == std::ranges::max(m_speedsRpm))
        recording.conditions.shaftRpm = m_speedsRpm.front();
    return recording;
}

} // namespace modescope
