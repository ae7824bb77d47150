#include "support/files.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace modescope;
using namespace modescope::test;

class ProjectTest : public QObject {
    Q_OBJECT

    QDir m_root{MODESCOPE_SOURCE_DIR};

    [[nodiscard]] QString text(const QString& file) const
    {
        return QString::fromUtf8(contentsOf(m_root.filePath(file).toStdString()));
    }

    [[nodiscard]] QStringList sourcesIn(const QString& folder) const
    {
        QStringList files;
        for (QDirIterator file(m_root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            files += m_root.relativeFilePath(file.next());
        return files;
    }

private Q_SLOTS:
    void eachLayerIncludesOnlyThoseAboveIt()
    {
        QStringList allowed;
        int includes = 0;
        for (const auto& folder :
             QRegularExpression(R"(add_subdirectory\((\w+/(\w+))\))").globalMatch(text("CMakeLists.txt"))) {
            const QString layer = folder.captured(2);
            allowed += layer;
            for (const QString& file : sourcesIn(folder.captured(1))) {
                for (const auto& include :
                     QRegularExpression(R"(#include (?:\x22(\w+)/|<(\w+)))").globalMatch(text(file))) {
                    const QByteArray where = (file + ": " + include.captured()).toUtf8();
                    QVERIFY2(!include.hasCaptured(1) || allowed.contains(include.captured(1)), where);
                    QVERIFY2(!include.captured(2).startsWith('Q') || allowed.contains("io"), where);
                    QVERIFY2(!include.captured(2).startsWith("qwt") || layer == "render", where);
                    ++includes;
                }
            }
        }
        QCOMPARE(allowed.size(), 13);
        QCOMPARE_GT(includes, 500);
    }

    void runSaysInOneLineWhatToInstall()
    {
        const Scratch scratch;
        QDir().mkpath(QString::fromStdString(scratch.path("bin")));
        for (const QString tool : {"bash", "dirname", "cksum", "cut"})
            QVERIFY(
                QFile::link(QStandardPaths::findExecutable(tool), QString::fromStdString(scratch.path("bin/" + tool))));
        QProcess run;
        run.setEnvironment({"PATH=" + QString::fromStdString(scratch.path("bin")),
                            "HOME=" + QString::fromStdString(scratch.path("home"))});
        run.start(m_root.filePath("run"));
        QVERIFY(run.waitForFinished());
        QCOMPARE(run.exitCode(), 1);
        const QByteArray message = run.readAllStandardError();
        QCOMPARE(message.count('\n'), 1);
        QVERIFY2(message.contains("micromamba, mamba or conda"), message);
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
