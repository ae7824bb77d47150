#include "application.h"

#include "present/language.h"

#include <QFile>
#include <QGuiApplication>
#include <QLocale>

#include <array>
#include <memory>

namespace modescope::cli {
namespace {

std::unique_ptr<QCoreApplication> application;

QStringList flagWords()
{
    const QStringList arguments = QCoreApplication::arguments();
    return arguments.mid(0, arguments.indexOf("--"));
}

/// Read ahead of the other flags, since their help is made in that language. Empty follows the system.
QString languageAskedFor()
{
    // So that a script gets the same on every machine.
    return valueAheadOfParser("--language").value_or(flagWords().contains("--json") ? "en" : QString());
}

} // namespace

std::optional<QString> valueAheadOfParser(const QString& flag)
{
    const QStringList words = flagWords();
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index] == flag)
            return words.value(index + 1);
        if (words[index].startsWith(flag + '='))
            return words[index].section('=', 1);
    }
    return std::nullopt;
}

Application::Application(int& argc, char* argv[])
{
    application = std::make_unique<QCoreApplication>(argc, argv);
    useLanguage(languageAskedFor());
    // What a command prints is often read by another program.
    QLocale::setDefault(QLocale::c());
}

Application::~Application()
{
    application.reset();
}

void startDrawing()
{
    if (qobject_cast<QGuiApplication*>(application.get()))
        return;
    // Qt looks for plugins and for qt.conf beside the first word, and would take a bare name to be in the working
    // folder.
    static std::array<std::string, 3> words{QFile::encodeName(QCoreApplication::applicationFilePath()).toStdString(),
                                            "-platform", "offscreen"};
    static std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    static int count = 3;
    const QString language = currentLanguage();
    application.reset();
    application = std::make_unique<QGuiApplication>(count, arguments.data());
    useLanguage(language);
}

} // namespace modescope::cli
