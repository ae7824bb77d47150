#include "io/open_recording.h"

#include "base/error.h"
#include "base/units.h"
#include "io/formats/format.h"

#include <algorithm>
#include <array>

namespace modescope {
namespace {

/// The first that recognises a file reads it. Text takes anything, so it comes last.
const auto& formats()
{
    static const std::array all{matFormat(), audioFormat(), textFormat()};
    return all;
}

void tidyChannels(Recording& recording)
{
    std::erase_if(recording.channels, [](const Channel& channel) { return channel.samples == 0; });
    if (recording.channels.empty())
        throw Error(Message::tr("%1 holds no time signal. Export the recording's waveform.").arg(recording.path));
    requireWithinLimits(recording.path, recording.channels.size(), 0);
    for (Channel& channel : recording.channels) {
        requireWithinLimits(recording.path, 0, channel.samples);
        channel.unit = unitSymbol(channel.unit);
        if (channel.rateHz && !(*channel.rateHz >= lowestRateHz && *channel.rateHz <= highestRateHz))
            channel.rateHz.reset();
    }
}

} // namespace

void requireWithinLimits(const std::string& path, size_t channels, size_t samples)
{
    if (channels > mostChannels)
        throw Error(Message::tr("%1 has more than %2 channels. Export fewer.").arg(path, mostChannels));
    if (samples > mostSamples)
        throw Error(
            Message::tr("%1 has more than %2 samples in a channel. Export a shorter span.").arg(path, mostSamples));
}

Message cutShortNote(const std::string& path, size_t samplesPresent)
{
    return Message::tr("%1 is cut short. The %2 samples that are there were read.").arg(path, samplesPresent);
}

Recording openRecording(const std::string& path, const TableSpec& spec, const Progress& progress)
{
    const InputFile file(path);
    const QByteArray head = file.read(0, 1024);
    const Format& format =
        *std::ranges::find_if(formats(), [&](const Format& candidate) { return candidate.recognises(head); });
    Recording recording = format.read(file, spec, progress);
    recording.path = path;
    recording.format = format.name;
    tidyChannels(recording);
    return recording;
}

std::vector<std::string> recordingEndings()
{
    std::vector<std::string> endings;
    for (const Format& format : formats())
        endings.insert(endings.end(), format.endings.begin(), format.endings.end());
    return endings;
}

} // namespace modescope
