#include "analysis/parallel.h"
#include "io/write_signal.h"
#include "support/caps.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QTreeWidget>

using namespace modescope;
using namespace modescope::test;

/// The window's limits of docs/limits.md. A cap on time ends the whole program.
class WindowLimitsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] QStringList files(const QString& folder, int count, const QByteArray& header) const
    {
        QDir().mkpath(QString::fromStdString(m_scratch.path(folder)));
        const QByteArray table = csvOf(noise(100, 1), 10, header);
        QStringList paths;
        for (int number = 1; number <= count; ++number)
            paths += QString::fromStdString(m_scratch.write(QString("%1/%2.csv").arg(folder).arg(number), table));
        return paths;
    }

    /// What a plot's menu copies of a waveform, or nothing if it does not offer to.
    [[nodiscard]] std::optional<QString> copiedOf(size_t samples) const
    {
        const std::string path = m_scratch.path("long.wav");
        writeSignal(path, signalOf(noise(samples, 1)));
        WindowDriver user({QString::fromStdString(path)});
        user.enter("Samples", QString::number(samples));
        auto& view = user.find<FigureView>("Signal");
        QContextMenuEvent request(QContextMenuEvent::Mouse, view.figureLayout().frames()[0].canvas.center().toPoint(),
                                  {});
        QCoreApplication::sendEvent(&view, &request);
        QGuiApplication::clipboard()->clear();
        for (QAction* action : view.findChild<QMenu*>()->actions()) {
            if (action->text() == "Copy &Data" && action->isEnabled()) {
                action->trigger();
                return QGuiApplication::clipboard()->text();
            }
        }
        return std::nullopt;
    }

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepare(m_scratch); }

    void init() { capThisProcess(size_t{3} << 30, 30); }

    void fiveThousandFilesOpenAtOnce()
    {
        const QStringList paths = files("clean", 5001, "Time [s],x [g]");
        WindowDriver user(paths);
        QVERIFY(user.shows("at most 5000 files at once"));
        QVERIFY(!user.window.workspace().current());

        user.window.workspace().open(paths.first(5000));
        user.settle();
        QCOMPARE(user.find<QTreeWidget>("Recordings").topLevelItemCount(), 5000);
        QCOMPARE(user.window.workspace().current()->name(), "5000.csv");
    }

    void oneAnswerServesFiveThousandMore()
    {
        const QStringList paths = files("unclear", 5002, "time,x");
        for (const size_t opened : {1U, 5001U}) {
            WindowDriver user({paths.front()});
            user.click("Also open the other files of this kind in the folder");
            user.enter("Rate (Hz)", "5000");
            QCOMPARE(user.window.workspace().recordings().size(), opened);
            QCOMPARE(user.shows("at most 5000 files at once"), opened == 1);
            QFile::remove(paths.back());
        }
    }

    void fiveThousandFilesMayAllBeUnclearOrBad()
    {
        WindowDriver asked(files("asked", 5000, "time,x"));
        QVERIFY(asked.shows("the 4999 other files of this kind"));
        asked.enter("Rate (Hz)", "5000");
        QCOMPARE(asked.window.workspace().recordings().size(), 5000U);

        asked.window.workspace().open(files("bad", 5000, QByteArray(9, '\0')));
        asked.settle();
        QVERIFY(asked.shows("5000.csv is in no format"));
    }

    void aMillionRowsAreCopied()
    {
        QCOMPARE(copiedOf(1'000'000).value_or("").count('\n'), 1'000'001);
        QCOMPARE(copiedOf(1'000'001), std::nullopt);
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    WindowLimitsTest test;
    int code = 0;
    // Each thread takes address space, so their number must not depend on the machine.
    withThreads(2, [&] { code = QTest::qExec(&test, argc, argv); });
    return code;
}

#include "window_limits_test.moc"
