#include "subject_flags.h"

#include "present/text.h"

namespace modescope::cli {

void addShowFlag(const Options& options, std::string& shown)
{
    options.text(
        "--show", "CHANNEL", shown,
        Text::tr(
            "Of several channels, which the library compares together, the one for all else. By default the first."));
}

void SubjectFlags::addTo(const Options& options)
{
    reading.addTo(options);
    options.text("--library", "LIB", library, Text::tr("A library of references to compare with."));
    addShowFlag(options, shown);
    machine.addTo(options);
}

std::vector<std::string> SubjectFlags::inputs() const
{
    std::vector<std::string> paths = machine.inputsWith(reading.files);
    paths.push_back(library);
    return paths;
}

Subject SubjectFlags::open(const std::string& file, const Progress& progress) const
{
    Subject subject;
    subject.machine = machine.machine();
    subject.catalogues = machine.catalogues();
    subject.recording = reading.open(file, progress);
    subject.spec = reading.spec;
    subject.channels = subject.recording.findChannels(reading.channels);
    subject.shown = shown.empty() ? subject.channels.front() : subject.recording.findChannel(shown);
    if (std::ranges::count(subject.channels, subject.shown) == 0)
        throw UsageError(Text::tr("--show must name one of the channels that --channel does."));
    subject.start = reading.start.value_or(0);
    subject.samples = reading.samples;
    if (reading.pulses)
        subject.tachometer = {subject.recording.findChannel(reading.tacho), *reading.pulses};
    subject.library = library;
    subject.settings = settings;
    return subject;
}

} // namespace modescope::cli
