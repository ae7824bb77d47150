#include "dialogs/catalogue_dialog.h"

#include "base/error.h"
#include "dialogs/dialog_buttons.h"
#include "io/csv_writer.h"
#include "panels/letter_width.h"
#include "panels/table_view.h"
#include "panels/widgets.h"
#include "present/text.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>
#include <QVBoxLayout>

namespace modescope {

CatalogueDialog::CatalogueDialog(QWidget* parent)
    : QDialog(parent), m_table(new TableView(tr("Bearings"), 2)), m_problem(widgets::paragraph({}, "caution"))
{
    setWindowTitle(tr("Bearing Catalogue"));
    auto* buttons = new DialogButtons(*this, tr("Use this bearing"));
    connect(buttons->addButton(tr("Edit my own table"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &CatalogueDialog::editOwnTable);
    connect(buttons->addButton(tr("Read it again"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &CatalogueDialog::reload);
    connect(m_table, &QTableView::doubleClicked, this, &QDialog::accept);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_table, 1);
    column->addWidget(widgets::paragraph(
        tr("Bearings of one designation differ from maker to maker. Add yours to %1, a row each, with either the "
           "geometry or the four multiples.")
            .arg(QDir::toNativeSeparators(QString::fromStdString(ownCataloguePath()))),
        "muted"));
    column->addWidget(m_problem);
    column->addWidget(buttons);
    resize(letterWidth(*this) * 130, fontMetrics().height() * 24);
    reload();
}

Bearing CatalogueDialog::bearing() const
{
    return m_catalogue.entries()[static_cast<size_t>(std::max(0, m_table->currentIndex().row()))].bearing;
}

void CatalogueDialog::reload()
{
    try {
        m_catalogue = usualCatalogue();
        widgets::setLines(m_problem, {});
    } catch (const Error&) {
        widgets::setLines(m_problem, {currentFailure()});
    }
    QList<QStringList> rows{{tr("Bearing"), tr("Source"), "BPFO", "BPFI", "FTF", "BSF"}};
    for (const auto& [maker, designation, source, known] : m_catalogue.entries()) {
        rows += {QString::fromStdString(known.name), QString::fromStdString(source), numberText(known.outerRace, 4),
                 numberText(known.innerRace, 4),     numberText(known.cage, 4),      numberText(known.ball / 2, 4)};
    }
    m_table->setRows(rows);
    m_table->selectRow(0);
}

void CatalogueDialog::editOwnTable()
{
    const QFileInfo file(QString::fromStdString(ownCataloguePath()));
    try {
        if (!file.exists() && file.dir().mkpath(".")) {
            writeCsv(ownCataloguePath(), [](CsvWriter& csv) {
                for (const std::string_view name : catalogueColumns)
                    csv.add(name);
                csv.endRow();
            });
        }
        QDesktopServices::openUrl(QUrl::fromLocalFile(file.filePath()));
    } catch (const Error&) {
        widgets::setLines(m_problem, {currentFailure()});
    }
}

} // namespace modescope
