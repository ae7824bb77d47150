#include "session/recent_files.h"

#include <QSettings>

namespace modescope::recentFiles {
namespace {

const char* const key = "recent-files";
constexpr qsizetype mostKept = 8;

} // namespace

QStringList list()
{
    return QSettings().value(key).toStringList();
}

void add(const QString& path)
{
    QStringList paths = list();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(key, paths.mid(0, mostKept));
}

void clear()
{
    QSettings().remove(key);
}

} // namespace modescope::recentFiles
