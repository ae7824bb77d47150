#include "io/batch/batch_row.h"

#include "base/units.h"
#include "io/files.h"

#include <QRegularExpression>

#include <numeric>

namespace modescope {
namespace {

int faultsNamed(const BatchRow& row)
{
    return (row.bearing && row.bearing->fault ? 1 : 0) +
           (row.library && !row.library->label.empty() && !row.library->isHealthy ? 1 : 0);
}

} // namespace

Status BatchRow::status() const
{
    const auto outcome = bearing ? bearing->outcome : BearingAssessment::CannotAssess;
    if (hasFailed())
        return Status::Failed;
    if (zone == Zone::D)
        return Status::Danger;
    if (zone == Zone::C || faultsNamed(*this) > 0)
        return Status::Alert;
    if ((library && library->label.empty()) || outcome == BearingAssessment::Undecided || !omissions.isEmpty())
        return Status::Check;
    return zone || library || outcome == BearingAssessment::NoFaultFound ? Status::NoFinding : Status::NotJudged;
}

BatchRow failedRow(const std::string& file, const QString& error)
{
    BatchRow row;
    row.file = file;
    row.path = absolutePath(file);
    row.error = error;
    return row;
}

Urgency urgencyOf(const BatchRow& row)
{
    const auto unit = findUnit(row.unit);
    return {row.status(), row.zone ? -static_cast<int>(*row.zone) : 0, -faultsNamed(row),
            row.zone ? -row.velocityMmPerSecond.value_or(0.0) : 0.0, -row.rms * (unit ? unit->inSi : 1.0)};
}

std::vector<size_t> worstFirst(const BatchRows& rows)
{
    std::vector<Urgency> urgencies(rows.size());
    std::ranges::transform(rows, urgencies.begin(), urgencyOf);
    std::vector<size_t> order(rows.size());
    std::iota(order.begin(), order.end(), size_t{0});
    std::ranges::stable_sort(order, {}, [&](size_t index) { return urgencies[index]; });
    return order;
}

QString lastingName(const std::string& channel, const std::string& path)
{
    static const QRegularExpression caseWestern(QStringLiteral(R"(^X\d{3,}(?=_))"));
    const QString stem = infoOf(path).completeBaseName();
    QString name = QString::fromStdString(channel);
    if (name.startsWith(stem) && (name.size() == stem.size() || !name[stem.size()].isLetterOrNumber()))
        return name.mid(stem.size());
    return name.remove(caseWestern);
}

} // namespace modescope
