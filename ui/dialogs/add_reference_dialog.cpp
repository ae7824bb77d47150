#include "dialogs/add_reference_dialog.h"

#include "analysis/decomposition.h"
#include "dialogs/dialog_buttons.h"
#include "io/files.h"
#include "io/recording.h"
#include "panels/completion.h"
#include "panels/letter_width.h"
#include "panels/widgets.h"
#include "present/descriptions.h"
#include "present/text.h"
#include "render/figure_painter.h"
#include "workflow/terms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace modescope {

AddReferenceDialog::AddReferenceDialog(Signals selection, const LibraryContents& library, QWidget* parent)
    : QDialog(parent),
      m_selection(std::move(selection)),
      m_label(new QComboBox),
      m_libraryRateHz(library.spans.empty() ? m_selection.front().rateHz : library.spans.front().rateHz),
      m_healthy(new QCheckBox(tr("This is the machine in &good condition"))),
      m_typical(new QCheckBox(tr("Only its most &typical segment"))),
      m_segment(new QSpinBox),
      m_notes(new QLineEdit),
      m_outcome(widgets::paragraph({}, "muted"))
{
    setWindowTitle(tr("Add to the Library"));
    setMinimumWidth(letterWidth(*this) * 72);
    m_label->setAccessibleName(tr("Condition"));
    m_label->setEditable(true);
    m_label->setInsertPolicy(QComboBox::NoInsert);
    m_label->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const LibraryClass& known : library.classes)
        m_label->addItem(classIcon(known.style, Theme::of(palette())), QString::fromStdString(known.label));
    m_label->setCurrentIndex(-1);
    suggestWithoutCompleting(*m_label, *this);
    m_label->lineEdit()->setPlaceholderText(tr("such as \"healthy\" or \"inner race\""));
    m_label->lineEdit()->setMaxLength(static_cast<int>(longestLabel));

    const bool isFirst = library.segmentSamples == 0;
    m_segment->setRange(static_cast<int>(shortestSignal), static_cast<int>(longestDecomposition));
    m_segment->setValue(static_cast<int>(isFirst ? defaultSegmentSamples({m_selection}) : library.segmentSamples));
    m_segment->setSingleStep(1000);
    m_segment->setSuffix(tr(" samples"));
    m_segment->setToolTip(
        widgets::toolTip(tr("Recordings are compared in pieces of this length. The first addition sets it "
                            "for the whole library. It should cover at least three turns of the shaft.")));
    auto* buttons = new DialogButtons(*this, library.path.empty() ? tr("Add to a new library…") : tr("Add"));
    m_add = buttons->primary;

    const Signal& first = m_selection.front();
    QStringList channels;
    for (const Signal& channel : m_selection)
        channels += QString::fromStdString(channel.origin.channel);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 12);
    form->setVerticalSpacing(10);
    form->addRow(widgets::paragraph(tr("%1, %2, from %3 to %4")
                                        .arg(QString::fromStdString(fileName(first.origin.file)), listed(channels),
                                             quantityText(first.startSeconds(), "s", 4),
                                             quantityText(first.startSeconds() + first.seconds(), "s", 4))));
    form->addRow(tr("&Condition"), m_label);
    form->addRow(QString(), m_healthy);
    form->addRow(QString(), m_typical);
    form->addRow(tr("&Segment"), m_segment);
    form->setRowVisible(m_segment, isFirst);
    form->addRow(tr("&Notes"), m_notes);
    form->addRow(m_outcome);
    form->addRow(buttons);

    connect(m_label, &QComboBox::editTextChanged, this, &AddReferenceDialog::showOutcome);
    connect(m_label, &QComboBox::editTextChanged, this, [this, classes = library.classes](const QString& text) {
        const std::string label = text.trimmed().toStdString();
        const auto known = std::ranges::find(classes, label, &LibraryClass::label);
        const bool isHealthy = (known == classes.end() ? LibraryClass{label} : *known).isHealthy();
        if (isHealthy || !m_healthy->isEnabled())
            m_healthy->setChecked(isHealthy);
        m_healthy->setEnabled(!isHealthy);
    });
    m_healthy->setToolTip(widgets::toolTip(
        tr("A recording is called healthy only if it lies within the spread of the healthy references.")));
    connect(m_segment, &QSpinBox::valueChanged, this, &AddReferenceDialog::showOutcome);
    connect(m_typical, &QCheckBox::toggled, this, &AddReferenceDialog::showOutcome);
    m_label->setFocus();
    showOutcome();
    resize(minimumWidth(), heightForWidth(minimumWidth()));
}

Addition AddReferenceDialog::addition() const
{
    return {m_label->currentText().trimmed().toStdString(),
            {m_selection},
            m_segment->value(),
            m_notes->text().toStdString(),
            m_healthy->isEnabled() && m_healthy->isChecked(),
            m_typical->isChecked()};
}

void AddReferenceDialog::propose(const QString& label)
{
    m_label->setEditText(label);
    m_label->lineEdit()->selectAll();
}

void AddReferenceDialog::showOutcome()
{
    const auto segment = static_cast<size_t>(m_segment->value());
    const Signal& first = m_selection.front();
    const bool isFaster = first.rateHz > m_libraryRateHz && !isSameRate(first.rateHz, m_libraryRateHz);
    const size_t needed = isFaster ? Measure{{}, m_libraryRateHz, segment}.segmentAt(first.rateHz) : segment;
    const auto segments = static_cast<int>(first.samples.size() / needed);
    const int references = m_typical->isChecked() ? std::min(segments, 1) : segments;
    m_typical->setEnabled(segments > 1);
    const QString outcome = references > 0
                                ? tr("It gives %n reference(s) of %1 samples.", nullptr, references).arg(segment)
                                : tr("The selection has %1 samples, but a reference needs %2. Select more.")
                                      .arg(first.samples.size())
                                      .arg(needed);
    m_outcome->setText(isFaster ? outcome + ' ' + resamplingNotice(first, m_libraryRateHz) : outcome);
    m_add->setEnabled(references > 0 && !m_label->currentText().trimmed().isEmpty());
}

} // namespace modescope
