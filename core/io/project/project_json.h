#pragma once

#include "io/project/project.h"

#include <QDir>

// A project as the JSON of docs/projects.md, without its format and version. Paths there start from `folder`.
namespace modescope {

[[nodiscard]] QJsonObject toJson(const Project& project, const QDir& folder);
/// Throws an Error that names the place of the first value that cannot be.
[[nodiscard]] Project projectFrom(const QJsonObject& json, const QDir& folder);

class JsonField;

// A machine alone, as the results of a batch have it too.
[[nodiscard]] QJsonObject machineJson(const Machine& machine);
[[nodiscard]] Machine machineFrom(const JsonField& json);

} // namespace modescope
