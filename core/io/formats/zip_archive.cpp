#include "io/formats/zip_archive.h"

#include "io/formats/format.h"

#include <zip.h>

namespace modescope {
namespace {

constexpr size_t mostBytesUnpacked = size_t{4} << 30;

} // namespace

ZipArchive::ZipArchive(const InputFile& file) : m_path(file.path())
{
    zip_t* opened = zip_open(file.checkedPath(), ZIP_RDONLY, nullptr);
    if (!opened)
        throw damagedFile(m_path, Message::tr("its table of contents is missing, as when a file is cut short"));
    m_zip = {opened, zip_discard};
}

QStringList ZipArchive::names() const
{
    QStringList names;
    const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
    for (zip_int64_t index = 0; index < count; ++index)
        names += QString::fromUtf8(zip_get_name(m_zip.get(), static_cast<zip_uint64_t>(index), 0));
    return names;
}

bool ZipArchive::contains(const QString& name) const
{
    return zip_name_locate(m_zip.get(), name.toUtf8().constData(), 0) >= 0;
}

void ZipArchive::stream(const QString& name, const std::function<bool(const QByteArray&, double)>& take)
{
    const auto unreadable = [&] {
        return damagedFile(m_path, Message::tr("its part %1 cannot be unpacked").arg(name.toStdString()));
    };
    const QByteArray key = name.toUtf8();
    zip_stat_t declared;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(zip_fopen(m_zip.get(), key.constData(), 0),
                                                                    zip_fclose);
    if (!member || zip_stat(m_zip.get(), key.constData(), 0, &declared) != 0)
        throw unreadable();
    constexpr qsizetype pieceBytes = 1 << 18;
    for (size_t done = 0;;) {
        if (m_bytesUnpacked + std::max<size_t>(declared.size, done) - done > mostBytesUnpacked ||
            declared.size > mostBytesUnpacked) {
            throw Error(Message::tr("%1 unpacks to more than %2 GB. Save the recording as WAV, npy or CSV.")
                            .arg(m_path, mostBytesUnpacked >> 30));
        }
        QByteArray piece(pieceBytes, Qt::Uninitialized);
        const zip_int64_t size = zip_fread(member.get(), piece.data(), pieceBytes);
        if (size < 0)
            throw unreadable();
        piece.truncate(size);
        done += static_cast<size_t>(size);
        m_bytesUnpacked += static_cast<size_t>(size);
        if (size == 0 ||
            !take(piece, static_cast<double>(size) / static_cast<double>(std::max<size_t>(declared.size, done))))
            return;
    }
}

} // namespace modescope
