#include "io/table/table.h"

#include "base/error.h"
#include "io/formats/format.h"
#include "io/table/columns.h"
#include "io/table/preamble.h"

#include <algorithm>

namespace modescope {
namespace {

/// The same table with each long row turned into a column.
TextFile transposed(const TextFile& text, const TableLayout& layout)
{
    text.requireAtMost(TextFile::mostBytesInMemory);
    const QByteArray bytes = text.read(layout.dataOffset, text.size());
    std::vector<CellCursor> rows;
    for (std::string_view rest = viewOf(bytes); !rest.empty();) {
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
            throw raggedTable(text.path());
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
std::optional<double> chooseRate(const TableClock& clock, const Preamble& preamble, Recording& recording)
{
    const auto measured = clock.rateHz();
    if (measured && preamble.rateHz && !isSameRate(*measured, *preamble.rateHz)) {
        recording.notes.push_back(Message::tr("%1 states %2 Hz, but its time stamps give %3 Hz, which is used.")
                                      .arg(recording.path, *preamble.rateHz, *measured));
        return measured;
    }
    if (!measured && !preamble.rateHz && !clock.countsRows && clock.axis.step > 0) {
        recording.notes.push_back(
            unknownTimeUnit(recording.path, Message::tr("column %1").arg(clock.column() + 1), clock.axis.step));
    }
    return preamble.rateHz ? preamble.rateHz : measured;
}

/// All that channels on one clock have in common.
Channel sampledBy(const TableClock& clock, const std::shared_ptr<const TableBody>& body, const Preamble& preamble,
                  Recording& recording)
{
    Channel channel{.samples = body->length(clock.column()),
                    .rateHz = chooseRate(clock, preamble, recording),
                    .gaps = clock.axis.gaps};
    if (channel.rateHz && clock.axis.step > 0) {
        const double seconds = clock.unit ? clock.unit->inSi : 1 / (*channel.rateHz * clock.axis.step);
        channel.stamps = std::make_shared<const TimeStamps>([clock, body, seconds](const Progress& progress) {
            return Samples(clock.stamps(*body, mostSamples, progress)).scaled(seconds);
        });
    }
    return channel;
}

/// A row such as "Total, 5.1" under the data holds no samples.
size_t rowsAboveFooter(const TableBody& body)
{
    for (size_t index = 0; index < body.layout().columns.size(); ++index) {
        if (const size_t length = body.length(index); length > 0)
            return length < body.rows() && !body.cellAt(index, length).text.empty() ? length : body.rows();
    }
    return 0;
}

void addChannels(Recording& recording, const std::shared_ptr<const TableBody>& body, const TableTiming& timing,
                 const Preamble& preamble, bool wasTransposed)
{
    std::vector<Channel> clocks;
    clocks.reserve(timing.clocks.size());
    for (const TableClock& clock : timing.clocks)
        clocks.push_back(sampledBy(clock, body, preamble, recording));
    if (clocks.empty())
        clocks.push_back({.samples = body->rows(), .rateHz = preamble.rateHz});
    const size_t rows = rowsAboveFooter(*body);
    size_t clock = 0;
    for (size_t index = 0; index < body->layout().columns.size(); ++index) {
        if (clock + 1 < clocks.size() && timing.clocks[clock + 1].column() == index)
            ++clock;
        const TableColumn& column = body->layout().columns[index];
        if (timing.isAxis[index] || column.kind != CellKind::Number || body->length(index) == 0)
            continue;
        Channel channel = clocks[clock];
        channel.name = column.name;
        if (channel.name.empty() && column.labelInCells.find_first_of("0123456789") == std::string::npos)
            channel.name = column.labelInCells.substr(0, column.labelInCells.find_first_of(":="));
        if (channel.name.empty())
            channel.name = "col" + std::to_string(index + 1);
        channel.samples = std::min({channel.samples, rows, body->length(index)});
        for (const std::string& unit : {preamble.unit, column.unit, column.unitInCells})
            channel.unit = unit.empty() ? channel.unit : unit;
        channel.read = [body, index](Span span, const Progress& progress) {
            return Samples(body->read(index, span, progress));
        };
        channel.locate = locator(body, index, wasTransposed);
        recording.channels.push_back(std::move(channel));
    }
}

void noteMissingEnd(Recording& recording, const TableBody& body, const Preamble& preamble)
{
    if (recording.channels.empty())
        return;
    const auto [shortest, longest] = std::ranges::minmax_element(recording.channels, {}, &Channel::samples);
    const bool lastRowIsCut = shortest->samples + 1 == longest->samples;
    if (lastRowIsCut || preamble.samples.value_or(0) > static_cast<double>(body.rows())) {
        recording.notes.push_back(cutShortNote(recording.path, shortest->samples));
    } else if (longest->samples < body.rows()) {
        recording.notes.push_back(Message::tr("%1, %2: from here to the end there are no samples, so it is left out.")
                                      .arg(recording.path, longest->locate(longest->samples).where));
    }
}

} // namespace

Recording readTable(const TextFile& text, const TableSpec& spec, const Progress& progress)
{
    const TableLayout found = findLayout(text, spec);
    const Preamble preamble = readPreamble(found.preamble, found.dialect);
    const TextFile columns = found.signalsRunAcross ? transposed(text, found) : text;
    const auto body = std::make_shared<const TableBody>(
        columns, found.signalsRunAcross ? findLayout(columns, {'\t', found.dialect.decimalMark}) : found,
        progress.part(0.3));
    const TableTiming timing = findTiming(*body, spec, preamble.timeUnit, progress.part(0.7));

    Recording recording{.path = text.path(), .conditions = {.shaftRpm = preamble.shaftRpm, .date = preamble.date}};
    std::string firstWords; // date and time may have a column each
    for (const TableColumn& column : body->layout().columns)
        firstWords += column.kind == CellKind::Number ? "" : column.firstCell + ' ';
    if (const std::string date = isoDateIn(firstWords); !date.empty())
        recording.conditions.date = date;
    addChannels(recording, body, timing, preamble, found.signalsRunAcross);
    noteMissingEnd(recording, *body, preamble);
    const TableClock* clock =
        timing.clocks.empty() || timing.clocks.front().countsRows ? nullptr : &timing.clocks.front();
    recording.table = {found.dialect.separator,
                       found.dialect.decimalMark,
                       found.headerRow,
                       clock ? clock->column() + 1 : 0,
                       clock && clock->unit ? std::string(clock->unit->symbol) : "",
                       spec.encoding};
    return recording;
}

} // namespace modescope
