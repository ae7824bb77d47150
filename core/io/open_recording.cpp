#include "io/open_recording.h"

#include "base/error.h"
#include "base/units.h"
#include "io/formats/format.h"
#include "io/resample.h"
#include "io/table/cells.h"
#include "io/table/table.h"

#include <algorithm>
#include <array>

namespace modescope {
namespace {

/// The first that recognises a file reads it. Text takes anything, so it comes last.
const auto& formats()
{
    static const std::array all{mat73Format(), matFormat(), audioFormat(), tdmsFormat(), uffFormat(),
                                lvmFormat(),   npyFormat(), xlsxFormat(),  npzFormat(),  textFormat()};
    return all;
}

const Format& formatOf(const InputFile& file)
{
    const QByteArray head = file.read(0, 1024);
    return *std::ranges::find_if(formats(), [&](const Format& candidate) { return candidate.recognises(head, file); });
}

/// What holds for every format.
Recording finished(Recording recording, const ImportSpec& spec, const Progress& progress)
{
    std::erase_if(recording.channels, [](const Channel& channel) { return channel.samples == 0; });
    if (recording.channels.empty())
        throw Error(Message::tr("%1 holds no time signal. Export the recording's waveform.").arg(recording.path));
    requireWithinLimits(recording.path, recording.channels.size(), 0);
    for (Channel& channel : recording.channels) {
        requireWithinLimits(recording.path, 0, channel.samples);
        channel.name = cellText(channel.name);
        channel.unit = unitSymbol(cellText(channel.unit));
        if (channel.rateHz && !(*channel.rateHz >= lowestRateHz && *channel.rateHz <= highestRateHz))
            channel.rateHz.reset();
    }
    if (hasUnreadableLetters(recording))
        recording.notes.push_back(
            Message::tr("%1: some letters in its names cannot be read. Choose the file's encoding.")
                .arg(recording.path));
    if (const auto rpm = recording.conditions.shaftRpm; rpm && !(*rpm >= lowestRpm && *rpm <= highestRpm))
        recording.conditions.shaftRpm.reset();
    return spec.resample ? evenlyResampled(std::move(recording), progress.part(0.0)) : recording;
}

} // namespace

bool hasUnreadableLetters(const Recording& recording)
{
    return std::ranges::any_of(recording.channels, [](const Channel& channel) {
        return (channel.name + channel.unit).find("\uFFFD") != std::string::npos;
    });
}

Recording openRecording(const std::string& path, const ImportSpec& spec, const Progress& progress)
{
    const InputFile file(path);
    const Format& format = formatOf(file);
    Recording recording = format.read(file, spec.table, progress);
    recording.path = path;
    recording.format = format.name;
    return finished(std::move(recording), spec, progress);
}

Recording openTable(const TextFile& text, const ImportSpec& spec, const Progress& progress)
{
    return finished(readTable(text, spec.table, progress), spec, progress);
}

std::optional<TextFile> tableHead(const std::string& path, const TableSpec& spec)
{
    const InputFile file(path);
    const Format& format = formatOf(file);
    return format.tableHead ? std::optional(format.tableHead(file, spec, size_t{1} << 19)) : std::nullopt;
}

std::vector<std::string> recordingEndings()
{
    std::vector<std::string> endings;
    for (const Format& format : formats())
        endings.insert(endings.end(), format.endings.begin(), format.endings.end());
    return endings;
}

} // namespace modescope
