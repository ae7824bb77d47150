#include "window/language_choice.h"

#include "present/language.h"
#include "present/text.h"
#include "window/command_context.h"

#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace modescope {
namespace {

const char* const languageKey = "language";

/// Empty follows the system.
QString chosenLanguage()
{
    const QString code = QSettings().value(languageKey).toString();
    return languageCodes().contains(code) ? code : QString();
}

void chooseLanguage(const QString& code, QWidget& window)
{
    QSettings().setValue(languageKey, code);
    const QString next = code.isEmpty() ? systemLanguage() : code;
    if (next == currentLanguage())
        return;
    auto* box =
        new QMessageBox(QMessageBox::Information, Text::tr("Language"),
                        Text::tr("The language changes to %1 when you next start Modescope.").arg(languageName(next)),
                        QMessageBox::Ok, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void applyLanguage()
{
    useLanguage(chosenLanguage());
}

void addLanguageMenu(QMenu& parent, QWidget& window)
{
    QMenu* menu = parent.addMenu(Text::tr("&Language"));
    for (const QString& code : QStringList{QString()} + languageCodes()) {
        const QString name = code.isEmpty() ? Text::tr("Follow the &System") : languageName(code);
        addChoice(*menu, name, code == chosenLanguage(), [code, &window] { chooseLanguage(code, window); });
    }
}

} // namespace modescope
