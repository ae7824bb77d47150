#pragma once

#include "options.h"

#include <QJsonObject>

// What the subcommands of `library` share.
namespace modescope::cli {

/// With the library as its first argument.
Options libraryCommand(const Options& group, const char* name, const QString& summary, const QStringList& examples,
                       std::string& library, std::function<ExitCode()> action);

/// Prints the record, with the library's path, or else the sentence.
void report(const std::string& library, bool asJson, QJsonObject record, const QString& sentence);

/// Remove, relabel, switch, mark, annotate and resegment.
void addLibraryEdits(const Options& group);
/// Check, merge and export.
void addLibraryCuration(const Options& group);

} // namespace modescope::cli
