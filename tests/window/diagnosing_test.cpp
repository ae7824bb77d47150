#include "analysis/simulation.h"
#include "panels/overview_strip.h"
#include "support/window_driver.h"
#include "workflow/add_references.h"

#include <QLabel>
#include <QMenu>
#include <QSemaphore>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

#include <cmath>

using namespace modescope;
using namespace modescope::test;

class DiagnosingTest : public QObject {
    Q_OBJECT

    using Condition = simulation::Condition;
    Scratch m_scratch;

    QString recording(const QString& name, Condition condition, uint32_t stretch)
    {
        return QString::fromStdString(m_scratch.write(name, csvOf(simulation::record(condition, 30'000, stretch))));
    }

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepare(m_scratch); }

    void fromOpeningAFileToTheVerdict()
    {
        const std::string library = m_scratch.path("pump.mslib");
        WindowDriver user;
        user.click("Open a recording…");
        user.chooseFile(recording("new.csv", Condition::Healthy, 0).toStdString());
        user.showView("Diagnosis");
        QVERIFY(user.shows("A diagnosis needs references"));
        user.click("Add the selection as…");
        user.enter("Condition", "healthy");
        user.chooseFile(library);

        user.trigger("Open Recording…");
        user.chooseFile(recording("pitted.csv", Condition::OuterRace, 0).toStdString());
        QVERIFY(user.shows("Changed from the baseline"));
        user.click("More about the machine");
        user.enter("Name", "pump 7");
        user.showView("Library");
        user.click("Add the selection as…");
        user.enter("Condition", "<b>outer</b> race");
        QVERIFY(user.shows("2 references in 2 classes, 5000 samples each at 12 kHz"));
        QCOMPARE(Library(library).contents().spans.back().conditions.machine, "pump 7");

        const QString unknown = recording("today.csv", Condition::OuterRace, 1);
        user.trigger("Open Recording…");
        user.chooseFile(unknown.toStdString());
        user.showView("Diagnosis");
        QCOMPARE(user.find<QLabel>("Verdict").text(), "Most like <b>outer</b> race: 6 of 6 segments");
        QCOMPARE(user.find<QLabel>("Verdict").textFormat(), Qt::PlainText);
        QCOMPARE(user.find<QTreeWidget>("Ranked distances").topLevelItem(1)->text(0), "healthy");
        QCOMPARE(user.find<QLabel>("Confidence").text(), "Confidence: likely");
        QVERIFY(user.shows("Auto, SD and AR-SVM agree") && user.shows("It differs from “healthy” most at"));
        QCOMPARE(user.figure("Band spectra").panels[0].traces.size(), 3U);
        user.showView("AR-SVM table", "Evidence");
        const QAbstractItemModel& table = *user.find<QTableView>("AR features and distances").model();
        QVERIFY(table.rowCount() == 2 + 6 && table.columnCount() == 2 + 2 + 12);
        user.showView("AR orders", "Evidence");
        QCOMPARE(user.figure("Final prediction errors").panels.size(), 3U);
        user.showView("IMF densities", "Evidence");
        QCOMPARE(user.figure("Densities").panels.size(), 8U);

        // The curves are the numbers that the command line gives.
        const DiagnosisResult expected =
            LibraryDiagnoser(library, {})(openRecording(unknown.toStdString()).signalsOf({0}, 0, {}));
        QCOMPARE(user.figure("SD curves").panels[0].traces[1].series.values()[3],
                 expected.diagnosis().segments[3].distances[0]);

        // Another method decomposes nothing again.
        const auto segments = user.window.results().diagnosis.segments.value();
        user.choose("Method", "AR-SVM");
        QCOMPARE(user.figure("SD curves").panels[0].title, "AR-SVM, preset Default");
        QCOMPARE(user.window.results().diagnosis.segments.value(), segments);

        auto& curves = user.find<FigureView>("SD curves");
        QTest::mouseClick(&curves, Qt::LeftButton, {}, curves.figureLayout().frames()[0].pixel(4, 0.1).toPoint());
        user.settle();
        QCOMPARE(user.window.workspace().current()->selection, (Span{15'000, 5000}));
        QCOMPARE(user.figure("Densities").panels[0].traces.back().name, "Segment 4");

        user.window.close();
        WindowDriver nextDay({unknown}, true);
        QCOMPARE(nextDay.find<QLabel>("Finding").text(), "<b>outer</b> race");
    }

    void tickedChannelsAreAddedAndDiagnosedTogether()
    {
        const auto twoChannels = [&](const QString& name, uint32_t stretch) {
            const Values left = simulation::record(Condition::Healthy, 10'000, stretch);
            const Values right = simulation::record(Condition::OuterRace, 10'000, stretch);
            QByteArray text = "Time [s],left,right\n";
            for (size_t i = 0; i < left.size(); ++i)
                text += QByteArray::number(static_cast<double>(i) / 12'000, 'g', 12) + ',' +
                        QByteArray::number(left[i]) + ',' + QByteArray::number(right[i]) + '\n';
            return QString::fromStdString(m_scratch.write(name, text));
        };
        const std::string library = m_scratch.path("both.mslib");
        createLibrary(library);
        WindowDriver user({QString::fromStdString(library), twoChannels("first.csv", 0)});
        auto& tree = user.find<QTreeWidget>("Recordings");
        const QRect row = tree.visualItemRect(tree.topLevelItem(0)->child(1));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, {row.left() + 8, row.center().y()});
        user.settle();
        user.trigger("Add the Selection As…");
        user.enter("Condition", "worn");
        QCOMPARE(Library(library).contents().spans.front().channels.size(), 2U);
        user.window.workspace().open({twoChannels("second.csv", 1)});
        user.showView("Diagnosis");
        QVERIFY(user.shows("Channels compared: left with left; right with right."));
    }

    void anEvaluationLeadsToItsSegments()
    {
        for (const auto& [label, condition] : {std::pair{"a", Condition::Healthy}, {"b", Condition::InnerRace}}) {
            QVERIFY(QDir().mkpath(QString::fromStdString(m_scratch.path(QString("rig/") + label))));
            recording(QString("rig/%1/%1.csv").arg(label), condition, 0);
        }
        WindowDriver user;
        user.trigger("Evaluate a Folder…");
        user.chooseFile(m_scratch.path("rig"));
        QVERIFY(user.shows("segments of the same recordings, which flatters"));
        QCOMPARE(user.find<QTableView>("Accuracy of each method").model()->index(0, 1).data(), "100.0 %");
        QCOMPARE(user.figure("Accuracy of each class").panels.size(), 3U);
        const auto prepared = user.window.results().evaluation.prepared.value();
        user.enter("References", "2");
        QVERIFY(user.shows("2 classes with 2 references each"));
        QCOMPARE(user.window.results().evaluation.prepared.value(), prepared);

        user.choose("Protocol", "First paper");
        user.showView("Curves", "Parts of the evaluation");
        QCOMPARE(user.figure("Curves of each class").panels[1].traces[0].series.values()[0], 0.0);
        user.showView("Confusion", "Parts of the evaluation");
        auto& matrix = user.find<QTableView>("Confusion matrix");
        QTest::mouseClick(matrix.viewport(), Qt::LeftButton, {},
                          matrix.visualRect(matrix.model()->index(1, 2)).center());
        auto& list = user.find<QTableView>("Segments of the cell");
        QCOMPARE(list.model()->rowCount(), 4);
        list.selectRow(1);
        QTest::keyClick(&list, Qt::Key_Return);
        user.settle();
        QCOMPARE(user.window.workspace().current()->name(), "b.csv");
        QCOMPARE(user.window.workspace().current()->selection, (Span{15'000, 5000}));
        QCOMPARE(user.figure("Signal").panels.size(), 3U);
    }

    void theModesFollowTheSelectionAndTheSettings()
    {
        WindowDriver user({recording("a.csv", Condition::InnerRace, 0)});
        user.showView("Modes");
        QCOMPARE(user.figure("Modes").rows(), 11U);
        auto& strip = user.find<OverviewStrip>("Whole recording");
        const QRectF selection = strip.selectionRect();
        user.drag(strip, selection.center(), selection.center() + QPointF(2 * selection.width(), 0));
        const Span moved = user.window.workspace().current()->selection;
        QVERIFY(moved.count == 5000 && moved.start > 9900 && moved.start < 10'100);
        const Signal selected = user.window.workspace().current()->calibrated->signal(0, moved);
        QCOMPARE(largestDifference(user.figure("Modes").panels[3].traces[0].series.values(),
                                   decompose(selected, {}).imfs[1]),
                 0.0);

        const QPointF edge(strip.selectionRect().right(), selection.center().y());
        user.drag(strip, edge, edge + QPointF(selection.width(), 0));
        QCOMPARE(user.window.workspace().current()->selection.start, moved.start);
        QCOMPARE(user.figure("Modes").rows(), 12U);
        user.enter("IMFs", "3");
        user.choose("Method", "EMD");
        QCOMPARE(user.figure("Modes").rows(), 4U);
        QVERIFY(!user.shows("Trials"));

        const auto before = user.window.results().modes.decomposition.value();
        user.showView("Signal");
        user.showView("Modes");
        QCOMPARE(user.window.results().modes.decomposition.value(), before);
    }

    void aChangeOfMethodViewOrColourComputesNothingAgain()
    {
        WindowDriver user;
        user.click("Try the example");
        user.showView("Modes");
        const Results& results = user.window.results();
        const auto computed = [&] {
            return std::tuple(results.modes.decomposition.value(), results.diagnosis.segments.value(),
                              results.diagnosis.references.value());
        };
        const auto before = computed();
        QVERIFY(std::get<0>(before) && std::get<1>(before) && std::get<2>(before));
        user.showView("Diagnosis");
        user.choose("Method", "SD");
        user.trigger("Dark");
        QCOMPARE_LT(user.find<FigureView>("SD curves").grab().toImage().pixelColor(1, 1).lightness(), 60);
        for (const char* view : {"Spectra", "Library", "Signal", "Modes"})
            user.showView(view);
        user.trigger("Light");
        QCOMPARE(user.find<FigureView>("Modes").grab().toImage().pixelColor(1, 1), Qt::white);
        QVERIFY(computed() == before);
    }

    void oneClickShowsTheExampleAsSimulated()
    {
        WindowDriver user;
        user.click("Try the example");
        QCOMPARE(user.find<QLabel>("Verdict").text(), "Most like inner race: 20 of 20 segments");
        QVERIFY(user.shows("This is a simulated machine"));
        // Its library must never judge a real recording.
        user.window.workspace().open({recording("real.csv", Condition::Healthy, 5)});
        user.settle();
        QVERIFY(user.shows("A diagnosis needs references") && !user.shows("simulated machine"));
    }

    void longWorkDimsTheOldPictureAndCanBeCancelled()
    {
        WindowDriver user({recording("a.csv", Condition::InnerRace, 0)});
        user.showView("Modes");
        user.window.workspace().setRecipe({.sifts = 1000, .trials = 100'000});
        QTRY_VERIFY(user.find<FigureView>("Modes").isDimmed() && user.shows("Decomposing"));
        user.click("Cancel");
        QVERIFY(user.shows("Cancelled"));
        user.click("Restore defaults");
        QVERIFY(!user.find<FigureView>("Modes").isDimmed());
        // Quitting in the middle of a job must not wait for it.
        user.window.workspace().setRecipe({.sifts = 1000, .trials = 100'000});
    }

    void aDragNeverPilesUpWork()
    {
        Jobs jobs;
        Computation<int> result(jobs, {});
        QSemaphore release;
        for (int input = 0; input < 50; ++input) {
            result.want(input, [&release, input](const Progress&) {
                release.acquire();
                return input;
            });
        }
        const size_t running = jobs.running().size();
        release.release(50);
        QCOMPARE(running, 1U);
        QTRY_VERIFY(result.isReady());
        QCOMPARE(*result.value(), 49);
    }

    void aRemovalCanBeUndone()
    {
        const std::string library = m_scratch.path("undo.mslib");
        addReferences(library, {"a", {{signalOf(noise(300, 1))}}, 100});
        addReferences(library, {"b", {{signalOf(noise(100, 2))}}});
        WindowDriver user({QString::fromStdString(library)});
        auto& tree = user.find<QTreeView>("References");
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(tree.model()->index(0, 0)).center());
        user.click("Remove");
        QCOMPARE(Library(library).contents().references.size(), 1U);
        user.trigger("Undo Remove 3 References");
        QVERIFY(user.shows("4 references in 2 classes"));
        user.trigger("Redo Remove 3 References");
        QCOMPARE(Library(library).contents().references.size(), 1U);
    }

    void undoLosesNothingWhenItIsEarlyOrFails()
    {
        const QString library = QString::fromStdString(m_scratch.path("careful.mslib"));
        addReferences(library.toStdString(), {"a ", {{signalOf(noise(100, 1))}}});
        WindowDriver user({library});
        LibraryDocument& document = *user.window.workspace().library();
        const auto labels = [&] {
            user.settle();
            std::string all;
            for (const LibraryClass& known : document.contents()->classes)
                all += known.label;
            return all;
        };
        document.add({"b", {{signalOf(noise(100, 2))}}});
        QCOMPARE(labels(), "ab");
        document.add({"c", {{signalOf(noise(100, 3))}}});
        document.undoStack().undo(); // before the addition has been saved
        QCOMPARE(labels(), "ab");
        document.add({"twin", {{signalOf(noise(100, 2))}}});
        QCOMPARE(labels(), "ab");
        QCOMPARE(document.undoStack().undoText(), "Add b");

        document.remove({{1}});
        user.window.workspace().open({library});
        QCOMPARE(labels(), "b");
        QVERIFY(QFile::rename(library, library + ".away"));
        document.undoStack().undo();
        QCOMPARE(labels(), "b");
        QVERIFY(QFile::rename(library + ".away", library));
        document.undoStack().undo();
        QVERIFY(labels().find('a') != std::string::npos);
    }

    void aLibraryThatIsAwayOnceIsNotForgotten()
    {
        const QString library = QString::fromStdString(m_scratch.path("shared.mslib"));
        createLibrary(library.toStdString());
        WindowDriver({library}).window.close();
        QVERIFY(QFile::rename(library, library + ".away"));
        WindowDriver({}, true).window.close();
        QVERIFY(QFile::rename(library + ".away", library));
        QVERIFY(WindowDriver({}, true).window.workspace().userLibrary());
    }

    void aShortcutTakesInWhatIsBeingTyped()
    {
        const std::string library = m_scratch.path("typed.mslib");
        createLibrary(library);
        WindowDriver user({QString::fromStdString(library), recording("a.csv", Condition::Healthy, 0)});
        user.enter("Unit", "mm/s", false);
        user.trigger("Add the Selection As…");
        user.enter("Condition", "healthy");
        QCOMPARE(Library(library).contents().unit(), "mm/s");
    }

    void lookingAtASegmentKeepsADiagnosedSelection()
    {
        WindowDriver user;
        user.click("Try the example");
        user.enter("Samples", "20000");
        user.click("Selection only");
        user.showView("IMF densities", "Evidence");
        auto& curves = user.find<FigureView>("SD curves");
        QTest::mouseClick(&curves, Qt::LeftButton, {}, curves.figureLayout().frames()[0].pixel(2, 0.1).toPoint());
        user.settle();
        QVERIFY(user.shows("4 of 4 segments"));
        QCOMPARE(user.figure("Densities").panels[0].traces.back().name, "Segment 2");
    }

    void badInputIsShownInPlace()
    {
        Values values = noise(12'000, 1);
        values[100] = std::nan("");
        const QString holed = QString::fromStdString(m_scratch.write("holed.csv", csvOf(values)));
        WindowDriver user({holed, holed + ".absent"});
        QVERIFY(user.shows("holed.csv.absent does not exist"));
        QVERIFY(user.shows("holed.csv, line 102: \"nan\" is not a number"));
        user.enter("Start", "200");
        QCOMPARE(user.figure("Signal").panels.size(), 3U);
        user.trigger("Close Recording");
        QVERIFY(user.shows("Try the example") && user.shows("holed.csv"));
    }

    void aPlotsMenuSavesItsData()
    {
        WindowDriver user({recording("a.csv", Condition::Healthy, 0)});
        auto& view = user.find<FigureView>("Signal");
        QContextMenuEvent request(QContextMenuEvent::Mouse, view.figureLayout().frames()[0].canvas.center().toPoint(),
                                  {});
        QCoreApplication::sendEvent(&view, &request);
        QTest::keyClick(view.findChild<QMenu*>(), Qt::Key_S);
        user.chooseFile(m_scratch.path("waveform"));
        QCOMPARE(outline(openRecording(m_scratch.path("waveform.csv"))), "Amplitude [g] 5000@12000");
    }
};

QTEST_MAIN(DiagnosingTest)
#include "diagnosing_test.moc"
