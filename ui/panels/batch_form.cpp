#include "io/files.h"
#include "io/machine_text.h"
#include "panels/batch_panels.h"
#include "panels/parameter_form.h"
#include "panels/side_text.h"
#include "panels/spec_fields.h"
#include "panels/text_fields.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/batch_session.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace modescope {
namespace {

class BatchFields : public TextFields {
public:
    BatchFields(Workspace& workspace, Setting<BatchSettings>& setting) : TextFields(workspace), m_setting(setting)
    {
        connect(&setting, &SettingBase::changed, this, &TextFields::refresh);
    }

    /// `take` returns what would be valid if the text is not.
    void addSetting(const QString& name, const QString& help, const QString& placeholder,
                    const std::function<QString(const BatchSettings&)>& show,
                    const std::function<QString(const QString&, BatchSettings&)>& take, QLineEdit* editor = nullptr)
    {
        add({name, help, placeholder, [this, show] { return show(m_setting.get()); },
             [this, take](const QString& text) {
                 BatchSettings changed = m_setting.get();
                 QString wanted = take(text, changed);
                 if (wanted.isEmpty())
                     m_setting.set(changed);
                 return wanted;
             }},
            editor);
    }

private:
    Setting<BatchSettings>& m_setting;
};

void addReading(BatchFields& fields)
{
    fields.addSetting(
        Text::tr("Channel"),
        Text::tr("For files that have several: a position, a name or a part of one, such as \"DE\". Put + between "
                 "those that the library compares together."),
        Text::tr("the only one"),
        [](const BatchSettings& settings) {
            QStringList names;
            std::ranges::transform(settings.reading.channels, std::back_inserter(names), QString::fromStdString);
            return names.join(" + ");
        },
        [](const QString& text, BatchSettings& settings) {
            settings.reading.channels.clear();
            for (const QString& name : text.split('+', Qt::SkipEmptyParts))
                settings.reading.channels.push_back(name.trimmed().toStdString());
            return QString();
        });
    std::vector<SpecField> ofSpec = specFields();
    ofSpec.front().help = Text::tr("Samples per second, for the files that do not state it.");
    ofSpec.front().placeholder = Text::tr("the files' own");
    for (const SpecField& field : ofSpec) {
        fields.addSetting(
            field.name, field.help, field.placeholder,
            [field](const BatchSettings& settings) { return field.show(settings.reading.spec, {}); },
            [field](const QString& text, BatchSettings& settings) { return field.take(text, settings.reading.spec); },
            field.makeEditor());
    }
}

void addMachine(BatchFields& fields)
{
    fields.addSetting(
        Text::tr("Speed (rpm)"), Text::tr("The shaft's speed in all recordings."), Text::tr("the files' own"),
        [](const BatchSettings& settings) { return numberText(settings.reading.conditions.shaftRpm); },
        [](const QString& text, BatchSettings& settings) {
            const auto rpm = settings.reading.conditions.shaftRpm = widgets::numberIn(text, lowestRpm, highestRpm);
            settings.reading.pulses.reset();
            return rpm || text.isEmpty() ? QString() : Text::tr("a number above 0, such as 1480");
        });
    fields.addSetting(
        Text::tr("Bearing"),
        Text::tr("As for one recording: a name from the catalogue, a geometry or four multiples. With the speed, it "
                 "gives a bearing verdict and the levels of the fault lines."),
        Text::tr("such as 6205"),
        [](const BatchSettings& settings) { return QString::fromStdString(bearingsText(settings.machine.bearings)); },
        [](const QString& text, BatchSettings& settings) {
            settings.machine.bearings = parseBearings(text.toStdString(), usualCatalogue());
            requireConsistent(settings.machine);
            return QString();
        });
}

/// All but what belongs to that one recording: its date, and a speed that it states or its tachometer gave.
BatchSettings settingsLike(const OpenRecording& open, const std::vector<size_t>& compared, BatchSettings settings)
{
    ReadingChoices reading;
    reading.spec = open.spec;
    reading.conditions = {open.conditions.machine, open.conditions.point};
    if (const auto tachometer = open.tachometer()) {
        reading.tacho = lastingChoice(open.file, tachometer->channel);
        reading.pulses = tachometer->pulsesPerTurn;
    } else if (open.conditions.shaftRpm != open.file.conditions.shaftRpm) {
        reading.conditions.shaftRpm = open.conditions.shaftRpm;
    }
    if (open.file.channels.size() > 1) {
        reading.channels = {lastingChoice(open.file, open.channelIndex)};
        for (const size_t channel : compared) {
            if (channel != open.channelIndex)
                reading.channels.push_back(lastingChoice(open.file, channel));
        }
    }
    // A rate that corrects this file's own must correct the others' too.
    settings.onlyFillsGaps = !(open.spec.rateHz && open.file.channels[open.channelIndex].rateHz);
    settings.reading = reading;
    settings.machine = open.machine;
    return settings;
}

QPushButton* likeCurrentLink(Workspace& workspace, BatchSession& session)
{
    QPushButton* link = widgets::link();
    link->setAccessibleName(Text::tr("Same settings as the open recording"));
    link->setToolTip(widgets::toolTip(Text::tr("Read all files as the open recording is read, and take its channel, "
                                               "machine, gears and tachometer.")));
    link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    link->hide();
    QObject::connect(&workspace, &Workspace::currentChanged, link, [link, &workspace] {
        const OpenRecording* open = workspace.current();
        setSideText(*link, open ? Text::tr("Same settings as %1").arg(open->name()) : QString());
        link->setVisible(open && !open->file.simulated);
    });
    QObject::connect(link, &QPushButton::clicked, &session, [&workspace, &session] {
        const OpenRecording& open = *workspace.current();
        session.settings.set(settingsLike(open, workspace.comparedChannels(open), session.settings.get()));
    });
    return link;
}

QWidget* libraryPart(Workspace& workspace, BatchSession& session, const Commands& commands)
{
    auto* box = new QCheckBox;
    box->setAccessibleName(Text::tr("Ask the library"));
    box->setToolTip(widgets::toolTip(Text::tr("Give each recording the library's verdict, with the settings of the "
                                              "Diagnosis view. Without it a batch is much faster.")));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setChecked(session.usesLibrary.get());
    QPushButton* open = widgets::button(commands.openLibrary, Text::tr("Open a library for verdicts…"), "link");
    QWidget* part = widgets::column({box, open});
    const auto show = [box, open, &workspace] {
        const LibraryDocument* library = workspace.userLibrary();
        const QString name = library ? QString::fromStdString(fileName(library->contents()->path)) : QString();
        setSideText(*box, Text::tr("Ask %1").arg(name));
        box->setVisible(library != nullptr);
        open->setVisible(library == nullptr);
    };
    show();
    QObject::connect(&workspace, &Workspace::libraryChanged, box, show);
    QObject::connect(box, &QCheckBox::toggled, &session, [&session](bool isOn) { session.usesLibrary.set(isOn); });
    return part;
}

} // namespace

QWidget* batchForm(Workspace& workspace, BatchSession& session, const Commands& commands)
{
    auto* fields = new BatchFields(workspace, session.settings);
    addReading(*fields);
    addMachine(*fields);
    auto* dates = new ParameterForm(dateParameters(), session.dates);
    QWidget* form = widgets::column(
        {fields, dates, likeCurrentLink(workspace, session), libraryPart(workspace, session, commands)});
    form->layout()->setSpacing(5);
    return form;
}

} // namespace modescope
