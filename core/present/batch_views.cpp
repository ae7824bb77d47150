#include "present/batch_views.h"

#include "base/units.h"
#include "present/descriptions.h"
#include "present/level_views.h"
#include "present/line_names.h"
#include "present/text.h"

#include <numeric>

namespace modescope {
namespace {

QString bearingCell(const BatchRow::BearingVerdict& verdict)
{
    if (verdict.fault)
        return partName(*verdict.fault);
    if (verdict.outcome == BearingAssessment::NoFaultFound)
        return Text::tr("none found");
    return verdict.outcome == BearingAssessment::Undecided ? Text::tr("undecided") : Text::tr("cannot assess");
}

QString verdictCell(const BatchRow::LibraryVerdict& verdict)
{
    return verdict.label.empty() ? Text::tr("no match") : QString::fromStdString(verdict.label);
}

QString countedStatus(Status status, int count)
{
    switch (status) {
    case Status::Danger: return Text::tr("%1 in danger").arg(count);
    case Status::Alert: return Text::tr("%n alert(s)", nullptr, count);
    case Status::Check: return Text::tr("%1 to check").arg(count);
    case Status::Failed: return Text::tr("%n error(s)", nullptr, count);
    case Status::NoFinding: return Text::tr("%1 with no finding").arg(count);
    case Status::NotJudged: break;
    }
    return Text::tr("%1 not judged").arg(count);
}

} // namespace

QString statusName(Status status)
{
    const QStringList names{Text::tr("Danger"), Text::tr("Alert"),      Text::tr("Check", "a status"),
                            Text::tr("Error"),  Text::tr("No finding"), Text::tr("Not judged")};
    return names[static_cast<int>(status)];
}

QString dateText(const std::string& isoDate)
{
    return QString::fromStdString(isoDate).replace('T', ' ');
}

QStringList rowRemarks(const BatchRow& row)
{
    return row.hasFailed() ? QStringList{row.error} : row.omissions + row.warnings;
}

QStringList rowSentences(const BatchRow& row)
{
    QStringList sentences;
    if (row.library)
        sentences += row.library->sentence;
    if (row.bearing)
        sentences += row.bearing->sentence;
    return sentences + rowRemarks(row);
}

bool holdsNumbers(BatchColumn column)
{
    return column >= BatchColumn::Velocity && column <= BatchColumn::Kurtosis;
}

QString columnName(BatchColumn column)
{
    const QStringList names{Text::tr("Status"),  Text::tr("File"),  Text::tr("Machine"),  Text::tr("Point"),
                            Text::tr("Channel"), Text::tr("Date"),  Text::tr("Verdict"),  Text::tr("Confidence"),
                            Text::tr("Bearing"), Text::tr("Zone"),  Text::tr("Velocity"), Text::tr("RMS"),
                            Text::tr("Peak"),    Text::tr("Crest"), Text::tr("Kurtosis"), Text::tr("Remarks")};
    return names[static_cast<int>(column)];
}

std::optional<double> cellNumber(const BatchRow& row, BatchColumn column)
{
    if (row.hasFailed())
        return std::nullopt;
    const auto inSi = [&](double value) {
        const auto unit = findUnit(row.unit);
        return unit ? value * unit->inSi : value;
    };
    switch (column) {
    case BatchColumn::Confidence:
        return row.library ? std::optional<double>(static_cast<int>(row.library->confidence)) : std::nullopt;
    case BatchColumn::Velocity: return row.velocityMmPerSecond;
    case BatchColumn::Rms: return inSi(row.rms);
    case BatchColumn::Peak: return inSi(row.peak);
    case BatchColumn::CrestFactor: return row.crestFactor;
    case BatchColumn::Kurtosis: return row.kurtosis;
    default: return std::nullopt;
    }
}

BatchOverview::BatchOverview(const BatchRows& rows)
{
    for (const BatchRow& row : rows)
        add(row);
}

void BatchOverview::add(const BatchRow& row)
{
    ++m_counts[static_cast<size_t>(row.status())];
    const std::string& path = row.path;
    const auto shared = m_folder ? std::ranges::mismatch(path, *m_folder).in1 : path.end();
    m_folder = path.substr(0, std::string(path.begin(), shared).rfind('/') + 1);
    for (size_t index = 0; index < batchColumnCount; ++index) {
        if (const auto column = static_cast<BatchColumn>(index); !m_isFilled[index] && column != BatchColumn::Channel)
            m_isFilled[index] = !cell(row, column).isEmpty();
    }
    if (row.hasFailed())
        return;
    // The channel is worth a column only if it differs.
    const QString channel = lastingName(row.channel, row.path);
    if (std::exchange(m_channel, channel).value_or(channel) != channel)
        m_isFilled[static_cast<size_t>(BatchColumn::Channel)] = true;
    m_settings.insert(qHash(row.settings, 0));
    m_hasSimulated = m_hasSimulated || row.simulated;
    m_hasPartialVelocity = m_hasPartialVelocity || row.hasPartialVelocity();
}

size_t BatchOverview::rows() const
{
    return std::accumulate(m_counts.begin(), m_counts.end(), size_t{0});
}

QString BatchOverview::summary() const
{
    QStringList parts;
    for (size_t status = 0; status < m_counts.size(); ++status) {
        if (m_counts[status] > 0)
            parts += countedStatus(static_cast<Status>(status), static_cast<int>(m_counts[status]));
    }
    return parts.isEmpty() ? Text::tr("No recordings.")
                           : Text::tr("%n recording(s): %1.", nullptr, static_cast<int>(rows())).arg(listed(parts));
}

QStringList BatchOverview::cautions() const
{
    QStringList cautions;
    if (m_hasSimulated)
        cautions += simulatedNotice();
    if (m_settings.size() > 1) {
        cautions += Text::tr("These results were made with %1 different settings, libraries or versions. Compare only "
                             "those that were made alike.")
                        .arg(m_settings.size());
    }
    if (m_hasPartialVelocity)
        cautions += Text::tr("The velocity of a recording shorter than 1 s lacks the lowest frequencies.");
    if (count(Status::NotJudged) > 0) {
        cautions += Text::tr("Those not judged are ranked by RMS alone. A verdict needs a library, zones, or the speed "
                             "and the bearing with a recording that is long enough.");
    }
    return cautions;
}

std::vector<BatchColumn> BatchOverview::columns() const
{
    std::vector<BatchColumn> filled;
    for (size_t index = 0; index < batchColumnCount; ++index) {
        if (m_isFilled[index])
            filled.push_back(static_cast<BatchColumn>(index));
    }
    return filled;
}

QString BatchOverview::cell(const BatchRow& row, BatchColumn column) const
{
    const auto text = [](const std::string& words) { return QString::fromStdString(words); };
    if (row.hasFailed() && holdsNumbers(column))
        return {};
    switch (column) {
    case BatchColumn::Status: return statusName(row.status());
    case BatchColumn::File:
        return text(m_folder && row.path.starts_with(*m_folder) ? row.path.substr(m_folder->size()) : row.file);
    case BatchColumn::Machine: return text(row.conditions.machine);
    case BatchColumn::Point: return text(row.conditions.point);
    case BatchColumn::Channel: return text(row.channel);
    case BatchColumn::Date: return dateText(row.conditions.date);
    case BatchColumn::Verdict: return row.library ? verdictCell(*row.library) : QString();
    case BatchColumn::Confidence: return row.library ? translated(nameOf(row.library->confidence).label) : QString();
    case BatchColumn::Bearing: return row.bearing ? bearingCell(*row.bearing) : QString();
    case BatchColumn::Zone: return row.zone ? zoneName(*row.zone) : QString();
    case BatchColumn::Velocity:
        return row.velocityMmPerSecond ? quantityText(*row.velocityMmPerSecond, "mm/s") : QString();
    case BatchColumn::Rms: return quantityText(row.rms, text(row.unit));
    case BatchColumn::Peak: return quantityText(row.peak, text(row.unit));
    case BatchColumn::CrestFactor: return numberText(row.crestFactor);
    case BatchColumn::Kurtosis: return numberText(row.kurtosis);
    case BatchColumn::Remarks: break;
    }
    // A long path would push the remark itself out of view.
    return rowRemarks(row).join(' ').replace(text(row.file), cell(row, BatchColumn::File));
}

QList<QStringList> batchTable(const BatchRows& rows, const std::vector<BatchColumn>& columns)
{
    const BatchOverview overview(rows);
    QList<QStringList> table(1);
    table.reserve(std::ssize(rows) + 1);
    std::ranges::transform(columns, std::back_inserter(table.front()), columnName);
    for (const size_t index : worstFirst(rows)) {
        std::ranges::transform(columns, std::back_inserter(table.emplace_back()),
                               [&](BatchColumn column) { return overview.cell(rows[index], column); });
    }
    return table;
}

} // namespace modescope
