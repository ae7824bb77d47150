#include "io/formats/tdms_index.h"

#include "io/formats/format.h"

#include <QTimeZone>
#include <QtEndian>

#include <algorithm>

namespace modescope::tdms {
namespace {

enum TableOfContents : uint32_t {
    HasMetadata = 1 << 1,
    NewObjectList = 1 << 2,
    HasData = 1 << 3,
    Interleaved = 1 << 5,
    BigEndian = 1 << 6
};
enum DataType : uint32_t { String = 0x20, Boolean = 0x21, TimeStamp = 0x44 };
enum IndexKind : uint32_t {
    AsBefore = 0,
    FormatChangingScaler = 0x1269,
    DigitalLineScaler = 0x126A,
    DigitalLineScalerAsDocumented = 0x1369,
    NoData = 0xFFFF'FFFF
};

constexpr size_t leadInBytes = 28;
constexpr size_t mostObjects = 100'000;
constexpr size_t mostExtents = 30'000'000;
/// No count in a header is taken for more than this, so that products of them cannot overflow.
constexpr size_t mostBytes = size_t{1} << 40;

/// A segment's header is not as the format says.
struct Malformed {};

/// Its width is 0 if the type is unknown.
NumberType numberType(uint32_t dataType, std::endian order)
{
    if (dataType >= 1 && dataType <= 8)
        return {dataType <= 4 ? NumberType::Signed : NumberType::Unsigned, size_t{1} << ((dataType - 1) % 4), order};
    switch (dataType) {
    case 0x09:
    case 0x19: return {NumberType::Float, 4, order};
    case 0x0A:
    case 0x1A: return {NumberType::Float, 8, order};
    case Boolean: return {NumberType::Unsigned, 1, order};
    case TimeStamp: return {NumberType::Signed, 16, order};
    default: return {NumberType::Unsigned, 0, order};
    }
}

/// For types that are passed over: extended and complex floats.
size_t widthOfOtherType(uint32_t dataType)
{
    switch (dataType) {
    case 0x08'000C: return 8;
    case 0x0B:
    case 0x1B:
    case 0x10'000D: return 16;
    default: throw Malformed();
    }
}

NumberType daqmxType(uint32_t code, std::endian order)
{
    if (code < 8)
        return {code % 2 == 0 ? NumberType::Unsigned : NumberType::Signed, size_t{1} << (code / 2), order};
    return {NumberType::Float, code <= 9 ? size_t{4} << (code - 8) : 0, order};
}

class Cursor {
public:
    Cursor(std::string_view bytes, std::endian order) : m_rest(bytes), m_order(order) {}

    [[nodiscard]] std::endian order() const { return m_order; }

