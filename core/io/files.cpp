#include "io/files.h"

#include "base/error.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace modescope {
namespace {

Error unreadable(const std::string& path, const QFile& file)
{
    return Error(Message::tr("%1 cannot be read: %2. Check its permissions and its drive.")
                     .arg(path, file.errorString().toStdString()));
}

/// QSaveFile commits after a write that was only partly done, as the one that fills the disk is.
/// Writing the rest brings out the error.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

} // namespace

InputFile::InputFile(std::string path) : m_path(std::move(path))
{
    const QFileInfo info = infoOf(m_path);
    if (!info.exists())
        throw Error(Message::tr("%1 does not exist. Check the name and the folder.").arg(m_path));
    if (!info.isFile())
        throw Error(Message::tr("%1 is not a file. Choose a recording.").arg(m_path));
    if (info.size() == 0)
        throw Error(Message::tr("%1 is empty. Export it again.").arg(m_path));
    m_size = info.size();
    m_modified = info.lastModified();
}

std::unique_ptr<QFile> InputFile::open() const
{
    auto file = std::make_unique<QFile>(QString::fromStdString(m_path));
    if (!file->open(QIODevice::ReadOnly))
        throw unreadable(m_path, *file);
    if (file->size() != m_size || file->fileTime(QFileDevice::FileModificationTime) != m_modified)
        throw Error(Message::tr("%1 has changed since it was opened. Open it again.").arg(m_path));
    return file;
}

const char* InputFile::checkedPath() const
{
    std::ignore = open();
    return m_path.c_str();
}

QByteArray InputFile::read(size_t offset, size_t count) const
{
    if (offset >= size())
        return {};
    const auto wanted = static_cast<qint64>(std::min(count, size() - offset));
    const auto file = open();
    QByteArray bytes = file->seek(static_cast<qint64>(offset)) ? file->read(wanted) : QByteArray();
    if (bytes.size() != wanted)
        throw unreadable(m_path, *file);
    return bytes;
}

void writeAtomically(const std::string& path, const std::function<void(QFileDevice&)>& write)
{
    WholeFile file(QString::fromStdString(path));
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit())
            return;
    }
    throw Error(Message::tr("%1 cannot be written: %2. Choose another place, or free some space.")
                    .arg(path, file.errorString().toStdString()));
}

bool writeResults(const std::string& path, const std::function<bool(QIODevice&)>& write)
{
    struct NothingWorthWriting : std::exception {};
    try {
        writeAtomically(path, [&](QIODevice& file) {
            if (!write(file) && infoOf(path).exists())
                throw NothingWorthWriting();
        });
    } catch (const NothingWorthWriting&) {
        return false;
    }
    return true;
}

void requireWritable(const std::string& output, const std::vector<std::string>& inputs)
{
    const QFileInfo info = infoOf(output);
    for (const std::string& input : inputs) {
        std::error_code eitherIsMissing;
        if (std::filesystem::equivalent(info.filesystemFilePath(), infoOf(input).filesystemFilePath(), eitherIsMissing))
            throw Error(Message::tr("%1 is an input and would be overwritten. Choose another name.").arg(output));
    }
    const QFileInfo folder(info.absolutePath());
    if (!folder.isDir()) {
        throw Error(Message::tr("%1 cannot be written: the folder %2 does not exist. Create it, or choose another.")
                        .arg(output, info.path().toStdString()));
    }
    if (!folder.isWritable() || (info.exists() && !(info.isFile() && info.isWritable())))
        throw Error(
            Message::tr("%1 cannot be written: it is protected or is no file. Choose another place.").arg(output));
}

Message unknownEnding(const std::string& path, const std::vector<std::string>& endings)
{
    return Message::tr("%1: the ending chooses the format. Use one of: %2.").arg(path, joined(endings));
}

QFileInfo infoOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path));
}

std::string fileEnding(const std::string& path)
{
    return infoOf(path).suffix().toLower().toStdString();
}

std::string absolutePath(const std::string& path)
{
    return path.empty() ? path : infoOf(path).absoluteFilePath().toStdString();
}

std::string fileName(const std::string& path)
{
    return infoOf(path).fileName().toStdString();
}

} // namespace modescope
