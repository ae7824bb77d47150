#pragma once

#include "session/results.h"

#include <QWidget>

namespace modescope {

/// The side panel: the recording's settings, and those of the view that is shown.
class SettingsPanel : public QWidget {
    Q_OBJECT
public:
    explicit SettingsPanel(Workspace& workspace);

    void showView(Results::View view);
    [[nodiscard]] QSize sizeHint() const override;

private:
    QWidget* m_modes;
    QWidget* m_diagnosis;
};

} // namespace modescope
