#include "base/error.h"
#include "dsp/memory.h"
#include "io/formats/format.h"
#include "io/formats/number_type.h"
#include "io/row_blocks.h"
#include "io/table/preamble.h"
#include "io/write_signal.h"

#include <sndfile.hh>

#include <QtEndian>

#include <algorithm>
#include <mutex>
#include <ranges>

namespace modescope {
namespace {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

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

    /// How the numbers are stored, if they are not compressed.
    std::optional<NumberType> plainType()
    {
        if ((m_handle.format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC)
            return std::nullopt;
        const bool isSwapped = m_handle.command(SFC_RAW_DATA_NEEDS_ENDSWAP, nullptr, 0) != 0;
        const std::endian order =
            isSwapped == (std::endian::native == std::endian::big) ? std::endian::little : std::endian::big;
        switch (m_handle.format() & SF_FORMAT_SUBMASK) {
        case SF_FORMAT_PCM_16: return NumberType{NumberType::Signed, 2, order, 0x1p-15};
        case SF_FORMAT_PCM_24: return NumberType{NumberType::Signed, 3, order, 0x1p-23};
        case SF_FORMAT_PCM_32: return NumberType{NumberType::Signed, 4, order, 0x1p-31};
        case SF_FORMAT_FLOAT: return NumberType{NumberType::Float, 4, order};
        case SF_FORMAT_DOUBLE: return NumberType{NumberType::Float, 8, order};
        default: return std::nullopt;
        }
    }

    /// One channel, without decoding the others. NaN where the file ends early.
    std::vector<double> readPlain(NumberType type, size_t channel, Span frames, const Progress& progress)
    {
        const size_t frameBytes = static_cast<size_t>(m_handle.channels()) * type.bytes;
        std::vector<char> bytes(std::min(pieceFrames, frames.count) * frameBytes);
        std::vector<double> values = withRoomFor(frames.count);
        for (bool goesOn = seek(frames.start); goesOn && values.size() < frames.count;) {
            const size_t wanted = std::min(bytes.size(), (frames.count - values.size()) * frameBytes);
            const auto count =
                static_cast<size_t>(m_handle.readRaw(bytes.data(), static_cast<sf_count_t>(wanted))) / frameBytes;
            values.resize(values.size() + count);
            type.decode(bytes.data() + channel * type.bytes, frameBytes, std::span(values).last(count));
            progress.advance(static_cast<double>(count) / static_cast<double>(frames.count));
            goesOn = count > 0;
        }
        values.resize(frames.count, missing);
        return values;
    }

    /// Each channel, or `only` one. They are shorter if the file ends early.
    RowBlocks::Columns read(Span frames, std::optional<size_t> only)
    {
        const auto channels = static_cast<size_t>(m_handle.channels());
        const size_t first = only.value_or(0), last = only.value_or(channels - 1);
        RowBlocks::Columns columns(channels);
        for (size_t channel = first; channel <= last; ++channel)
            columns[channel].reserve(frames.count);
        std::vector<double> piece(std::min(pieceFrames, frames.count) * channels);
        for (bool goesOn = seek(frames.start); goesOn && columns[first].size() < frames.count;) {
            const size_t done = columns[first].size();
            const auto count = static_cast<size_t>(
                m_handle.readf(piece.data(), static_cast<sf_count_t>(std::min(pieceFrames, frames.count - done))));
            for (size_t channel = first; channel <= last; ++channel) {
                columns[channel].resize(done + count);
                for (size_t frame = 0; frame < count; ++frame)
                    columns[channel][done + frame] = piece[frame * channels + channel];
            }
            goesOn = count > 0;
        }
        return columns;
    }

private:
    /// Few enough to stay in the cache.
    static constexpr size_t pieceFrames = 8192;

    bool seek(size_t frame) { return m_handle.seek(static_cast<sf_count_t>(frame), SEEK_SET) >= 0; }

    std::unique_ptr<QFile> m_file;
    SndfileHandle m_handle;
};

/// libsndfile shortens a cut-off WAV file by itself, but takes the length of a FLAC file on its header's word.
size_t framesPresent(const InputFile& file, size_t declared)
{
    const auto has = [&](size_t frames) {
        return frames == 0 || !Sound(file).read({frames - 1, 1}, 0).front().empty();
    };
    if (has(declared))
        return declared;
    const auto counts = std::views::iota(size_t{1}, declared);
    return static_cast<size_t>(std::ranges::partition_point(counts, has) - counts.begin());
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
        RowBlocks::Columns columns = Sound(file).read(span, only);
        for (size_t channel = only.value_or(0); channel <= only.value_or(channels - 1); ++channel)
            columns[channel].resize(span.count, missing);
        return columns;
    });
}

Recording readAudio(const InputFile& file, const TableSpec&, const Progress&)
{
    Sound sound(file);
    const auto channels = static_cast<size_t>(sound->channels());
    const auto declared = static_cast<size_t>(sound->frames());
    const size_t frames = sound.plainType() ? declared : framesPresent(file, std::min(declared, mostSamples + 1));
    requireWithinLimits(file.path(), channels, frames);

    Recording recording;
    if (frames < declared || isShorterThanDeclared(file))
        recording.notes.push_back(cutShortNote(file.path(), frames));
    const auto blocks = blocksOf(file, channels, frames);
    // Among many channels, passing over the file for each would cost more than decoding all at once.
    constexpr size_t mostPlainChannels = 8;
    const std::optional<NumberType> plain = channels <= mostPlainChannels ? sound.plainType() : std::nullopt;
    for (size_t index = 0; index < channels; ++index) {
        recording.channels.push_back({.name = "ch" + std::to_string(index + 1),
                                      .samples = frames,
                                      .rateHz = sound->samplerate(),
                                      .read = [=](Span span, const Progress& progress) {
                                          return Samples(plain ? Sound(file).readPlain(*plain, index, span, progress)
                                                               : blocks->read(index, span, progress));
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
