#pragma once

#include "panels/commands.h"
#include "panels/text_fields.h"

namespace modescope {

struct OpenRecording;

/// Fields that belong to the current recording.
class RecordingFields : public TextFields {
public:
    using Show = std::function<QString(const OpenRecording&)>;
    /// Changes a copy of the recording, and answers as Field::take does.
    using Take = std::function<QString(const QString& text, OpenRecording&)>;

    explicit RecordingFields(Workspace& workspace);

    QLineEdit* add(const QString& name, const QString& help, const QString& placeholder, const Show& show,
                   const Take& take, QLineEdit* editor = nullptr);

private:
    Workspace& m_workspace;
    std::string m_path; ///< Of the recording that the fields show.
};

/// The current recording's rate, unit and scale.
[[nodiscard]] QWidget* recordingForm(Workspace& workspace, const Commands& commands);

} // namespace modescope
