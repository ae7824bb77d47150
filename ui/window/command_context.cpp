#include "window/command_context.h"

#include <QAbstractSpinBox>
#include <QActionGroup>
#include <QLineEdit>
#include <QMenu>

namespace modescope {
namespace {

void finishTyping(const QWidget& window)
{
    if (auto* field = qobject_cast<QLineEdit*>(window.focusWidget()))
        Q_EMIT field->editingFinished();
    if (auto* box = qobject_cast<QAbstractSpinBox*>(window.focusWidget()))
        box->interpretText();
}

/// What was typed may have the channel read again, which the action then waits for.
void actOnceUsable(QAction* action, const ComputationBase& channel, const std::function<void()>& act)
{
    if (action->isEnabled())
        act();
    else if (channel.state() == ComputationBase::State::Working)
        QObject::connect(
            &channel, &ComputationBase::changed, action,
            [action, &channel, act] { actOnceUsable(action, channel, act); }, Qt::SingleShotConnection);
}

} // namespace

QAction* CommandContext::command(const QString& name, const QKeySequence& keys, const QString& help,
                                 const std::function<void()>& act, const std::function<bool()>& isUsable) const
{
    auto* action = new QAction(name, window);
    action->setShortcut(keys);
    action->setStatusTip(help);
    QObject::connect(action, &QAction::triggered, action, [*this, action, act] {
        finishTyping(*window);
        actOnceUsable(action, results.channel, act);
    });
    if (isUsable) {
        const auto update = [=] { action->setEnabled(isUsable()); };
        QObject::connect(&workspace, &Workspace::currentChanged, action, update);
        QObject::connect(&workspace, &Workspace::libraryChanged, action, update);
        QObject::connect(&results.channel, &ComputationBase::changed, action, update);
        QObject::connect(&results.evaluation.result, &ComputationBase::changed, action, update);
        update();
    }
    return action;
}

std::function<bool()> CommandContext::hasRecording() const
{
    return [*this] { return workspace.current() != nullptr; };
}

std::function<bool()> CommandContext::hasChannel() const
{
    return [*this] { return results.channel.isReady(); };
}

void addChoice(QMenu& menu, const QString& name, bool isChosen, const std::function<void()>& choose)
{
    auto* group = menu.findChild<QActionGroup*>(Qt::FindDirectChildrenOnly);
    QAction* action = menu.addAction(name, &menu, choose);
    action->setActionGroup(group ? group : new QActionGroup(&menu));
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace modescope
