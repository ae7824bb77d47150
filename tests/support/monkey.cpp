#include "support/monkey.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

namespace modescope::test {
namespace {

/// These leave the program, or write outside the test's folder.
bool isOffLimits(const QString& text)
{
    return text == "&Quit" || text == "Edit my own table";
}

QList<QAction*> usableActionsOf(const QWidget& menu)
{
    QList<QAction*> actions;
    for (QAction* action : menu.actions()) {
        if (action->menu())
            actions += usableActionsOf(*action->menu());
        else if (action->isEnabled() && !action->isSeparator() && !isOffLimits(action->text()))
            actions += action;
    }
    return actions;
}

QList<QWidget*> controlsOf(const QWidget& window)
{
    QList<QWidget*> controls;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
            widget->focusProxy() || isOffLimits(widget->property("text").toString()))
            continue;
        // The side panels' fields would crowd out the views.
        const bool isOfView = widget->inherits("QTabBar") || widget->inherits("QAbstractItemView") ||
                              widget->inherits("modescope::FigureView");
        controls += QList<QWidget*>(isOfView ? 4 : 1, widget);
    }
    return controls;
}

/// Mostly what makes sense there, so that the views have something to show.
QStringList entriesFor(const QString& field)
{
    static const QMap<QString, QStringList> sensible{{"Missing sample rate", {"12000"}},
                                                     {"Rate (Hz)", {"12000", "12000", "6000"}},
                                                     {"Scale", {"1", "2.5"}},
                                                     {"Unit", {"g", "m/s2", "V"}},
                                                     {"Sensitivity", {"", "", "100 mV/g"}},
                                                     {"Speed (rpm)", {"1485", "1485", "700"}},
                                                     {"Bearing", {"6205", "6205", "6203"}},
                                                     {"Gear teeth", {"23:40", "20:40,9:30"}},
                                                     {"Tachometer", {"tacho", "1"}},
                                                     {"Pulses a turn", {"4"}},
                                                     {"Band (Hz)", {"2000:4000", "all"}},
                                                     {"Of IMFs", {"1", "2-3", "", "19"}},
                                                     {"Channel", {"1", ""}},
                                                     {"Channels", {"1", ""}}};
    return sensible.value(field, {"healthy", "inner race", "<b>&x", "1", ""});
}

} // namespace

Monkey::Monkey(unsigned seed, QStringList files, QStringList folders, QString output)
    : m_random(seed), m_files(std::move(files)), m_folders(std::move(folders)), m_output(std::move(output))
{
}

int Monkey::below(qsizetype count)
{
    return static_cast<int>(m_random() % static_cast<size_t>(std::max<qsizetype>(count, 1)));
}

QString Monkey::act(QWidget& window)
{
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
        return qobject_cast<QMenu*>(popup) ? triggerOneOf(*popup) : "close a list";
    }
    QWidget* dialog = QApplication::activeModalWidget();
    if (auto* files = qobject_cast<QFileDialog*>(dialog))
        return answer(*files);
    if (dialog && below(5) == 0) {
        QTest::keyClick(dialog, below(4) == 0 ? Qt::Key_Escape : Qt::Key_Return);
        return "end " + dialog->windowTitle();
    }
    if (!dialog && below(7) == 0)
        return triggerOneOf(*window.findChild<QMenuBar*>());
    const QList<QWidget*> controls = controlsOf(dialog ? *dialog : window);
    if (controls.isEmpty())
        return "nothing";
    QWidget* control = oneOf(controls);
    QString name = control->accessibleName() + ' ' + control->property("text").toString();
    control->window()->activateWindow();
    control->setFocus();
    // Losing the focus may have had the last field hide this one.
    if (control->isVisible())
        work(*control);
    return name;
}

QString Monkey::triggerOneOf(const QWidget& menu)
{
    const QList<QAction*> actions = usableActionsOf(menu);
    if (actions.isEmpty())
        return "nothing";
    QAction* action = oneOf(actions);
    QString name = action->text();
    action->trigger();
    return name;
}

