#include "support/files.h"

using namespace modescope;
using namespace modescope::test;

namespace {

struct Function {
    QByteArray title = "Pump";
    int type = 1;
    int ordinate = 2;
    int points = 8;
    bool isEven = true;
    int abscissa = 17;
    int node = 1;

    /// The eleven records, in the columns that the format gives them.
    [[nodiscard]] QByteArray header() const
    {
        const auto axis = [](int kind, const char* unit) {
            return QString::asprintf("%10d%5d%5d%5d %-20s %-20s\n", kind, 0, 0, 0, "NONE", unit);
        };
        return title + "\nNONE\n07-Dec-17 14:38:01\nNONE\nNONE\n" +
               (QString::asprintf("%5d%10d%5d%10d %-10s%10d%4d %-10s%10d%4d\n", type, 0, 0, 0, "NONE", node, 3, "NONE",
                                  0, 0) +
                QString::asprintf("%10d%10d%10d%13.5E%13.5E%13.5E\n", ordinate, points, isEven ? 1 : 0, 0.0,
                                  isEven ? 1 / 51'200.0 : 0.0, 0.0) +
                axis(abscissa, abscissa == 17 ? "s" : "Hz") + axis(12, "m/s^2") + axis(0, "NONE") + axis(0, "NONE"))
                   .toUtf8();
    }

    [[nodiscard]] QByteArray text(const Values& values, const char* format = "%13.5E", size_t perLine = 6) const
    {
        QByteArray lines;
        for (size_t i = 0; i < values.size(); ++i)
            lines += QString::asprintf(format, values[i]).toUtf8() +
                     ((i + 1) % perLine == 0 || i + 1 == values.size() ? "\n" : "");
        return "    -1\n    58\n" + header() + lines + "    -1\n";
    }

    [[nodiscard]] QByteArray binary(const QByteArray& data, int order = 1, int numberFormat = 2) const
    {
        return "    -1\n" +
               QString::asprintf("%6db%6d%6d%12d%12lld%6d%6d%12d%12d\n", 58, order, numberFormat, 11, data.size(), 0, 0,
                                 0, 0)
                   .toUtf8() +
               header() + data + "    -1\n";
    }
};

} // namespace

class UffTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Values m_values{0.5, -1.25, 3, -0.0625, 100, -7, 0.125, -2.5};

private Q_SLOTS:
    void textAndBinaryInBothPrecisions()
    {
        const std::vector<float> singles(m_values.begin(), m_values.end());
        Values padded = m_values;
        padded.resize(12);
        for (const QByteArray& file :
             {Function().text(m_values), Function().text(m_values).replace("\n", "\r\n"), Function().text(padded),
              Function().text(m_values, "%13.6E"), // negative values touch
              Function{.ordinate = 4}.text(m_values, "%20.12E", 4), Function().binary(bytesOf(singles)),
              Function{.ordinate = 4}.binary(bytesOf(m_values, std::endian::big), 2)}) {
            const Recording recording = m_scratch.open(file);
            QCOMPARE(outline(recording), "Pump [m/s²] 8@51200");
            QCOMPARE(valuesOf(recording), m_values);
            QCOMPARE(recording.conditions.date, "2017-12-07T14:38:01");
        }
    }

    void anUnevenAbscissaGivesTheRate()
    {
        Values pairs;
        for (size_t i = 0; i < m_values.size(); ++i)
            pairs.insert(pairs.end(), {static_cast<double>(i) / 512, m_values[i]});
        const Function uneven{.isEven = false};
        for (const QByteArray& file :
             {uneven.text(pairs), uneven.binary(bytesOf(std::vector<float>(pairs.begin(), pairs.end())))}) {
            QCOMPARE(outline(m_scratch.open(file)), "Pump [m/s²] 8@512");
            QCOMPARE(valuesOf(m_scratch.open(file)), m_values);
        }
    }

    void otherDatasetsArePassedOverAndEqualTitlesToldApart()
    {
        const QByteArray spectrum =
            Function{.type = 9, .abscissa = 18}.binary("\n    -1\n    58\n" + QByteArray(17, 'x'));
        const QByteArray file = "    -1\n   151\nmodel\n    -1\n" + spectrum + Function().text(m_values) +
                                Function{.node = 2}.text(m_values);
        QCOMPARE(outline(m_scratch.open(file)), "Pump 1+Z [m/s²] 8@51200 | Pump 2+Z [m/s²] 8@51200");
    }

    void whatIsNoTimeSignalIsRefusedAsSuch()
    {
        VERIFY_REFUSED(m_scratch.open(Function{.type = 9, .abscissa = 18}.text(m_values)), "not a time signal");
        VERIFY_REFUSED(m_scratch.open(Function{.type = 7}.text(m_values)), "not a time signal");
        VERIFY_REFUSED(m_scratch.open("    -1\n  2411\n  1 1 1 11\n  0.0D+00 1.0D+00\n    -1\n"), "no time signal");
        VERIFY_REFUSED(m_scratch.open(Function().binary(QByteArray(32, 'x'), 1, 3)), "DEC or IBM");
    }

    void aColumnOfWholeNumbersIsNoUff()
    {
        QCOMPARE(m_scratch.open("    -1\n    58\n    12\n    -3\n     7\n").format, "text");
    }

    void aHeadersCountIsNotBelieved()
    {
        const Function boastful{.points = 900'000'000};
        for (const QByteArray& file :
             {boastful.text(m_values), boastful.binary(bytesOf(std::vector<float>(8))).chopped(7)}) {
            QCOMPARE(m_scratch.open(file).channels.front().samples, 8U);
            QVERIFY(notesOf(m_scratch.open(file)).contains("cut short"));
        }
    }

    void survivesDamage()
    {
        QCOMPARE(m_scratch.survivesDamage(Function().text(m_values)), "");
        QCOMPARE(m_scratch.survivesDamage(Function{.ordinate = 4}.binary(bytesOf(m_values))), "");
    }
};

QTEST_GUILESS_MAIN(UffTest)
#include "uff_test.moc"
