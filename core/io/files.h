#pragma once

#include "base/message.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace modescope {

/// A file that is read in pieces, perhaps long after it was opened.
class InputFile {
public:
    /// Throws unless it is a readable file with something in it.
    explicit InputFile(std::string path);

    [[nodiscard]] const std::string& path() const { return m_path; }
    [[nodiscard]] size_t size() const { return static_cast<size_t>(m_size); }

    /// For this caller's thread alone. Throws if the file has changed since it was first opened.
    [[nodiscard]] std::unique_ptr<QFile> open() const;

    /// For a library that opens the file itself: in UTF-8, as they take it on Windows too. Throws as open() does.
    [[nodiscard]] const char* checkedPath() const;

    /// Fewer bytes come only where the file ends.
    [[nodiscard]] QByteArray read(size_t offset, size_t count) const;

private:
    std::string m_path;
    qint64 m_size = 0;
    QDateTime m_modified;
};

[[nodiscard]] inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.data(), static_cast<size_t>(bytes.size())};
}

/// The file gets all that `write` wrote or stays as it was. Throws if writing fails.
void writeAtomically(const std::string& path, const std::function<void(QFileDevice&)>& write);

/// The same, with a `write` that returns whether it had any result. An earlier file is worth more than one of nothing
/// but errors: it then stays, and this returns false.
bool writeResults(const std::string& path, const std::function<bool(QIODevice&)>& write);

/// Throws if writing to `output` would fail for want of a folder or of permission, or would replace an input.
void requireWritable(const std::string& output, const std::vector<std::string>& inputs);

[[nodiscard]] Message unknownEnding(const std::string& path, const std::vector<std::string>& endings);

[[nodiscard]] QFileInfo infoOf(const std::string& path);

/// In lower case, without the dot.
[[nodiscard]] std::string fileEnding(const std::string& path);
[[nodiscard]] std::string fileName(const std::string& path);
/// The one spelling under which projects, libraries and batches know a file. Empty text stays empty.
[[nodiscard]] std::string absolutePath(const std::string& path);

} // namespace modescope
