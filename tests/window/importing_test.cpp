#include "io/write_signal.h"
#include "panels/saving.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTableWidget>

using namespace modescope;
using namespace modescope::test;

class ImportingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString write(const QString& name, const QByteArray& bytes)
    {
        return QString::fromStdString(m_scratch.write(name, bytes));
    }

    /// Its time could be in seconds or in milliseconds.
    QString logged(const QString& name, unsigned seed) { return write(name, csvOf(noise(500, seed), 10, "time,acc")); }

    static QString current(WindowDriver& user) { return outline(*user.window.workspace().current()->calibrated); }

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepare(m_scratch); }

    void aCleanFileThatIsDroppedOpensWithNoQuestions()
    {
        WindowDriver user;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(write("clean.csv", csvOf(noise(500, 1))))});
        QDragEnterEvent enter({99, 99}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({99, 99}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&user.window, &enter);
        QCoreApplication::sendEvent(&user.window, &drop);
        user.settle();
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QCOMPARE(user.figure("Signal").panels[0].y.unit, "g");
    }

    void aMissingRateIsAskedForAndThenOffered()
    {
        for (const char* name : {"first.npy", "second.npy"})
            writeSignal(m_scratch.path(name), signalOf(noise(500, 1)));
        WindowDriver user({QString::fromStdString(m_scratch.path("first.npy"))});
        QCOMPARE(user.find<QLineEdit>("Missing sample rate").text(), "");
        user.enter("Missing sample rate", "-5");
        QVERIFY(user.shows("first.npy does not state its sample rate"));
        user.enter("Missing sample rate", "25600");
        QCOMPARE(user.figure("Signal").panels[1].limits().high, 12'800.0);

        user.window.workspace().open({QString::fromStdString(m_scratch.path("second.npy"))});
        user.settle();
        QCOMPARE(current(user), "second [] 500@?");
        user.click("Use this rate");
        QCOMPARE(current(user), "second [] 500@25600");
    }

    void theDialogShowsItsGuessesAndTakesCorrections()
    {
        WindowDriver user({logged("one.txt", 1)});
        QCOMPARE(user.find<QComboBox>("Separator").currentText(), "Automatic: Comma");
        QCOMPARE(user.find<QTableWidget>("First rows").item(0, 1)->text(), "acc");
        QVERIFY(user.shows("could be seconds or milliseconds") && !user.find<QPushButton>("Open").isEnabled());
        user.choose("Time unit", "ms");
        user.enter("Unit", "mV", false);
        user.enter("Sensitivity", "100 mV/g", false);
        QCOMPARE(user.figure("First samples").panels[0].y.unit, "g");
        user.click("Open");
        QCOMPARE(current(user), "acc [g] 500@10000");

        user.window.workspace().open({logged("two.txt", 2)});
        user.settle();
        QVERIFY(user.shows("the choices that you made for one.txt"));
        user.click("Open");
        QCOMPARE(user.window.workspace().current()->name(), "two.txt");
        QCOMPARE(current(user), "acc [g] 500@10000");
    }

    void anAmbiguousFileIsAskedAboutAndMayBeDeclined()
    {
        WindowDriver user({write("pairs.dat", QByteArray("12,5\n14,25\n11,75\n").repeated(20))});
        QVERIFY(user.shows("decimal comma, or two columns"));
        user.choose("Decimal mark", "Comma");
        QVERIFY(user.shows("1 channel: col1"));
        user.click("Cancel");
        QVERIFY(!user.window.workspace().current());
    }

    void oneAnswerServesAWholeFolder()
    {
        QDir().mkpath(QString::fromStdString(m_scratch.path("runs")));
        const QStringList given{logged("runs/run1.csv", 1), logged("runs/run2.csv", 2)};
        logged("runs/run10.csv", 3);
        logged("runs/run9.csv", 4);
        write("runs/other.csv", csvOf(noise(500, 5)));
        WindowDriver user(given);
        QVERIFY(user.shows("the 1 other file of this kind"));
        user.click("Also open the other files of this kind in the folder");
        user.enter("Rate (Hz)", "5000");
        QStringList opened;
        for (const OpenRecording& open : user.window.workspace().recordings())
            opened += open.name() + ' ' + outline(*open.calibrated).section('@', 1);
        QCOMPARE(opened, (QStringList{"run1.csv 5000", "run2.csv 5000", "run9.csv 5000", "run10.csv 5000"}));
    }

    void aGapIsPointedOutAndCanBeResampled()
    {
        QByteArrayList lines = csvOf(tone(600, 0.01)).split('\n');
        lines.removeAt(300);
        WindowDriver user({write("gap.csv", lines.join('\n'))});
        QVERIFY(user.shows("line 301: the time stamps jump"));
        user.click("Import settings…");
        user.click("Resample onto an even clock");
        user.click("Open");
        QCOMPARE(current(user), "x [g] 600@12000");
        QCOMPARE(user.figure("Signal").panels.size(), 3U);
    }

    void aFileThatIsOpenedAgainBringsItsNewSpeed()
    {
        WindowDriver user({write("again.csv", "Speed: 1000 rpm\n" + csvOf(noise(500, 1)))});
        user.window.workspace().open({write("again.csv", "Speed: 2000 rpm\n" + csvOf(noise(600, 2)))});
        user.settle();
        QCOMPARE(user.find<QLineEdit>("Speed (rpm)").text(), "2000");
    }

    void quittingWaitsForASave()
    {
        const std::string path = m_scratch.path("late.csv");
        {
            WindowDriver user;
            saveInBackground(user.window.workspace(), QString::fromStdString(path),
                             [](const std::string& file, const Progress& progress) {
                                 return writeSignal(file, signalOf(noise(500'000, 1)), progress);
                             });
        }
        QCOMPARE(openRecording(path).channels.front().samples, 500'000U);
    }

    void theSelectionIsExportedButNeverOverItsSource()
    {
        const Values values = noise(8000, 1);
        const QString source = write("source.csv", csvOf(values));
        WindowDriver user({source});
        user.enter("Start", "1000");
        user.trigger("Export the Selection…");
        user.chooseFile(m_scratch.path("part.mat"));
        QCOMPARE(largestDifference(valuesOf(openRecording(m_scratch.path("part.mat"))),
                                   std::span(values).subspan(1000, 5000)),
                 0.0);
        saveInBackground(user.window.workspace(), source,
                         [](const std::string& path, const Progress&) { return writeSignal(path, signalOf({1, 2})); });
        user.settle();
        QVERIFY(user.shows("would be overwritten"));
    }
};

QTEST_MAIN(ImportingTest)
#include "importing_test.moc"
