#include "workflow/batch.h"

#include "analysis/parallel.h"
#include "io/batch/journal.h"
#include "io/batch/result_files.h"
#include "io/files.h"
#include "present/text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <mutex>

namespace modescope {
namespace {

/// So many rows for each thread may wait behind a slow file.
constexpr size_t rowsInFlight = 16;

QByteArray journalName(const std::string& firstFile, const QJsonObject& settings, const Conditions& given)
{
    QJsonArray parts{settings, given.shaftRpm.value_or(0.0)};
    for (const std::string& text : {absolutePath(firstFile), given.machine, given.point, given.load, given.date})
        parts += QString::fromStdString(text);
    return QJsonDocument(parts).toJson(QJsonDocument::Compact);
}

} // namespace

Batch::Batch(BatchInputs inputs, const BatchSettings& settings)
    : m_inputs(std::move(inputs)),
      m_makeRow(settings),
      m_hasSettings(!settings.onlyFillsGaps && settings != BatchSettings())
{
    if (m_inputs.recordings.size() > 1) {
        m_journal = std::make_unique<Journal>(
            journalName(m_inputs.recordings.front(), m_makeRow.settingsOfRows(), settings.reading.conditions));
    }
}

Batch::~Batch() = default;

void Batch::run(const std::function<void(const Measured&)>& take, const Progress& progress)
{
    const std::vector<std::string>& files = m_inputs.recordings;
    const auto inputs = static_cast<double>(files.size() + m_inputs.results.size());
    if (!m_inputs.results.empty()) {
        std::set<std::string> superseded;
        std::ranges::transform(files, std::inserter(superseded, superseded.end()), absolutePath);
        readResults(
            m_inputs.results, superseded, translated, [&](const BatchRow& row) { take({row}); },
            progress.part(static_cast<double>(m_inputs.results.size()) / inputs));
    }

    std::vector<Measured> slots(rowsInFlight * threadCount());
    std::mutex keeping;
    const auto measure = [&](size_t index) {
        Measured& measured = slots[index % slots.size()];
        // Isolated, or a thread that waits within one file would begin another, and files would pile up in memory.
        isolated([&] { measured = m_makeRow(files[index], m_journal.get(), progress.part(1 / inputs)); });
        const std::scoped_lock lock(keeping);
        if (measured.isReused)
            ++m_reused;
        else if (m_journal && measured.row.isComplete()) // a failure may pass, so it is tried again
            m_journal->add(measured.row);
    };
    forEachInOrder(files.size(), slots.size(), measure, [&](size_t index) { take(slots[index % slots.size()]); });
}

void Batch::finish()
{
    if (m_journal)
        m_journal->remove();
    m_journal.reset();
}

QStringList Batch::notes() const
{
    QStringList notes;
    if (m_inputs.passedOver > 0)
        notes +=
            Text::tr("%n file(s) of other kinds was/were passed over.", nullptr, static_cast<int>(m_inputs.passedOver));
    if (m_reused > 0)
        notes += Text::tr("%n result(s) was/were taken from an interrupted run.", nullptr, static_cast<int>(m_reused));
    if (m_journal && !m_journal->isWorking())
        notes += Text::tr("%1 cannot be written, so an interrupted run would start again.").arg(m_journal->path());
    if (m_hasSettings && !m_inputs.results.empty())
        notes += Text::tr("Results from .jsonl files keep the settings that they were made with.");
    return notes;
}

} // namespace modescope
