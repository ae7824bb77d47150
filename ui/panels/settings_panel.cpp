#include "panels/settings_panel.h"

#include "io/machine_text.h"
#include "panels/batch_panels.h"
#include "panels/letter_width.h"
#include "panels/machine_form.h"
#include "panels/parameter_form.h"
#include "panels/recording_form.h"
#include "panels/result_area.h"
#include "panels/widgets.h"
#include "present/text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace modescope {
namespace {

QWidget* section(const QString& title, const QList<QWidget*>& parts)
{
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(widgets::label(title, "section"));
    for (QWidget* part : parts)
        column->addWidget(part);
    return widget;
}

QWidget* formOf(const RecipeParameters& parameters, Workspace& workspace)
{
    return new ParameterForm(parameters, workspace, &Workspace::recipe, &Workspace::setRecipe,
                             &Workspace::settingsChanged);
}

QWidget* selectionOnlyBox(Workspace& workspace)
{
    auto* box = new QCheckBox(Text::tr("Selection only"));
    box->setToolTip(widgets::toolTip(Text::tr("Analyse the selection instead of the whole recording, as when the "
                                              "machine ran steadily for only part of it.")));
    QObject::connect(box, &QCheckBox::toggled, &workspace, &Workspace::setAnalysesSelectionOnly);
    QObject::connect(&workspace, &Workspace::settingsChanged, box,
                     [box, &workspace] { box->setChecked(workspace.analysesSelectionOnly()); });
    return box;
}

template <typename Settings>
QLineEdit* addBandField(TextFields& fields, Setting<Settings>& setting, const QString& help)
{
    QObject::connect(&setting, &SettingBase::changed, &fields, &TextFields::refresh);
    return fields.add(
        {Text::tr("Band (Hz)"), help, Text::tr("automatic"),
         [&setting] { return setting.get().band ? QString::fromStdString(bandText(setting.get().band)) : QString(); },
         [&setting](const QString& text) {
             Settings changed = setting.get();
             changed.band = parseBand(text.toStdString());
             setting.set(changed);
             return QString();
         }});
}

QWidget* spectrumFields(Workspace& workspace, SpectrumResults& spectrum)
{
    auto* fields = new TextFields(workspace);
    fields->add({Text::tr("Of IMFs"),
                 Text::tr("An IMF of the selection, or a sum such as 1,3-5, in place of the recording."),
                 Text::tr("the recording"),
                 [&spectrum] {
                     QStringList numbers;
                     for (const size_t index : spectrum.imfs.get())
                         numbers += countText(index + 1);
                     return numbers.join(',');
                 },
                 [&spectrum](const QString& text) {
                     spectrum.imfs.set(text.isEmpty() ? std::vector<size_t>() : parseImfs(text.toStdString()));
                     return QString();
                 }});
    QObject::connect(&spectrum.imfs, &SettingBase::changed, fields, &TextFields::refresh);
    QLineEdit* band =
        addBandField(*fields, spectrum.settings,
                     Text::tr("Such as 2000:4000, or \"all\". You can also Shift+drag one on the amplitude "
                              "spectrum, or click a cell of the kurtogram."));
    const auto showBand = [=, &spectrum] { fields->form()->setRowVisible(band, spectrum.settings.get().isEnvelope()); };
    QObject::connect(&spectrum.settings, &SettingBase::changed, fields, showBand);
    showBand();
    return fields;
}

QWidget* bearingFields(Workspace& workspace, MachineResults& machine)
{
    auto* fields = new TextFields(workspace);
    addBandField(*fields, machine.bearingSettings,
                 Text::tr("Search only this band, such as 2000:4000. By default many are searched."));
    return fields;
}

QWidget* sourceFields(Workspace& workspace, EvaluationSession& session)
{
    auto* fields = new TextFields(workspace);
    const auto change = [&session](auto member, const auto& value) {
        EvaluationSource source = session.source();
        source.*member = value;
        session.setSource(source);
        return QString();
    };
    fields->add({Text::tr("Channels"),
                 Text::tr("A position, a name or a part of one, such as \"DE\". Several go between commas."),
                 Text::tr("the only one"), [&session] { return session.source().channels; },
                 [change](const QString& text) { return change(&EvaluationSource::channels, text); }});
    fields->add({Text::tr("Rate (Hz)"), Text::tr("Needed if the files state none."), Text::tr("the files' own"),
                 [&session] { return numberText(session.source().rateHz); },
                 [change](const QString& text) {
                     const auto rateHz = widgets::numberIn(text, lowestRateHz, highestRateHz);
                     return rateHz || text.isEmpty() ? change(&EvaluationSource::rateHz, rateHz)
                                                     : Text::tr("a number such as 12000");
                 }});
    QLineEdit* load =
        fields->add({Text::tr("PHM load"), Text::tr("Which of the PHM 2009 recordings: \"low\" or \"high\"."), "high",
                     [&session] { return session.source().load; },
                     [change](const QString& text) { return change(&EvaluationSource::load, text); }});
    const auto showLoad = [=, &session] {
        fields->form()->setRowVisible(load, session.plan().protocol == Protocol::Paper);
    };
    QObject::connect(&session, &EvaluationSession::settingsChanged, fields, showLoad);
    QObject::connect(&session, &EvaluationSession::settingsChanged, fields, &TextFields::refresh);
    showLoad();
    return fields;
}

} // namespace

