#include "present/text.h"
#include "window/appearance.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[])
{
    using namespace modescope;
    const QApplication application(argc, argv);
    setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("The Modescope window. For the command line, see modescope-cli --help."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "files", Text::tr("Recordings to open and a library, a folder of recordings, or a project."), "[FILE...]");
    parser.process(application);

    MainWindow window;
    window.show();
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
