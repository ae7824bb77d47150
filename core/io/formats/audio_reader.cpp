#include "base/error.h"
#include "io/formats/format.h"
#include "io/row_blocks.h"
#include "io/table/preamble.h"
#include "io/write_signal.h"

#include <sndfile.hh>

#include <QtEndian>

#include <mutex>

namespace modescope {
namespace {

/// One thread's way into the file.
class Sound {
public:
    explicit Sound(const InputFile& file) : m_file(file.open())
    {
        // libsndfile keeps the reason for a failed opening in a global.
        static std::mutex opening;
        const std::scoped_lock lock(opening);
        m_handle = SndfileHandle(m_file->handle(), false);
        if (m_handle.error() != 0) {
            throw Error(Message::tr("%1 is damaged or of an unknown kind (%2). Export it again as WAV.")
                            .arg(file.path(), m_handle.strError()));
        }
    }

    SndfileHandle* operator->() { return &m_handle; }

    /// Interleaved. Fewer come if the file ends early.
    std::vector<double> read(Span frames)
    {
        const auto channels = static_cast<size_t>(m_handle.channels());
        std::vector<double> values(frames.count * channels);
        const bool found = m_handle.seek(static_cast<sf_count_t>(frames.start), SEEK_SET) >= 0;
        const sf_count_t count = found ? m_handle.readf(values.data(), static_cast<sf_count_t>(frames.count)) : 0;
        values.resize(static_cast<size_t>(count) * channels);
        return values;
    }

private:
    std::unique_ptr<QFile> m_file;
    SndfileHandle m_handle;
};

/// libsndfile shortens a cut-off WAV file by itself, but takes the length of a FLAC file on its header's word.
size_t framesPresent(const InputFile& file, size_t declared)
{
    const auto has = [&](size_t frames) { return frames == 0 || !Sound(file).read({frames - 1, 1}).empty(); };
    if (has(declared))
        return declared;
    size_t present = 0;
    for (size_t absent = declared; absent - present > 1;) {
        const size_t middle = present + (absent - present) / 2;
        (has(middle) ? present : absent) = middle;
    }
    return present;
}

bool isShorterThanDeclared(const InputFile& file)
{
    const QByteArray head = file.read(0, 28).leftJustified(28, '\0');
    quint64 declared = 0;
    if (head.startsWith("RIFF"))
        declared = qFromLittleEndian<quint32>(head.data() + 4);
    else if (head.startsWith("RIFX"))
        declared = qFromBigEndian<quint32>(head.data() + 4);
    else if (head.startsWith("RF64"))
        declared = qFromLittleEndian<quint64>(head.data() + 20);
    return declared > file.size();
}

std::shared_ptr<RowBlocks> blocksOf(const InputFile& file, size_t channels, size_t frames)
{
    const size_t blockFrames = (size_t{1} << 18) / channels;
    std::vector<size_t> firstRows;
    for (size_t frame = 0; frame < frames; frame += blockFrames)
        firstRows.push_back(frame);
    firstRows.push_back(frames);
    return std::make_shared<RowBlocks>(std::move(firstRows), channels, [=](size_t block, std::optional<size_t> only) {
        const Span span{block * blockFrames, std::min(blockFrames, frames - block * blockFrames)};
        std::vector<double> values = Sound(file).read(span);
        values.resize(span.count * channels, std::numeric_limits<double>::quiet_NaN());
        RowBlocks::Columns columns(channels);
        for (size_t channel = only.value_or(0); channel <= only.value_or(channels - 1); ++channel) {
            columns[channel].resize(span.count);
            for (size_t frame = 0; frame < span.count; ++frame)
                columns[channel][frame] = values[frame * channels + channel];
        }
        return columns;
    });
}

Recording readAudio(const InputFile& file, const TableSpec&, const Progress&)
{
    Sound sound(file);
    const auto channels = static_cast<size_t>(sound->channels());
    const auto declared = static_cast<size_t>(sound->frames());
    const size_t frames = framesPresent(file, std::min(declared, mostSamples + 1));
    requireWithinLimits(file.path(), channels, frames);

    Recording recording;
    if (frames < declared || isShorterThanDeclared(file))
        recording.notes.push_back(cutShortNote(file.path(), frames));
    const auto blocks = blocksOf(file, channels, frames);
    for (size_t index = 0; index < channels; ++index) {
        recording.channels.push_back({.name = "ch" + std::to_string(index + 1),
                                      .samples = frames,
                                      .rateHz = sound->samplerate(),
                                      .read = [blocks, index](Span span, const Progress& progress) {
                                          return Samples(blocks->read(index, span, progress));
                                      }});
    }
    // Where convert keeps what WAV has no field for.
    const QString comment = QString::fromUtf8(sound->getString(SF_STR_COMMENT));
    if (channels == 1 && comment.startsWith(wavUnitPrefix)) {
        recording.channels.front().unit = comment.mid(wavUnitPrefix.size()).toStdString();
        if (const char* title = sound->getString(SF_STR_TITLE))
            recording.channels.front().name = cellText(title);
    }
    recording.conditions.date = isoDateIn(QByteArray(sound->getString(SF_STR_DATE)).toStdString());
    return recording;
}

bool isAudio(const QByteArray& head, const InputFile&)
{
    const QByteArray magic = head.left(4);
    const bool isWave = (magic == "RIFF" || magic == "RIFX" || magic == "RF64") && head.mid(8, 4) == "WAVE";
    return isWave || magic == "fLaC";
}

} // namespace

Format audioFormat()
{
    return {"audio", {"wav", "flac"}, isAudio, readAudio};
}

} // namespace modescope