QString Monkey::answer(QFileDialog& dialog)
{
    QString path;
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        const QString filter = oneOf(dialog.nameFilters());
        path = QString("%1/%2.%3").arg(m_output).arg(++m_saved).arg(filter.section('.', -1).chopped(1));
    } else if (dialog.fileMode() == QFileDialog::Directory) {
        path = oneOf(m_folders);
    } else {
        // Mostly one that its filter shows, and sometimes any.
        QStringList files = m_files;
        for (const QFileInfo& saved : QDir(m_output).entryInfoList(QDir::Files))
            files += saved.filePath();
        QStringList shown = files;
        shown.removeIf(
            [&](const QString& file) { return !dialog.selectedNameFilter().contains(QFileInfo(file).suffix()); });
        path = oneOf(shown.isEmpty() || below(8) == 0 ? files : shown);
    }
    if (below(8) == 0 || (dialog.acceptMode() == QFileDialog::AcceptOpen && !QFileInfo::exists(path))) {
        dialog.reject();
        return "cancel " + dialog.windowTitle();
    }
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    return "choose " + path;
}

void Monkey::work(QWidget& control)
{
    if (auto* button = qobject_cast<QPushButton*>(&control); button && button->menu()) {
        button->menu()->popup(button->mapToGlobal(QPoint())); // a click would block
    } else if (auto* other = qobject_cast<QAbstractButton*>(&control)) {
        other->click();
    } else if (auto* tabs = qobject_cast<QTabBar*>(&control)) {
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(below(tabs->count())).center());
    } else if (auto* choices = qobject_cast<QComboBox*>(&control)) {
        choices->isEditable() ? type(control) : choices->setCurrentIndex(below(choices->count()));
    } else if (auto* number = qobject_cast<QAbstractSpinBox*>(&control)) {
        number->stepBy(below(7) - 3);
    } else if (qobject_cast<QLineEdit*>(&control)) {
        type(control);
    } else if (below(3) == 0) {
        pressKey(control);
    } else {
        const auto* area = qobject_cast<QAbstractScrollArea*>(&control);
        point(area ? *area->viewport() : control);
    }
}

void Monkey::type(QWidget& field)
{
    const QStringList entries =
        below(10) == 0 ? QStringList{"", "0", "-1", "1e99", "x", "3:2"} : entriesFor(field.accessibleName());
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, oneOf(entries));
    if (below(6) != 0)
        QTest::keyClick(&field, Qt::Key_Return);
}

void Monkey::point(QWidget& surface)
{
    // Lists fill from the top.
    const auto somewhere = [&] {
        return QPoint{1 + below(surface.width() - 1), 1 + below(1 + below(surface.height() - 1))};
    };
    const QPoint at = somewhere();
    const Qt::KeyboardModifiers held = below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
    switch (below(6)) {
    case 0: {
        QWheelEvent wheel(at, surface.mapToGlobal(at), {}, {0, 120 * (below(9) - 3)}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&surface, &wheel);
        break;
    }
    case 1: {
        // A list's own menu would block.
        if (qobject_cast<QAbstractScrollArea*>(surface.parent())) {
            triggerOneOf(*surface.parentWidget());
            break;
        }
        QContextMenuEvent request(QContextMenuEvent::Mouse, at, surface.mapToGlobal(at));
        QCoreApplication::sendEvent(&surface, &request);
        break;
    }
    case 2: {
        const QPoint to = somewhere();
        QTest::mousePress(&surface, Qt::LeftButton, held, at);
        QTest::mouseMove(&surface, to);
        QTest::mouseRelease(&surface, Qt::LeftButton, held, to);
        break;
    }
    case 3:
        QTest::mouseClick(&surface, Qt::LeftButton, held, at);
        QTest::mouseDClick(&surface, Qt::LeftButton, held, at);
        QTest::mouseRelease(&surface, Qt::LeftButton, held, at);
        break;
    default: QTest::mouseClick(&surface, Qt::LeftButton, held, at);
    }
}

void Monkey::pressKey(QWidget& control)
{
    const Qt::Key key = oneOf<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home,
                                        Qt::Key_End, Qt::Key_Plus, Qt::Key_Minus, Qt::Key_0, Qt::Key_B, Qt::Key_S,
                                        Qt::Key_Space, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Escape});
    const auto held = oneOf<Qt::KeyboardModifier>(
        {Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
    QTest::keyClick(&control, key, held);
}

} // namespace modescope::test
