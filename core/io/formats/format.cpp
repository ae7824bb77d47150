#include "io/formats/format.h"

namespace modescope {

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

Error damagedFile(const std::string& path, const Message& detail)
{
    return Error(Message::tr("%1 is damaged: %2. Copy or export it again.").arg(path, detail));
}

Error notATimeSignal(const std::string& path)
{
    return Error(
        Message::tr("%1 holds a spectrum or another result, not a time signal. Export the recording's waveform.")
            .arg(path));
}

} // namespace modescope
