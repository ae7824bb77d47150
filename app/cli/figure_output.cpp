#include "figure_output.h"

#include "application.h"
#include "io/files.h"
#include "present/text.h"
#include "reading.h"
#include "render/printing.h"
#include "terminal.h"

namespace modescope::cli {

void FigureOutput::addTo(const Options& options, const char* flag, const QString& help, Options::Need need)
{
    options.text(flag, "FILE.pdf|svg|png|csv", m_pattern, help, need);
    options.under(Text::tr("ON PAPER")).settings(printParameters(), m_style);
}

void FigureOutput::require(const std::vector<std::string>& files) const
{
    if (!isWanted())
        return;
    if (files.size() > 1)
        throw UsageError(Text::tr("A figure is of one recording. Name only one."));
    requireOutput(m_pattern, sheetEndings, {});
}

void FigureOutput::save(const Figure& figure, const std::vector<std::string>& inputs, const std::string& key) const
{
    if (!figure.panels.empty())
        save(Sheet::of(figure, key), inputs);
}

void FigureOutput::save(const Sheet& sheet, const std::vector<std::string>& inputs) const
{
    const std::string path = sheet.pathFor(m_pattern);
    requireWritable(path, inputs);
    startDrawing();
    printNotes(saveSheet(path, sheet, m_style));
    printNote(Text::tr("Saved %1.").arg(QString::fromStdString(path)));
}

} // namespace modescope::cli
