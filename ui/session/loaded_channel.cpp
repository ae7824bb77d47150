#include "session/loaded_channel.h"

#include "present/signal_figures.h"
#include "present/text.h"
#include "workflow/survey.h"

#include <numeric>

namespace modescope {
namespace {

Signals allChannels(Recording recording, Span span, bool isWhole, const Conditions& conditions)
{
    recording.conditions = conditions;
    std::vector<size_t> all(recording.channels.size());
    std::iota(all.begin(), all.end(), 0);
    try {
        return recording.signalsOf(all, span.start, isWhole ? std::nullopt : std::optional(span.count));
    } catch (const Error& error) {
        if (!isWhole)
            throw;
        throw Error(Message::tr("%1 To use a span, select it and tick \"Selection only\".").arg(error.message()));
    }
}

} // namespace

Signal LoadedChannel::signal(Span span, const Conditions& conditions) const
{
    return allChannels(recording, span, span == whole(), conditions).front();
}

Signals LoadedChannel::signalsOf(Span span, const Conditions& conditions) const
{
    return allChannels(compared, span, span == whole(), conditions);
}

LoadedChannel loadChannel(const Recording& file, size_t index, const std::vector<size_t>& together,
                          const Progress& progress)
{
    LoadedChannel loaded{file, file};
    loaded.compared.channels.clear();
    loaded.compared.isExcerpt = together.size() < file.channels.size();
    for (const size_t number : together) {
        Channel& channel = loaded.compared.channels.emplace_back(file.channels[number]);
        channel.hold(channel.read({0, channel.samples}, progress.part(0.8 / static_cast<double>(together.size()))));
        if (number == index)
            loaded.recording.channels = {channel};
    }
    loaded.warnings = allTranslated(file.notes);
    for (const ChannelSurvey& surveyed : survey(loaded.recording, {{0, loaded.whole()}}, progress.part(0.2)))
        loaded.warnings += allTranslated(surveyed.warnings);
    const Channel& shown = loaded.recording.channels.front();
    loaded.overview =
        std::make_shared<const Figure>(overviewFigure(shown.read(loaded.whole(), {}), shown.rateHz.value_or(1.0)));
    return loaded;
}

} // namespace modescope