SettingsPanel::SettingsPanel(Workspace& workspace, Results& results, const Commands& commands) : m_results(results)
{
    MachineResults& machine = results.machine;
    auto* plan = new ParameterForm(evaluationParameters(), results.evaluation, &EvaluationSession::plan,
                                   &EvaluationSession::setPlan, &EvaluationSession::settingsChanged);
    m_hilbert =
        section(tr("Hilbert spectrum"), {new ParameterForm(hilbertParameters(), results.modes.hilbertSettings)});
    using enum Results::View;
    const std::set ofRecording{Signal, Modes, Spectra, Faults, Gears, Diagnosis, Library};
    m_sections = {
        {recordingForm(workspace, commands), ofRecording},
        {machineForm(workspace, commands), ofRecording},
        {section(tr("Decomposition"), {formOf(decompositionParameters(), workspace)}), {Modes}},
        {m_hilbert, {Modes}},
        {section(tr("Spectrum"), {selectionOnlyBox(workspace), spectrumFields(workspace, results.spectrum),
                                  new ParameterForm(spectrumParameters(), results.spectrum.settings)}),
         {Spectra}},
        {section(tr("Bearing faults"), {selectionOnlyBox(workspace), bearingFields(workspace, machine),
                                        new ParameterForm(bearingParameters(), machine.bearingSettings)}),
         {Faults}},
        {section(tr("Alarm"), {new ParameterForm(trendParameters(), results.batch.trendSettings)}), {Trend}},
        {section(tr("All recordings"), {batchForm(workspace, results.batch, commands)}), {Batch, Trend}},
        {section(tr("Overall level"), {new ParameterForm(levelParameters(), machine.levelSettings)}), {Faults, Batch}},
        {section(tr("Gears"), {selectionOnlyBox(workspace), new ParameterForm(gearParameters(), machine.gearSettings)}),
         {Gears}},
        {section(tr("Diagnosis"), {selectionOnlyBox(workspace), formOf(diagnosisParameters(), workspace)}),
         {Diagnosis}},
        {section(tr("Recordings"), {widgets::button(commands.evaluateFolder, tr("From a folder…"), "link"),
                                    widgets::button(commands.evaluateList, tr("From a list…"), "link"),
                                    sourceFields(workspace, results.evaluation)}),
         {Evaluation}},
        {section(tr("Evaluation"), {plan}), {Evaluation}},
        {section(tr("Settings of each method"), {formOf(diagnosisParameters(), workspace)}), {Evaluation}}};

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(14);
    for (const auto& [widget, views] : m_sections)
        column->addWidget(widget);
    column->addStretch();
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scrolling(content));
    connect(&results.modes.page, &SettingBase::changed, this, [this] { showView(m_view); });
}

void SettingsPanel::showView(Results::View view)
{
    m_view = view;
    const bool showsHilbert = m_results.modes.page.get() == ModeResults::Page::Hilbert;
    for (const auto& [widget, views] : m_sections)
        widget->setVisible(views.contains(view) && (widget != m_hilbert || showsHilbert));
}

QSize SettingsPanel::sizeHint() const
{
    return {letterWidth(*this) * 44, 400};
}

} // namespace modescope
