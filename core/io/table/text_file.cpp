#include "io/table/text_file.h"

#include "base/error.h"

namespace modescope {

QStringDecoder decoderFor(const std::string& encoding, const std::string& path)
{
    QStringDecoder decoder(encoding.empty() ? "UTF-8" : encoding.c_str(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        throw Error(
            Message::tr("%1: the encoding \"%2\" is unknown. Use a name such as windows-1252.").arg(path, encoding));
    return decoder;
}

TextFile::TextFile(const InputFile& file, const std::string& encoding) : m_path(file.path()), m_file(file)
{
    requireAtMost(mostBytes);
    const auto marked = QStringConverter::encodingForData(file.read(0, 4));
    if (encoding.empty() && marked.value_or(QStringConverter::Utf8) == QStringConverter::Utf8) {
        m_markBytes = marked ? 3 : 0;
        return;
    }
    requireAtMost(mostBytesInMemory);
    QStringDecoder decoder = marked ? QStringDecoder(*marked) : decoderFor(encoding, m_path);
    m_text = QString(decoder(file.read(0, file.size()))).toUtf8();
    m_file.reset();
}

QByteArray TextFile::read(size_t offset, size_t count) const
{
    return m_file ? m_file->read(m_markBytes + offset, count)
                  : m_text.mid(static_cast<qsizetype>(offset), static_cast<qsizetype>(count));
}

TextFile TextFile::head(size_t bytes) const
{
    QByteArray text = read(0, bytes);
    const qsizetype lastBreak = std::max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
    if (size() > bytes && lastBreak > text.size() / 2)
        text.truncate(lastBreak + 1);
    return {m_path, text};
}

void TextFile::requireAtMost(size_t bytes) const
{
    if (size() > bytes) {
        throw Error(Message::tr("%1 is larger than %2 GB, the limit for text of its kind. Split it, or save it as WAV.")
                        .arg(m_path, bytes >> 30));
    }
}

} // namespace modescope
