#pragma once

#include "io/files.h"

#include <QStringList>

struct zip;

namespace modescope {

/// A ZIP file, as npz and xlsx are.
class ZipArchive {
public:
    /// Throws if it is damaged.
    explicit ZipArchive(const InputFile& file);

    [[nodiscard]] static bool startsLikeOne(const QByteArray& head) { return head.startsWith("PK\3\4"); }

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] bool contains(const QString& name) const;

    /// Hands a member over in pieces, with the share of it that each is, for as long as `take` returns true.
    /// Throws if it is missing or damaged, or once more than 4 GB have come out of the archive.
    void stream(const QString& name, const std::function<bool(const QByteArray& piece, double share)>& take);

private:
    std::string m_path;
    std::shared_ptr<zip> m_zip;
    size_t m_bytesUnpacked = 0;
};

} // namespace modescope