    std::string_view bytes(size_t count)
    {
        if (count > m_rest.size())
            throw Malformed();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    template <typename T>
    T take()
    {
        const char* data = bytes(sizeof(T)).data();
        return m_order == std::endian::big ? qFromBigEndian<T>(data) : qFromLittleEndian<T>(data);
    }

    size_t count()
    {
        const auto value = take<quint64>();
        return value <= mostBytes ? value : throw Malformed();
    }

    std::string_view text() { return bytes(take<uint32_t>()); }

private:
    std::string_view m_rest;
    std::endian m_order;
};

/// "/'Group'/'It''s'" is Group and It's.
std::vector<std::string> splitPath(std::string_view path)
{
    std::vector<std::string> names;
    for (size_t at = 0; path.substr(at).starts_with("/'"); at = std::min(at + 1, path.size())) {
        names.emplace_back();
        for (at += 2; at < path.size() && (path[at] != '\'' || path.substr(at).starts_with("''")); ++at) {
            at += path[at] == '\'' ? 1 : 0;
            names.back() += path[at];
        }
    }
    return names;
}

/// In seconds since 1904.
double readTimeStamp(Cursor& cursor)
{
    auto fraction = cursor.take<quint64>();
    auto whole = cursor.take<quint64>();
    if (cursor.order() == std::endian::big)
        std::swap(fraction, whole);
    return static_cast<double>(static_cast<qint64>(whole)) + 0x1p-64 * static_cast<double>(fraction);
}

/// Takes a copy of the cursor, which stands at the property's type.
void noteStartTime(Object& object, Cursor cursor)
{
    const Extent last = object.data.empty() ? Extent() : object.data.begin()->second.back();
    if (cursor.take<uint32_t>() == TimeStamp)
        object.startTimes[last.firstSample + last.samples] = readTimeStamp(cursor);
}

std::variant<double, std::string> readProperty(Cursor& cursor)
{
    const auto dataType = cursor.take<uint32_t>();
    if (dataType == String)
        return std::string(cursor.text());
    if (dataType == TimeStamp) {
        const double seconds = readTimeStamp(cursor);
        // Zero stands for a relative time.
        const bool isDate = seconds > 0 && seconds < 1e11;
        return isDate ? QDate(1904, 1, 1)
                            .startOfDay(QTimeZone::UTC)
                            .addSecs(static_cast<qint64>(seconds))
                            .toString(Qt::ISODate)
                            .toStdString()
                      : "";
    }
    const NumberType type = numberType(dataType, cursor.order());
    double value = 0.0;
    const std::string_view bytes = cursor.bytes(type.bytes > 0 ? type.bytes : widthOfOtherType(dataType));
    type.decode(bytes.data(), bytes.size(), {&value, 1});
    return value;
}

/// How an object's data lie in a chunk. It holds until a later segment says otherwise.
struct Layout {
    struct Scaler {
        uint32_t id, buffer, offset;
        NumberType type;
    };

    bool hasData = false;
    size_t values = 0;
    size_t bytes = 0;
    NumberType type{.bytes = 0};
    std::vector<Scaler> scalers;
    std::vector<uint32_t> bufferWidths; ///< Of DAQmx data only.
};

void readDaqmxLayout(Cursor& cursor, bool isDigital, Layout& layout)
{
    for (auto scalers = cursor.take<uint32_t>(); scalers > 0; --scalers) {
        const NumberType type = daqmxType(cursor.take<uint32_t>(), cursor.order());
        const auto buffer = cursor.take<uint32_t>();
        const auto offset = cursor.take<uint32_t>();
        cursor.bytes(isDigital ? 1 : 4);
        layout.scalers.push_back({cursor.take<uint32_t>(), buffer, offset, isDigital ? NumberType{.bytes = 0} : type});
    }
    for (auto buffers = cursor.take<uint32_t>(); buffers > 0; --buffers)
        layout.bufferWidths.push_back(cursor.take<uint32_t>());
    for (const Layout::Scaler& scaler : layout.scalers) {
        const bool fits =
            scaler.buffer < layout.bufferWidths.size() && layout.bufferWidths[scaler.buffer] <= 1 << 20 &&
            (scaler.type.bytes == 0 || scaler.offset + scaler.type.bytes <= layout.bufferWidths[scaler.buffer]);
        if (!fits)
            throw Malformed();
    }
}

void readLayout(Cursor& cursor, Layout& layout)
{
    const auto kind = cursor.take<uint32_t>();
    layout.hasData = kind != NoData;
    if (kind == NoData || kind == AsBefore)
        return;
    const auto dataType = cursor.take<uint32_t>();
    cursor.take<uint32_t>(); // the dimension, always 1
    layout = {.hasData = true, .values = cursor.count()};
    if (kind == FormatChangingScaler || kind == DigitalLineScaler || kind == DigitalLineScalerAsDocumented)
        return readDaqmxLayout(cursor, kind != FormatChangingScaler, layout);
    layout.type = numberType(dataType, cursor.order());
    if (dataType == String)
        layout.bytes = cursor.count();
    else if (layout.values > 0)
        layout.bytes = layout.values * (layout.type.bytes > 0 ? layout.type.bytes : widthOfOtherType(dataType));
}

class Indexer {
public:
    explicit Indexer(const InputFile& file) : m_path(file.path()), m_size(file.size()), m_file(file.open()) {}

