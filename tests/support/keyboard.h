#pragma once

#include <QString>

class QAction;
class QWidget;

/// Keys that go wherever the focus is, as a real keyboard's do. These throw if there is no way by keyboard.
namespace modescope::test::keyboard {

void press(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void type(QWidget& window, const QString& text);
void tabTo(QWidget& widget);
/// Through the menu bar.
void trigger(QWidget& window, const QAction& action);

} // namespace modescope::test::keyboard
