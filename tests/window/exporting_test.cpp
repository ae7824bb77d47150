#include "analysis/simulation.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace modescope;
using namespace modescope::test;
using enum simulation::Condition;

class ExportingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString recording(const QString& name, simulation::Condition condition, uint32_t stretch = 1)
    {
        return QString::fromStdString(m_scratch.write(name, csvOf(simulation::record(condition, 12'000, stretch))));
    }

    QByteArray save(WindowDriver& user, const QString& name, const QString& button = "Save…")
    {
        user.click(button);
        user.chooseFile(m_scratch.path(name));
        return contentsOf(m_scratch.path(name));
    }

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepare(m_scratch); }

    void aFigureIsPreviewedAndSavedAsItIsSeen()
    {
        WindowDriver user({recording("a.csv", InnerRace)});
        user.find<FigureView>("Signal").showX(1, {3010, 3090});
        user.find("Whole recording").setFocus(); // as after moving the selection
        user.trigger("Export the Figure…");
        QVERIFY(user.find<QPushButton>("Cancel").icon().isNull());
        user.choose("Size", "One column");
        user.enter("Height (mm)", "20");
        QVERIFY(user.shows("too flat") && !user.find<QPushButton>("Save…").isEnabled());
        user.choose("Part", "Spectrum");
        user.enter("Height (mm)", "50.8");
        user.enter("Resolution (dpi)", "100");
        QVERIFY(user.shows("85 × 51 mm. As PNG, 335 × 200 pixels."));
        const QByteArray svg = save(user, "a.svg");
        QVERIFY(svg.contains(R"(width="85mm")") && svg.contains(">3040<") && !svg.contains("Waveform"));

        // The style, but for the height, is kept for the next figure.
        user.trigger("Export the Figure…");
        user.choose("Colours", "Greyscale");
        user.click("Copy");
        QCOMPARE(QApplication::clipboard()->image().width(), 335);
        QVERIFY(QApplication::clipboard()->image().allGray());
        QVERIFY(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains("Waveform"));

        user.trigger("Export the Figure…");
        QVERIFY(save(user, "data.csv").contains("Envelope spectrum: Peak amplitude (g)"));
    }

    void thePapersFiguresAreSavedTogetherAndReplaceNothing()
    {
        for (const auto& [name, condition] : {std::pair{"healthy", Healthy}, {"inner", InnerRace}}) {
            QDir().mkpath(QString::fromStdString(m_scratch.path(QString("rig/") + name)));
            recording(QString("rig/%1/a.csv").arg(name), condition);
        }
        WindowDriver user;
        user.window.workspace().setRecipe({.trials = 4});
        user.trigger("Evaluate a Folder…");
        user.chooseFile(m_scratch.path("rig"));
        m_scratch.write("old-table-2.pdf", "old");
        user.click("Export the papers' figures…");
        QCOMPARE(user.find<QComboBox>("Preview of").count(), 8);
        save(user, "old.pdf", "Save all…");
        QVERIFY(user.shows("old-table-2.pdf exists"));
        save(user, "new.pdf", "Save all…");
        QCOMPARE(QDir(QString::fromStdString(m_scratch.path("."))).entryList({"new-*.pdf"}).size(), 8);
        QCOMPARE(contentsOf(m_scratch.path("old-table-2.pdf")), "old");
    }

    void theAnalystHasTheLastWordInAReport()
    {
        WindowDriver user;
        user.click("Try the example");
        user.trigger("Report…");
        QVERIFY(user.shows(" pages"));
        auto& action = user.find<QPlainTextEdit>("Recommended action");
        QVERIFY(action.toPlainText().contains("replace the bearing"));
        user.enter("Recommended action", "Stop <it>.", false);
        user.enter("Your comment", "It rattles.", false);
        user.enter("Author", "Night shift");
        user.choose("Severity", "Critical");
        auto& sections = user.find<QListWidget>("Sections");
        sections.setCurrentItem(sections.findItems("Modes", Qt::MatchExactly).at(0));
        QTest::keyClick(&sections, Qt::Key_Space);
        user.enter("Logo", "none.png");
        QVERIFY(user.shows("none.png cannot be read") && !user.find<QPushButton>("Save…").isEnabled());
        user.enter("Logo", "");
        const QByteArray page = save(user, "r.html");
        for (const char* words :
             {"Stop &lt;it&gt;.", "It rattles.", "Night shift", ">Critical<", "simulated machine", "Most like"})
            QVERIFY2(page.contains(words), words);
        QVERIFY(!page.contains("Modes</h2>") && page.contains("Densities</h2>") && !page.contains("modescope-cli"));

        // What was written comes back for the same recording, and is no part of another's report.
        user.trigger("Report…");
        QCOMPARE(user.find<QPlainTextEdit>("Your comment").toPlainText(), "It rattles.");
        user.click("Use the suggestion");
        QVERIFY(user.find<QPlainTextEdit>("Recommended action").toPlainText().contains("replace the bearing"));
        QVERIFY(save(user, "r.pdf").startsWith("%PDF"));
        user.window.workspace().open({recording("b.csv", Healthy)});
        user.settle();
        user.trigger("Report…");
        const QByteArray other = save(user, "b.html");
        QVERIFY(other.contains("Night shift") && !other.contains("It rattles.") && !other.contains(">Critical<"));
    }

    void aBatchHasOneSummary()
    {
        QDir().mkpath(QString::fromStdString(m_scratch.path("life")));
        for (int day = 1; day <= 8; ++day)
            m_scratch.write(QString("life/2026-04-0%1.csv").arg(day), csvOf(noise(4000, day, day > 5 ? 3.0 : 1.0)));
        WindowDriver user({QString::fromStdString(m_scratch.path("life"))});
        user.click("Report…");
        const QByteArray summary = save(user, "summary.html");
        QVERIFY(summary.contains("8 recordings") && summary.contains("2026-04-08.csv") &&
                !summary.contains("Alarm since"));
        user.showView("Trend");
        user.click("Report…");
        QVERIFY(save(user, "trend.html").contains("Alarm since 2026-04-06"));
    }

    void aReportIsOfTheFileThatItsChecksumIsOf()
    {
        WindowDriver user({recording("c.csv", Healthy)});
        const QByteArray rewritten = csvOf(tone(12'000, 0.01, 3.0));
        m_scratch.write("c.csv", rewritten);
        user.trigger("Report…");
        const QByteArray page = save(user, "c.html");
        QVERIFY(page.contains(QCryptographicHash::hash(rewritten, QCryptographicHash::Sha256).toHex()));
        QVERIFY(page.contains(">2.12 g<")); // 3 / √2
    }
};

QTEST_MAIN(ExportingTest)
#include "exporting_test.moc"
