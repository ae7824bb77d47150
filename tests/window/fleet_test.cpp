#include "analysis/simulation.h"
#include "io/batch/row_json.h"
#include "support/batch_rows.h"
#include "support/window_driver.h"
#include "workflow/add_references.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTableView>

using namespace modescope;
using namespace modescope::test;
using enum simulation::Condition;

class FleetTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_life;

    QString folder(const QString& name)
    {
        QString path = QString::fromStdString(m_scratch.path(name));
        QDir().mkpath(path);
        return path;
    }

    static QTableView& table(WindowDriver& user) { return user.find<QTableView>("Recordings of the batch"); }

    static QStringList cells(WindowDriver& user, BatchColumn column)
    {
        const QAbstractItemModel* model = table(user).model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts += model->index(row, static_cast<int>(column)).data().toString();
        return texts;
    }

    static void clickHeading(WindowDriver& user, BatchColumn column)
    {
        const QHeaderView* header = table(user).horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(static_cast<int>(column)) + 15, 5});
    }

private Q_SLOTS:
    void initTestCase()
    {
        WindowDriver::prepare(m_scratch);
        m_life = folder("life");
        for (uint32_t number = 1; number <= 10; ++number) {
            m_scratch.write(QString("life/%1.csv").arg(number),
                            number == 4 ? ""
                                        : csvOf(simulation::record(number > 7 ? InnerRace : Healthy, 15'000, number)));
        }
    }

    void aDroppedFolderIsListedWorstFirstAndARowOpens()
    {
        WindowDriver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_life)});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window, &enter);
        QCoreApplication::sendEvent(&user.window, &drop);
        user.settle();
        QVERIFY(user.shows("10 recordings: 1 error and 9 not judged."));
        QVERIFY(table(user).isColumnHidden(static_cast<int>(BatchColumn::Bearing)));

        const QAbstractItemModelTester tester(table(user).model());
        user.enter("Speed (rpm)", "1485");
        user.enter("Bearing", "6205");
        QCOMPARE(cells(user, BatchColumn::Status).first(5),
                 (QStringList{"Alert", "Alert", "Alert", "Error", "No finding"}));
        QCOMPARE(cells(user, BatchColumn::Bearing).front(), "inner race");

        // The chosen row stays chosen through a sort.
        table(user).selectRow(3);
        QVERIFY(user.find<QLabel>("Details of the row").text().contains("4.csv is empty"));
        clickHeading(user, BatchColumn::File);
        clickHeading(user, BatchColumn::File);
        QCOMPARE(cells(user, BatchColumn::File).first(3), (QStringList{"10.csv", "9.csv", "8.csv"}));
        QCOMPARE(table(user).currentIndex().row(), 6);

        user.click("Export…");
        user.chooseFile(m_scratch.path("table.csv"));
        QVERIFY(contentsOf(m_scratch.path("table.csv")).split('\n').at(2).contains("9.csv,alert,"));

        QTest::keyClick(&table(user), Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(&table(user), Qt::Key_Return);
        user.settle();
        QCOMPARE(user.window.workspace().current()->name(), "10.csv");
        user.showView("Faults");
        QCOMPARE(user.find<QLabel>("Bearing verdict").text(), "Bearing fault: inner race");
    }

    void theLibraryGivesVerdictsAndFollowsEdits()
    {
        Addition addition;
        addition.label = "<b>healthy</b>";
        addition.marksHealthy = true;
        addition.spans = {{signalOf(simulation::record(Healthy, 15'000, 20), "g")}};
        const std::string library = m_scratch.path("motor.mslib");
        addReferences(library, addition);
        WindowDriver user;
        user.window.workspace().setRecipe({.trials = 4});
        user.window.workspace().open({QString::fromStdString(library), m_life});
        user.settle();
        QCOMPARE(cells(user, BatchColumn::Verdict).front(), "no match");
        QCOMPARE(cells(user, BatchColumn::Verdict).back(), "<b>healthy</b>");

        addition.label = "inner";
        addition.marksHealthy = false;
        addition.spans = {{signalOf(simulation::record(InnerRace, 15'000, 20), "g")}};
        user.window.workspace().userLibrary()->add(addition);
        user.settle();
        QCOMPARE(cells(user, BatchColumn::Verdict).front(), "inner");
        user.click("Ask the library");
        QCOMPARE(cells(user, BatchColumn::Verdict).join(""), "");
    }

    void rateAndChannelAreAskedOnceAndForcedOnNoFile()
    {
        const QString bare = folder("bare");
        for (const unsigned number : {101U, 102U}) {
            QByteArray text = QString("X%1_DE_time,X%1_FE_time\n").arg(number).toUtf8();
            for (const double value : noise(3000, number))
                text += QByteArray::number(value) + ',' + QByteArray::number(5 * value) + '\n';
            m_scratch.write(QString("bare/%1.csv").arg(number), text);
        }
        m_scratch.write("bare/own.csv", csvOf(noise(3000, 1), 8000));
        WindowDriver user({bare});
        QVERIFY(user.shows("How fast were they sampled?") && user.shows("Which channel"));
        user.enter("Missing sample rate", "20000", false);
        QVERIFY(!user.find<QPushButton>("Use for all").isEnabled());
        user.choose("Channel to analyse", "X101_FE_time");
        user.click("Use for all");
        QVERIFY(!user.shows("How fast") && user.shows("3 recordings: 3 not judged."));
        const BatchRows& rows = user.window.results().batch.rows();
        QVERIFY(rows[1].channel == "X102_FE_time" && rows[1].rateHz == 20'000 && isSameRate(rows[2].rateHz, 8000));

        user.showView("Trend");
        QCOMPARE(user.find<QComboBox>("Which trend").count(), 2);
        user.click("Open the chosen recording");
        QCOMPARE(user.window.workspace().current()->channel().name, "X102_FE_time");
        QCOMPARE(user.window.workspace().current()->channel().rateHz, 20'000.0);

        // Another folder is asked anew.
        user.window.workspace().open({m_life});
        user.settle();
        QVERIFY(!user.window.results().batch.settings.get().reading.spec.rateHz);
    }

    void theTrendFollowsItsSettings()
    {
        WindowDriver user;
        user.trigger("Open a Folder…");
        user.chooseFile(m_life.toStdString());
        user.showView("Trend");
        QCOMPARE(user.find<QLabel>("Trend verdict").text(), "Alarm since 8.csv (number 7 of 9)");
        QVERIFY(user.shows("1 file could not be read") && user.shows("Open 8.csv"));
        QCOMPARE(user.figure("Indicators over time").panels[0].marks[0].x, 7.0);
        user.showView("Fault lines", "Parts of the trend");
        QVERIFY(user.shows("No fault line was measured"));
        user.enter("Speed (rpm)", "1485");
        user.enter("Bearing", "6205");
        QCOMPARE(user.figure("Fault lines over time").panels.size(), 4);
        user.showView("Waterfall", "Parts of the trend");
        QCOMPARE(user.figure("Waterfall").panels[0].heatMap->columns, 9);

        user.enter("In a row", "4");
        QCOMPARE(user.find<QLabel>("Trend verdict").text(), "No sustained rise in 9 recordings");
        user.click("Export…");
        user.chooseFile(m_scratch.path("trend.csv"));
        QCOMPARE(contentsOf(m_scratch.path("trend.csv")).count('\n'), 11);
    }

    void aStoppedRunResumes()
    {
        // Enough that the first rows show long before the last.
        const QString many = folder("many");
        const QString original = QString::fromStdString(m_scratch.write("one.csv", csvOf(noise(6000, 1))));
        constexpr size_t count = 1500;
        for (size_t number = 0; number < count; ++number)
            QVERIFY(QFile::link(original, many + QString("/%1.csv").arg(number)));
        WindowDriver user;
        BatchSession& batch = user.window.results().batch;
        user.window.workspace().open({many});
        QVERIFY(QTest::qWaitFor([&] { return !batch.rows().empty(); }, 120'000));
        if (!batch.run.isReady())
            user.click("Stop");
        if (batch.run.isReady())
            QSKIP("This machine finished before it could be stopped.");
        QVERIFY(user.shows("Stopped after") && batch.rows().size() < count);
        user.click("Resume");
        QVERIFY(user.shows("1500 recordings") && user.shows("taken from an interrupted run"));
    }

    void workersResultsOpenWithoutTheirRecordings()
    {
        BatchRow row = batchRows({(m_life + "/1.csv").toStdString()}, {}).front();
        QByteArray lines;
        for (int number = 10'000; number > 0; --number) {
            row.file = row.path = m_scratch.path(QString("gone/%1.wav").arg(number));
            row.rms = number > 9000 ? 2 + 1e-5 * number : 1;
            lines += jsonLine(row);
        }
        WindowDriver user;
        user.trigger("Open Batch Results…");
        user.chooseFile(m_scratch.write("results.jsonl", lines));
        QCOMPARE(cells(user, BatchColumn::File).first(2), (QStringList{"10000.wav", "9999.wav"}));
        user.showView("Trend");
        QCOMPARE(user.find<QLabel>("Trend verdict").text(), "Alarm since 9001.wav (number 9001 of 10000)");
        user.click("Open the chosen recording");
        QVERIFY(user.shows("9001.wav does not exist"));
    }
};

QTEST_MAIN(FleetTest)
#include "fleet_test.moc"
