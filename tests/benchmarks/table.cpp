#include "benchmarks/table.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>

namespace modescope::bench {
namespace {

constexpr double mostGrowth = 12.0;

QString rounded(double value)
{
    return QString::number(value, 'f', value < 0.1 ? 3 : value < 1 ? 2 : value < 20 ? 1 : 0);
}

QString figure(double value, bool misses)
{
    return misses ? "**" + rounded(value) + "**" : rounded(value);
}

/// Scaled to exactly ten times the size.
QString growth(const Case& known, const Row& row)
{
    const std::vector<size_t>& sizes = known.sizes.values;
    if (sizes.size() < 3 || !row.contains(sizes[1]) || !row.contains(sizes[2]))
        return {};
    const auto perUnit = [&](size_t size) { return row.at(size).ours.seconds / static_cast<double>(size); };
    if (perUnit(sizes[1]) == 0 || perUnit(sizes[2]) == 0)
        return {};
    const double factor = 10 * perUnit(sizes[2]) / perUnit(sizes[1]);
    return figure(factor, factor > mostGrowth);
}

QString line(const Case& known, const Row& row)
{
    QStringList sizes, times, ratios;
    for (const auto& [size, measured] : row) {
        const auto& [ours, peer] = measured;
        sizes += QLocale(QLocale::English).toString(qulonglong{size});
        times += ours.problem.isEmpty() ? rounded(1000 * ours.seconds) : "**" + ours.problem + "**";
        if (!peer.problem.isEmpty())
            ratios += "**" + peer.problem + "**";
        else if (peer.seconds > 0 && ours.seconds > 0)
            ratios += figure(peer.seconds / ours.seconds, peer.seconds < known.peer.floor * ours.seconds);
    }
    const auto joined = [](QStringList cells) {
        // One missing peer is said once.
        if (cells.join("").contains(':'))
            cells.removeDuplicates();
        return cells.join(" / ");
    };
    const QStringList cells{known.name,
                            known.work,
                            sizes.join(" / ") + ' ' + known.sizes.unit,
                            joined(times),
                            growth(known, row),
                            known.peer.name,
                            joined(ratios),
                            known.peer.floor > 0 ? QString::number(known.peer.floor) : ""};
    return "| " + cells.join(" | ") + " |\n";
}

} // namespace

QString markdownTable(const std::map<QString, Row>& rowsByName)
{
    std::vector<Case> cases = allCases();
    // The rows with a floor are what a reader looks for first.
    std::ranges::stable_partition(cases, [](const Case& known) { return known.peer.floor > 0; });
    QString table = "| Row | Work | Sizes | Milliseconds | Growth | Peer | Times as fast | Floor |\n"
                    "|---|---|---|---|---|---|---|---|\n";
    for (const Case& known : cases) {
        if (const auto row = rowsByName.find(known.name); row != rowsByName.end())
            table += line(known, row->second);
    }
    return table;
}

} // namespace modescope::bench
