#include "workflow/reading_choices.h"

#include "workflow/tachometer_channel.h"

namespace modescope {

std::pair<Recording, std::optional<Tachometer>> ReadingChoices::appliedTo(const Recording& file,
                                                                          const Progress& progress) const
{
    Recording recording = file.calibrated(spec);
    recording.conditions = conditions;
    if (!conditions.shaftRpm)
        recording.conditions.shaftRpm = file.conditions.shaftRpm;
    if (conditions.date.empty())
        recording.conditions.date = file.conditions.date;
    if (!pulses)
        return {recording, std::nullopt};

    const TachometerChannel source{recording.findChannel(tacho), *pulses};
    const size_t measured = channels.empty() ? source.channel : recording.findChannel(channels.front());
    Tachometer tachometer = readTachometer(recording, source, measured, span(recording, measured), progress);
    recording.conditions.shaftRpm = 60 * tachometer.meanHz();
    recording.notes.insert(recording.notes.end(), tachometer.notes.begin(), tachometer.notes.end());
    return {recording, std::move(tachometer)};
}

Span ReadingChoices::span(const Recording& recording, size_t channelIndex) const
{
    return recording.span(channelIndex, start.value_or(0), samples);
}

} // namespace modescope
