#include "dialogs/import_form.h"

#include "panels/parameter_form.h"
#include "panels/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace modescope {
namespace {

QString textOf(std::optional<char> character)
{
    return character ? QString(QChar::fromLatin1(*character)) : QString();
}

std::optional<char> characterOf(const QString& text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text.front().toLatin1());
}

} // namespace

ImportForm::ImportForm(const ImportSpec& spec)
    : m_spec(spec), m_form(sideForm(this)), m_resample(new QCheckBox(tr("Resample onto an even clock")))
{
    addTableRows();
    m_tableRows = m_form->rowCount();
    m_form->addRow(widgets::label(tr("Signal"), "section"));
    m_timeUnit =
        addChoice(tr("Time unit"), tr("The unit of the time stamps."),
                  {{"s", "s"}, {"ms", "ms"}, {"µs", "µs"}, {"ns", "ns"}, {"min", "min"}, {"h", "h"}, {tr("days"), "d"}},
                  QString::fromStdString(m_spec.table.timeUnit),
                  [this](const QString& value) { m_spec.table.timeUnit = value.toStdString(); });
    for (const SpecField& field : specFields())
        addTyped(field);
    addChoice(tr("Encoding"), tr("Change it if names or units show question marks."),
              {{tr("Western"), "windows-1252"},
               {tr("Central European"), "windows-1250"},
               {tr("Cyrillic"), "windows-1251"},
               {tr("Simplified Chinese"), "GB18030"},
               {tr("Traditional Chinese"), "Big5"},
               {tr("Japanese"), "Shift_JIS"},
               {tr("Korean"), "EUC-KR"}},
              QString::fromStdString(m_spec.table.encoding),
              [this](const QString& value) { m_spec.table.encoding = value.toStdString(); })
        ->setItemText(0, tr("Unicode"));
    m_resample->setChecked(spec.resample);
    m_resample->setToolTip(
        widgets::toolTip(tr("For time stamps that are unevenly spaced. Holes of up to ten samples are "
                            "filled by interpolation; longer ones stay gaps.")));
    m_form->addRow(m_resample);
    connect(m_resample, &QCheckBox::toggled, this, [this](bool resample) {
        m_spec.resample = resample;
        Q_EMIT changed();
    });
    setFocusProxy(m_typed.front().editor);
}

void ImportForm::addTableRows()
{
    TableSpec& table = m_spec.table;
    m_form->addRow(widgets::label(tr("Table"), "section"));
    m_separator = addChoice(
        tr("Separator"), tr("What stands between the cells of a row."),
        {{tr("Comma"), ","}, {tr("Semicolon"), ";"}, {tr("Tab"), "\t"}, {tr("Spaces"), " "}, {tr("Pipe"), "|"}},
        textOf(table.separator), [&table](const QString& value) { table.separator = characterOf(value); });
    m_decimalMark = addChoice(tr("Decimal mark"), tr("Whether one and a half is written 1.5 or 1,5."),
                              {{tr("Point", "a decimal mark"), "."}, {tr("Comma"), ","}}, textOf(table.decimalMark),
                              [&table](const QString& value) { table.decimalMark = characterOf(value); });
    m_headerRow = addPosition(tr("Header row"),
                              tr("The line that names the columns; 0 if there is none. The data start below it."),
                              table.headerRow);
    m_timeColumn = addPosition(tr("Time column"), tr("The column of time stamps; 0 to take every column as a signal."),
                               table.timeColumn);
    m_form->addItem(new QSpacerItem(0, 8));
}

QComboBox* ImportForm::addChoice(const QString& name, const QString& help, const Choices& choices, const QString& value,
                                 const std::function<void(const QString&)>& take)
{
    auto* box = new QComboBox;
    box->addItem(tr("Automatic"), QString());
    for (const auto& [text, key] : choices)
        box->addItem(text, key);
    box->setCurrentIndex(std::max(0, box->findData(value)));
    addSideRow(m_form, name, box, help);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, take] {
        take(box->currentData().toString());
        Q_EMIT changed();
    });
    return box;
}

QSpinBox* ImportForm::addPosition(const QString& name, const QString& help, std::optional<size_t>& target)
{
    auto* box = new QSpinBox;
    box->setRange(-1, 100'000);
    box->setSpecialValueText(tr("Automatic"));
    box->setValue(target ? static_cast<int>(*target) : -1);
    addSideRow(m_form, name, box, help);
    connect(box, &QSpinBox::valueChanged, this, [this, &target](int value) {
        target = value < 0 ? std::nullopt : std::optional<size_t>(value);
        Q_EMIT changed();
    });
    return box;
}

void ImportForm::addTyped(const SpecField& field)
{
    QLineEdit* editor = field.makeEditor();
    editor->setText(field.show(m_spec, {}));
    addSideRow(m_form, field.name, editor, field.help);
    connect(editor, &QLineEdit::textEdited, this, [this, index = m_typed.size()](const QString& text) {
        Typed& typed = m_typed[index];
        ImportSpec spec = m_spec;
        const QString wanted = typed.field.take(text.trimmed(), spec);
        typed.problem = wanted.isEmpty() ? QString() : invalidEntry(typed.field.name, text, wanted);
        if (wanted.isEmpty())
            m_spec = spec;
        Q_EMIT changed();
    });
    m_typed.push_back({field, editor});
}

QString ImportForm::problem() const
{
    const auto faulty = std::ranges::find_if(m_typed, [](const Typed& typed) { return !typed.problem.isEmpty(); });
    return faulty == m_typed.end() ? QString() : faulty->problem;
}

void ImportForm::showGuesses(const ImportPreview& preview)
{
    for (int row = 0; row < m_tableRows; ++row)
        m_form->setRowVisible(row, preview.isTable);
    const TableSpec guessed = preview.recording ? preview.recording->table.value_or(TableSpec()) : TableSpec();
    const auto automatic = [](const QString& guess) {
        return guess.isEmpty() ? tr("Automatic") : tr("Automatic: %1").arg(guess);
    };
    for (const auto& [box, value] : {std::pair{m_separator, textOf(guessed.separator)},
                                     {m_decimalMark, textOf(guessed.decimalMark)},
                                     {m_timeUnit, QString::fromStdString(guessed.timeUnit)}}) {
        box->setItemText(
            0, automatic(value.isEmpty() || box->currentIndex() > 0 ? QString() : box->itemText(box->findData(value))));
    }
    for (const auto& [box, position] :
         {std::pair{m_headerRow, guessed.headerRow}, {m_timeColumn, guessed.timeColumn}}) {
        if (box->value() < 0)
            box->setSpecialValueText(
                automatic(position == 0U ? tr("none") : (position ? QString::number(*position) : QString())));
    }
    // What the file states is shown in grey, and goes when something is typed.
    const Channel channel = preview.recording ? preview.recording->channels.front() : Channel();
    for (const Typed& typed : m_typed) {
        const QString stated = typed.field.show({}, channel);
        typed.editor->setPlaceholderText(stated.isEmpty() ? typed.field.placeholder : stated);
    }
}

} // namespace modescope
