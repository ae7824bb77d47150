#include "support/keyboard.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QTest>

namespace modescope::test::keyboard {
namespace {

QWidget* focused(QWidget& window)
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    // Off screen, nothing gives a window its focus back when a dialog closes.
    window.activateWindow();
    if (!QTest::qWaitForWindowFocused(&window))
        throw std::runtime_error("the window does not get the focus");
    return window.focusWidget() ? window.focusWidget() : &window;
}

} // namespace

void press(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(focused(window), key, modifiers);
}

void type(QWidget& window, const QString& text)
{
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, focused(window), Qt::Key_unknown, QString(letter), {});
}

void tabTo(QWidget& widget)
{
    QWidget& window = *widget.window();
    for (int step = 0; focused(window) != &widget; ++step) {
        if (step == 100)
            throw std::runtime_error("Tab does not reach " + widget.accessibleName().toStdString());
        press(window, Qt::Key_Tab);
    }
}

void trigger(QWidget& window, const QAction& action)
{
    for (const QAction* title : window.findChild<QMenuBar*>()->actions()) {
        const QMenu* menu = title->menu();
        if (!menu->actions().contains(&action))
            continue;
        press(window, QKeySequence::mnemonic(title->text())[0].key(), Qt::AltModifier);
        for (int step = 0; step < menu->actions().size() && menu->activeAction() != &action; ++step)
            press(window, Qt::Key_Down);
        if (menu->activeAction() == &action)
            return press(window, Qt::Key_Return);
    }
    throw std::runtime_error("the keyboard does not reach " + action.text().toStdString());
}

} // namespace modescope::test::keyboard
