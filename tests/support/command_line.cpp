#include "support/command_line.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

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

Run runCapped(const Scratch& scratch, const QString& command, [[maybe_unused]] size_t bytes,
              [[maybe_unused]] size_t seconds)
{
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(scratch.path(".")));
    process.setEnvironment({"LC_ALL=C.UTF-8", "XDG_CACHE_HOME=" + QString::fromStdString(scratch.path("cache"))});
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([bytes, seconds] {
        const rlimit memory{bytes, bytes}, time{seconds, seconds};
        if (canCapMemory)
            setrlimit(RLIMIT_AS, &memory);
        setrlimit(RLIMIT_CPU, &time);
    });
#endif
    process.start(MODESCOPE_CLI, QProcess::splitCommand(command));
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace modescope::test
