#include "present/language.h"

#include "present/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>
#include <mutex>

namespace modescope {
namespace {

thread_local int englishScopes = 0;

/// Makes a thread wait its turn. Qt's own answers with no translation while another thread uses it.
class PatientTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        const std::scoped_lock lock(m_mutex);
        return QTranslator::translate(context, source, comment, count);
    }

private:
    mutable std::mutex m_mutex;
};

/// Gives way to English where that is asked for.
class ForeignTranslator : public PatientTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        return englishScopes > 0 ? QString() : PatientTranslator::translate(context, source, comment, count);
    }
};

void install(std::unique_ptr<QTranslator> translator, const QString& file)
{
    if (translator->load(file) && QCoreApplication::installTranslator(translator.get()))
        translator.release()->setParent(QCoreApplication::instance());
}

} // namespace

const QStringList& languageCodes()
{
    static const QStringList codes{"en", "de", "zh-CN"};
    return codes;
}

QString languageName(const QString& code)
{
    return QStringList{"English", "Deutsch", "简体中文"}.value(languageCodes().indexOf(code));
}

QString systemLanguage()
{
    // A bare "zh" also ends the list of those who read traditional characters.
    const QStringList beginnings{"en-", "de-", "zh-Hans-"};
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (qsizetype index = 0; index < beginnings.size(); ++index) {
            if ((wanted + '-').startsWith(beginnings[index]))
                return languageCodes()[index];
        }
    }
    return "en";
}

void useLanguage(const QString& code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English is always needed, for its plurals.
    install(std::make_unique<PatientTranslator>(), ":/i18n/modescope_en");
    const QString ending = (languageCodes().contains(code) ? QString(code) : systemLanguage()).replace('-', '_');
    if (ending == "en")
        return;
    install(std::make_unique<ForeignTranslator>(),
            QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + ending);
    install(std::make_unique<ForeignTranslator>(), ":/i18n/modescope_" + ending);
}

QString currentLanguage()
{
    return Text::tr("en", "the code of this language");
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

QString asSentence(const QString& text)
{
    // A stored sentence may be in another language.
    return text.endsWith('.') || text.endsWith(u'。') ? text : Text::tr("%1.", "a sentence").arg(text);
}

} // namespace modescope
