#pragma once

#include "render/figure_view.h"
#include "support/files.h"
#include "window/main_window.h"

namespace modescope::test {

/// Works the real window as a user does: by the names on its controls, with mouse and keys.
class WindowDriver {
public:
    /// With empty settings, unless the last window's are to be kept.
    explicit WindowDriver(const QStringList& files = {}, bool keepSettings = false);

    /// To be called once, before the first window. Settings and caches go into the scratch folder.
    static void prepare(const Scratch& scratch);

    MainWindow window;
    /// It then gets to each control by Tab, and to each menu by Alt.
    bool usesKeysAlone = false;

    /// Waits until no work is left.
    void settle();

    /// The open dialog, or else the window.
    [[nodiscard]] QWidget& scope();
    /// The visible one of that accessible name or text, in the open dialog if there is one.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget& find(const QString& name)
    {
        return static_cast<Widget&>(findOfType(Widget::staticMetaObject, name));
    }
    /// Whether a visible label or button holds the text.
    [[nodiscard]] bool shows(const QString& text);
    [[nodiscard]] const Figure& figure(const QString& name) { return *find<FigureView>(name).figure(); }

    void click(const QString& button);
    /// Replaces a field's text, and presses Enter unless told not to.
    void enter(const QString& field, const QString& text, bool pressEnter = true);
    void choose(const QString& box, const QString& item);
    void showView(const QString& name, const QString& tabBar = "Views");
    void trigger(const QString& menuItem);
    void chooseFile(const std::string& path);
    void drag(QWidget& widget, QPointF from, QPointF to);

private:
    void focus(QWidget& control) const;
    [[nodiscard]] QWidget& findOfType(const QMetaObject& type, const QString& name);
};

} // namespace modescope::test
