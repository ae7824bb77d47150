#include "support/cwru.h"
#include "support/keyboard.h"
#include "support/pdf_text.h"
#include "support/window_driver.h"
#include "support/window_flaws.h"
#include "window/appearance.h"

#include <QDir>
#include <QLabel>
#include <QTableView>
#include <QTreeWidget>

using namespace modescope;
using namespace modescope::test;

/// With MODESCOPE_PICTURES, it also saves a picture into that folder.
#define LOOK(user, name)                                                                                               \
    do {                                                                                                               \
        savePicture(user, name);                                                                                       \
        QCOMPARE(flawsOf((user).scope()).join("; "), QString());                                                       \
    } while (false)

/// What a new user does first, from the start page and on real recordings.
class JourneysTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QString manner()
    {
        QFETCH_GLOBAL(const bool, keysAlone);
        return keysAlone ? "keys" : "mouse";
    }

    static void savePicture(WindowDriver& user, const QString& name)
    {
        if (const QString folder = qEnvironmentVariable("MODESCOPE_PICTURES"); !folder.isEmpty())
            user.scope().grab().save(QDir(folder).filePath(QString("%1-%2.png").arg(name, manner())));
    }

    static void sitDown(WindowDriver& user)
    {
        QFETCH_GLOBAL(const Qt::ColorScheme, colours);
        QFETCH_GLOBAL(const bool, keysAlone);
        chooseColourScheme(colours);
        user.usesKeysAlone = keysAlone;
    }

    static void open(WindowDriver& user, const QStringList& files)
    {
        user.trigger("Open Recording…");
        user.chooseFile(('"' + files.join("\" \"") + '"').toStdString());
    }

    /// Into whatever has the focus, which must be the field that the window asks for.
    static void answer(WindowDriver& user, const QString& text, Qt::Key ending = Qt::Key_Return)
    {
        keyboard::type(user.scope(), text);
        keyboard::press(user.scope(), ending);
        user.settle();
    }

    static void next(WindowDriver& user)
    {
        keyboard::press(user.window, Qt::Key_PageDown, Qt::ControlModifier);
        user.settle();
    }

    static void findOuterRaceFault(WindowDriver& user)
    {
        open(user, {cwru::file(130)});
        LOOK(user, "rate");
        answer(user, "12000");
        QVERIFY(user.shows("Needs the bearing."));
        user.showView("Faults");
        LOOK(user, "bearing-prompt");
        answer(user, "6205");
    }

    [[nodiscard]] std::string newFile(const QString& name) const { return m_scratch.path(manner() + name); }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<Qt::ColorScheme>("colours");
        QTest::addColumn<bool>("keysAlone");
        QTest::newRow("light") << Qt::ColorScheme::Light << false;
        QTest::newRow("dark-by-keyboard") << Qt::ColorScheme::Dark << true;
    }

    void initTestCase() { WindowDriver::prepare(m_scratch); }

    void aBearingsFaultIsFoundWithNoLibrary()
    {
        WindowDriver user;
        sitDown(user);
        LOOK(user, "start");
        findOuterRaceFault(user);
        QCOMPARE(user.find<QLabel>("Bearing verdict").text(), "Bearing fault: outer race");
        LOOK(user, "faults");
    }

    void twelveClassesAreKnownAtAnotherLoad()
    {
        WindowDriver user;
        sitDown(user);
        QStringList files;
        for (const cwru::Condition& condition : cwru::conditions)
            files += cwru::file(condition.unloaded);
        open(user, files);
        keyboard::type(user.window, "12000");
        LOOK(user, "rates");
        user.click("Use it for all 12 without one");
        for (const cwru::Condition& condition : cwru::conditions) {
            next(user);
            QCOMPARE(user.window.workspace().current()->file.path, cwru::file(condition.unloaded).toStdString());
            user.click("Add selection as…");
            LOOK(user, "add");
            answer(user, condition.label);
            if (!user.window.workspace().userLibrary())
                user.chooseFile(newFile("cwru"));
        }
        QVERIFY(user.find<QTreeWidget>("Recordings").topLevelItem(1)->toolTip(0).contains("as ball, 0.007 in"));
        user.showView("Library");
        QVERIFY(user.shows("12 references in 12 classes"));
        LOOK(user, "library");

        for (const cwru::Condition& condition : {cwru::conditions[1], cwru::conditions[7], cwru::conditions[9]}) {
            open(user, {cwru::file(condition.loaded)});
            QVERIFY(user.shows("The field holds the rate that you gave"));
            answer(user, {});
            QVERIFY(user.shows(QString("Most like ") + condition.label));
        }
        LOOK(user, "diagnosis");
    }

    void aBrokenGearIsToldFromAHealthyOne()
    {
        const auto gearbox = [](int condition, int run) {
            return QString::fromStdString(dataFile(QString("phm2009/spur%1_35hz_high_%2.wav").arg(condition).arg(run)));
        };
        WindowDriver user;
        sitDown(user);
        const auto residual = [&user] {
            return user.find<QTableView>("Shafts").model()->index(1, 4).data().toString().toDouble();
        };
        open(user, {gearbox(1, 1), gearbox(5, 1)});
        user.showView("Gears");
        LOOK(user, "gear-prompt");
        answer(user, "32:96,48:80", Qt::Key_Tab);
        answer(user, "3", Qt::Key_Tab);
        answer(user, "10");
        const double broken = residual();
        LOOK(user, "gears");
        next(user);
        user.click("Same machine");
        QCOMPARE_GT(broken, 2 * residual());

        for (const QString label : {"healthy", "broken tooth"}) {
            user.trigger("Select All");
            user.trigger("Add the Selection As…");
            user.click("Only its most typical segment");
            user.enter("Condition", label);
            if (!user.window.workspace().userLibrary())
                user.chooseFile(newFile("gearbox"));
            next(user);
        }
        user.showView("Diagnosis");
        open(user, {gearbox(5, 2)});
        QVERIFY(user.shows("Most like broken tooth"));
        LOOK(user, "gear-diagnosis");
        open(user, {gearbox(1, 2)});
        QCOMPARE(user.find<QLabel>("Finding").text(), "healthy");
    }

    void aBearingsLifeEndsInAnAlarm()
    {
        WindowDriver user;
        sitDown(user);
        user.click("Open a folder…");
        user.chooseFile(dataFile("femto"));
        QVERIFY(user.shows("recordings wait for your answer") && !user.shows("error"));
        LOOK(user, "batch-question");
        user.showView("Trend");
        QVERIFY(!user.shows("This cannot be shown"));
        user.choose("Channel to analyse", "col5");
        user.click("Use for all");
        QVERIFY(user.find<QLabel>("Trend verdict").text().startsWith("Alarm since"));
        LOOK(user, "trend");
        user.click("Open the chosen recording");
        QCOMPARE(user.figure("Signal").panels.size(), 3U);
    }

    void aFigureAndAReportAreExported()
    {
        WindowDriver user;
        sitDown(user);
        findOuterRaceFault(user);
        user.trigger("Export the Figure…");
        LOOK(user, "export");
        user.click("Save…");
        user.chooseFile(newFile("figure.svg"));
        QVERIFY(contentsOf(newFile("figure.svg")).contains("BPFO"));

        user.trigger("Report…");
        answer(user, "Test motor");
        LOOK(user, "report");
        user.click("Save…");
        user.chooseFile(
            QFileInfo(QString::fromStdString(newFile("report"))).fileName().toStdString()); // beside the figure
        SKIP_WITHOUT_PDFTOTEXT();
        const QString first = pdfPages(newFile("report.pdf")).value(0);
        QVERIFY(first.contains("Test motor") && first.contains("Bearing fault: outer race"));
    }
};

int main(int argc, char* argv[])
{
    JourneysTest test;
    return runWithRealData<QApplication>(test, argc, argv);
}

#include "journeys_test.moc"
