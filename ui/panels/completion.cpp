#include "panels/completion.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace modescope {

void suggestWithoutCompleting(QComboBox& box, QDialog& dialog)
{
    box.completer()->setCompletionMode(QCompleter::PopupCompletion);
    // An open list hands the key to the box alone, and would keep it from the dialog.
    QObject::connect(box.lineEdit(), &QLineEdit::returnPressed, &dialog, [&box, &dialog] {
        if (box.completer()->popup()->isVisible())
            QCoreApplication::postEvent(&dialog, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier));
    });
}

} // namespace modescope
