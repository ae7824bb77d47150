#include "analysis/simulation.h"
#include "support/window_driver.h"
#include "workflow/add_references.h"
#include "workflow/spectra.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>

#include <cmath>
#include <numbers>

using namespace modescope;
using namespace modescope::test;
using enum simulation::Condition;

class BenchTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString recording(const QString& name, simulation::Condition condition)
    {
        return QString::fromStdString(m_scratch.write(name, csvOf(simulation::record(condition, 48'000, 1))));
    }

    static QString cell(WindowDriver& user, const QString& table, int row, int column)
    {
        return user.find<QTableView>(table).model()->index(row, column).data().toString();
    }

    static bool isMarked(const Panel& panel, const QString& name, double x)
    {
        return std::ranges::any_of(
            panel.marks, [&](const Mark& mark) { return mark.name == name && std::abs(mark.x / x - 1) < 0.01; });
    }

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepare(m_scratch); }

    void theManualOpensAndItsLinksLeadToTheirHeadings()
    {
        WindowDriver user;
        user.trigger("Manual");
        auto& page = user.find<QTextBrowser>("Manual");
        QCOMPARE(page.source().fileName(), "guide.md");
        QCOMPARE(user.find<QListWidget>("Pages").count(),
                 QDir(MODESCOPE_SOURCE_DIR "/docs").entryList({"*.md"}).size());
        Q_EMIT page.anchorClicked(QUrl("batch.md#resuming"));
        QCOMPARE(user.find<QListWidget>("Pages").currentItem()->text(), "Many recordings");
        QCOMPARE(page.cursorForPosition({30, 12}).block().text(), "Resuming");
    }

    void speedAndBearingGiveTheFinding()
    {
        WindowDriver user({recording("inner.csv", InnerRace)});
        user.showView("Faults");
        QVERIFY(user.shows("Give the speed and the bearing") && user.shows("Overall level"));
        user.enter("Speed (rpm)", "1485");
        user.enter("Bearing", "9999");
        QVERIFY(user.shows("The catalogue has no bearing"));
        user.enter("Bearing", "6205");
        QCOMPARE(user.find<QLabel>("Bearing verdict").text(), "Bearing fault: inner race");
        QCOMPARE(user.find<QLabel>("Bearing finding").text(), "inner race");
        const double bpfi = 5.4152 * 1485 / 60;
        QVERIFY(isMarked(user.figure("Fault lines").panels[0], "BPFI", bpfi));
        user.showView("Signal");
        QVERIFY(isMarked(user.figure("Signal").panels[2], "BPFI", bpfi));
        user.showView("Modes");
        QVERIFY(isMarked(user.figure("Modes").panels[2], "BPFI", bpfi));

        // The next recording takes the machine in one click, but never the speed.
        user.window.workspace().open({recording("outer.csv", OuterRace)});
        user.settle();
        user.click("Same machine");
        QVERIFY(user.shows("Needs the speed."));
        user.enter("Speed (rpm)", "1485");
        QCOMPARE(user.find<QLabel>("Bearing finding").text(), "outer race");
    }

    void theTwoVerdictsSayWhenTheyDisagree()
    {
        const std::string library = m_scratch.path("mislabelled.mslib");
        addReferences(library, {"outer race", {{signalOf(simulation::record(InnerRace, 15'000, 2), "g")}}});
        WindowDriver user({QString::fromStdString(library), recording("inner.csv", InnerRace)});
        user.showView("Diagnosis");
        user.click("Catalogue…");
        user.find<QTableView>("Bearings").selectRow(4);
        user.click("Use this bearing");
        QVERIFY(user.shows("The two disagree") == false);
        user.enter("Speed (rpm)", "1485");
        QVERIFY(user.shows("The two disagree") && user.shows("the lines show a fault of the inner race"));
    }

    void theZoneFollowsTheChosenLimits()
    {
        // 0.1 g peak at 50 Hz is 2.207 mm/s RMS: between the 1.4 and 2.8 of a medium, rigid machine.
        WindowDriver user(
            {QString::fromStdString(m_scratch.write("tone.csv", csvOf(tone(48'000, 50.0 / 12'000, 0.1))))});
        user.showView("Faults");
        QVERIFY(user.find<QLabel>("Levels").text().contains("2.21"));
        user.window.results().machine.levelSettings.set({Zoning::Group2Rigid});
        user.settle();
        QVERIFY2(user.find<QLabel>("Zone").text().contains("Zone B"), qPrintable(user.find<QLabel>("Zone").text()));
    }

    void aBandIsDraggedOrClicked()
    {
        WindowDriver user({recording("healthy.csv", Healthy), recording("outer.csv", OuterRace)});
        user.showView("Spectra");
        auto& view = user.find<FigureView>("Spectrum");
        const auto point = [&](size_t panel, double x, double y) {
            return view.figureLayout().frames()[panel].pixel(x, y).toPoint();
        };
        QTest::mousePress(&view, Qt::LeftButton, Qt::ShiftModifier, point(0, 2500, 0.01));
        QTest::mouseMove(&view, point(0, 3300, 0.01));
        QTest::mouseRelease(&view, Qt::LeftButton, Qt::ShiftModifier, point(0, 3300, 0.01));
        user.settle();
        const Setting<SpectrumSettings>& settings = user.window.results().spectrum.settings;
        QVERIFY(settings.get().isEnvelope() && std::abs(settings.get().band->lowHz - 2500) < 15 &&
                std::abs(settings.get().band->highHz - 3300) < 15);
        QCOMPARE_LE(std::abs(cell(user, "Peaks of the spectrum", 0, 0).toDouble() / (3.5848 * 1485 / 60) - 1), 0.01);

        QTest::mouseClick(&view, Qt::LeftButton, {}, point(1, 4000, 1.5));
        user.settle();
        QVERIFY((settings.get().band == FrequencyRange{3000, 6000}));

        QMenu* overlays = user.find<QPushButton>("Overlay").menu();
        Q_EMIT overlays->aboutToShow();
        user.trigger("healthy.csv");
        QCOMPARE(user.figure("Spectrum").panels[0].traces.size(), 2U);
        for (const char* kind : {"Density (PSD)", "Cepstrum", "Spectrogram", "Kurtogram"}) {
            user.choose("Kind", kind);
            QCOMPARE(user.figure("Spectrum").panels.size(), 1U);
        }
    }

    void aCursorIsChosenFromTheMenu()
    {
        WindowDriver user({recording("healthy.csv", Healthy)});
        user.showView("Spectra");
        auto& view = user.find<FigureView>("Spectrum");
        QContextMenuEvent request(QContextMenuEvent::Mouse, view.figureLayout().frames()[0].canvas.center().toPoint(),
                                  {});
        QCoreApplication::sendEvent(&view, &request);
        user.trigger("Harmonics");
        QVERIFY(view.views()[0].cursor.has_value());
    }

    void tickedModesAreSummedAnalysedAndExported()
    {
        WindowDriver user({recording("outer.csv", OuterRace)});
        user.showView("Modes");
        user.showView("Hilbert spectrum", "Parts of the modes");
        QVERIFY(user.figure("Hilbert spectrum").panels[0].heatMap.has_value());
        user.showView("Table and sum", "Parts of the modes");
        auto& table = user.find<QTableView>("Table of the modes");
        for (const int row : {0, 1}) {
            table.setCurrentIndex(table.model()->index(row, 0));
            QTest::keyClick(&table, Qt::Key_Space);
        }
        user.settle();
        const Decomposition modes = decompose(user.window.workspace().current()->calibrated->signal(0, {0, 5000}), {});
        const Values expected =
            sum({modes.imfs[0].begin(), modes.imfs[0].end()}, {modes.imfs[1].begin(), modes.imfs[1].end()});
        user.click("Export it…");
        user.chooseFile(m_scratch.path("sum.csv"));
        QCOMPARE_LE(largestDifference(valuesOf(openRecording(m_scratch.path("sum.csv"))), expected), 1e-12);
        user.click("Show its spectra");
        QVERIFY(user.shows("Of IMF 1 + IMF 2 of the selection"));
        QCOMPARE_LE(largestDifference(user.figure("Spectrum").panels[0].traces[0].series.values(),
                                      spectrumOf(signalOf(expected), {}, {}).curve),
                    1e-12);
    }

    void whatIsBeingTypedGoesToNoOtherRecording()
    {
        WindowDriver user({recording("a.csv", Healthy), recording("b.csv", Healthy)});
        Workspace& workspace = user.window.workspace();
        user.enter("Speed (rpm)", "1485", false);
        user.trigger("Next Recording");
        user.enter("Speed (rpm)", "700", false);
        workspace.open({recording("c.csv", Healthy)}); // as a drop does, or a slow file that arrives
        user.settle();
        QTest::keyClick(&user.find("Speed (rpm)"), Qt::Key_Return);
        QCOMPARE(workspace.recordings()[1].conditions.shaftRpm, 1485.0);
        QVERIFY(!workspace.recordings()[2].conditions.shaftRpm);
    }

    void aTachometerGivesTheSpeedAndTheAverages()
    {
        // A mesh of 20 teeth, on a shaft that speeds up from 24 to 26 Hz.
        QByteArray text = "Time [s],x [g],tacho [V]\n";
        for (int i = 0; i < 24'000; ++i) {
            const double t = i / 12'000.0, angle = 2 * std::numbers::pi * (24 * t + t * t / 2);
            text += QByteArray::number(t, 'g', 12) + ',' + QByteArray::number(0.5 * std::sin(20 * angle)) + ',' +
                    QByteArray::number(std::clamp(4 * std::sin(4 * angle), -1.0, 1.0)) + '\n';
        }
        WindowDriver user({QString::fromStdString(m_scratch.write("gearbox.csv", text))});
        user.showView("Gears");
        user.enter("Gear teeth", "20:40");
        user.enter("Tachometer", "tacho");
        user.enter("Pulses a turn", "4");
        QCOMPARE_LE(std::abs(*user.window.workspace().current()->conditions.shaftRpm - 1500), 1.0);
        QCOMPARE(user.find<QTableView>("Shafts").model()->rowCount(), 2);
        user.showView("Shaft average", "Parts of the gear analysis");
        QCOMPARE_LE(std::abs(user.figure("Shaft average").panels[2].traces[0].series.values()[20] - 0.5), 0.01);

        // A typed speed takes the tachometer's place.
        user.enter("Speed (rpm)", "1400");
        QVERIFY(user.shows("Gears are followed by a tachometer"));
        QCOMPARE(*user.window.workspace().current()->conditions.shaftRpm, 1400.0);
    }
};

QTEST_MAIN(BenchTest)
#include "bench_test.moc"
