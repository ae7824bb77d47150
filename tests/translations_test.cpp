#include "analysis/parallel.h"
#include "present/language.h"
#include "present/text.h"
#include "support/files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace modescope;
using namespace modescope::test;

namespace {

struct Entry {
    QString source;
    bool isPlural = false;
    bool isFinished = true;
    QStringList forms;
};

/// By context, source and comment.
QMap<QString, Entry> entriesOf(const std::string& path)
{
    QMap<QString, Entry> entries;
    QString context, comment;
    Entry entry;
    for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd(); xml.readNext()) {
        const QString name = xml.name().toString();
        if (xml.isEndElement() && name == "message")
            entries[QStringList{context, entry.source, std::exchange(comment, {})}.join(" | ")] = entry;
        if (!xml.isStartElement())
            continue;
        if (name == "name")
            context = xml.readElementText();
        else if (name == "message")
            entry = {.isPlural = xml.attributes().hasAttribute("numerus")};
        else if (name == "source")
            entry.source = xml.readElementText();
        else if (name == "comment")
            comment = xml.readElementText();
        else if (name == "translation")
            entry.isFinished = !xml.attributes().hasAttribute("type");
        if (name == (entry.isPlural ? "numerusform" : "translation"))
            entry.forms += xml.readElementText();
    }
    return entries;
}

/// Placeholders, markup, flags, file patterns and the mark of a mnemonic.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression fixed(R"(%[1-9n]|</?\w+>|--[a-z]+(-[a-z]+)*|\*\.\w+|;;|&)");
    QStringList parts;
    for (const auto& part : fixed.globalMatch(text))
        parts += part.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    QMap<QString, Entry> m_sources;

private Q_SLOTS:
    void initTestCase()
    {
        const Scratch scratch;
        QProcess lupdate;
        lupdate.setWorkingDirectory(MODESCOPE_SOURCE_DIR);
        lupdate.start(MODESCOPE_LUPDATE, QProcess::splitCommand(u"" MODESCOPE_LUPDATE_ARGUMENTS)
                                             << "-ts" << QString::fromStdString(scratch.path("sources.ts")));
        QVERIFY(lupdate.waitForFinished());
        m_sources = entriesOf(scratch.path("sources.ts"));
        QCOMPARE_GT(m_sources.size(), 1500);
    }

    void everyStringIsTranslated_data()
    {
        QTest::addColumn<int>("pluralForms");
        QTest::newRow("en") << 2;
        QTest::newRow("de") << 2;
        QTest::newRow("zh_CN") << 1;
    }

    void everyStringIsTranslated()
    {
        QFETCH(const int, pluralForms);
        const std::string language = QTest::currentDataTag();
        QMap<QString, Entry> entries = entriesOf(MODESCOPE_SOURCE_DIR "/translations/modescope_" + language + ".ts");
        for (const auto& [key, wanted] : m_sources.asKeyValueRange()) {
            if (language == "en" && !wanted.isPlural)
                continue;
            QVERIFY2(entries.contains(key), qPrintable("Build update_translations for: " + key));
            const Entry entry = entries.take(key);
            QVERIFY2(entry.isFinished && !entry.forms.contains(QString()), qPrintable("Unfinished: " + key));
            QVERIFY2(entry.forms.size() == (wanted.isPlural ? pluralForms : 1), qPrintable("Plural forms: " + key));
            for (const QString& form : entry.forms)
                QVERIFY2(fixedPartsOf(form) == fixedPartsOf(wanted.source), qPrintable("Placeholders: " + key));
        }
        QVERIFY2(entries.isEmpty(), qPrintable("No longer used: " + entries.keys().join('\n')));
    }

    void eachLanguageLoadsWithItsPluralsAndQtsOwnWords()
    {
        QStringList texts;
        for (const QString& code : languageCodes()) {
            useLanguage(code);
            QCOMPARE(currentLanguage(), code);
            texts += Text::tr("%n class(es)", nullptr, 1) + ", " + Text::tr("%n class(es)", nullptr, 2) + ", " +
                     asSentence(QCoreApplication::translate("QPlatformTheme", "Cancel"));
        }
        QCOMPARE(texts, QStringList({"1 class, 2 classes, Cancel.", "1 Klasse, 2 Klassen, Abbrechen.",
                                     "1 个类别, 2 个类别, 取消。"}));
        const InEnglish english;
        QCOMPARE(Text::tr("%n class(es)", nullptr, 2), "2 classes");
    }

    void threadsThatTranslateAtOnceAllGetTheLanguage()
    {
        for (const auto& [code, expected] : {std::pair{"en", "2 classes"}, {"de", "2 Klassen"}}) {
            useLanguage(code);
            std::vector<QString> texts(200'000);
            withThreads(4, [&] {
                forEachIndex(texts.size(), [&](size_t index) { texts[index] = Text::tr("%n class(es)", nullptr, 2); });
            });
            QCOMPARE(std::ranges::count(texts, QString(expected)), std::ssize(texts));
        }
    }

    void numbersFollowTheLocaleAndNotTheLanguage()
    {
        const Message message = Message::tr("%1 must be from %2 to %3, not %4.").arg("a.b", 0.5, 2, 12'000.25);
        useLanguage("en");
        QLocale::setDefault(QLocale(QLocale::French));
        QCOMPARE(translated(message), "a.b must be from 0,5 to 2, not 12000,25.");
        QCOMPARE(message.text(), "a.b must be from 0.5 to 2, not 12000.25.");
        useLanguage("de");
        QLocale::setDefault(QLocale::c());
        QCOMPARE(translated(message), "a.b muss zwischen 0.5 und 2 liegen, nicht bei 12000.25.");
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
