#include "commands.h"
#include "io/write_signal.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"

namespace modescope::cli {
namespace {

struct Arguments {
    Reading reading;
    std::string output;
};

ExitCode convert(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    reading.requireOneFile();
    requireOutput(arguments.output, writableEndings(), reading.files);
    const ProgressBar bar;
    return reading.forEachFile(bar.progress(), [&](const std::string& file, const Progress& progress) {
        const Recording recording = reading.open(file, progress.part(0.25));
        const size_t channel = reading.channel(recording);
        const Span span = reading.span(recording, channel);
        requireFormatHolds(arguments.output, span.count);
        const Signal signal = recording.signal(channel, span, progress.part(0.25));
        printNotes(writeSignal(arguments.output, signal, progress.part(0.5)));
        QJsonObject record = json(signal);
        record["output"] = json(arguments.output);
        if (reading.json)
            print(record);
        else
            print(Text::tr("%1: written to %2.")
                      .arg(translated(signal.place()), QString::fromStdString(arguments.output)));
    });
}

} // namespace

void addConvertCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options =
        program.command("convert", Text::tr("Write a channel, or a span of it, as CSV, WAV, MAT or npy."),
                        {"convert pump.tdms --channel MIH --output pump.wav",
                         "convert scope.csv --sensitivity 100mV/g --samples 50000 --output scope.mat"},
                        [arguments] { return convert(*arguments); });
    arguments->reading.addTo(options);
    options.text("--output", "FILE", arguments->output, Text::tr("The file to write. Its ending chooses the format."),
                 Options::Required);
}

} // namespace modescope::cli