    Index read(const Progress& progress)
    {
        for (size_t offset = 0; offset < m_size;) {
            try {
                const size_t next = readSegment(offset);
                progress.advance(static_cast<double>(next - offset) / static_cast<double>(m_size));
                offset = next;
            } catch (const Malformed&) {
                if (m_extents == 0)
                    throw damagedFile(m_path, Message::tr("the segment at byte %1 cannot be read").arg(offset));
                m_index.isCutShort = true;
                break;
            }
        }
        return std::move(m_index);
    }

private:
    /// Returns where the next one starts.
    size_t readSegment(size_t offset)
    {
        m_file->seek(static_cast<qint64>(offset));
        const QByteArray leadIn = m_file->read(leadInBytes);
        if (!leadIn.startsWith("TDSm") || leadIn.size() < qsizetype{leadInBytes})
            throw Malformed();
        const auto contents = qFromLittleEndian<uint32_t>(leadIn.data() + 4);
        const std::endian order = (contents & BigEndian) != 0 ? std::endian::big : std::endian::little;
        Cursor lengths(viewOf(leadIn).substr(12), order);
        const size_t available = m_size - offset - leadInBytes;
        // A writer that crashed leaves all ones here.
        const auto declared = lengths.take<quint64>();
        const size_t segmentBytes = std::min<size_t>(declared, available);
        const size_t metadataBytes = lengths.count();
        m_index.isCutShort |= declared > available;
        if (metadataBytes > segmentBytes)
            throw Malformed();

        if ((contents & HasMetadata) != 0) {
            const QByteArray metadata = m_file->read(static_cast<qint64>(metadataBytes));
            readMetadata({viewOf(metadata), order}, (contents & NewObjectList) != 0);
        }
        const Span data{offset + leadInBytes + metadataBytes, segmentBytes - metadataBytes};
        if ((contents & HasData) != 0 && data.count > 0)
            placeData(data, (contents & Interleaved) != 0, order);
        return data.end();
    }

    void readMetadata(Cursor cursor, bool startsNewList)
    {
        if (startsNewList) {
            for (const size_t number : std::exchange(m_list, {}))
                m_isListed[number] = false;
        }
        for (auto objects = cursor.take<uint32_t>(); objects > 0; --objects) {
            const std::string path(cursor.text());
            const auto [entry, isNew] = m_numbers.try_emplace(path, m_index.objects.size());
            const size_t number = entry->second;
            if (isNew) {
                if (number == mostObjects)
                    throw Error(
                        Message::tr("%1 has more than %2 groups and channels. Export fewer.").arg(m_path, number));
                m_index.objects.push_back({splitPath(path)});
                m_layouts.emplace_back();
                m_isListed.push_back(false);
            }
            if (!m_isListed[number])
                m_list.push_back(number);
            m_isListed[number] = true;
            readLayout(cursor, m_layouts[number]);
            for (auto properties = cursor.take<uint32_t>(); properties > 0; --properties) {
                const std::string name(cursor.text());
                if (name == "wf_start_time")
                    noteStartTime(m_index.objects[number], cursor);
                m_index.objects[number].properties.insert_or_assign(name, readProperty(cursor));
            }
        }
        m_withData = m_list;
        std::erase_if(m_withData,
                      [&](size_t number) { return !m_layouts[number].hasData || m_layouts[number].values == 0; });
    }

