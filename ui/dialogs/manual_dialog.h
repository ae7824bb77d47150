#pragma once

#include <QDialog>

namespace modescope {

/// The pages of docs/, which are built into the program.
class ManualDialog : public QDialog {
    Q_OBJECT
public:
    explicit ManualDialog(QWidget* parent);
};

} // namespace modescope
