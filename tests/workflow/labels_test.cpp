#include "io/library/contents.h"
#include "present/agreement.h"
#include "present/language.h"
#include "workflow/example.h"
#include "workflow/faults.h"

#include <QTest>

using namespace modescope;

class LabelsTest : public QObject {
    Q_OBJECT

    static BearingAssessment assessmentOf(const example::Case& known)
    {
        return findFaults(known.recording.signal(0, {0, 30'000}), example::machine()).bearings;
    }

private Q_SLOTS:
    void germanAndChineseLabelsCanSayHealthy()
    {
        for (const char* label :
             {"intakt", "Intaktes Lager", "gesund_1797", "UNBESCHÄDIGT", "Gutzustand 2", "gut", "i.O.", "in Ordnung",
              "ohne Befund", "正常", "正常状态", "轴承正常", "正常_1797转", "健康", "无故障"})
            QVERIFY2(LibraryClass{label}.isHealthy(), label);
        for (const char* label :
             {"nicht normal", "nicht intakt", "ungesund", "n.i.O.", "gut sichtbarer Riss", "不正常", "异常", "非正常",
              "亚健康", "正常负载，内圈故障", "正常1内圈", "normal 内圈", "健康状况差"})
            QVERIFY2(!LibraryClass{label}.isHealthy(), label);
    }

    void germanAndChineseLabelsCanNameAPart()
    {
        const BearingAssessment outer = assessmentOf(example::cases()[1]);
        const auto kindOf = [&](const char* label) { return agreementWithLibrary(outer, label, false).kind; };
        for (const char* label : {"Außenring", "AUSSENRINGSCHADEN", "Kugellager, Außenring", "外圈", "SKF外圈故障"})
            QVERIFY2(kindOf(label) == Agreement::Agree, label);
        for (const char* label : {"Innenringfehler", "Wälzkörper", "Kugel 2", "Käfigbruch", "内圈剥落", "滚动体",
                                  "保持架", "内圈故障，外圈正常"})
            QVERIFY2(kindOf(label) == Agreement::Disagree, label);
        for (const char* label :
             {"Kugellager", "Rollenlager", "kein Außenringschaden", "滚子轴承", "无外圈故障", "异常"})
            QVERIFY2(kindOf(label) == Agreement::NotComparable, label);
    }

    void theExamplesLabelsAreUnderstoodInEachLanguage()
    {
        for (const QString& code : languageCodes()) {
            useLanguage(code);
            const std::vector<example::Case> cases = example::cases();
            for (const example::Case& known : cases)
                QCOMPARE(LibraryClass{known.label}.isHealthy(), known.key == "healthy");
            for (const example::Case& known : {cases[0], cases[1]})
                QCOMPARE(agreementWithLibrary(assessmentOf(known), known.label, false).kind, Agreement::Agree);
        }
    }
};

QTEST_GUILESS_MAIN(LabelsTest)
#include "labels_test.moc"
