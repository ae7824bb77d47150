// Feeds the readers that are Modescope's own. MAT and audio files are left to their libraries' fuzzers.
#include "io/formats/format.h"
#include "io/open_recording.h"
#include "workflow/survey.h"

#include <QTemporaryDir>

using namespace modescope;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input"));
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return -1;
    try {
        const InputFile input(file.fileName().toStdString());
        for (const Format& foreign : {matFormat(), mat73Format(), audioFormat()}) {
            if (foreign.recognises(bytes.left(1024), input))
                return -1;
        }
        const Recording recording = openRecording(input.path(), {.resample = size % 4 == 0});
        std::vector<ChannelSpan> spans;
        for (size_t channel = 0; channel < std::min<size_t>(recording.channels.size(), 8); ++channel)
            spans.push_back({channel, recording.span(channel, 0, {})});
        std::ignore = survey(recording, spans);
        std::ignore = recording.signal(0, spans.front().span);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    return 0;
}
