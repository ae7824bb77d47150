#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// None of these blocks. `then` runs if something was chosen, and the search starts beside the file that was opened
/// last.
namespace modescope {

using PathUse = std::function<void(const QString& path)>;

/// For a file that exists. With `beside`, the search starts in its folder.
void askForFile(QWidget* parent, const QString& title, const QString& filter, const PathUse& then,
                const QString& beside = {});
void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList& paths)>& then);
void askForFolder(QWidget* parent, const QString& title, const PathUse& then);

enum class Existing { IsReplaced, IsOpened };
/// Each filter is like "CSV table (*.csv)", and its ending is added to a name that has none. It asks before it gives
/// the name of a file that is to be replaced, and starts where something was last saved.
void askWhereToSave(QWidget* parent, const QString& title, const QStringList& filters, const PathUse& then,
                    Existing existing = Existing::IsReplaced);

} // namespace modescope
