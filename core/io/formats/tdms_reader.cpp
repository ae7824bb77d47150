#include "base/units.h"
#include "dsp/memory.h"
#include "io/formats/format.h"
#include "io/formats/named_values.h"
#include "io/formats/tdms_index.h"
#include "io/time_axis.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace modescope {
namespace {

using tdms::Extent;
using tdms::Object;

template <typename Value>
std::optional<Value> property(const Object& object, const std::string& name)
{
    const auto found = object.properties.find(name);
    const Value* value = found == object.properties.end() ? nullptr : std::get_if<Value>(&found->second);
    return value ? std::optional(*value) : std::nullopt;
}

std::string text(const Object& object, const std::string& name)
{
    return property<std::string>(object, name).value_or("");
}

/// Polynomials, lowest power first, to be applied in turn to the data under `source`.
struct Scaling {
    uint32_t source = Object::rawData;
    std::vector<std::vector<double>> steps;
    std::string unsupported; ///< The type of a scale that is none of those.
};

/// Each scale names the one that feeds it. The last gives the channel's values.
Scaling scalingOf(const Object& object)
{
    Scaling scaling;
    constexpr int mostScales = 64;
    double scale = -1;
    for (int index = 0; index < mostScales; ++index)
        scale = object.properties.contains("NI_Scale[" + plainNumber(index) + "]_Scale_Type") ? index : scale;
    scale = property<double>(object, "NI_Number_Of_Scales").value_or(scale + 1) - 1;
    if (text(object, "NI_Scaling_Status") == "scaled")
        return scaling;
    while (scale >= 0 && scale < mostScales) {
        const std::string prefix = "NI_Scale[" + plainNumber(scale) + "]_";
        const std::string type = text(object, prefix + "Scale_Type");
        const auto number = [&](const std::string& name) {
            return property<double>(object, (prefix + type).append("_" + name));
        };
        if (type.empty()) {
            scaling.source = static_cast<uint32_t>(scale);
            break;
        }
        std::vector<double> coefficients;
        if (type == "Linear" && number("Slope"))
            coefficients = {number("Y_Intercept").value_or(0.0), number("Slope").value_or(1.0)};
        else if (type == "AdvancedAPI")
            coefficients = {0.0, 1.0};
        while (const auto next = type == "Polynomial"
                                     ? number("Coefficients[" + std::to_string(coefficients.size()) + ']')
                                     : std::nullopt)
            coefficients.push_back(*next);
        const double input = number("Input_Source").value_or(Object::rawData);
        if (coefficients.empty() || (input != Object::rawData && !(input < scale))) {
            scaling.unsupported = type;
            break;
        }
        scaling.steps.insert(scaling.steps.begin(), coefficients);
        scale = input;
    }
    return scaling;
}

/// A time stamp is whole seconds and fractions of 2^-64, the more significant half first only in a big-endian file.
void readValues(QIODevice& file, const Extent& extent, size_t offset, std::span<double> values)
{
    if (extent.type.isKnown())
        return extent.type.read(file, offset, extent.stride, values);
    const std::endian order = extent.type.order;
    const size_t secondsAt = order == std::endian::big ? 0 : 8;
    std::vector<double> fractions(values.size());
    NumberType{NumberType::Signed, 8, order}.read(file, offset + secondsAt, extent.stride, values);
    NumberType{NumberType::Unsigned, 8, order}.read(file, offset + 8 - secondsAt, extent.stride, fractions);
    for (size_t i = 0; i < values.size(); ++i)
        values[i] += 0x1p-64 * fractions[i];
}

Samples readSpan(const InputFile& input, const std::vector<Extent>& extents, const Scaling& scaling, Span span,
                 const Progress& progress)
{
    constexpr size_t mostAtOnce = size_t{1} << 20;
    const auto file = input.open();
    std::vector<double> values = zeros(span.count);
    auto extent = std::ranges::upper_bound(extents, span.start, {}, &Extent::firstSample) - 1;
    for (size_t done = 0; done < span.count;) {
        const size_t within = span.start + done - extent->firstSample;
        const size_t inChunk = within % extent->perChunk;
        const size_t count =
            std::min({span.count - done, extent->samples - within, extent->perChunk - inChunk, mostAtOnce});
        readValues(*file, *extent,
                   extent->offset + within / extent->perChunk * extent->chunkBytes + inChunk * extent->stride,
                   std::span(values).subspan(done, count));
        done += count;
        extent += within + count == extent->samples ? 1 : 0;
        progress.advance(static_cast<double>(count) / static_cast<double>(span.count));
    }
    for (const std::vector<double>& coefficients : scaling.steps) {
        for (double& value : values) {
            double sum = 0.0;
            for (const double coefficient : coefficients | std::views::reverse)
                sum = sum * value + coefficient;
            value = sum;
        }
    }
    return Samples(std::move(values));
}

/// Where a waveform starts later than the one before it ended. Writers that stamp by software are a little off.
std::vector<size_t> gapsOf(const Object& channel, double increment)
{
    std::vector<size_t> gaps;
    std::optional<std::pair<size_t, double>> before;
    for (const auto& [sample, seconds] : channel.startTimes) {
        if (before && seconds == before->second)
            continue; // the same start, said again
        const double expected = before ? static_cast<double>(sample - before->first) * increment : 0.0;
        if (expected > 0 && std::abs(seconds - before->second - expected) > std::max(1.5 * increment, 0.05 * expected))
            gaps.push_back(sample);
        before = {sample, seconds};
    }
    return gaps;
}

/// For NamedValues, to which a dot means "within".
std::string dottedPath(const std::vector<std::string>& names)
{
    std::string path;
    for (std::string name : names) {
        std::ranges::replace(name, '.', '_');
        path += name + '.';
    }
    return path;
}

/// A channel without scales of its own takes its group's, or the file's.
Scaling inheritedScaling(const Object& channel, const std::map<std::vector<std::string>, const Object*>& byPath)
{
    for (std::vector<std::string> path = channel.path;; path.pop_back()) {
        const auto owner = byPath.find(path);
        const Scaling scaling = owner == byPath.end() ? Scaling() : scalingOf(*owner->second);
        const bool saysNothing =
            scaling.source == Object::rawData && scaling.steps.empty() && scaling.unsupported.empty();
        if (!saysNothing || path.empty() || channel.properties.contains("NI_Scaling_Status"))
            return scaling;
    }
}

Recording readTdms(const InputFile& file, const TableSpec& spec, const Progress& progress)
{
    const auto index = std::make_shared<const tdms::Index>(tdms::readIndex(file, progress));
    std::map<std::vector<std::string>, const Object*> byPath;
    for (const Object& object : index->objects)
        byPath[object.path] = &object;

    NamedValues found(file.path(), spec);
    std::vector<Message> notes;
    size_t longest = 0;
    bool hasSpectra = false;
    for (const Object& object : index->objects) {
        const std::string path = dottedPath(object.path);
        // A channel's own settings must not reach the channels beside it, so only speeds and dates count.
        for (const auto& [name, value] : object.properties) {
            const bool isShared = object.path.size() < 2 || name == "wf_start_time" ||
                                  QByteArray::fromStdString(name).toLower().contains("rpm");
            if (const auto* number = std::get_if<double>(&value); number && isShared)
                found.addScalar(path + name, *number);
            else if (isShared && name != "name")
                found.addText(path + name, std::get<std::string>(value));
        }
        if (object.path.size() != 2 || object.data.empty())
            continue;
        const std::string name = object.path[0] + '/' + object.path[1];
        const auto xUnit = findUnit(text(object, "wf_xunit_string"));
        if ((xUnit && xUnit->quantity != Quantity::Time) || text(object, "wf_xname").starts_with("Freq")) {
            hasSpectra = true;
            continue;
        }
        const Scaling scaling = inheritedScaling(object, byPath);
        const auto data = object.data.size() == 1 ? object.data.begin() : object.data.find(scaling.source);
        if (!scaling.unsupported.empty() || data == object.data.end()) {
            notes.push_back(Message::tr("%1: channel %2 is left out, since its scale of type \"%3\" is not supported. "
                                        "Export it with the scaling applied.")
                                .arg(file.path(), name, scaling.unsupported));
            continue;
        }
        const std::vector<Extent>& extents = data->second;
        const double increment = property<double>(object, "wf_increment").value_or(0.0);
        const double secondsPerUnit = xUnit ? xUnit->inSi : 1.0;
        Channel channel{.name = name,
                        .samples = extents.back().firstSample + extents.back().samples,
                        // LabVIEW writes 1 for a waveform that was given no timing.
                        .rateHz = increment == 1 && !xUnit
                                      ? std::nullopt
                                      : TimeAxis{.step = increment, .uncertainty = 2e-8}.rateHz(secondsPerUnit),
                        .unit = extents.front().type.isKnown() ? text(object, "unit_string") : "s",
                        .read = [file, index, &extents, scaling](Span span, const Progress& reading) {
                            return readSpan(file, extents, scaling, span, reading);
                        }};
        if (channel.unit.empty())
            channel.unit = text(object, "NI_UnitDescription");
        channel.gaps = gapsOf(object, increment * secondsPerUnit);
        longest = std::max(longest, channel.samples);
        found.addChannel(path.substr(0, path.size() - 1), std::move(channel));
    }
    if (longest == 0 && hasSpectra)
        throw notATimeSignal(file.path());
    if (longest == 0 && !notes.empty())
        throw Error(notes.front());
    if (index->isCutShort)
        notes.push_back(cutShortNote(file.path(), longest));
    return found.recording(std::move(notes));
}

} // namespace

Format tdmsFormat()
{
    return {"TDMS",
            {"tdms"},
            [](const QByteArray& head, const InputFile& file) {
                if (head.startsWith("TDSh"))
                    throw Error(Message::tr("%1 is only the index of a TDMS file. Open the .tdms file beside it.")
                                    .arg(file.path()));
                return head.startsWith("TDSm");
            },
            readTdms};
}

} // namespace modescope
