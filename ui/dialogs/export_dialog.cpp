#include "dialogs/export_dialog.h"

#include "dialogs/dialog_buttons.h"
#include "io/files.h"
#include "panels/file_dialogs.h"
#include "panels/letter_width.h"
#include "panels/parameter_form.h"
#include "panels/saving.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "render/printing.h"
#include "session/workspace.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>

namespace modescope {
namespace {

QString keyOf(const Parameter<PrintStyle>& parameter)
{
    return "print/" + QString::fromUtf8(parameter.key);
}

void remember(PrintStyle style)
{
    style.heightMm = 0; // one figure's height would squeeze the next
    QSettings stored;
    for (const Parameter<PrintStyle>& parameter : printParameters())
        stored.setValue(keyOf(parameter), parameter.field.get(style));
}

Proofs proofOf(const Sheet& sheet, const PrintStyle& style)
{
    const Drawing drawing = drawingOf(sheet, style);
    const QSize pixels = drawing.pixelsAt(style.dpi);
    Proofs proofs;
    proofs.add(drawing);
    proofs.caption =
        Text::tr("%1 × %2 mm. As PNG, %3 × %4 pixels.")
            .arg(numberText(std::round(proofs.sizeMm.width())), numberText(std::round(proofs.sizeMm.height())))
            .arg(pixels.width())
            .arg(pixels.height());
    return proofs;
}

} // namespace

PrintStyle chosenPrintStyle()
{
    const QSettings stored;
    PrintStyle style;
    for (const Parameter<PrintStyle>& parameter : printParameters()) {
        const double value = stored.value(keyOf(parameter), parameter.field.get({})).toDouble();
        const double most =
            parameter.choices.empty() ? parameter.maximum : static_cast<double>(parameter.choices.size() - 1);
        if (value >= parameter.minimum && value <= most)
            parameter.field.set(style, value);
    }
    return style;
}

void copySheet(Workspace& workspace, const Sheet& sheet, const PrintStyle& style)
{
    using Copy = std::pair<QImage, QByteArray>;
    workspace.inBackground(
        Jobs::Lane::Analysis, Text::tr("Copying the figure"),
        [sheet, style](const Progress&) {
            const Drawing drawing = drawingOf(sheet, style);
            return Copy(drawing.image(style.dpi), drawing.svg());
        },
        [&workspace](const Copy& copy) {
            auto* data = new QMimeData;
            data->setImageData(copy.first);
            data->setData("image/svg+xml", copy.second);
            QGuiApplication::clipboard()->setMimeData(data);
            Q_EMIT workspace.notice(Text::tr("Copied the figure."));
        });
}

ExportDialog::ExportDialog(Workspace& workspace, std::vector<Sheet> sheets, Saving saving,
                           std::vector<std::string> inputs, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_sheets(std::move(sheets)),
      m_saving(saving),
      m_inputs(std::move(inputs)),
      m_proofs(workspace.jobs(), tr("Drawing the preview")),
      m_choice(new QComboBox),
      m_refusal(widgets::paragraph({}, "caution"))
{
    setWindowTitle(saving == Saving::All ? tr("Export the Papers' Figures") : tr("Export the Figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_style.set(chosenPrintStyle());
    for (const Sheet& sheet : m_sheets)
        m_choice->addItem(sheet.name);

    auto* choosing = new QWidget;
    addSideRow(sideForm(choosing), saving == Saving::All ? tr("Preview of") : tr("Part"), m_choice,
               saving == Saving::All ? tr("All of them are saved, each in a file of its own.")
                                     : tr("The whole figure, or one of its panels."));
    if (m_sheets.size() < 2)
        choosing->hide();
    auto* side = new QVBoxLayout;
    side->setSpacing(5);
    side->addStrut(letterWidth(*this) * 42);
    side->addWidget(choosing);
    side->addWidget(new ParameterForm(printParameters(), m_style));
    side->addStretch();
    side->addWidget(m_refusal);

    auto* buttons =
        new DialogButtons(*this, saving == Saving::All ? tr("&Save all…") : tr("&Save…"), QDialogButtonBox::ActionRole);
    QPushButton* saves = buttons->primary;
    QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);

    layOutWithPreview(*this, side, m_proofs, buttons);

    connect(m_choice, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(&m_style, &SettingBase::changed, this, &ExportDialog::refresh);
    connect(this, &QDialog::accepted, this, [this] { remember(m_style.get()); });
    connect(&m_proofs, &ComputationBase::changed, this, [=, this] {
        for (QPushButton* button : {copy, saves})
            button->setEnabled(m_proofs.state() != ComputationBase::State::Failed);
    });
    connect(copy, &QPushButton::clicked, this, [this] {
        copySheet(m_workspace, chosen(), m_style.get());
        accept();
    });
    connect(saves, &QPushButton::clicked, this, [this] {
        askWhereToSave(this, windowTitle(),
                       {tr("PDF document (*.pdf)"), tr("SVG drawing (*.svg)"), tr("PNG image (*.png)"),
                        tr("Its data as a CSV table (*.csv)")},
                       [this](const QString& path) { save(path); });
    });
    resize(QSize(1080, 620).boundedTo(parent->window()->size()));
    refresh();
}

const Sheet& ExportDialog::chosen() const
{
    return m_sheets[static_cast<size_t>(m_choice->currentIndex())];
}

void ExportDialog::refresh()
{
    m_proofs.want(std::pair(m_choice->currentIndex(), m_style.get()),
                  [sheet = chosen(), style = m_style.get()](const Progress&) { return proofOf(sheet, style); });
}

void ExportDialog::save(const QString& path)
{
    const std::vector<Sheet> sheets = m_saving == Saving::All ? m_sheets : std::vector{chosen()};
    // The file dialog has asked only about the name that was typed.
    const auto isTaken = [&](const Sheet& sheet) {
        return !sheet.key.empty() && QFileInfo::exists(QString::fromStdString(sheet.pathFor(path.toStdString())));
    };
    if (const auto taken = std::ranges::find_if(sheets, isTaken); taken != sheets.end()) {
        return widgets::setLines(m_refusal, {tr("%1 exists. Choose another name or folder.")
                                                 .arg(QString::fromStdString(taken->pathFor(path.toStdString())))});
    }
    saveInBackground(
        m_workspace, path,
        [sheets, style = m_style.get(), inputs = m_inputs](const std::string& pattern, const Progress& progress) {
            const Progress each = progress.part(1.0 / static_cast<double>(sheets.size()));
            std::vector<Message> notes;
            for (const Sheet& sheet : sheets) {
                requireWritable(sheet.pathFor(pattern), inputs);
                std::ranges::copy(saveSheet(sheet.pathFor(pattern), sheet, style, each), std::back_inserter(notes));
            }
            if (sheets.size() > 1)
                notes.push_back(Message::tr("Saved %1 and the others.").arg(sheets.front().pathFor(pattern)));
            return notes;
        });
    accept();
}

} // namespace modescope