    void placeData(Span data, bool isInterleaved, std::endian order)
    {
        if (std::ranges::any_of(m_withData, [&](size_t number) { return !m_layouts[number].scalers.empty(); }))
            return placeDaqmxData(data, order);
        size_t chunkBytes = 0, rowBytes = 0;
        for (const size_t number : m_withData) {
            chunkBytes += m_layouts[number].bytes;
            rowBytes += m_layouts[number].bytes / m_layouts[number].values;
        }
        // A whole segment that ends in part of a chunk has that part shared out among the channels. Only one that was
        // cut off lacks its last channels instead.
        const size_t rest = isInterleaved || m_index.isCutShort || chunkBytes == 0 ? 0 : data.count % chunkBytes;
        const Span chunks{data.start, data.count - rest};
        size_t within = 0, withinRest = 0;
        for (const size_t number : m_withData) {
            const Layout& layout = m_layouts[number];
            const NumberType type{layout.type.kind, layout.type.bytes, order};
            const size_t width = layout.bytes / layout.values;
            if (isInterleaved && rowBytes > 0)
                add(number, Object::rawData, chunks,
                    {.offset = within, .stride = rowBytes, .perChunk = 1, .chunkBytes = rowBytes, .type = type});
            else
                add(number, Object::rawData, chunks,
                    {.offset = within,
                     .stride = width,
                     .perChunk = layout.values,
                     .chunkBytes = chunkBytes,
                     .type = type});
            within += isInterleaved ? width : layout.bytes;
            if (rest == 0)
                continue;
            const auto values = static_cast<size_t>(static_cast<double>(layout.values) * static_cast<double>(rest) /
                                                    static_cast<double>(chunkBytes));
            add(number, Object::rawData, {chunks.end(), rest},
                {.offset = withinRest, .stride = width, .perChunk = values, .chunkBytes = rest, .type = type});
            withinRest += values * width;
        }
    }

    /// A chunk has one buffer for each acquisition card, in which that card's channels are interleaved.
    void placeDaqmxData(Span data, std::endian order)
    {
        std::map<uint32_t, size_t> bufferBytes;
        for (const size_t number : m_withData) {
            const Layout& layout = m_layouts[number];
            for (const Layout::Scaler& scaler : layout.scalers)
                bufferBytes[scaler.buffer] =
                    std::max(bufferBytes[scaler.buffer], layout.values * layout.bufferWidths[scaler.buffer]);
        }
        size_t chunkBytes = 0;
        std::map<uint32_t, size_t> bufferStarts;
        for (const auto& [buffer, bytes] : bufferBytes) {
            bufferStarts[buffer] = chunkBytes;
            chunkBytes += bytes <= mostBytes ? bytes : throw Malformed();
        }
        for (const size_t number : m_withData) {
            const Layout& layout = m_layouts[number];
            for (const auto& [id, buffer, offset, type] : layout.scalers) {
                add(number, id, data,
                    {.offset = bufferStarts[buffer] + offset,
                     .stride = layout.bufferWidths[buffer],
                     .perChunk = layout.values,
                     .chunkBytes = chunkBytes,
                     .type = {type.kind, type.bytes, order}});
            }
        }
    }

    /// Takes the extent's offset as one within a chunk, and counts the values that the segment really has.
    void add(size_t number, uint32_t key, Span data, Extent extent)
    {
        if (extent.type.bytes == 0)
            return;
        const size_t rest = data.count % extent.chunkBytes;
        const size_t firstEnd = extent.offset + extent.type.bytes;
        extent.samples = data.count / extent.chunkBytes * extent.perChunk +
                         (rest < firstEnd ? 0 : std::min(extent.perChunk, (rest - firstEnd) / extent.stride + 1));
        if (extent.samples == 0)
            return;
        if (++m_extents > mostExtents)
            throw Error(Message::tr("%1 is written in more than %2 pieces. Defragment it with NI's tools.")
                            .arg(m_path, mostExtents));
        std::vector<Extent>& extents = m_index.objects[number].data[key];
        extent.offset += data.start;
        extent.firstSample = extents.empty() ? 0 : extents.back().firstSample + extents.back().samples;
        if (extent.perChunk * extent.stride == extent.chunkBytes || extent.perChunk == 1) {
            extent.stride = extent.chunkBytes / extent.perChunk;
            extent.perChunk = extent.samples; // the chunks join up evenly
        }
        extents.push_back(extent);
    }

    std::string m_path;
    size_t m_size;
    std::unique_ptr<QFile> m_file;
    Index m_index;
    std::map<std::string, size_t> m_numbers;
    std::vector<Layout> m_layouts;
    std::vector<bool> m_isListed;
    std::vector<size_t> m_list, m_withData; ///< The objects of the current segment, in order.
    size_t m_extents = 0;
};

} // namespace

Index readIndex(const InputFile& file, const Progress& progress)
{
    return Indexer(file).read(progress);
}

} // namespace modescope::tdms
