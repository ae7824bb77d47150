#include "analysis/simulation.h"
#include "support/command_line.h"
#include "support/window_driver.h"
#include "workflow/add_references.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTreeView>

#include <random>

using namespace modescope;
using namespace modescope::test;
using enum simulation::Condition;

class CuratingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_path;
    const QString m_newLabel = "A new label, or that of the class to join:";

    static void typeInto(WindowDriver& user, const QModelIndex& cell, const QString& text)
    {
        auto& tree = user.find<QTreeView>("References");
        tree.edit(cell);
        auto* editor = tree.viewport()->findChildren<QLineEdit*>().back();
        editor->setText(text);
        QTest::keyClick(editor, Qt::Key_Return);
        user.settle();
    }

    /// Starts with the rig's three classes, of two recordings of two segments each.
    void addRig(WindowDriver& user)
    {
        user.trigger("Add a Folder for Each Class…");
        user.chooseFile(m_scratch.path("rig"));
        QVERIFY(user.shows("6 recordings of: healthy; inner; outer."));
        user.enter("Machine", "pump");
        user.chooseFile(m_path);
        QVERIFY(user.shows("12 references in 3 classes"));
    }

private Q_SLOTS:
    void initTestCase()
    {
        WindowDriver::prepare(m_scratch);
        for (const auto& [name, condition] :
             {std::pair{"healthy", Healthy}, {"outer", OuterRace}, {"inner", InnerRace}}) {
            QVERIFY(QDir().mkpath(QString::fromStdString(m_scratch.path(QString("rig/") + name))));
            for (const uint32_t day : {1U, 2U})
                m_scratch.write(QString("rig/%1/%1-%2.csv").arg(name).arg(day),
                                csvOf(simulation::record(condition, 10'000, day)));
        }
    }

    void init() { m_path = m_scratch.path(QString("%1.mslib").arg(QTest::currentTestFunction())); }

    void referencesAreEditedInPlaceAndLeadBackToTheirSource()
    {
        WindowDriver user;
        addRig(user);
        auto& tree = user.find<QTreeView>("References");
        const auto cell = [&](int branch, int row, int column) {
            return tree.model()->index(row, column, tree.model()->index(branch, 0));
        };
        typeInto(user, tree.model()->index(1, 0), "<i>inner</i> race");
        typeInto(user, cell(1, 3, 10), "after the repair");
        tree.setCurrentIndex(cell(2, 0, 0));
        QTest::keyClick(&tree, Qt::Key_Space);
        user.settle();
        const LibraryContents library = Library(m_path).contents();
        QCOMPARE(library.classes[1].label, "<i>inner</i> race");
        QVERIFY(!library.find(9)->enabled && library.spanOf(*library.find(8)).conditions.machine == "pump");

        user.enter("Search", "REPAIR");
        QVERIFY(tree.model()->rowCount() == 1 && tree.model()->rowCount(tree.model()->index(0, 0)) == 1);
        tree.setCurrentIndex(cell(0, 0, 0));
        user.click("Open source");
        QCOMPARE(user.window.workspace().current()->name(), "inner-2.csv");
        QCOMPARE(user.window.workspace().current()->selection, (Span{5000, 5000}));
    }

    void aWrongLabelIsFoundAndCorrected()
    {
        WindowDriver user;
        addRig(user);
        user.window.workspace().open(
            {QString::fromStdString(m_scratch.write("today.csv", csvOf(simulation::record(OuterRace, 10'000, 5))))});
        user.showView("Diagnosis");
        user.click("This was in fact…");
        QCOMPARE(user.find<QComboBox>("Condition").currentText(), "outer");
        user.enter("Condition", "inner");
        user.showView("Library");
        user.showView("Map", "Parts of the library");
        QCOMPARE(user.figure("Map of the references").panels[0].traces.back().name, "today.csv");
        user.showView("Check", "Parts of the library");
        auto& findings = user.find<QTableView>("Findings of the check");
        QCOMPARE(findings.model()->rowCount(), 1);
        QCOMPARE(findings.model()->index(0, 2).data(), "today.csv");
        findings.selectRow(0);
        QTest::keyClick(&findings, Qt::Key_Return);
        user.click("Relabel or merge…");
        user.enter(m_newLabel, "outer");
        user.showView("Check", "Parts of the library");
        QVERIFY(user.shows("Nothing looks wrong"));
    }

    void aNewLabelStaysApartFromOneThatBeginsWithIt()
    {
        WindowDriver user;
        addRig(user);
        auto& tree = user.find<QTreeView>("References");
        tree.setCurrentIndex(tree.model()->index(2, 0));
        user.click("Relabel or merge…");
        user.enter(m_newLabel, "in");
        const LibraryContents library = Library(m_path).contents();
        QCOMPARE(library.classes.size(), 3U);
        QCOMPARE(library.classes[2].label, "in");
    }

    void classesAreExportedAndMergedBack()
    {
        WindowDriver user;
        addRig(user);
        auto& tree = user.find<QTreeView>("References");
        tree.setCurrentIndex(tree.model()->index(2, 0));
        user.click("Export…");
        user.chooseFile(m_scratch.path("outer.mslib"));
        user.click("Remove");
        user.trigger("Change the Segment Length…");
        QTest::keyClicks(QApplication::activeModalWidget()->findChild<QLineEdit*>(), "2500");
        user.click("OK");
        QVERIFY(user.shows("16 references in 2 classes, 2500 samples"));
        user.trigger("Merge Another Library…");
        user.chooseFile(m_scratch.path("outer.mslib"));
        QVERIFY(user.shows("brings 8 new references") && user.shows("cut again into 2500"));
        QCOMPARE(Library(m_path).contents().classes.size(), 2U);
        user.click("Merge");
        QVERIFY(user.shows("24 references in 3 classes"));
    }

    void anotherProgramsChangeIsNoticed()
    {
        WindowDriver user;
        addRig(user);
        QCOMPARE(runIn(m_scratch, QString("library remove \"%1\" --label inner").arg(m_path.c_str())).code, 0);
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("8 references in 2 classes"), 60'000);
    }

    void aSeededRunOfEditsIsUndoneToTheFirstLibrary()
    {
        WindowDriver user;
        addRig(user);
        const LibraryContents first = Library(m_path).contents();
        auto& tree = user.find<QTreeView>("References");
        QAbstractItemModel& model = *tree.model();
        QUndoStack& stack = user.window.workspace().library()->undoStack();
        std::mt19937 random(1);
        const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
        for (int step = 0; step < 150; ++step) {
            const QModelIndex branch = model.index(below(model.rowCount()), 0);
            const QModelIndex row = model.index(below(model.rowCount(branch)), 0, branch);
            tree.setCurrentIndex(row);
            switch (below(7)) {
            case 0: user.window.workspace().references()->references.size() > 4 ? user.click("Remove") : void(); break;
            case 1: user.click("On or off"); break;
            case 2: typeInto(user, branch, QString::number(below(4))); break;
            case 3: typeInto(user, row.siblingAtColumn(8), QString::number(step)); break;
            case 4:
                user.window.workspace().library()->add(
                    {std::to_string(below(4)), {{signalOf(noise(10'000, random()), "g")}}});
                break;
            case 5: stack.index() > 1 ? stack.undo() : void(); break;
            default:
                model.setData(branch.siblingAtColumn(2), below(2) == 0 ? Qt::Checked : Qt::Unchecked,
                              Qt::CheckStateRole);
            }
            user.settle();
        }
        QCOMPARE_GT(stack.index(), 60);
        stack.setIndex(1);
        user.settle();
        QVERIFY(Library(m_path).contents() == first && *user.window.workspace().references() == first);
    }

    void fiveThousandReferencesAreListedAndSearched()
    {
        addReferences(
            m_path, {{"a", {{signalOf(noise(400'000, 1))}}, 100}, {"b", {{signalOf(noise(100'000, 2))}}, 100, "rare"}});
        WindowDriver user({QString::fromStdString(m_path)});
        auto& tree = user.find<QTreeView>("References");
        tree.expandAll();
        tree.scrollToBottom();
        user.settle();
        QCOMPARE(tree.model()->rowCount(tree.model()->index(0, 0)), 4000);
        user.enter("Search", "rare");
        tree.selectAll();
        user.click("Remove");
        QVERIFY(user.shows("4000 references in 1 class"));
    }
};

QTEST_MAIN(CuratingTest)
#include "curating_test.moc"
