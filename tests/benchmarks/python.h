#pragma once

#include "benchmarks/cases.h"
#include "benchmarks/inputs.h"

namespace modescope::bench {

/// Calls a function of peers.py in the interpreter that PYTHON names, which keeps running. Throws Missing if that,
/// or a package that the function needs, is not installed.
QString askPython(const QStringList& functionAndArguments);

/// The job that such a function returns, timed within the interpreter.
[[nodiscard]] Job pythonJob(const QStringList& functionAndArguments);

/// For a function whose first argument is a file of samples.
[[nodiscard]] Prepare pythonOn(Shape shape, const QString& function, const QStringList& arguments = {});

} // namespace modescope::bench
