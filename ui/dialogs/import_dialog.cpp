#include "dialogs/import_dialog.h"

#include "dialogs/dialog_buttons.h"
#include "dialogs/import_form.h"
#include "panels/letter_width.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "render/figure_view.h"
#include "render/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableWidget>

namespace modescope {
namespace {

QString summaryOf(const Recording& recording)
{
    constexpr size_t mostNamed = 6;
    QStringList names;
    for (const Channel& channel : std::span(recording.channels).first(std::min(recording.channels.size(), mostNamed)))
        names += withUnit(QString::fromStdString(channel.name), QString::fromStdString(channel.unit));
    if (recording.channels.size() > mostNamed)
        names += "…";
    const auto rateHz = recording.channels.front().rateHz;
    const QString channels = Text::tr("%n channel(s)", nullptr, static_cast<int>(recording.channels.size()));
    return Text::tr("%1: %2").arg(rateHz ? Text::tr("%1 at %2").arg(channels, frequencyText(*rateHz, 7)) : channels,
                                  names.join(Text::tr(", ")));
}

} // namespace

ImportDialog::ImportDialog(Jobs& jobs, const QString& path, const ImportSpec& spec,
                           const std::optional<importMemory::Offer>& offer, QWidget* parent)
    : QDialog(parent),
      m_path(path.toStdString()),
      m_preview(jobs, tr("Reading the first rows")),
      m_form(new ImportForm(offer ? offer->spec : spec)),
      m_rows(new QTableWidget),
      m_plot(new FigureView),
      m_summary(widgets::paragraph({}, "section")),
      m_remarks(widgets::paragraph({}, "caution")),
      m_folder(new QCheckBox(tr("Also open the other files of this kind in the folder"))),
      m_waiting(new QCheckBox)
{
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    const int em = fontMetrics().height();
    resize(66 * em, 42 * em);
    m_form->setFixedWidth(letterWidth(*this) * 48);
    m_rows->setAccessibleName(tr("First rows"));
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setSelectionMode(QAbstractItemView::NoSelection);
    m_rows->setTabKeyNavigation(false);
    m_rows->setWordWrap(false);
    m_rows->setCornerButtonEnabled(false);
    m_rows->verticalHeader()->setMinimumSectionSize(em);
    m_rows->verticalHeader()->setDefaultSectionSize(em + 6);
    m_rows->horizontalHeader()->setMaximumSectionSize(22 * em);
    m_plot->setAccessibleName(tr("First samples"));
    m_remarks->setAccessibleName(tr("Remarks"));
    m_waiting->setChecked(true);
    setWaiting(0);
    auto* buttons = new DialogButtons(*this, tr("Open"));
    m_open = buttons->primary;

    auto* choices = new QVBoxLayout;
    choices->addWidget(m_form);
    if (offer)
        choices->addWidget(widgets::paragraph(
            tr("These are the choices that you made for %1. Check that they hold here too.").arg(offer->fileName),
            "muted"));
    choices->addStretch();
    auto* shown = new QVBoxLayout;
    shown->addWidget(m_rows, 3);
    shown->addWidget(m_plot, 2);
    shown->addWidget(m_summary);
    shown->addWidget(m_remarks);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(16);
    sides->addLayout(choices);
    sides->addLayout(shown, 1);
    auto* others = new QVBoxLayout;
    others->addWidget(m_waiting);
    others->addWidget(m_folder);
    auto* foot = new QHBoxLayout;
    foot->addLayout(others);
    foot->addWidget(buttons, 1, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 12);
    column->addLayout(sides, 1);
    column->addLayout(foot);

    connect(m_form, &ImportForm::changed, this, &ImportDialog::refresh);
    connect(&m_preview, &ComputationBase::changed, this, &ImportDialog::showPreview);
    m_form->setFocus();
    refresh();
}

ImportDialog::~ImportDialog()
{
    m_preview.disconnect(this);
    m_preview.rest();
}

ImportSpec ImportDialog::spec() const
{
    return m_form->spec();
}

bool ImportDialog::appliesToFolder() const
{
    return m_folder->isChecked();
}

bool ImportDialog::appliesToWaiting() const
{
    return m_waiting->isChecked();
}

void ImportDialog::setWaiting(int files)
{
    m_waiting->setText(tr("The same for the %n other file(s) of this kind being opened", nullptr, files));
    m_waiting->setHidden(files == 0);
}

void ImportDialog::accept()
{
    m_acceptsWhenReady = m_preview.state() == ComputationBase::State::Working;
    if (m_preview.isReady() && obstacle().isEmpty())
        QDialog::accept();
}

void ImportDialog::refresh()
{
    m_preview.want(spec(), [path = m_path, chosen = spec()](const Progress& progress) {
        return previewImport(path, chosen, progress);
    });
    showPreview();
}

QString ImportDialog::obstacle() const
{
    if (!m_form->problem().isEmpty() || !m_preview.isReady())
        return m_form->problem() + m_preview.error();
    const ImportPreview& preview = *m_preview.value();
    if (!preview.recording)
        return preview.problem;
    const bool hasRate = std::ranges::any_of(preview.recording->channels,
                                             [](const Channel& channel) { return channel.rateHz.has_value(); });
    return hasRate ? QString()
                   : tr("The file does not state its sample rate. Give it, or choose the time column and its unit.");
}

void ImportDialog::showPreview()
{
    m_open->setEnabled(obstacle().isEmpty());
    if (m_preview.state() == ComputationBase::State::Working)
        return;
    const ImportPreview preview = m_preview.value() ? *m_preview.value() : ImportPreview();
    QStringList remarks{obstacle()};
    if (preview.recording)
        remarks += allTranslated(preview.recording->notes);
    if (preview.recording && !preview.recording->channels.front().gaps.empty())
        remarks += tr("The time stamps jump. Spans between the jumps can be analysed as they are, or all of it after "
                      "resampling.");
    remarks.removeAll(QString());
    m_summary->setText(preview.recording ? summaryOf(*preview.recording) : QString());
    m_remarks->setText(remarks.join('\n').replace(QString::fromStdString(m_path),
                                                  QFileInfo(QString::fromStdString(m_path)).fileName()));
    m_plot->setFigure(preview.plot ? preview.plot : std::make_shared<const Figure>());
    m_form->showGuesses(preview);
    showRows(preview);
    if (std::exchange(m_acceptsWhenReady, false))
        accept();
}

void ImportDialog::showRows(const ImportPreview& preview)
{
    const TableSpec table =
        preview.recording ? preview.recording->table.value_or(TableSpec{.headerRow = 1}) : TableSpec();
    const Theme theme = Theme::of(palette());
    qsizetype columns = 0;
    for (const QStringList& row : preview.rows)
        columns = std::max(columns, row.size());
    m_rows->setRowCount(0);
    m_rows->setRowCount(static_cast<int>(preview.rows.size()));
    m_rows->setColumnCount(static_cast<int>(columns));
    m_rows->verticalHeader()->setVisible(preview.isTable);
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        const auto line = static_cast<size_t>(row) + 1;
        for (int column = 0; column < preview.rows[row].size(); ++column) {
            auto* cell = new QTableWidgetItem(preview.rows[row][column]);
            if (line == table.headerRow)
                cell->setFont(bold);
            if (line < table.headerRow.value_or(0))
                cell->setForeground(theme.mutedText);
            else if (static_cast<size_t>(column) + 1 == table.timeColumn)
                cell->setForeground(theme.accent);
            m_rows->setItem(row, column, cell);
        }
    }
    m_rows->resizeColumnsToContents();
}

} // namespace modescope
