#pragma once

#include "options.h"

#include <QJsonObject>

namespace modescope {
struct DiagnosisResult;
struct FaultReport;
struct LevelSettings;
} // namespace modescope

namespace modescope::cli {

void addInfoCommand(const Options& program);
void addConvertCommand(const Options& program);
void addDecomposeCommand(const Options& program);
void addSpectrumCommand(const Options& program);
void addFaultsCommand(const Options& program);
void addLevelsCommand(const Options& program);
void addGearsCommand(const Options& program);
void addLibraryCommands(const Options& program);
void addProjectCommands(const Options& program);
void addDiagnoseCommand(const Options& program);
void addBatchCommand(const Options& program);
void addTrendCommand(const Options& program);
void addEvaluateCommand(const Options& program);
void addFigureCommand(const Options& program);
void addReportCommand(const Options& program);
void addExampleCommand(const Options& program);

/// With the bearing verdict beside it, if there is one.
void printDiagnosis(const DiagnosisResult& result, const FaultReport* faults, bool asJson);
[[nodiscard]] QJsonObject faultRecord(const FaultReport& report);

/// Limits on the command line say by themselves whose they are. Throws a UsageError if they cannot be used.
[[nodiscard]] LevelSettings checkedLevels(LevelSettings settings);

} // namespace modescope::cli
