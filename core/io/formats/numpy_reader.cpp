// NumPy's npy format, versions 1 to 3, and npz, which is a ZIP of them.
#include "dsp/memory.h"
#include "io/formats/format.h"
#include "io/formats/named_values.h"
#include "io/formats/number_type.h"
#include "io/formats/zip_archive.h"
#include "io/row_blocks.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

namespace modescope {
namespace {

const QByteArray magic("\x93NUMPY");

/// Gives each caller a device of its own.
using Source = std::function<std::unique_ptr<QIODevice>()>;

/// The array's element, or one part of it if it is a record.
struct Field {
    std::string name;
    char code = 0; ///< NumPy's: f, i, u, U, S, M and so on.
    NumberType type;
    size_t offset = 0;
    std::string timeUnit;

    [[nodiscard]] bool isNumber() const
    {
        return std::string_view("fiuMm").find(code) != std::string_view::npos && type.isKnown();
    }
};

struct Header {
    std::vector<Field> fields;
    size_t elementBytes = 0;
    std::vector<size_t> shape;
    bool isColumnMajor = false;
    size_t dataOffset = 0;
};

void readFields(const QString& description, Header& header)
{
    static const QRegularExpression field(
        QStringLiteral(R"((?:\(\s*['"]([^'"]*)['"],\s*)?['"]([<>|=])([a-zA-Z])(\d{0,6})(?:\[(\w+)\])?['"](,\s*\()?)"));
    for (const QRegularExpressionMatch& match : field.globalMatch(description)) {
        const char code = match.captured(3).front().toLatin1();
        // Python objects and arrays within a record leave the layout unknown.
        if (code == 'O' || match.hasCaptured(6)) {
            header.fields.clear();
            return;
        }
        const NumberType::Kind whole = code == 'u' ? NumberType::Unsigned : NumberType::Signed;
        const NumberType type{code == 'f' ? NumberType::Float : whole,
                              match.captured(4).toULong() * (code == 'U' ? 4 : 1),
                              match.captured(2) == ">" ? std::endian::big : std::endian::little};
        header.fields.push_back(
            {match.captured(1).toStdString(), code, type, header.elementBytes, match.captured(5).toStdString()});
        header.elementBytes += type.bytes;
    }
}

Header readHeader(QIODevice& device, const std::string& path)
{
    const QByteArray start = device.read(12).leftJustified(12, '\0');
    const bool isVersion1 = start[6] == 1;
    const size_t length =
        isVersion1 ? qFromLittleEndian<quint16>(start.data() + 8) : qFromLittleEndian<quint32>(start.data() + 8);
    Header header{.dataOffset = (isVersion1 ? 10 : 12) + length};
    device.seek(isVersion1 ? 10 : 12);
    const QString text = QString::fromUtf8(device.read(static_cast<qint64>(std::min<size_t>(length, 1 << 20))));
    static const QRegularExpression description(QStringLiteral(R"(['"]descr['"]\s*:\s*(\[.*\]|'[^']*'|"[^"]*"))"));
    static const QRegularExpression shape(QStringLiteral(R"(['"]shape['"]\s*:\s*\(([\d\s,L]*)\))"));
    static const QRegularExpression fortran(QStringLiteral(R"(['"]fortran_order['"]\s*:\s*True)"));
    const auto described = description.match(text);
    const auto shaped = shape.match(text);
    if (!start.startsWith(magic) || !described.hasMatch() || !shaped.hasMatch() ||
        header.dataOffset > static_cast<size_t>(device.size()))
        throw damagedFile(path, Message::tr("an array's header cannot be read"));
    readFields(described.captured(1), header);
    for (const QString& size : shaped.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts))
        header.shape.push_back(size.toULongLong());
    header.isColumnMajor = fortran.match(text).hasMatch();
    return header;
}

/// Shortens the slowest axis to what the file holds. Returns whether it had to.
bool fitToFile(Header& header, size_t elementsPresent, const std::string& path)
{
    double elements = 1.0;
    for (const size_t size : header.shape)
        elements *= static_cast<double>(size);
    if (elements <= static_cast<double>(elementsPresent))
        return false;
    std::erase(header.shape, 1);
    if (header.shape.empty())
        throw damagedFile(path, Message::tr("an array has almost no data"));
    size_t& slowest = header.isColumnMajor ? header.shape.back() : header.shape.front();
    const bool isTime = slowest == std::ranges::max(header.shape);
    slowest = static_cast<size_t>(static_cast<double>(elementsPresent) / (elements / static_cast<double>(slowest)));
    if (isTime && std::ranges::count_if(header.shape, [&](size_t size) { return size >= slowest; }) > 1)
        throw damagedFile(path, Message::tr("an array has almost no data")); // time and channels would change places
    return true;
}

/// Among many interleaved channels, passing over the array for each would cost more than decoding all at once.
NamedValues::Elements inBlocks(const NamedValues::Elements& elements, const Header& header)
{
    constexpr size_t mostPlainChannels = 8;
    std::vector<size_t> shape = header.shape;
    std::erase(shape, 1);
    if (shape.size() != 2)
        return elements;
    const size_t rows = shape[header.isColumnMajor ? 1 : 0], width = shape[header.isColumnMajor ? 0 : 1];
    if (width <= mostPlainChannels || width > mostChannels || width >= rows)
        return elements;
    const size_t blockRows = (size_t{1} << 18) / width;
    std::vector<size_t> firstRows;
    for (size_t row = 0; row < rows; row += blockRows)
        firstRows.push_back(row);
    firstRows.push_back(rows);
    const auto decode = [=](size_t block, std::optional<size_t> only) {
        const size_t first = block * blockRows, count = std::min(blockRows, rows - first);
        RowBlocks::Columns columns(width);
        if (only) {
            columns[*only] = elements(first * width + *only, width, count);
            return columns;
        }
        const std::vector<double> values = elements(first * width, 1, count * width);
        for (size_t column = 0; column < width; ++column) {
            columns[column].resize(count);
            for (size_t row = 0; row < count; ++row)
                columns[column][row] = values[row * width + column];
        }
        return columns;
    };
    const auto blocks = std::make_shared<RowBlocks>(std::move(firstRows), width, decode);
    return [=](size_t first, size_t, size_t count) { return blocks->read(first % width, {first / width, count}, {}); };
}

void addArray(const Source& source, const std::string& name, const std::string& path, NamedValues& found,
              std::vector<Message>& notes)
{
    const auto device = source();
    Header header = readHeader(*device, path);
    if (header.fields.empty() || header.elementBytes == 0)
        return;
    const size_t present = (static_cast<size_t>(device->size()) - header.dataOffset) / header.elementBytes;
    if (fitToFile(header, present, path))
        notes.push_back(cutShortNote(path, present));
    if (std::ranges::count(header.shape, 0U) > 0)
        return;

    for (const Field& field : header.fields) {
        const std::string fieldPath = field.name.empty() ? name : name + '.' + field.name;
        const size_t offset = header.dataOffset + field.offset;
        if (field.isNumber()) {
            const auto elements = [source, offset, type = field.type,
                                   size = header.elementBytes](size_t first, size_t stride, size_t count) {
                // It grows by pieces, so that each is cleared and filled while it is in the cache.
                constexpr size_t piece = 1 << 14;
                const auto opened = source();
                std::vector<double> values = withRoomFor(count);
                for (size_t done = 0; done < count; done += piece) {
                    values.resize(std::min(count, done + piece));
                    type.read(*opened, offset + (first + done * stride) * size, stride * size,
                              std::span(values).subspan(done));
                }
                return values;
            };
            found.addArray(fieldPath, header.shape,
                           header.isColumnMajor ? NamedValues::ColumnMajor : NamedValues::RowMajor,
                           inBlocks(elements, header), field.timeUnit);
        } else if ((field.code == 'U' || field.code == 'S') && present == 1 &&
                   device->seek(static_cast<qint64>(offset))) {
            const QByteArray bytes = device->read(static_cast<qint64>(field.type.bytes));
            const auto wide = field.type.order == std::endian::big ? QStringDecoder::Utf32BE : QStringDecoder::Utf32LE;
            found.addText(fieldPath, QString(QStringDecoder(field.code == 'U' ? wide : QStringDecoder::Utf8)(bytes))
                                         .remove(QChar())
                                         .toStdString());
        }
    }
}

Recording readNpy(const InputFile& file, const TableSpec& spec, const Progress&)
{
    NamedValues found(file.path(), spec);
    std::vector<Message> notes;
    // Its name is the file's, in which a dot means nothing.
    const std::string name = infoOf(file.path()).completeBaseName().replace('.', '_').toStdString();
    addArray([file] { return file.open(); }, name.empty() ? "array" : name, file.path(), found, notes);
    return found.recording(std::move(notes));
}

Recording readNpz(const InputFile& file, const TableSpec& spec, const Progress& progress)
{
    ZipArchive archive(file);
    QStringList members = archive.names();
    members.removeIf([](const QString& name) { return !name.endsWith(".npy"); });
    if (members.isEmpty())
        throw Error(
            Message::tr("%1 is an archive, and neither NumPy's nor Excel's. Unpack it, or save it as xlsx or CSV.")
                .arg(file.path()));
    NamedValues found(file.path(), spec);
    std::vector<Message> notes;
    for (const QString& member : members) {
        QByteArray bytes;
        archive.stream(member, [&](const QByteArray& piece, double share) {
            bytes += piece;
            progress.advance(share / static_cast<double>(members.size()));
            return true;
        });
        const Source source = [bytes] {
            auto buffer = std::make_unique<QBuffer>();
            buffer->setData(bytes);
            buffer->open(QIODevice::ReadOnly);
            return buffer;
        };
        addArray(source, member.chopped(4).toStdString(), file.path(), found, notes);
    }
    return found.recording(std::move(notes));
}

} // namespace

Format npyFormat()
{
    return {"npy", {"npy"}, [](const QByteArray& head, const InputFile&) { return head.startsWith(magic); }, readNpy};
}

Format npzFormat()
{
    return {"npz",
            {"npz"},
            [](const QByteArray& head, const InputFile&) { return ZipArchive::startsLikeOne(head); },
            readNpz};
}

} // namespace modescope
