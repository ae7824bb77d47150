#include "io/project/project.h"

#include "io/files.h"

#include <algorithm>

namespace modescope {

std::vector<std::string> Project::inputs() const
{
    std::vector<std::string> paths{library, settings.evaluationSource.path.toStdString()};
    for (const ProjectRecording& recording : recordings)
        paths.push_back(recording.file.path);
    return paths;
}

size_t Project::indexOf(const std::string& path) const
{
    const auto found = std::ranges::find(recordings, path, [](const ProjectRecording& one) { return one.file.path; });
    return static_cast<size_t>(found - recordings.begin());
}

bool isSameWork(Project a, Project b)
{
    for (Project* project : {&a, &b}) {
        project->layout = {};
        project->recoveryOf = {};
        for (ProjectRecording& recording : project->recordings)
            recording.file.sha256.clear();
    }
    return a == b;
}

} // namespace modescope
