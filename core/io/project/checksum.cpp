#include "io/project/checksum.h"

#include "io/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace modescope {

std::string sha256Of(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

FileStamp stampOf(const std::string& path, const Progress& progress)
{
    constexpr qint64 pieceBytes = 1 << 20;
    QFile file(QString::fromStdString(path));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)) {
        const auto size = static_cast<double>(std::max<qint64>(file.size(), 1));
        for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty(); piece = file.read(pieceBytes)) {
            hash.addData(piece);
            progress.advance(static_cast<double>(piece.size()) / size);
        }
    }
    if (!file.isOpen() || file.error() != QFile::NoError)
        throw Error(Message::tr("%1 cannot be read. Check its name, its permissions and its drive.").arg(path));
    return {absolutePath(path), hash.result().toHex().toStdString()};
}

FileState stateOf(const FileStamp& file, const Progress& progress)
{
    if (!infoOf(file.path).isFile())
        return FileState::Missing;
    return file.sha256.empty() || stampOf(file.path, progress).sha256 == file.sha256 ? FileState::Ok
                                                                                     : FileState::Changed;
}

std::optional<std::string> findMoved(const FileStamp& file, const std::string& folder, const Progress& progress)
{
    const QStringList parts = QString::fromStdString(file.path).split('/', Qt::SkipEmptyParts);
    for (qsizetype kept = 1; kept <= parts.size(); ++kept) {
        std::string path = absolutePath(folder + '/' + parts.last(kept).join('/').toStdString());
        if (stateOf({path, file.sha256}, progress.part(0.0)) == FileState::Ok)
            return path;
    }
    return std::nullopt;
}

} // namespace modescope
