#pragma once

#include <QAction>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <optional>

/// Small parts that many panels share. The window's style sheet knows them by their "role" property.
namespace modescope::widgets {

/// It shows its text as it is, even if that looks like HTML. Roles: "title", "heading", "section", "muted", "caution".
[[nodiscard]] QLabel* label(const QString& text = {}, const char* role = nullptr);
[[nodiscard]] QLabel* paragraph(const QString& text = {}, const char* role = nullptr);

/// A button that triggers the action and is enabled with it. Roles: "primary", "link".
[[nodiscard]] QPushButton* button(QAction* action, const QString& text, const char* role = nullptr);

/// A button that looks like a link.
[[nodiscard]] QPushButton* link(const QString& text = {}, const std::function<void()>& act = {});
[[nodiscard]] QFrame* divider();

/// One under another, edge to edge. Those without a stretch have none.
[[nodiscard]] QWidget* column(const QList<QWidget*>& parts, const QList<int>& stretches = {});
/// One under another, with the margins of running text.
[[nodiscard]] QWidget* textBlock(const QList<QWidget*>& parts);
/// The label hides while it has none.
void setLines(QLabel* label, const QStringList& lines);

/// Wrapped, and with any markup shown as text.
[[nodiscard]] QString toolTip(const QString& text);
/// For buttons and menus, which take "&" for a shortcut.
[[nodiscard]] QString withoutMnemonic(QString text);

/// A number as the user's locale or the plain form writes it, if it lies in the range.
[[nodiscard]] std::optional<double> numberIn(const QString& text, double minimum, double maximum);

} // namespace modescope::widgets
