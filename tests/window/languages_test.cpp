#include "panels/widgets.h"
#include "present/language.h"
#include "support/window_driver.h"
#include "support/window_flaws.h"
#include "window/language_choice.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <QSettings>

using namespace modescope;
using namespace modescope::test;

class LanguagesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// As the next start would have it.
    static void choose(const QString& code)
    {
        QSettings().setValue("language", code);
        applyLanguage();
    }

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepare(m_scratch); }

    void init()
    {
        QLocale::setDefault(QLocale::c());
        choose("en");
    }

    void aChosenLanguageHoldsFromTheNextStart()
    {
        {
            WindowDriver user;
            user.trigger("Deutsch");
            QVERIFY(user.shows("The language changes to Deutsch when you next start"));
            user.click("OK");
            QVERIFY(user.shows("Try the example"));
        }
        applyLanguage();
        {
            WindowDriver user({}, true);
            user.trigger("Beispiel ausprobieren");
            user.showView("Diagnose", "Ansichten");
            QVERIFY(user.shows("Am ehesten Innenring: 20 von 20 Segmenten"));
            QVERIFY(user.shows("Die Lagerlinien stimmen mit „Innenring“"));
            user.trigger("简体中文");
            user.click("OK");
        }
        applyLanguage();
        WindowDriver user({}, true);
        user.click("试用示例");
        user.showView("诊断", "视图");
        QVERIFY(user.shows("最接近“内圈”"));
        QVERIFY(user.shows("轴承谱线与样本库的“内圈”一致"));
        choose({});
        QCOMPARE(currentLanguage(), systemLanguage());
    }

    void noTwoItemsOfAMenuShareAMnemonic()
    {
        for (const QString& code : languageCodes()) {
            choose(code);
            const WindowDriver user({}, true);
            QList<QWidget*> menus{user.window.menuBar()};
            for (QMenu* menu : user.window.findChildren<QMenu*>())
                menus += menu;
            QCOMPARE_GT(menus.size(), 8);
            for (const QWidget* menu : menus) {
                QList<QKeySequence> taken;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(action->text());
                    QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(action->text()));
                    taken += key;
                }
            }
        }
    }

    void noViewIsCutOffInAnyLanguage()
    {
        for (const QString& code : languageCodes()) {
            choose(code);
            WindowDriver user({}, true);
            QStringList flaws = flawsOf(user.window);
            user.window.workspace().setRecipe({.trials = 4});
            user.window.workspace().openExample();
            user.settle();
            for (int view = 0; view <= static_cast<int>(Results::View::Trend); ++view) {
                Q_EMIT user.window.results().viewRequested(static_cast<Results::View>(view));
                user.settle();
                flaws += flawsOf(user.window);
            }
            flaws.removeDuplicates();
            QCOMPARE(flaws.join("; "), QString());
        }
    }

    void aFieldTakesEitherDecimalMark()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        for (const auto& [text, value] :
             {std::pair{"0,125", 0.125}, {"0.125", 0.125}, {"1480.5", 1480.5}, {"12.000", 12'000.0}})
            QCOMPARE(widgets::numberIn(text, 0, 1e6), value);
    }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
