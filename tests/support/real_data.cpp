#include "support/real_data.h"

#include <QDir>

namespace modescope::test {

std::string dataFile(const QString& name)
{
    return QDir(qEnvironmentVariable("MODESCOPE_DATA")).filePath(name).toStdString();
}

} // namespace modescope::test
