#include "dialogs/report_dialog.h"

#include "dialogs/dialog_buttons.h"
#include "io/files.h"
#include "panels/file_dialogs.h"
#include "panels/letter_width.h"
#include "panels/parameter_form.h"
#include "panels/saving.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "render/printing.h"
#include "render/report_pages.h"
#include "session/workspace.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace modescope {
namespace {

QString keyOf(ReportSection section)
{
    return QString::fromUtf8(reportSections()[static_cast<size_t>(section)].key);
}

void remember(const ReportChoices& choices)
{
    QStringList leftOut;
    std::ranges::transform(choices.leftOut, std::back_inserter(leftOut), keyOf);
    QSettings stored;
    stored.setValue("report/author", QString::fromStdString(choices.author));
    stored.setValue("report/logo", QString::fromStdString(choices.logo));
    stored.setValue("report/letter", choices.paper == Paper::Letter);
    stored.setValue("report/without", leftOut);
}

Proofs proofsOf(const Report& report, const Progress& progress)
{
    constexpr int mostShown = 16;
    const std::vector<Drawing> pages = pagesOf(report, progress.part(0.3));
    const auto count = static_cast<int>(pages.size());
    const int shown = std::min(count, mostShown);
    Proofs proofs;
    for (const Drawing& page : std::span(pages).first(static_cast<size_t>(shown))) {
        progress.advance(0.7 / shown);
        proofs.add(page);
    }
    proofs.caption = Text::tr("%n page(s)", nullptr, count);
    if (shown < count)
        proofs.caption = Text::tr("The first %1 of %2").arg(shown).arg(proofs.caption);
    return proofs;
}

QPlainTextEdit* textBox(const QString& name)
{
    auto* box = new QPlainTextEdit;
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    box->setMinimumHeight(3 * box->fontMetrics().height());
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return box;
}

} // namespace

ReportChoices usualReportChoices()
{
    const QSettings stored;
    const bool usesLetter = QLocale().territory() == QLocale::UnitedStates || QLocale().territory() == QLocale::Canada;
    ReportChoices choices;
    choices.author = stored.value("report/author").toString().toStdString();
    choices.logo = stored.value("report/logo").toString().toStdString();
    choices.paper = stored.value("report/letter", usesLetter).toBool() ? Paper::Letter : Paper::A4;
    for (size_t index = 0; index < reportSections().size(); ++index) {
        if (const auto section = static_cast<ReportSection>(index);
            stored.value("report/without").toStringList().contains(keyOf(section)))
            choices.leftOut.insert(section);
    }
    return choices;
}

