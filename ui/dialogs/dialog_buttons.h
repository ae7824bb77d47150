#pragma once

#include <QDialogButtonBox>

class QDialog;

namespace modescope {

/// Cancel, and the button that the dialog is for.
class DialogButtons : public QDialogButtonBox {
public:
    /// With the AcceptRole, that button and Enter accept the dialog.
    DialogButtons(QDialog& dialog, const QString& text, ButtonRole role = AcceptRole);

    QPushButton* const primary;
};

} // namespace modescope
