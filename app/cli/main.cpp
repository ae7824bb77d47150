#include "application.h"
#include "commands.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    using namespace modescope::cli;
    const Application application(argc, argv);
    return run(QCoreApplication::arguments().mid(1), [](const Options& program) {
        addInfoCommand(program);
        addConvertCommand(program);
        addDecomposeCommand(program);
        addSpectrumCommand(program);
        addFaultsCommand(program);
        addLevelsCommand(program);
        addGearsCommand(program);
        addLibraryCommands(program);
        addProjectCommands(program);
        addDiagnoseCommand(program);
        addBatchCommand(program);
        addTrendCommand(program);
        addEvaluateCommand(program);
        addFigureCommand(program);
        addReportCommand(program);
        addExampleCommand(program);
    });
}
