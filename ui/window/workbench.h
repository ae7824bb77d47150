#pragma once

#include "panels/commands.h"
#include "session/results.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace modescope {

class Banner;
class OverviewStrip;
class Pages;
class RatePrompt;

/// The middle of the window: the overview strip above the views.
class Workbench : public QWidget {
    Q_OBJECT
public:
    Workbench(Workspace& workspace, Results& results, const Commands& commands);

    [[nodiscard]] Results::View view() const;
    void showView(Results::View view);
    [[nodiscard]] QString viewName(Results::View view) const;
    /// Null for a view of one page.
    [[nodiscard]] Pages* pagesOf(Results::View view) const;

Q_SIGNALS:
    void viewChanged(modescope::Results::View view);

private:
    void addViews(const Commands& commands);
    void showCurrent();
    /// On the field that the view asks to have filled, or else on the tabs, from where Tab leads into it.
    void focusView();

    Workspace& m_workspace;
    Results& m_results;
    Banner* m_simulated;
    Banner* m_offer;
    Banner* m_warnings;
    OverviewStrip* m_overview;
    QTabBar* m_tabs;
    QStackedWidget* m_views;
    RatePrompt* m_ratePrompt;
};

} // namespace modescope
