#pragma once

#include "io/files.h"

#include <QStringDecoder>

#include <optional>

namespace modescope {

/// For UTF-8 if no encoding is named. Throws if the name is unknown.
[[nodiscard]] QStringDecoder decoderFor(const std::string& encoding, const std::string& path);

/// Text as UTF-8 bytes, from a file or from memory.
class TextFile {
public:
    /// Without an encoding, the file is UTF-8 unless its byte order mark says otherwise.
    TextFile(const InputFile& file, const std::string& encoding);
    TextFile(std::string path, QByteArray utf8) : m_path(std::move(path)), m_text(std::move(utf8)) {}

    [[nodiscard]] const std::string& path() const { return m_path; }
    [[nodiscard]] size_t size() const
    {
        return m_file ? m_file->size() - m_markBytes : static_cast<size_t>(m_text.size());
    }
    [[nodiscard]] QByteArray read(size_t offset, size_t count) const;

    [[nodiscard]] bool looksBinary() const { return read(0, 1024).count('\0') > 2; }
    /// The whole lines among its first bytes.
    [[nodiscard]] TextFile head(size_t bytes) const;

    static constexpr size_t mostBytes = size_t{32} << 30;
    /// For text that has to be converted or rearranged as a whole.
    static constexpr size_t mostBytesInMemory = size_t{2} << 30;
    void requireAtMost(size_t bytes) const;

private:
    std::string m_path;
    std::optional<InputFile> m_file; ///< UTF-8 stays on the disk.
    size_t m_markBytes = 0;
    QByteArray m_text;
};

} // namespace modescope
