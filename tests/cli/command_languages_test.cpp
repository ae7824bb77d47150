#include "support/command_line.h"

using namespace modescope;
using namespace modescope::test;

class CommandLanguagesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_subject = " demo/simulated-inner-race.csv --samples 20000 --rpm 1485 --bearing 6205 ";
    const QString m_library = "--library demo/simulated-example.mslib ";

    [[nodiscard]] QString written(const QString& command, const QString& file, const QString& locale) const
    {
        const Run run = runIn(m_scratch, command + ' ' + file, locale);
        if (run.code != 0)
            throw std::runtime_error(run.errors.toStdString());
        return QString::fromUtf8(contentsOf(m_scratch.path(file)));
    }

private Q_SLOTS:
    // Its labels are Chinese, whatever language reads it afterwards.
    void initTestCase() { QCOMPARE(runIn(m_scratch, "example --save demo", "zh_CN.UTF-8").code, 0); }

    void helpAndRefusalsFollowTheSystem_data()
    {
        QTest::addColumn<QString>("help");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("de_AT.UTF-8") << "OPTIONEN" << "muss angegeben werden";
        QTest::newRow("zh_CN.UTF-8") << "示例：" << "必须给出";
        QTest::newRow("zh_TW.UTF-8") << "Examples:" << "is required";
        QTest::newRow("fr_FR.UTF-8") << "Examples:" << "is required";
    }

    void helpAndRefusalsFollowTheSystem()
    {
        QFETCH(const QString, help);
        QFETCH(const QString, refusal);
        const QString text = QString::fromUtf8(runIn(m_scratch, "info --help", QTest::currentDataTag()).output);
        QVERIFY(text.contains(help));
        QCOMPARE(text.contains("OPTIONS"), help == "Examples:");
        QVERIFY(runIn(m_scratch, "info", QTest::currentDataTag()).errors.contains(refusal));
    }

    void mistakesOfUsageAreTranslated()
    {
        for (const auto& [command, refusal] : {std::pair{"library", "Ein Unterbefehl ist nötig"},
                                               {"info a.csv --quick", "nicht erwartet: --quick"},
                                               {"info a.csv --rate", "--rate braucht einen Wert"},
                                               {"info a.csv --rate 1 --rate 2", "--rate kann nur einmal"},
                                               {"info a.csv --language fr", "Wählen Sie aus: en, de, zh-CN"}}) {
            const Run run = runIn(m_scratch, command, "de_DE.UTF-8");
            QVERIFY2(run.code == 2 && run.errors.contains(refusal), qPrintable(run.errors));
        }
    }

    void aReportIsInTheSystemsLanguageOrInTheOneAskedFor()
    {
        const QString report = "report" + m_subject + m_library;
        const QString german = written(report + "--output", "de.html", "de_DE.UTF-8");
        for (const char* words : {"lang=\"de\"", "Schwingungsbericht", "Lagerschaden: Innenring",
                                  "stimmen mit „内圈“ aus der Bibliothek überein", "--language de"})
            QVERIFY2(german.contains(words), words);
        const QString chinese = written(report + "--language zh-CN --output", "zh.html", "de_DE.UTF-8");
        for (const char* words : {"lang=\"zh-CN\"", "振动分析报告", "轴承故障：内圈", "--language zh-CN"})
            QVERIFY2(chinese.contains(words), words);
    }

    void jsonIsTheSameOnEverySystem()
    {
        for (const QString& command : {"diagnose" + m_subject + m_library, "batch" + m_subject}) {
            const Run english = runIn(m_scratch, command + "--json");
            QCOMPARE(english.code, 0);
            QCOMPARE(runIn(m_scratch, command + "--json", "de_DE.UTF-8").output, english.output);
            QCOMPARE(runIn(m_scratch, command + "--json", "zh_CN.UTF-8").output, english.output);
        }
        const QJsonValue german = runIn(m_scratch, "batch" + m_subject + "--json --language=de").record();
        QCOMPARE(german["fault"].toString(), "inner-race");
        QVERIFY(german["bearing_finding"].toString().startsWith("Lagerschaden: Innenring"));
        const QJsonValue chinese = runIn(m_scratch, "batch" + m_subject + "--json --language=zh-CN").record();
        QVERIFY(chinese["bearing_finding"].toString().startsWith("轴承故障：内圈。"));
    }

    void tablesOfNumbersAreTheSameOnEverySystem()
    {
        for (const QString& command : {"spectrum" + m_subject + "--kind envelope --output",
                                       QString("decompose demo/simulated-healthy.csv --samples 2000 --hilbert")})
            QCOMPARE(written(command, "de.csv", "de_DE.UTF-8"), written(command, "en.csv", "C.UTF-8"));
    }
};

QTEST_GUILESS_MAIN(CommandLanguagesTest)
#include "command_languages_test.moc"
