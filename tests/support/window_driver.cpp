#include "support/window_driver.h"

#include "support/keyboard.h"
#include "window/appearance.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>

namespace modescope::test {
namespace {

QString textOf(const QWidget& widget)
{
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return button->text().remove('&');
    const auto* label = qobject_cast<const QLabel*>(&widget);
    return label ? label->text() : QString();
}

} // namespace

void WindowDriver::prepare(const Scratch& scratch)
{
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, QString::fromStdString(scratch.path("settings")));
    qputenv("XDG_CACHE_HOME", scratch.path("cache").c_str());
    qputenv("XDG_CONFIG_HOME", scratch.path("settings").c_str());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    setUpApplication();
}

WindowDriver::WindowDriver(const QStringList& files, bool keepSettings)
{
    if (!keepSettings) {
        QSettings().clear();
        QDir(RecoveryFile::folder()).removeRecursively();
    }
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 740);
    window.show();
    window.start(files);
    settle();
}

void WindowDriver::settle()
{
    // Twice in a row, since a dialog that closes in one turn of the event loop starts its work in the next.
    QEventLoop loop;
    QTimer poll;
    int calmTurns = 0;
    poll.callOnTimeout([&, deadline = QDeadlineTimer(600'000)] {
        calmTurns = window.results().isSettled() ? calmTurns + 1 : 0;
        if (calmTurns == 2 || deadline.hasExpired())
            loop.quit();
    });
    poll.start(1);
    loop.exec();
    if (calmTurns < 2)
        throw std::runtime_error("the window's work does not end");
}

QWidget& WindowDriver::scope()
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? *dialog : window;
}

QWidget& WindowDriver::findOfType(const QMetaObject& type, const QString& name)
{
    for (QWidget* widget : scope().findChildren<QWidget*>()) {
        if (widget->isVisible() && type.cast(widget) &&
            (widget->accessibleName() == name ||
             (type.inherits(&QAbstractButton::staticMetaObject) && textOf(*widget) == name)))
            return *widget;
    }
    throw std::runtime_error("nothing visible is named " + name.toStdString());
}

bool WindowDriver::shows(const QString& text)
{
    return std::ranges::any_of(scope().findChildren<QWidget*>(), [&](const QWidget* widget) {
        return widget->isVisible() && textOf(*widget).contains(text);
    });
}

void WindowDriver::focus(QWidget& control) const
{
    usesKeysAlone ? keyboard::tabTo(control) : control.setFocus();
}

void WindowDriver::click(const QString& button)
{
    auto& found = find<QAbstractButton>(button);
    if (usesKeysAlone) {
        focus(found);
        keyboard::press(scope(),
                        qobject_cast<QPushButton*>(&found) && &scope() == &window ? Qt::Key_Return : Qt::Key_Space);
    } else {
        QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
    }
    settle();
}

void WindowDriver::enter(const QString& field, const QString& text, bool pressEnter)
{
    QWidget& editor = find(field);
    focus(editor);
    QTest::keyClick(&editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&editor, Qt::Key_Backspace);
    QTest::keyClicks(&editor, text);
    if (pressEnter) {
        keyboard::press(scope(), Qt::Key_Return);
        scope().activateWindow(); // with no window manager, nothing else hands the focus back
    }
    settle();
}

void WindowDriver::choose(const QString& box, const QString& item)
{
    auto& choices = find<QComboBox>(box);
    focus(choices);
    QTest::keyClick(&choices, Qt::Key_Home);
    for (int step = 0; step < choices.count() && choices.currentText() != item; ++step)
        QTest::keyClick(&choices, Qt::Key_Down);
    if (choices.currentText() != item)
        throw std::runtime_error(box.toStdString() + " does not offer " + item.toStdString());
    settle();
}

void WindowDriver::showView(const QString& name, const QString& tabBar)
{
    auto& tabs = find<QTabBar>(tabBar);
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) != name)
            continue;
        if (usesKeysAlone)
            keyboard::press(window, static_cast<Qt::Key>(Qt::Key_0 + (tab + 1) % 10), Qt::ControlModifier);
        else
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
    }
    settle();
}

void WindowDriver::trigger(const QString& menuItem)
{
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->text().remove('&') == menuItem && action->isEnabled()) {
            usesKeysAlone ? keyboard::trigger(window, *action) : action->trigger();
            return settle();
        }
    }
    throw std::runtime_error("no menu offers " + menuItem.toStdString());
}

void WindowDriver::chooseFile(const std::string& path)
{
    auto* name = qobject_cast<QFileDialog*>(&scope()) ? scope().findChild<QLineEdit*>("fileNameEdit") : nullptr;
    if (!name)
        throw std::runtime_error("no file dialog is open");
    name->setText(QString::fromStdString(path));
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

void WindowDriver::drag(QWidget& widget, QPointF from, QPointF to)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    for (int step = 1; step <= 8; ++step)
        QTest::mouseMove(&widget, (from + (to - from) * step / 8).toPoint(), 2);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
    settle();
}

} // namespace modescope::test
