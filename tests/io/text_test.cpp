#include "support/files.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <cmath>
#include <random>

using namespace modescope;
using namespace modescope::test;

namespace {

constexpr size_t rows = 300;

/// With six decimals, so that they survive being written.
Values samples(size_t count = rows)
{
    Values values = noise(count, 1);
    for (double& value : values)
        value = std::round(value * 1e6) / 1e6;
    return values;
}

/// A line for each sample. %v is its value, %i its number, and %t, %m and %c its time at 2 kHz in s, in ms and on a
/// clock.
QString table(const QString& head, const QString& row, size_t count = rows)
{
    QString text = head;
    const Values values = samples(count);
    for (size_t i = 0; i < count; ++i) {
        const double seconds = static_cast<double>(i) / 2000;
        text += QString(row)
                    .replace("%v", QString::number(values[i], 'f', 6))
                    .replace("%i", QString::number(i))
                    .replace("%t", QString::number(seconds, 'f', 4))
                    .replace("%m", QString::number(1000 * seconds, 'f', 1))
                    .replace("%c", QString::number(seconds + 10, 'f', 4)) +
                '\n';
    }
    return text;
}

QString withLine(const QString& text, qsizetype line, const QString& replacement)
{
    QStringList lines = text.split('\n');
    lines[line - 1] = replacement;
    return lines.join('\n');
}

QString cleanTable()
{
    return table("Time [s],acc [g]\n", "%t,%v");
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] Recording open(const QString& text, const ImportSpec& spec = {}) const
    {
        return m_scratch.open(text.toUtf8(), spec);
    }

private Q_SLOTS:
    void theSameSignalHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected = "acc [g] 300@2000") {
            QTest::newRow(name) << text << expected;
        };
        row("clean", cleanTable());
        row("byte order mark and CR LF", QChar(0xFEFF) + cleanTable().replace("\n", "\r\n"));
        row("CR alone", cleanTable().replace('\n', '\r'));
        row("no last line break", cleanTable().chopped(1));
        row("semicolons and decimal commas", cleanTable().replace(',', ';').replace('.', ','));
        row("tabs and decimal commas", cleanTable().replace(',', '\t').replace('.', ','));
        row("quoted decimal commas", table("Time [s];acc [g]\n", R"("%t";"%v")").replace('.', ',').replace(';', ','));
        row("quoted cells", table("Time [s],acc [g]\n", R"("%t","%v")"));
        row("pipes", cleanTable().replace(",", " | "));
        row("padded with spaces", table("  Time [s]   acc [g]\n", "   %t    %v "));
        row("titles and comments",
            "Pump 7, drive end\n# 3 sensors, 1 used\n\n" +
                withLine(cleanTable(), 2, "# marker\n0.0000," + QString::number(samples()[0], 'f', 6)));
        row("header in a comment", table("# Time [s] acc [g]\n", "%t %v"));
        row("empty rows", cleanTable().replace("\n", "\n,\n") + "\n\n");
        row("trailing separators", table("Time [s];acc [g];\n", "%t;%v;"));
        row("row of units", table("TIME,acc\ns,g\n", "%t,%v"));
        row("units in parentheses", table("t (ms),acc (G)\n", "%m,%v"));
        row("units after a slash", table("Zeit / ms;acc / g\n", "%m;%v"));
        row("units as suffixes", table("time_ms,acc_g\n", "%m,%v"));
        row("units in the cells", table("time,acc\n", "%m ms,%v g"));
        row("time last", table("acc [g],Time [s]\n", "%v,%t"));
        row("row numbers first", table(",Time [s],acc [g]\n", "%i,%t,%v"));
        row("a column of text", table("Time [s],state,acc [g]\n", R"(%t,"on, running",%v)"));
        row("ISO date and time", table("when,acc [g]\n", "2026-04-03T23:59:%cZ,%v"));
        row("German date and time", table("Datum;Zeit;acc [g]\n", "03/04/2026;14:30:%c;%v").replace('.', ','));
        row("American date and time", table("stamp,acc [g]\n", "4/3/2026 2:30:%c PM,%v"));
        row("clock in columns", table("h,m,s,acc [g]\n", "9,39,%c,%v"));
        row("rate above the header", table("Sample rate: 2 kHz, filter = 488 Hz\nindex,acc [g]\n", "%i,%v"));
        row("rate with grouped digits", table("# fs = 2,000 Hz\nacc [g]\n", "%v"));
        row("increment in the cell below", table("X,acc,Start,Increment\nSequence,g,-0.1,5.0e-04\n", "%i,%v,"));
        row("settings as rows", table("Model,X1\nSample Interval,0.0005\nVertical Units,g\n\nindex,acc\n", "%i,%v"));
        row("brackets for minus", cleanTable().replace(QRegularExpression("-([0-9.]+)"), "(\\1)"));
        row("typeset minus", cleanTable().replace('-', QChar(0x2212)));
        row("one long row", table("Fs: 2000 Hz\nacc [g]", ",%v").replace(QRegularExpression("\n,"), ","));
        row("a table of events above", table("Event,At\n1,0.0\n2,0.15\n\nTime [s],acc [g]\n", "%t,%v"));
        row("settings under the header", table("Time [s],acc [g]\nSensitivity,100.2\nRange,10\n", "%t,%v"));
        row("settings in an empty first column",
            table("TraceName,acc\nVUnit,g\nSampleRate,2000\nOffset,0\nHUnit,s\n", ",%v"));
        row("a comment that names the columns", table(";Title, logger\n;Headers, time,acc [g]\n", "%t,%v"));
        row("time unit in the preamble", table("Horizontal Units,ms\nVertical Units,g,g\nTIME,acc\n", "%m,%v"));
        row("a label in each cell", table("", "acc: %v g,b: %v"), "acc [g] 300@? | b [] 300@?");
        row("labels between spaces", table("", "X: %v  Y: %v  m/s^2"), "col2 [] 300@? | col4 [] 300@?");
        row("a serial monitor's time before each row", table("", "12:59:%c -> %v,%v"), "col1 [] 300@? | col2 [] 300@?");
        row("time in minutes", table("Time (min),acc\n", "%t,%v"), "acc [] 300@33.33333333");
        row("time that could be days", table("Time,acc\n", "453%c,%v"), "acc [] 300@?");
        row("an axis that is no time", table("angle,acc\n", "%t,%v"), "acc [] 300@?");
        row("no header", table("", "%t,%v"), "col2 [] 300@2000");
        row("one column", table("", "%v"), "col1 [] 300@?");
        row("one column, decimal commas", table("", "%v").replace('.', ','), "col1 [] 300@?");
        row("a name that only sounds like time", table("X105_DE_time\n", "%v"), "X105_DE_time [] 300@?");
        row("time that could be s or ms", table("time,acc\n", "%m,%v"), "acc [] 300@?");
        row("a speed is no rate", table("rate: 25\nacc\n", "%v"), "acc [] 300@?");
        row("rates that disagree", table("Sample rate: 2000 Hz\nfs: 500 Hz\nacc\n", "%v"), "acc [] 300@?");
    }

    void theSameSignalHoweverItIsSaved()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Recording recording = open(text);
        QCOMPARE(outline(recording), expected);
        QCOMPARE(valuesOf(recording), samples());
        QVERIFY(recording.channels.front().gaps.empty());
    }

    void otherEncodingsAreReadWhenMarkedOrNamed()
    {
        const QString text = cleanTable().replace("[g]", "[m/s²]");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(outline(m_scratch.open(utf16(text))), "acc [m/s²] 300@2000");
        QCOMPARE(outline(m_scratch.open(text.toLatin1(), {.table = {.encoding = "windows-1252"}})),
                 "acc [m/s²] 300@2000");
        VERIFY_REFUSED(open(text, {.table = {.encoding = "no such"}}), "\"no such\" is unknown");
    }

    void aLongNameIsShortenedBetweenItsLetters()
    {
        const Recording recording = open(cleanTable().replace("acc [g]", QString(70, u'振')));
        QCOMPARE(recording.channels.front().name, QString(66, u'振').toStdString());
        QCOMPARE(notesOf(recording), "");
    }

    void whatThePreambleKnowsIsKept()
    {
        const Recording recording = open("Recorded 03.04.2026 14:30:05\nSpeed [rpm]: 1480\n" + cleanTable());
        QCOMPARE(recording.conditions.date, "2026-04-03T14:30:05");
        QCOMPARE(recording.conditions.shaftRpm, 1480.0);
        QCOMPARE(open("Date: 03/04/2026\n" + cleanTable()).conditions.date, "");
    }

    void eachSignalFollowsTheClockBeforeIt()
    {
        QCOMPARE(outline(open(table("t [s],a,t [s],b\n", "%t,%v,%m,%v"))), "a [] 300@2000 | b [] 300@2");
    }

    void guessesCanBeCorrected()
    {
        QCOMPARE(outline(open(table("time,acc\n", "%m,%v"), {.table = {.timeUnit = "ms"}})), "acc [] 300@2000");
        QCOMPARE(outline(open(cleanTable(), {.table = {.timeColumn = 0}})), "Time [s] 300@? | acc [g] 300@?");
        QCOMPARE(outline(open(table("u,v\n", "%v,%t"), {.table = {.timeColumn = 2}})), "u [] 300@2000");
        QCOMPARE(outline(open("1,2\n" + cleanTable(), {.table = {.headerRow = 2}})), "acc [g] 300@2000");
        VERIFY_REFUSED(open(cleanTable(), {.table = {.timeColumn = 9}}), "only 2 columns");
    }

    void whatCouldBeReadInTwoWaysIsAsked()
    {
        const QString pairs = QString("12,5\n14,25\n11,75\n").repeated(20);
        VERIFY_REFUSED(open(pairs), "decimal comma, or two columns");
        QCOMPARE(valuesOf(open(pairs, {.table = {.decimalMark = ','}}))[1], 14.25);
        QCOMPARE(valuesOf(open(pairs, {.table = {.decimalMark = '.'}}), 1)[1], 25.0);
        QCOMPARE(valuesOf(open("a,b\n" + pairs), 1)[1], 25.0);
        const QString groups = "a\tb\n" + QString("1,250\t3\n987\t4\n-2,125\t1\n").repeated(20);
        VERIFY_REFUSED(open(groups), "group thousands");
        QCOMPARE(valuesOf(open(groups, {.table = {.decimalMark = '.'}})).front(), 1250.0);
    }

    void aBadCellIsRefusedByItsLineAndTheRestStaysUsable_data()
    {
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cell");
        for (const int line : {2, 102, 152, 153, 154}) {
            for (const char* cell : {"nan", "inf", "", "OVERLOAD", "#DIV/0!", "1.5.2", "3,4"})
                QTest::addRow("%s on line %d", cell, line) << line << cell;
        }
    }

    void aBadCellIsRefusedByItsLineAndTheRestStaysUsable()
    {
        QFETCH(int, line);
        QFETCH(QString, cell);
        const Recording recording =
            open(withLine(cleanTable(), line, QString("%1,%2").arg((line - 2) / 2000.0).arg(cell)));
        VERIFY_REFUSED(recording.signal(0, {0, rows}), QString("line %1:").arg(line));
        QCOMPARE(recording.signal(0, {160, 140}).samples[0], samples()[160]);
    }

    void aGapIsRefusedByItsLine()
    {
        for (const QString& text : {cleanTable(), table("n,acc\n", "%i,%v")}) {
            const Recording recording = open(withLine(text, 150, ""), {.rateHz = 2000});
            VERIFY_REFUSED(recording.signal(0, {100, 100}), "line 151: the time stamps jump");
            QCOMPARE(recording.signal(0, {0, 148}).samples.size(), 148U);
            QCOMPARE(recording.signal(0, {148, 100}).samples[0], samples()[149]);
        }
    }

    void aFooterOrACutIsPointedOut()
    {
        const Recording totalled = open(table("a,b\n", "%v,%v") + "Total,12.5\n");
        QCOMPARE(outline(totalled), "a [] 300@? | b [] 300@?");
        QVERIFY(notesOf(totalled).contains("line 302"));
        QVERIFY(notesOf(open(table("a,b\n", "%v,%v") + "0.25")).contains("cut short"));
        QVERIFY(notesOf(open("Record Length,500\n" + cleanTable())).contains("cut short"));
    }

    void textOfAnyLengthAboveTheDataIsNeverTakenForThem()
    {
        for (const char* above :
             {"Notes on a test", "# %i, %v", "\t\t\t\t\t\t\t\t", "Setting %i,%v", "Gain of channel %i = %v", "gain: %v",
              "Point %i;%v;V", "%i,%v", "2026-01-05 10:00:%c pump started"}) {
            for (const auto [lines, count] :
                 {std::pair<size_t, size_t>{3000, 2000}, {18'000, 60'000}, {45'000, 60'000}, {90'000, 2000}}) {
                const bool isWider = QString(above) == "%i,%v"; // and then it must be the greater part
                if (isWider && count < lines)
                    continue;
                const QString text = table("", above, lines) + table("Time [s],a,b\n", "%t,%v,%v", count);
                QString read;
                const QString refusal = refusalOf([&] { read = outline(open(text)); });
                QVERIFY2(read == QString("a [] %1@2000 | b [] %1@2000").arg(count) ||
                             refusal.contains("too much text above its data"),
                         qPrintable(QString("%1 times %2: %3 %4").arg(lines).arg(above, read, refusal)));
            }
        }
    }

    void aLongFooterOrAShorterChannelIsNotMistakenForTheData()
    {
        const QString data = table("a,b\n", "%v,%v", 60'000);
        for (const char* below : {"Event %i: limit passed", "%i;%v;%v;%v"})
            QCOMPARE(outline(open(data + table("", below, 3000))), "a [] 60000@? | b [] 60000@?");
        QCOMPARE(outline(open(data + table("", "%v", 200'000))), "a [] 260000@? | b [] 60000@?");

        QString logged = "Time,a\n"; // by a sensor that fails while the clock goes on
        for (int row = 0; row < 80'000; ++row)
            logged += QTime(10, 0).addMSecs(row).toString("HH:mm:ss.zzz,") + (row < 39'000 ? "0.5\n" : "\n");
        QCOMPARE(outline(open(logged)), "a [] 39000@1000");
    }

    void whatIsNoTimeSignalIsRefusedAsSuch()
    {
        VERIFY_REFUSED(open(table("Frequency [Hz],Amplitude\n", "%m,%v")), "not a time signal");
        VERIFY_REFUSED(open(table("Time [s],acc\n", "-%c,%v")), "runs backward");
        VERIFY_REFUSED(open(table("Time [s],axis,acc\n", "%t,x,%v\n%t,y,%v")), "several signals in turn");
        VERIFY_REFUSED(open("Dear colleague,\nthe pump is loud.\n"), "no column of numbers");
        VERIFY_REFUSED(m_scratch.open(QByteArray(500, '\0')), "no format that Modescope reads");
    }

    void anySpanOfALongFileComesFromTheRightLines()
    {
        constexpr size_t count = 120'000; // several blocks
        const Values expected = samples(count);
        const Recording recording = open(withLine(table("Time [s],a,b\n", "%t,7,%v", count), 100'002, "50.0000,x,0\n"));
        QCOMPARE(outline(recording), "a [] 120000@2000 | b [] 120000@2000");
        VERIFY_REFUSED(recording.signal(0, {0, count}), "line 100002: \"x\"");
        std::mt19937 random(1);
        for (int round = 0; round < 30; ++round) {
            const Span span{random() % 50'000, 1 + random() % 50'000};
            QCOMPARE(largestDifference(recording.signal(1, span).samples,
                                       std::span(expected).subspan(span.start, span.count)),
                     0.0);
        }
    }

    void aRowLongerThanTheFirstLookIsOneSignal()
    {
        const Recording recording = open(table("", "%v;", 120'000).remove('\n').replace('.', ','));
        QCOMPARE(valuesOf(recording), samples(120'000));
    }

    void survivesDamage() { QCOMPARE(m_scratch.survivesDamage(("fs = 2 kHz\n" + cleanTable()).toUtf8(), false), ""); }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
