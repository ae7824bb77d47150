#include "application.h"

#include "present/text.h"

#include <QFile>
#include <QGuiApplication>
#include <QLocale>

#include <array>
#include <memory>

namespace modescope::cli {
namespace {

std::unique_ptr<QCoreApplication> application;

} // namespace

Application::Application(int& argc, char* argv[])
{
    application = std::make_unique<QCoreApplication>(argc, argv);
    installTranslations();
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
    application.reset();
    application = std::make_unique<QGuiApplication>(count, arguments.data());
    QLocale::setDefault(QLocale::system());
    installTranslations();
    QLocale::setDefault(QLocale::c());
}

} // namespace modescope::cli
