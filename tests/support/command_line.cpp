#include "support/command_line.h"

#include "support/caps.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace modescope::test {
namespace {

Run runToEnd(QProcess& process, const Scratch& scratch, const QString& command, const QString& locale)
{
    process.setWorkingDirectory(QString::fromStdString(scratch.path(".")));
    process.setEnvironment(environmentIn(scratch, locale));
    process.start(MODESCOPE_CLI, QProcess::splitCommand(command));
    const bool hasEnded = process.waitForFinished(mostMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

QJsonValue Run::record(qsizetype line) const
{
    return QJsonDocument::fromJson(output.split('\n').value(line)).object();
}

QString commandLinePath()
{
    return MODESCOPE_CLI;
}

QStringList environmentIn(const Scratch& scratch, const QString& locale)
{
    // These two sanitizers would otherwise exit with 1, which a test takes for a refusal.
    return {"ASAN_OPTIONS=exitcode=66", "UBSAN_OPTIONS=exitcode=66", "LC_ALL=" + locale,
            "XDG_CACHE_HOME=" + QString::fromStdString(scratch.path("cache")),
            "TSAN_OPTIONS=" + qEnvironmentVariable("TSAN_OPTIONS")};
}

Run runIn(const Scratch& scratch, const QString& command, const QString& locale)
{
    QProcess process;
    return runToEnd(process, scratch, command, locale);
}

Run runCapped(const Scratch& scratch, const QString& command, [[maybe_unused]] size_t bytes,
              [[maybe_unused]] size_t seconds)
{
    QProcess process;
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([bytes, seconds] { capThisProcess(bytes, seconds); });
#endif
    return runToEnd(process, scratch, command, "C.UTF-8");
}

} // namespace modescope::test
