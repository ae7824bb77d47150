#include "dialogs/dialog_buttons.h"

#include <QDialog>
#include <QPushButton>

namespace modescope {

DialogButtons::DialogButtons(QDialog& dialog, const QString& text, ButtonRole role)
    : QDialogButtonBox(Cancel, &dialog), primary(new QPushButton(text))
{
    primary->setProperty("role", "primary");
    addButton(primary, role);
    primary->setDefault(role == AcceptRole); // only within a dialog does that outlast a Tab over Cancel
    connect(this, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(this, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
}

} // namespace modescope
