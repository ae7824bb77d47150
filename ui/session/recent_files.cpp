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

void add(const QStringList& opened)
{
    QStringList paths = QStringList(opened.rbegin(), opened.rend()) + list();
    paths.removeDuplicates();
    QSettings().setValue(key, paths.mid(0, mostKept));
}

void clear()
{
    QSettings().remove(key);
}

} // namespace modescope::recentFiles
