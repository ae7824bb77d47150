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

/// Read ahead of the other flags, since their help is made in that language. Empty follows the system.
QString languageAskedFor(const QStringList& arguments)
{
    const QStringList flags = arguments.mid(0, arguments.indexOf("--"));
    for (qsizetype index = 0; index < flags.size(); ++index) {
        if (flags[index] == "--language")
            return flags.value(index + 1);
        if (flags[index].startsWith("--language="))
            return flags[index].section('=', 1);
    }
    // So that a script gets the same on every machine.
    return flags.contains("--json") ? "en" : QString();
}

} // namespace

Application::Application(int& argc, char* argv[])
{
    application = std::make_unique<QCoreApplication>(argc, argv);
    useLanguage(languageAskedFor(QCoreApplication::arguments()));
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
