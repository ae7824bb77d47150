#include "io/formats/mat5_check.h"

#include "io/formats/named_values.h"
#include "io/formats/number_type.h"

#include <array>

namespace modescope {
namespace {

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
        while (at + tagBytes <= end) {
            const auto [type, bytes] = words(at);
            const bool isPackedIntoTag = type > 0xFFFF;
            at += tagBytes;
            if (depth > 0 && type != matrix && !isPackedIntoTag && at + bytes > end)
                return false; // the list of a struct's fields
            if (type == matrix && bytes > 0 && !checkMatrix(at, std::min(at + bytes, end), depth))
                return false;
            at += isPackedIntoTag ? 0 : (type == compressed ? bytes : (bytes + 7) / 8 * 8);
        }
        return true;
    }

private:
    static constexpr size_t tagBytes = 8;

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

    /// Zeros past the file's end.
    std::array<size_t, 2> words(size_t at)
    {
        std::array<double, 2> values{};
        m_file->seek(static_cast<qint64>(at));
        m_word.decode(m_file->read(8).leftJustified(8, '\0').constData(), 4, values);
        return {static_cast<size_t>(values[0]), static_cast<size_t>(values[1])};
    }

    std::string m_path;
    std::unique_ptr<QFile> m_file;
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
