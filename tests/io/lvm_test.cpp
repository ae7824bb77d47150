#include "support/files.h"

using namespace modescope;
using namespace modescope::test;

namespace {

QByteArray fileHeader()
{
    return "LabVIEW "
           "Measurement\t\nWriter_Version\t2\nSeparator\tTab\nDecimal_Separator\t.\n***End_of_Header***\t\n\t\n";
}

QByteArray segment(const QByteArray& rows, const QByteArray& time = "10:00:00", const QByteArray& step = "2.500000E-4",
                   const QByteArray& dimension = "Time")
{
    const QByteArray count = QByteArray::number(rows.count('\n'));
    const auto both = [](const QByteArray& key, const QByteArray& value) {
        return key + '\t' + value + '\t' + value + "\t\n";
    };
    return "Channels\t2\t\t\n" + both("Samples", count) + both("Date", "2026/04/03") + both("Time", time) +
           "Y_Unit_Label\tg\tVolts\t\n" + both("X_Dimension", dimension) + both("X0", "0.0") + both("Delta_X", step) +
           "***End_of_Header***\t\t\t\nX_Value\ta\tb\tComment\n" + rows;
}

QByteArray rows()
{
    return "\t0.5\t1\tstart\n\t-1.5\t2\n\t2.5\t3\n\t0.25\t4\n";
}

} // namespace

class LvmTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void eitherSeparatorAndDecimalMark()
    {
        const QByteArray file = fileHeader() + segment(rows());
        for (const QByteArray& saved :
             {file, QByteArray(file).replace('.', ','), QByteArray(file).replace('\t', ',').replace("Tab", "Comma"),
              QByteArray(file).replace("\n", "\r\n"),
              fileHeader() + "***Start_Special***\nPacket_Notes\n7\t8\n***End_Special***\n" + segment(rows())}) {
            const Recording recording = m_scratch.open(saved);
            QCOMPARE(outline(recording), "a [g] 4@4000 | b [V] 4@4000");
            QCOMPARE(valuesOf(recording), (Values{0.5, -1.5, 2.5, 0.25}));
            QCOMPARE(recording.conditions.date, "2026-04-03T10:00:00");
            QCOMPARE(notesOf(recording), "");
        }
    }

    void segmentsJoinUnlessTimePassedBetweenThem()
    {
        const Recording recording = m_scratch.open(fileHeader() + segment(rows()) + "\n" +
                                                   segment(rows(), "10:00:00.001") + segment(rows(), "10:00:05"));
        QCOMPARE(outline(recording), "a [g] 12@4000 | b [V] 12@4000");
        QCOMPARE(recording.signal(1, {0, 8}).samples[5], 2.0);
        VERIFY_REFUSED(recording.signal(0, {0, 12}), "line 46: the time stamps jump");
    }

    void stampsCorrectAnIncrementOfFewDigits()
    {
        QByteArray stamped, bare;
        for (int i = 0; i < 500; ++i) {
            stamped += QByteArray::number(i / 51'200.0, 'f', 6) + "\t1\t2\n";
            bare += "\t1\t2\n";
        }
        QCOMPARE(m_scratch.open(fileHeader() + segment(stamped, "10:00:00", "0.000020")).channels[1].rateHz, 51'200.0);
        QVERIFY(notesOf(m_scratch.open(fileHeader() + segment(bare, "10:00:00", "0.000020"))).contains("may be off"));
    }

    void badRowsAndSpectraAreRefused()
    {
        VERIFY_REFUSED(m_scratch.open(fileHeader() + segment(rows().replace("-1.5", "NaN"))).signal(0, {0, 4}),
                       "line 18");
        VERIFY_REFUSED(m_scratch.open(fileHeader() + segment(rows(), "10:00:00", "1.0", "Frequency")),
                       "not a time signal");
        QVERIFY(notesOf(m_scratch.open(fileHeader() + segment(rows()).chopped(8))).contains("cut short"));
    }

    void survivesDamage()
    {
        QCOMPARE(m_scratch.survivesDamage(fileHeader() + segment(rows()) + segment(rows()), false), "");
    }
};

QTEST_GUILESS_MAIN(LvmTest)
#include "lvm_test.moc"
