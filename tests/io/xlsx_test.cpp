#include "support/workbook.h"

using namespace modescope;
using namespace modescope::test;

class XlsxTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// From B3 on. In `cells`, %1 is the row, %2 the time in ms, %3 the same as a date, and %4 the value.
    static QByteArray
    sheet(const QString& cells = R"(<c r="B%1" s="2"><v>%2</v></c><c r="C%1"><f>1+1</f><v>%4</v></c>)")
    {
        QString rows = R"(<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3" t="s"><v>1</v></c></row>)";
        for (int i = 0; i < 40; ++i) {
            rows += (R"(<row r="%1">)" + cells + "</row>")
                        .replace("%1", QString::number(i + 4))
                        .replace("%2", QString::number(2 * i))
                        .replace("%3", QString::number(46'115.5 + i / 500.0 / 86'400, 'g', 17))
                        .replace("%4", QString::number(i % 7 - 2.5));
        }
        return rows.toUtf8();
    }

private Q_SLOTS:
    void numbersHoweverTheyAreStored()
    {
        const QByteArray asText = sheet(R"(<c r="B%1"><v>%2</v></c><c t="inlineStr"><is><t>%4</t></is></c>)");
        for (const QByteArray& cells : {sheet(), asText, QByteArray(asText).replace(".5<", ",5<")}) {
            const Recording recording = m_scratch.open(workbook({cells}));
            QCOMPARE(outline(recording), "acc [g] 40@500");
            QCOMPARE(valuesOf(recording), generated(40, [](double i) { return static_cast<int>(i) % 7 - 2.5; }));
        }
    }

    void datesKeepTheirMilliseconds()
    {
        const Recording recording =
            m_scratch.open(workbook({sheet(R"(<c r="B%1" s="1"><v>%3</v></c><c r="C%1"><v>%4</v></c>)")}));
        QCOMPARE(outline(recording), "acc [g] 40@500");
        QCOMPARE(recording.conditions.date, "2026-04-03T12:00:00");
    }

    void everySheetWithASignalCounts()
    {
        const QByteArray notes = R"(<row><c t="inlineStr"><is><t>Notes</t></is></c></row>)";
        QCOMPARE(outline(m_scratch.open(workbook({notes, sheet()}))), "acc [g] 40@500");
        QCOMPARE(outline(m_scratch.open(workbook({sheet(), "", sheet()}))),
                 "Run1/acc [g] 40@500 | Run3/acc [g] 40@500");
    }

    void severalSheetsKeepWhatTheyAgreeOn()
    {
        const auto titled = [](const QByteArray& date, const QByteArray& rpm) {
            return R"(<row><c t="inlineStr"><is><t>Recorded )" + date + "</t></is></c></row>" +
                   R"(<row><c t="inlineStr"><is><t>Speed [rpm]: )" + rpm + "</t></is></c></row>" + sheet();
        };
        const auto conditionsWith = [&](const QByteArray& second) {
            return m_scratch.open(workbook({titled("2026-04-03", "1480"), second})).conditions;
        };
        QCOMPARE(conditionsWith(titled("2026-04-03", "1480")), Conditions({.shaftRpm = 1480, .date = "2026-04-03"}));
        QCOMPARE(conditionsWith(titled("2026-04-03", "990")), Conditions({.date = "2026-04-03"}));
        QCOMPARE(conditionsWith(titled("2026-04-04", "1480")), Conditions({.shaftRpm = 1480}));
    }

    void aBadCellIsRefusedByItsRow()
    {
        const QByteArray cells =
            sheet().replace(R"(<c r="C20"><f>1+1</f><v>-0.5</v>)", R"(<c r="C20" t="e"><v>#N/A</v>)");
        VERIFY_REFUSED(m_scratch.open(workbook({cells})).signal(0, {0, 40}), "line 20: \"#N/A\"");
    }

    void aPartThatFailsItsChecksumIsRefused()
    {
        constexpr qsizetype checksumBeforeName = 30; // in the archive's table of contents
        for (const char* part : {"xl/worksheets/Run1.xml", "xl/sharedStrings.xml"}) {
            QByteArray bytes = workbook({sheet()});
            bytes[bytes.lastIndexOf(part) - checksumBeforeName] ^= 1;
            VERIFY_REFUSED(m_scratch.open(bytes), "cannot be unpacked");
        }
    }

    void aDamagedWorkbookIsRefused()
    {
        VERIFY_REFUSED(m_scratch.open(workbook({sheet()}).chopped(50)), "damaged");
        VERIFY_REFUSED(m_scratch.open(workbook({sheet() + "<row r='2'/>"})), "out of order");
        VERIFY_REFUSED(m_scratch.open(workbook({sheet() + "<row r='999999999'/>"})), "past Excel's 1048576 rows");
        VERIFY_REFUSED(m_scratch.open(workbook({sheet() + "<row>"})), "cannot be read");
        QCOMPARE(m_scratch.survivesDamage(workbook({sheet()})), "");
    }
};

QTEST_GUILESS_MAIN(XlsxTest)
#include "xlsx_test.moc"
