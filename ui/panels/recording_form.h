#pragma once

#include "panels/commands.h"

#include <QWidget>

#include <functional>

class QFormLayout;
class QLineEdit;

namespace modescope {

class Workspace;
struct OpenRecording;

/// The current recording's rate, unit and scale, and the machine that it was measured on.
class RecordingForm : public QWidget {
    Q_OBJECT
public:
    RecordingForm(Workspace& workspace, const Commands& commands);

private:
    using Show = std::function<QString(const OpenRecording&)>;
    /// Changes a copy of the recording. Returns what would be valid if the text is not.
    using Take = std::function<QString(const QString& text, OpenRecording&)>;

    void addField(const QString& name, const QString& help, Show show, Take take, QLineEdit* editor = nullptr);
    void addMachineFields();
    void showRecording();

    Workspace& m_workspace;
    QFormLayout* m_form;
    std::vector<std::pair<QLineEdit*, Show>> m_fields;
};

} // namespace modescope
