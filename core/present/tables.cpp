#include "present/tables.h"

#include "present/arrangement.h"
#include "present/text.h"

namespace modescope {
namespace {

struct Column {
    QString heading;
    size_t rows = 0;
    std::function<void(CsvWriter&, size_t row)> write;
};

void addHeatMap(std::vector<Column>& columns, const Panel& panel)
{
    const HeatMap& map = *panel.heatMap;
    columns.push_back({withUnit(panel.x.title, panel.x.unit), map.columns,
                       [&map](CsvWriter& csv, size_t index) { csv.add(map.xOf(index)); }});
    for (size_t row = 0; row < map.rows(); ++row) {
        const QString y = map.rowNames.isEmpty()
                              ? QString::fromStdString(plainNumber(map.yOf(row))) + ' ' + panel.y.unit
                              : panel.y.title + ' ' + map.rowNames.value(static_cast<qsizetype>(row));
        columns.push_back(
            {Text::tr("%1 at %2").arg(withUnit(map.title, map.unit), y.trimmed()), map.columns,
             [&map, row](CsvWriter& csv, size_t index) { csv.add(map.values[row * map.columns + index]); }});
    }
}

/// The columns of a whole figure. A column of x stands only before the first of the traces that share it.
class Columns {
public:
    void add(const Panel& panel, const QString& name)
    {
        const size_t first = m_columns.size();
        if (panel.heatMap) {
            addHeatMap(m_columns, panel);
            m_lastTrace = nullptr;
            for (size_t index = first + 1; index < m_columns.size(); ++index)
                m_columns[index].heading = named(name, m_columns[index].heading);
            return;
        }
        for (const Trace& trace : panel.traces) {
            const Samples& values = trace.series.values();
            addX(panel.x, trace);
            m_columns.push_back(
                {named(name, withUnit(panel.traces.size() == 1 ? panel.y.title : trace.name, panel.y.unit)),
                 values.size(), [&values](CsvWriter& csv, size_t row) { csv.add(values[row]); }});
        }
    }

    void write(CsvWriter& csv, const Progress& progress) const
    {
        size_t rows = 0;
        for (const Column& column : m_columns) {
            csv.add(column.heading.toStdString());
            rows = std::max(rows, column.rows);
        }
        csv.endRow();
        for (size_t row = 0; row < rows; ++row) {
            for (const Column& column : m_columns)
                row < column.rows ? column.write(csv, row) : csv.add("");
            csv.endRow();
            progress.advance(1.0 / static_cast<double>(rows));
        }
    }

private:
    static QString named(const QString& name, const QString& heading)
    {
        return name.isEmpty() ? heading : Text::tr("%1: %2").arg(name, heading);
    }

    void addX(const Axis& axis, const Trace& trace)
    {
        const QString heading = withUnit(axis.title, axis.unit);
        const Series& series = trace.series;
        if (m_lastTrace && heading == m_lastHeading && trace.shape != Trace::Scatter &&
            m_lastTrace->shape != Trace::Scatter && series.first == m_lastTrace->series.first &&
            series.step == m_lastTrace->series.step && series.values().size() <= m_lastTrace->series.values().size())
            return;
        m_lastTrace = &trace;
        m_lastHeading = heading;
        m_columns.push_back({heading, series.values().size(), [&axis, &trace](CsvWriter& csv, size_t row) {
                                 if (axis.categories.isEmpty())
                                     csv.add(trace.x(row));
                                 else
                                     csv.add(axis.categories.value(qRound(trace.x(row)) - 1).toStdString());
                             }});
    }

    std::vector<Column> m_columns;
    const Trace* m_lastTrace = nullptr;
    QString m_lastHeading;
};

} // namespace

void writeModes(CsvWriter& csv, const Decomposition& modes, const Progress& progress)
{
    csv.add("time");
    for (size_t k = 0; k < modes.imfs.size(); ++k)
        csv.add("imf" + std::to_string(k + 1));
    csv.add("residue");
    csv.endRow();
    const Signal& signal = modes.signal;
    for (size_t i = 0; i < signal.samples.size(); ++i) {
        csv.add(static_cast<double>(signal.origin.start + i) / signal.rateHz);
        for (const Samples& imf : modes.imfs)
            csv.add(imf[i]);
        csv.add(modes.residue[i]);
        csv.endRow();
        progress.advance(1.0 / static_cast<double>(signal.samples.size()));
    }
}

void writePanel(CsvWriter& csv, const Panel& panel, const Progress& progress)
{
    writeFigure(csv, {.panels = {panel}}, progress);
}

void writeFigure(CsvWriter& csv, const Figure& figure, const Progress& progress)
{
    Columns columns;
    // A table goes column by column, since those panels share their x.
    const size_t stride = figure.isTable() ? figure.columns.size() : 1;
    for (size_t first = 0; first < stride; ++first) {
        for (size_t index = first; index < figure.panels.size(); index += stride)
            columns.add(figure.panels[index], figure.panels.size() > 1 ? panelName(figure, index) : QString());
    }
    columns.write(csv, progress);
}

} // namespace modescope
