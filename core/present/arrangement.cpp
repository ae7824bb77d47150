#include "present/arrangement.h"

#include "present/text.h"

namespace modescope {
namespace {

/// After z come aa, ab, ...
void addLetter(QString& title, size_t index)
{
    constexpr size_t alphabet = 26;
    QString letters;
    for (size_t rest = index + 1; rest > 0; rest = (rest - 1) / alphabet)
        letters.prepend(QChar('a' + static_cast<int>((rest - 1) % alphabet)));
    title = ('(' + letters + ") " + title).trimmed();
}

} // namespace

Figure lettered(Figure figure)
{
    if (figure.panels.size() < 2)
        return figure;
    const bool lettersRows = figure.isTable() && figure.columns.size() == 1;
    const size_t count = figure.isTable() && !lettersRows ? figure.columns.size() : figure.panels.size();
    for (size_t index = 0; index < count; ++index)
        addLetter(lettersRows ? figure.rowLabels[index].name : figure.panels[index].title, index);
    return figure;
}

Figure wrapped(Figure figure, size_t mostColumns)
{
    if (figure.isTable() || figure.columns.size() <= mostColumns)
        return figure;
    // As few columns as give the same number of rows, so that the last row is not left nearly empty.
    figure.columns.resize(std::max<size_t>(mostColumns, 1));
    figure.columns.assign((figure.panels.size() + figure.rows() - 1) / figure.rows(), 1.0);
    return figure;
}

Figure marksNamedOnce(Figure figure)
{
    for (size_t index = figure.columns.size(); figure.isTable() && index < figure.panels.size(); ++index) {
        for (Mark& mark : figure.panels[index].marks)
            mark.name.clear();
    }
    return figure;
}

QString panelName(const Figure& figure, size_t panel)
{
    if (!figure.isTable())
        return figure.panels[panel].title;
    const size_t columns = figure.columns.size();
    QStringList parts{figure.rowLabels[panel / columns].name, figure.panels[panel % columns].title};
    parts.removeAll(QString());
    return parts.join(Text::tr(", "));
}

Figure panelAlone(const Figure& figure, size_t panel)
{
    Figure alone{.panels = {figure.panels[panel]}};
    alone.panels.front().title = panelName(figure, panel);
    alone.hasLegend = figure.hasLegend && alone.panels.front().traces.size() > 1;
    return alone;
}

} // namespace modescope
