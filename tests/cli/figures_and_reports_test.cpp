#include "analysis/simulation.h"
#include "support/command_line.h"
#include "workflow/figure_kinds.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <numbers>

using namespace modescope;
using namespace modescope::test;

class FiguresAndReportsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_machine = " --rpm " + QString::number(simulation::shaftRpm) + " --bearing 6205 ";

    [[nodiscard]] QString made(const QString& command, const QString& output) const
    {
        const Run run = runIn(m_scratch, command + " --output " + output);
        if (run.code != 0)
            throw std::runtime_error(run.errors.toStdString());
        return QString::fromUtf8(contentsOf(m_scratch.path(output)));
    }

    /// The words of a web page, with a bar between its elements.
    static QString wordsOf(const QString& page)
    {
        return page.section("<body>", 1).replace(QRegularExpression(R"((<[^>]*>\s*)+)"), "|").replace("&nbsp;", "");
    }

    void verifyRefused(const QString& command, int code, const QString& reason) const
    {
        const Run run = runIn(m_scratch, command);
        QVERIFY2(run.code == code && run.errors.contains(reason), qPrintable(run.errors));
    }

private Q_SLOTS:
    void initTestCase()
    {
        using enum simulation::Condition;
        for (const auto& [name, condition] :
             {std::pair{"healthy", Healthy}, {"outer", OuterRace}, {"inner", InnerRace}}) {
            QVERIFY(QDir().mkpath(QString::fromStdString(m_scratch.path(QString("rig/") + name))));
            m_scratch.write(QString("rig/%1/a.csv").arg(name), csvOf(simulation::record(condition, 12'000, 1)));
            QCOMPARE(
                runIn(m_scratch, QString("library add rig/l.mslib rig/%1/a.csv --label %1 --segment 4000").arg(name))
                    .code,
                0);
        }
        const Values faulty = simulation::record(InnerRace, 24'000, 2);
        QByteArray table = "Time [s];hum [g];x [g];tacho\n";
        for (size_t i = 0; i < faulty.size(); ++i) {
            const double seconds = static_cast<double>(i) / simulation::rateHz;
            const double angle = 2 * std::numbers::pi * seconds * simulation::shaftRpm / 60;
            table += QString("%1;%2;%3;%4\n")
                         .arg(seconds, 0, 'f', 9)
                         .arg(std::sin(3 * angle))
                         .arg(faulty[i])
                         .arg(std::sin(angle))
                         .toUtf8();
        }
        m_scratch.write("it's new.csv", table);
        m_scratch.write("new.csv", csvOf(faulty));
        // 5 mm/s peak is 3.54 RMS: between the limits 2.8 and 4.5 of zone C.
        m_scratch.write("tone.csv", csvOf(tone(24'000, 50.0 / 12'000, 5.0), 12'000, "Time [s],v [mm/s]"));
    }

    void everyKindIsDrawn()
    {
        for (const FigureKind& kind : figureKinds()) {
            QString flags = kind.source == FigureKind::SomeModes ? "--imf 1" : "";
            if (kind.source == FigureKind::Modes || kind.source == FigureKind::Hilbert)
                flags = "--method emd --imfs 4";
            const QString svg = made("figure \"it's new.csv\" --channel x --samples 8000 --tacho tacho --pulses 1 "
                                     "--bearing 6205 --library rig/l.mslib --kind " +
                                         QString::fromUtf8(kind.key) + ' ' + flags,
                                     "f.svg");
            QVERIFY2(svg.count("<text") >= 6 && svg.contains(R"(width="180mm")"), kind.key.data());
        }
    }

    void aFigureHasTheNumbersOfItsCommand()
    {
        const QStringList drawn =
            made("figure new.csv --samples 500 --kind imfs --method emd --imfs 2", "d.csv").split('\n');
        const QStringList modes = made("decompose new.csv --samples 500 --method emd --imfs 2", "m.csv").split('\n');
        QCOMPARE(drawn.size(), modes.size());
        QCOMPARE(drawn[77].section(',', 2), modes[77].section(',', 1));
        const QString part = made("figure tone.csv --kind signal --panel 2 --range 20:80 --size one-column", "p.svg");
        QVERIFY(part.contains(R"(width="85mm")") && part.contains(">60<") && !part.contains("Waveform"));
    }

    void noPluginIsTakenFromTheWorkingFolder()
    {
        QProcess drawing;
        drawing.setWorkingDirectory(QString::fromStdString(m_scratch.path(".")));
        drawing.setEnvironment(environmentIn(m_scratch) << "QT_DEBUG_PLUGINS=1");
        drawing.start(commandLinePath(), {"figure", "tone.csv", "--kind", "signal", "--output", "plugins.svg"});
        QVERIFY(drawing.waitForFinished() && drawing.exitCode() == 0);
        const QString searched = QString::fromUtf8(drawing.readAllStandardError());
        QVERIFY(searched.contains("/platforms") && !searched.contains(QDir::cleanPath(drawing.workingDirectory())));
    }

    void aFigureSaysWhatItLacks()
    {
        verifyRefused("figure new.csv --kind pie --output a.png", 2, "sd-curves");
        verifyRefused("figure new.csv --kind sd-curves --output a.png", 1, "needs a library");
        verifyRefused("figure new.csv --kind faults --output a.png", 1, "speed and the bearing");
        verifyRefused("figure new.csv --kind spectrum --band 1:2 --output a.png", 2, "no effect");
        verifyRefused("figure new.csv --kind signal --panel 4 --output a.png", 2, "from 1 to 3");
        verifyRefused("figure new.csv --kind signal --range 5:6 --output a.png", 2, "must lie between");
        verifyRefused("figure new.csv --kind signal --output new.csv", 1, "is an input");
    }

    void anEvaluationGivesTheFiguresOfBothPapers()
    {
        QCOMPARE(runIn(m_scratch, "evaluate rig --segment 2000 --trials 4 --figures paper.csv").code, 0);
        QCOMPARE(QDir(QString::fromStdString(m_scratch.path(".")))
                     .entryList({"paper-*"})
                     .join(' ')
                     .remove("paper-")
                     .remove(".csv"),
                 "accuracy curves-ar-svm curves-auto curves-sd imfs-1 imfs-2 imfs-3 table-1 table-2");
        // Of six segments a class, three or one are references. A row has class, result, 3 distances and 12 features.
        for (const auto& [name, tested] : {std::pair{"paper-table-1.csv", 9}, {"paper-table-2.csv", 15}}) {
            const QByteArrayList rows = contentsOf(m_scratch.path(name)).trimmed().split('\n');
            QCOMPARE(rows.size(), 1 + tested);
            QCOMPARE(rows[1].count(','), 16);
        }
        QCOMPARE(runIn(m_scratch, "evaluate rig --segment 2000 --methods ar-svm --figures paper.svg").code, 0);
        QVERIFY(contentsOf(m_scratch.path("paper-table-2.svg")).contains("trained on 3 samples"));
    }

    void aReportLeadsWithTheFindingAndEndsWithItsSource()
    {
        const QString words = wordsOf(made("report new.csv --library rig/l.mslib --machine fan" + m_machine, "r.html"));
        const QByteArray sum =
            QCryptographicHash::hash(contentsOf(m_scratch.path("new.csv")), QCryptographicHash::Sha256);
        qsizetype place = 0;
        for (const QString& next : QStringList{"Asset|fan",
                                               "Finding|Most like inner",
                                               "Bearing fault: inner race",
                                               "Confidence|",
                                               "Severity|Not rated",
                                               "plan to replace the bearing",
                                               "Suggested by Modescope",
                                               "comment|None given",
                                               "BPFI",
                                               "Modes|",
                                               "Densities|",
                                               "SD curves|",
                                               "Ranked matches|",
                                               "Kurtosis",
                                               "Warnings about",
                                               "SHA-256|" + sum.toHex(),
                                               "24000 samples",
                                               "l.mslib",
                                               "Trials: 100",
                                               QString("Modescope ") + MODESCOPE_VERSION,
                                               "modescope-cli report"}) {
            place = words.indexOf(next, place);
            QVERIFY2(place >= 0, qPrintable(next));
        }
    }

    void severityIsOfTheLevelOrTheAnalyst()
    {
        const QString command = "report tone.csv --without modes,densities,spectra,bearings --zones group2-rigid";
        QString words = wordsOf(made(command, "s.html"));
        QVERIFY(words.contains("Severity|High|By the overall level: Zone C") && !words.contains("Modes|"));
        words = wordsOf(made(command + R"( --severity low --action "Do nothing.")", "s.html"));
        QVERIFY(words.contains("Severity|Low|Rated by the analyst. By the overall level: Zone C"));
        QVERIFY(words.contains("action|Do nothing.|Analyst") && !words.contains("Suggested"));
    }

    void aSectionWithNothingToGoOnSaysSo()
    {
        QString words = wordsOf(made("report new.csv", "n.html"));
        QVERIFY(words.contains("Asset|Not named|Finding|No diagnosis was made") && words.contains("Not graded"));
        QVERIFY(words.contains("Ranked matches|Nothing to show. This needs a library"));
        QVERIFY(words.contains("no verdict on the bearings") && words.contains("None can be suggested"));
        words = wordsOf(made("report rig/inner/a.csv --samples 1000 --library rig/l.mslib", "n.html"));
        QVERIFY2(words.contains("No diagnosis was made|a.csv"), qPrintable(words.first(400)));
        verifyRefused("report new.csv --library none.mslib --output n.html", 1, "none.mslib");
        verifyRefused("report new.csv --without all --output n.html", 2, "provenance");
    }

    void aSummaryCoversAllAndIsTheSameFromResults()
    {
        m_scratch.write("empty.csv", "");
        const QString files = "rig/healthy/a.csv empty.csv new.csv --library rig/l.mslib" + m_machine;
        QCOMPARE(runIn(m_scratch, "report --output all.html " + files).code, 1);
        const QString words = wordsOf(QString::fromUtf8(contentsOf(m_scratch.path("all.html"))));
        QVERIFY2(words.contains("3 recordings") && words.contains("Alert|new.csv|Most like inner"),
                 qPrintable(words.first(900)));
        QVERIFY(words.contains("empty.csv is empty") && words.contains("Trend|Nothing to show"));
        QVERIFY(words.contains(
            QCryptographicHash::hash(contentsOf(m_scratch.path("new.csv")), QCryptographicHash::Sha256).toHex()));

        QCOMPARE(runIn(m_scratch, "batch --output rows.jsonl " + files).code, 1);
        QCOMPARE(runIn(m_scratch, "report rows.jsonl --output rows.html").code, 1);
        const QString fromRows = wordsOf(QString::fromUtf8(contentsOf(m_scratch.path("rows.html"))));
        QCOMPARE(fromRows.section("Provenance", 0, 0), words.section("Provenance", 0, 0));
        verifyRefused("report empty.csv none.csv --output all.html", 1, "was not written");
    }

    void theCommandInAReportMakesItAgain_data()
    {
        QTest::addColumn<QString>("given");
        QTest::newRow("a trend") << "report rig --trend --baseline 1 --sustain 1 --rpm 1485 --bearing 6205 --asset fan";
        QTest::newRow("one recording") << QString(
            "report \"it's new.csv\" --channel x --channel hum --show hum --start 100 --samples 20000 "
            R"(--separator semicolon --scale=-2 --unit m/s2 --tacho tacho --pulses 1 --gears 20:40 --vanes 7@2 )"
            R"(--mains 50 --geometry 9,0.3126,1.537,0 --bearing 6203@2 --band 2000:4000 --library rig/l.mslib )"
            R"(--method sd --trials 6 --imfs 5 --zones group1-flexible --date 2026-04-03 --load "half $LOAD" )"
            "--author \"Wälz 内圈\" \"--comment=- it's `odd`\" --severity high --paper letter --without gears");
    }

    void theCommandInAReportMakesItAgain()
    {
        QFETCH(QString, given);
        const QString page = made(given, "first.html");
        const QString folder = given.contains("--trend") ? "rig" : ".";
        QString command = page.section("class=\"command\">", 1).section("</p>", 0, 0).replace("<br>", "\n");
        QProcess shell;
        shell.setWorkingDirectory(QString::fromStdString(m_scratch.path(folder)));
        shell.setEnvironment(environmentIn(m_scratch) << "PATH=" + QFileInfo(commandLinePath()).path());
        shell.start("sh", {"-c", command.replace("report.pdf", QString::fromStdString(m_scratch.path("again.html")))});
        QVERIFY(shell.waitForFinished(mostMilliseconds));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError());
        QCOMPARE(wordsOf(QString::fromUtf8(contentsOf(m_scratch.path("again.html")))), wordsOf(page));
        QVERIFY(contentsOf(m_scratch.path("again.html")) == page.toUtf8());
    }

    void aMarkGoesBeforeALabelThatSoundsHealthy()
    {
        QCOMPARE(runIn(m_scratch, "library add marked.mslib rig/outer/a.csv --label normal").code, 0);
        QCOMPARE(runIn(m_scratch, "library healthy marked.mslib --label normal --no").code, 0);
        const QJsonValue repeated =
            runIn(m_scratch, "library add marked.mslib new.csv new.csv --label normal --json").record(1);
        QVERIFY(!repeated["healthy"].toBool(true));
        const QJsonValue found =
            runIn(m_scratch, "diagnose new.csv --library marked.mslib --json" + m_machine).record();
        QCOMPARE(found["verdict"].toString(), "normal");
        QVERIFY(found["bearings_agree"].isNull());
    }
};

QTEST_GUILESS_MAIN(FiguresAndReportsTest)
#include "figures_and_reports_test.moc"
