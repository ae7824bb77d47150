#include "workflow/analysis_flags.h"

#include "io/machine_text.h"

namespace modescope {

void addAnalysis(CommandLine& command, const BatchSettings& settings, const std::vector<std::string>& catalogues)
{
    const ReadingChoices& reading = settings.reading;
    for (const std::string& channel : reading.channels)
        command.add("channel", channel);
    if (reading.start > 0)
        command.add("start", std::to_string(*reading.start));
    if (reading.samples)
        command.add("samples", std::to_string(*reading.samples));
    command.add(reading.spec);
    if (reading.pulses) {
        command.add("tacho", reading.tacho);
        command.add("pulses", std::to_string(*reading.pulses));
    }
    command.add(reading.conditions);
    command.add(settings.machine);
    for (const std::string& catalogue : catalogues)
        command.addPath("catalogue", catalogue);
    if (!settings.library.empty())
        command.addPath("library", settings.library);
    command.add(diagnosisParameters(), settings.recipe);
    command.add(bearingParameters(), settings.bearings);
    if (settings.bearings.band)
        command.add("band", bandText(settings.bearings.band));
    command.add(levelParameters(), settings.levels);
}

} // namespace modescope