ReportDialog::ReportDialog(Workspace& workspace, const std::function<Dossier(const Progress&)>& gather,
                           const ReportChoices& choices, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_dossier(workspace.jobs(), tr("Gathering the evidence")),
      m_proofs(workspace.jobs(), tr("Setting the pages")),
      m_action(textBox(tr("Recommended action"))),
      m_sections(new QListWidget)
{
    setWindowTitle(tr("Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_choices.set(choices);

    auto* buttons = new DialogButtons(*this, tr("&Save…"), QDialogButtonBox::ActionRole);
    QPushButton* saves = buttons->primary;

    layOutWithPreview(*this, makeSide(), m_proofs, buttons);

    connect(saves, &QPushButton::clicked, this, [this] {
        askWhereToSave(this, tr("Save the Report"), {tr("PDF document (*.pdf)"), tr("Web page (*.html)")},
                       [this](const QString& path) { save(path); });
    });
    connect(&m_proofs, &ComputationBase::changed, saves, [this, saves] {
        saves->setEnabled(m_dossier.isReady() && m_proofs.state() != ComputationBase::State::Failed);
    });
    connect(&m_choices, &SettingBase::changed, this, &ReportDialog::refresh);
    connect(&m_dossier, &ComputationBase::changed, this, &ReportDialog::showDossier);
    connect(this, &QDialog::finished, this, [this] { remember(m_choices.get()); });
    resize(QSize(1200, 860).boundedTo(parent->window()->size() - QSize(40, 40)));
    m_asset->setFocus();
    m_dossier.want(0, gather);
}

void ReportDialog::change(const std::function<void(ReportChoices&)>& edit)
{
    ReportChoices changed = choices();
    edit(changed);
    m_choices.set(changed);
}

QLineEdit* ReportDialog::addLine(QFormLayout* form, const QString& name, std::string ReportChoices::* field,
                                 const QString& help)
{
    auto* line = new QLineEdit(QString::fromStdString(choices().*field));
    addSideRow(form, name, line, help);
    connect(line, &QLineEdit::textChanged, this, [this, field](const QString& text) {
        change([&](ReportChoices& changed) { changed.*field = text.toStdString(); });
    });
    return line;
}

void ReportDialog::addLogo(QFormLayout* form)
{
    QLineEdit* path = addLine(form, tr("Logo"), &ReportChoices::logo, tr("An image for the first page."));
    path->setClearButtonEnabled(true);
    form->addRow(QString(), widgets::link(tr("Choose a logo…"), [this, path] {
                     askForFile(
                         this, tr("Choose a Logo"), tr("Images (*.png *.jpg *.jpeg *.svg)"),
                         [path](const QString& file) { path->setText(file); }, path->text());
                 }));
}

QLayout* ReportDialog::makeSide()
{
    auto* lines = new QWidget;
    QFormLayout* form = sideForm(lines);
    m_asset = addLine(form, tr("Asset"), &ReportChoices::asset, tr("What was measured, as the reader knows it."));
    addLine(form, tr("Author"), &ReportChoices::author, tr("The analyst."));
    addLogo(form);

    QPushButton* restore = widgets::link(tr("Use the suggestion"), [this] {
        change([](ReportChoices& changed) { changed.action.reset(); });
        showDossier();
    });
    const auto offerSuggestion = [this, restore] { restore->setEnabled(choices().action && m_dossier.isReady()); };
    connect(&m_choices, &SettingBase::changed, this, offerSuggestion);
    connect(&m_dossier, &ComputationBase::changed, this, offerSuggestion);
    m_action->setPlainText(QString::fromStdString(choices().action.value_or(std::string())));
    connect(m_action, &QPlainTextEdit::textChanged, this, [this] {
        change([this](ReportChoices& changed) { changed.action = m_action->toPlainText().toStdString(); });
    });
    QPlainTextEdit* comment = textBox(tr("Your comment"));
    comment->setPlainText(QString::fromStdString(choices().comment));
    connect(comment, &QPlainTextEdit::textChanged, this, [this, comment] {
        change([comment](ReportChoices& changed) { changed.comment = comment->toPlainText().toStdString(); });
    });
    m_sections->setAccessibleName(tr("Sections"));
    m_sections->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_sections, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const auto section = static_cast<ReportSection>(item->data(Qt::UserRole).toInt());
        change([&](ReportChoices& changed) {
            changed.leftOut.erase(section);
            if (item->checkState() == Qt::Unchecked)
                changed.leftOut.insert(section);
        });
    });

    auto* actionHead = new QHBoxLayout;
    actionHead->addWidget(widgets::label(m_action->accessibleName(), "section"), 1);
    actionHead->addWidget(restore);
    auto* side = new QVBoxLayout;
    side->setSpacing(6);
    side->addStrut(letterWidth(*this) * 50);
    side->addWidget(lines);
    side->addWidget(new ParameterForm(reportParameters(), m_choices));
    side->addLayout(actionHead);
    side->addWidget(m_action, 4);
    side->addWidget(widgets::label(comment->accessibleName(), "section"));
    side->addWidget(comment, 4);
    side->addWidget(widgets::label(m_sections->accessibleName(), "section"));
    side->addWidget(m_sections, 8);
    return side;
}

void ReportDialog::showDossier()
{
    if (m_dossier.isReady()) {
        const Dossier& dossier = *m_dossier.value();
        const QSignalBlocker quietAction(m_action);
        const QSignalBlocker quietSections(m_sections);
        m_asset->setPlaceholderText(dossier.asset);
        if (!choices().action)
            m_action->setPlainText(dossier.suggestedAction);
        m_sections->clear();
        for (const auto& [section, blocks] : dossier.sections) {
            auto* item =
                new QListWidgetItem(translated(reportSections()[static_cast<size_t>(section)].label), m_sections);
            item->setData(Qt::UserRole, static_cast<int>(section));
            item->setCheckState(choices().leftOut.contains(section) ? Qt::Unchecked : Qt::Checked);
        }
    }
    refresh();
}

void ReportDialog::refresh()
{
    if (!m_proofs.follows(m_dossier))
        return;
    m_proofs.want(choices(), [dossier = m_dossier.value(), chosen = choices()](const Progress& progress) {
        return proofsOf(reportOf(*dossier, chosen), progress);
    });
}

void ReportDialog::save(const QString& path)
{
    saveInBackground(
        m_workspace, path,
        [dossier = m_dossier.value(), chosen = choices()](const std::string& file, const Progress& progress) {
            requireWritable(file, dossier->inputs);
            requireWritable(file, {chosen.logo});
            return saveReport(file, reportOf(*dossier, chosen), progress);
        });
    accept();
}

} // namespace modescope
