#include "io/formats/mat5_check.h"

#include "io/formats/named_values.h"
#include "io/formats/number_type.h"

#include <zlib.h>

#include <array>

namespace modescope {
namespace {

/// Unpacks a compressed variable only as far as it is read. It can go back by a matrix's header, and no further.
class Inflater {
public:
    Inflater(QFile& file, Span packed) : m_file(file), m_packed(packed)
    {
        if (inflateInit(&m_stream) != Z_OK)
            throw std::bad_alloc();
    }
    ~Inflater() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Inflater)

    /// Fewer past the end.
    QByteArray read(size_t at, qsizetype count)
    {
        const auto offset = [&] { return static_cast<qsizetype>(at) - m_dropped; };
        while (offset() + count > m_window.size() && m_status == Z_OK)
            unpackMore();
        return m_window.mid(offset(), count);
    }

private:
    void unpackMore()
    {
        constexpr qsizetype kept = 1024, piece = 1 << 14;
        if (m_stream.avail_in == 0) {
            m_file.seek(static_cast<qint64>(m_packed.start + m_stream.total_in));
            m_input = m_file.read(std::min(piece, static_cast<qsizetype>(m_packed.count - m_stream.total_in)));
            m_stream.next_in = reinterpret_cast<Bytef*>(m_input.data());
            m_stream.avail_in = static_cast<uInt>(m_input.size());
        }
        m_dropped += std::max<qsizetype>(0, m_window.size() - kept);
        m_window = m_window.right(kept);
        m_window.resize(m_window.size() + piece);
        m_stream.next_out = reinterpret_cast<Bytef*>(m_window.data() + m_window.size() - piece);
        m_stream.avail_out = piece;
        m_status = inflate(&m_stream, Z_NO_FLUSH);
        m_window.chop(m_stream.avail_out);
    }

    QFile& m_file;
    Span m_packed;
    z_stream m_stream{};
    int m_status = Z_OK;
    QByteArray m_input, m_window;
    qsizetype m_dropped = 0; ///< The unpacked bytes before the window.
};

class Checker {
public:
    Checker(const InputFile& file, std::endian order)
        : m_path(file.path()), m_file(file.open()), m_word{NumberType::Unsigned, 4, order}
    {
    }

    /// Goes through the data elements in a stretch of the file.
    bool check(size_t at, size_t end, int depth)
    {
        constexpr size_t matrix = 14, compressed = 15;
        requireModestNesting(m_path, depth);
        while (at + tagBytes <= end && !read(at).isEmpty()) {
            const auto [type, bytes] = words(at);
            const bool isPackedIntoTag = type > 0xFFFF;
            at += tagBytes;
            if (depth > 0 && type != matrix && !isPackedIntoTag && at + bytes > end)
                return false; // the list of a struct's fields
            if (type == matrix && bytes > 0 && !checkMatrix(at, std::min(at + bytes, end), depth))
                return false;
            if (type == compressed && depth == 0 && !m_inflater && !checkCompressed({at, std::min(bytes, end - at)}))
                return false;
            at += isPackedIntoTag ? 0 : (type == compressed ? bytes : (bytes + 7) / 8 * 8);
        }
        return true;
    }

private:
    static constexpr size_t tagBytes = 8;

    bool checkCompressed(Span packed)
    {
        m_inflater.emplace(*m_file, packed);
        // Deflate packs at most 1032 to 1.
        const bool hasRoom = check(0, std::min(tagBytes + words(0)[1], 1032 * packed.count), 0);
        m_inflater.reset();
        return hasRoom;
    }

    /// A matrix starts with its flags and its dimensions, each after a tag.
    bool checkMatrix(size_t at, size_t end, int depth)
    {
        constexpr size_t cell = 1, object = 3, function = 16, mostDimensions = 64;
        const size_t kind = words(at + tagBytes)[0] & 0xFF;
        if ((kind < cell || kind > object) && kind != function)
            return true;
        const size_t dimensions = words(at + 2 * tagBytes)[1] / 4;
        double members = 1.0;
        for (size_t axis = 0; axis < std::min(dimensions, mostDimensions); ++axis)
            members *= static_cast<double>(words(at + 3 * tagBytes + 4 * axis)[0]);
        return dimensions <= mostDimensions && members * tagBytes <= static_cast<double>(end - at) &&
               check(at, end, depth + 1);
    }

    QByteArray read(size_t at)
    {
        if (m_inflater)
            return m_inflater->read(at, tagBytes);
        m_file->seek(static_cast<qint64>(at));
        return m_file->read(tagBytes);
    }

    /// Zeros past the file's end.
    std::array<size_t, 2> words(size_t at)
    {
        std::array<double, 2> values{};
        m_word.decode(read(at).leftJustified(8, '\0').constData(), 4, values);
        return {static_cast<size_t>(values[0]), static_cast<size_t>(values[1])};
    }

    std::string m_path;
    std::unique_ptr<QFile> m_file;
    std::optional<Inflater> m_inflater; ///< Within a compressed variable.
    NumberType m_word;
};

} // namespace

bool containersHaveRoom(const InputFile& file)
{
    constexpr size_t headerBytes = 128;
    const QByteArray order = file.read(headerBytes - 2, 2);
    const bool isVersion5 = order == "IM" || order == "MI";
    return !isVersion5 ||
           Checker(file, order == "MI" ? std::endian::big : std::endian::little).check(headerBytes, file.size(), 0);
}

} // namespace modescope
