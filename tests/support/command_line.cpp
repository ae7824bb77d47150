#include "support/command_line.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace modescope::test {

QJsonValue Run::record(qsizetype line) const
{
    return QJsonDocument::fromJson(output.split('\n').value(line)).object();
}

QString commandLinePath()
{
    return MODESCOPE_CLI;
}

Run runIn(const Scratch& scratch, const QString& command, const QString& locale)
{
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(scratch.path(".")));
    process.setEnvironment({"LC_ALL=" + locale, "XDG_CACHE_HOME=" + QString::fromStdString(scratch.path("cache"))});
    process.start(MODESCOPE_CLI, QProcess::splitCommand(command));
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace modescope::test
