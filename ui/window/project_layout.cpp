#include "window/project_layout.h"

#include "panels/pages.h"
#include "window/workbench.h"

#include <QSplitter>

namespace modescope {
namespace {

using View = Results::View;
constexpr std::array<std::pair<View, const char*>, 10> viewNames{{{View::Signal, "signal"},
                                                                  {View::Modes, "modes"},
                                                                  {View::Spectra, "spectra"},
                                                                  {View::Faults, "faults"},
                                                                  {View::Gears, "gears"},
                                                                  {View::Diagnosis, "diagnosis"},
                                                                  {View::Library, "library"},
                                                                  {View::Evaluation, "evaluation"},
                                                                  {View::Batch, "batch"},
                                                                  {View::Trend, "trend"}}};

} // namespace

ProjectLayout layoutOf(const Workbench& workbench, const QSplitter& splitter)
{
    ProjectLayout layout;
    for (const auto& [view, name] : viewNames) {
        if (view == workbench.view())
            layout.view = name;
        if (const Pages* pages = workbench.pagesOf(view); pages && pages->current() >= 0)
            layout.pages[name] = static_cast<size_t>(pages->current());
    }
    // A splitter that was never shown has no sizes.
    if (const QList<int> widths = splitter.sizes(); widths.value(1) > 0)
        layout.panelWidths.assign(widths.begin(), widths.end());
    return layout;
}

void applyLayout(const ProjectLayout& layout, Workbench& workbench, QSplitter& splitter)
{
    for (const auto& [view, name] : viewNames) {
        if (Pages* pages = workbench.pagesOf(view); pages && layout.pages.contains(name))
            pages->setCurrent(static_cast<int>(layout.pages.at(name)));
        if (layout.view == name)
            workbench.showView(view);
    }
    if (std::ssize(layout.panelWidths) == splitter.count())
        splitter.setSizes(QList<int>(layout.panelWidths.begin(), layout.panelWidths.end()));
}

} // namespace modescope
