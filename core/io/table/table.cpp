#include "io/table/table.h"

#include "base/error.h"
#include "io/formats/format.h"
#include "io/table/columns.h"
#include "io/table/preamble.h"

#include <algorithm>

namespace modescope {
namespace {

/// The same table with each long row turned into a column, under the same preamble.
TextFile transposed(const TextFile& text, const TableLayout& layout)
{
    text.requireAtMost(TextFile::mostBytesInMemory);
    const QByteArray bytes = text.read(layout.dataOffset, text.size());
    std::vector<CellCursor> rows;
    for (std::string_view rest(bytes.data(), static_cast<size_t>(bytes.size())); !rest.empty();) {
        if (const std::string_view line = takeLine(rest, layout.dialect.newline);
            !isSkipped(line, layout.dialect.separator))
            rows.emplace_back(line, layout.dialect);
        requireWithinLimits(text.path(), rows.size(), 0);
    }
    QByteArray columns;
    while (!std::ranges::all_of(rows, &CellCursor::atEnd)) {
        for (CellCursor& row : rows) {
            const std::string_view cell = row.takeText();
            const bool isMissing = cell.empty() && !row.atEnd();
            columns.append(isMissing ? "nan" : cell).append('\t');
        }
        columns.back() = '\n';
        if (static_cast<size_t>(columns.size()) > 4 * text.size())
            throw Error(
                Message::tr("%1: most of its rows lack most of its columns. Export it again.").arg(text.path()));
    }
    return {text.path(), columns};
}

std::function<Place(size_t)> locator(const std::shared_ptr<const TableBody>& body, size_t column, bool wasTransposed)
{
    return [=](size_t sample) {
        auto [line, text] = body->cellAt(column, sample);
        return Place{(wasTransposed ? Message::tr("column %1") : Message::tr("line %1")).arg(line), std::move(text)};
    };
}

/// Stamps say what happened and a stated rate only what was asked for, but where they agree that one is exact.
std::optional<double> chooseRate(const TableTiming& timing, const Preamble& preamble, Recording& recording)
{
    if (!timing.rateHz || !preamble.rateHz)
        return timing.rateHz ? timing.rateHz : preamble.rateHz;
    if (isSameRate(*timing.rateHz, *preamble.rateHz))
        return preamble.rateHz;
    recording.notes.push_back(Message::tr("%1 states %2 Hz, but its time stamps give %3 Hz, which is used.")
                                  .arg(recording.path, *preamble.rateHz, *timing.rateHz));
    return timing.rateHz;
}

} // namespace

Recording readTable(const TextFile& text, const TableSpec& spec, const Progress& progress)
{
    const TableLayout found = findLayout(text, spec);
    const Preamble preamble = readPreamble(found.preamble, found.dialect);
    const TextFile columns = found.signalsRunAcross ? transposed(text, found) : text;
    const auto body = std::make_shared<const TableBody>(
        columns, found.signalsRunAcross ? findLayout(columns, {'\t', found.dialect.decimalMark}) : found,
        progress.part(0.6));
    const TableTiming timing = findTiming(*body, spec, progress.part(0.4));

    Recording recording{.path = text.path(), .conditions = {.shaftRpm = preamble.shaftRpm, .date = preamble.date}};
    const auto rateHz = chooseRate(timing, preamble, recording);
    if (!rateHz)
        recording.notes = timing.notes;
    size_t rowsUsed = 0;
    for (size_t index = 0; index < body->layout().columns.size(); ++index) {
        const TableColumn& column = body->layout().columns[index];
        if (const std::string date = isoDateIn(column.firstCell); !date.empty() && column.kind != CellKind::Number)
            recording.conditions.date = date;
        if (timing.isAxis[index] || column.kind != CellKind::Number || body->length(index) == 0)
            continue;
        rowsUsed = std::max(rowsUsed, body->length(index));
        recording.channels.push_back(
            {.name = column.name.empty() ? "col" + std::to_string(index + 1) : column.name,
             .samples = body->length(index),
             .rateHz = rateHz,
             .unit = column.unit.empty() ? preamble.unit : column.unit,
             .gaps = timing.gaps,
             .read = [body, index](Span span,
                                   const Progress& reading) { return Samples(body->read(index, span, reading)); },
             .locate = locator(body, index, found.signalsRunAcross)});
    }
    if (rowsUsed > 0 && rowsUsed < body->rows()) {
        recording.notes.push_back(Message::tr("%1, %2: from here to the end there are no samples, so it is left out.")
                                      .arg(text.path(), recording.channels.front().locate(rowsUsed).where));
    }
    return recording;
}

} // namespace modescope
