// Makes the pictures of docs/images from real recordings: ./run screenshots
#include "analysis/simulation.h"
#include "io/bearing_catalogue.h"
#include "render/drawing.h"
#include "render/report_pages.h"
#include "support/command_line.h"
#include "support/cwru.h"
#include "support/window_driver.h"
#include "workflow/examination.h"

#include <QDir>
#include <QPainter>
#include <QTableView>

using namespace modescope;
using namespace modescope::test;

class Screenshots : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_library = QString::fromStdString(m_scratch.path("cwru.mslib"));

    static void save(const QImage& image, const QString& name)
    {
        QVERIFY(image.convertToFormat(QImage::Format_RGB32).save(MODESCOPE_SOURCE_DIR "/docs/images/" + name + ".png"));
    }

    static void save(WindowDriver& user, const QString& name)
    {
        if (QWidget* focused = user.scope().focusWidget())
            focused->clearFocus();
        QTest::qWait(200); // for the status bar to put away its progress
        save(user.scope().grab().toImage(), name);
    }

    static void describeMotor(WindowDriver& user)
    {
        user.enter("Rate (Hz)", "12000");
        user.enter("Unit", "g");
        user.enter("Bearing", "6205");
    }

    void run(const QString& command) const
    {
        const Run done = runIn(m_scratch, command);
        QVERIFY2(done.code == 0, qPrintable(done.errors));
    }

private Q_SLOTS:
    void initTestCase()
    {
        WindowDriver::prepare(m_scratch);
        QByteArray list = "file;label\n";
        for (const auto& [label, unloaded, loaded] : cwru::conditions) {
            run(QString(R"(library add cwru.mslib "%1" --label "%2" --channel DE --rate 12000 --unit g --samples 5000)")
                    .arg(cwru::file(unloaded), label));
            list += cwru::file(unloaded).toUtf8() + ';' + label + '\n';
        }
        m_scratch.write("conditions.csv", list);
    }

    void aBearing()
    {
        WindowDriver user({cwru::file(105)});
        describeMotor(user);
        user.showView("Faults");
        save(user, "faults");
        user.trigger("Export the Figure…");
        save(user, "export");
        user.click("Cancel");
        user.showView("Spectra");
        user.choose("Kind", "Envelope");
        save(user, "spectra");
    }

    void aLibrary()
    {
        WindowDriver user({m_library, cwru::file(106)});
        describeMotor(user);
        for (const QString view : {"Modes", "Diagnosis", "Library"}) {
            user.showView(view);
            save(user, view.toLower());
        }
    }

    void aReport()
    {
        Subject subject;
        subject.spec = {.rateHz = 12'000.0, .unit = "g"};
        subject.recording = openRecording(cwru::file(106).toStdString()).calibrated(subject.spec);
        subject.channels = {0};
        subject.machine.bearings = {BearingCatalogue().find("6205")};
        subject.library = m_library.toStdString();
        Study study(subject, {});
        ReportChoices choices;
        choices.asset = "Test motor, drive end";
        const std::vector<Drawing> pages = pagesOf(reportOf(examine(study), choices));

        constexpr int dpi = 80, gap = 8, shown = 3;
        const QSize page = pages.front().pixelsAt(dpi);
        QImage desk(shown * (page.width() + gap) + gap, page.height() + 2 * gap, QImage::Format_RGB32);
        desk.fill(0x8A9099);
        for (int index = 0; index < shown; ++index)
            QPainter(&desk).drawImage(gap + index * (page.width() + gap), gap, pages.at(index).image(dpi));
        save(desk, "report");
    }

    void thePapersCurves()
    {
        run("evaluate conditions.csv --channel DE --rate 12000 --methods sd --repeats 1 --segments 20 --figures "
            "paper.png "
            "--dpi 150");
        save(QImage(QString::fromStdString(m_scratch.path("paper-curves-sd.png"))), "paper-curves");
    }

    void aGear()
    {
        WindowDriver user({QString::fromStdString(dataFile("phm2009/spur5_35hz_high_1.wav"))});
        user.window.workspace().setCurrent(0, 1);
        user.enter("Scale", "500");
        user.enter("Unit", "g");
        user.showView("Gears");
        user.enter("Gear teeth", "32:96,48:80");
        user.enter("Tachometer", "3");
        user.enter("Pulses a turn", "10");
        user.find<QTableView>("Shafts").selectRow(1);
        user.showView("Shaft average", "Parts of the gear analysis");
        save(user, "gears");
    }

    void aBatch()
    {
        const QDir route(QString::fromStdString(m_scratch.path("motor-route")));
        QVERIFY(route.mkpath("."));
        for (const cwru::Condition& condition : cwru::conditions) {
            const int number = condition.loaded ? condition.loaded : condition.unloaded;
            QVERIFY(QFile::copy(cwru::file(number), route.filePath(QString("%1.mat").arg(number))));
        }
        WindowDriver user({m_library, route.path()});
        user.enter("Channel", "DE");
        describeMotor(user);
        user.find<QTableView>("Recordings of the batch").selectRow(0);
        save(user, "batch");
    }

    void aTrend()
    {
        WindowDriver user({QString::fromStdString(dataFile("femto"))});
        user.enter("Channel", "col5");
        user.enter("Unit", "g");
        user.showView("Trend");
        save(user, "trend");
    }

    void anImport()
    {
        const Values a = simulation::record(simulation::Condition::InnerRace, 4000, 1);
        const Values b = simulation::record(simulation::Condition::Healthy, 4000, 1);
        QString rows;
        for (size_t i = 0; i < a.size(); ++i)
            rows += QString("%1;%2;%3\n")
                        .arg(static_cast<double>(i) / 12, 0, 'f', 4)
                        .arg(a[i], 0, 'f', 5)
                        .arg(b[i], 0, 'f', 5);
        const QString table = "Simulated fan, 03.04.2026\n\nZeit;Lager A [g];Lager B [g]\n" + rows.replace('.', ',');
        WindowDriver user({QString::fromStdString(m_scratch.write("Lüfter 3.csv", table.toUtf8()))});
        save(user, "import");
    }
};

int main(int argc, char* argv[])
{
    Screenshots screenshots;
    return runWithRealData<QApplication>(screenshots, argc, argv);
}

#include "screenshots.moc"
