#include "panels/machine_form.h"

#include "io/machine_text.h"
#include "io/table/preamble.h"
#include "panels/letter_width.h"
#include "panels/recording_form.h"
#include "panels/side_text.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/workspace.h"

#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>

namespace modescope {
namespace {

QString text(const std::string& words)
{
    return QString::fromStdString(words);
}

void addSpeedAndBearing(RecordingFields& fields)
{
    fields.add(
        Text::tr("Speed (rpm)"), Text::tr("The shaft's speed. It is refined from the 1× peak where that is clear."), {},
        [](const OpenRecording& open) {
            return open.conditions.shaftRpm ? numberText(*open.conditions.shaftRpm, 7) : QString();
        },
        [](const QString& typed, OpenRecording& open) {
            open.conditions.shaftRpm = widgets::numberIn(typed, lowestRpm, highestRpm);
            open.tachometerChannel.reset();
            return open.conditions.shaftRpm || typed.isEmpty() ? QString() : Text::tr("a number above 0, such as 1480");
        });
    QLineEdit* bearing = fields.add(
        Text::tr("Bearing"),
        Text::tr("A name from the catalogue; or balls, ball diameter, pitch diameter and contact angle, as "
                 "9,0.3126,1.537,0; or the multiples BPFO, BPFI, FTF and BSF. Put + between several, and @2 after one "
                 "that sits on shaft 2."),
        Text::tr("such as 6205"), [](const OpenRecording& open) { return text(bearingsText(open.machine.bearings)); },
        [](const QString& typed, OpenRecording& open) {
            open.machine.bearings = parseBearings(typed.toStdString(), usualCatalogue());
            return QString();
        });
    QStringList names;
    for (const BearingCatalogue builtIn; const CatalogueEntry& entry : builtIn.entries())
        names += text(entry.bearing.name);
    bearing->setCompleter(new QCompleter(names, bearing));
    bearing->completer()->setCaseSensitivity(Qt::CaseInsensitive);
}

/// A view takes the place of its prompt as soon as the tachometer is known, so that comes last.
void addGearsAndTachometer(RecordingFields& fields)
{
    fields.add(
        Text::tr("Gear teeth"),
        Text::tr("Driving and driven teeth of each stage, from the shaft whose speed is known."),
        Text::tr("such as 32:96"), [](const OpenRecording& open) { return text(gearStagesText(open.machine.stages)); },
        [](const QString& typed, OpenRecording& open) {
            open.machine.stages = parseGearStages(typed.toStdString());
            return QString();
        });
    fields.add(
        Text::tr("Tachometer"),
        Text::tr("The channel with the shaft's pulses, by position or name. The speed is then taken from it."),
        Text::tr("channel, such as 3"),
        [](const OpenRecording& open) {
            return open.tachometerChannel ? countText(*open.tachometerChannel + 1) : QString();
        },
        [](const QString& typed, OpenRecording& open) {
            open.tachometerChannel =
                typed.isEmpty() ? std::nullopt : std::optional(open.file.findChannel(typed.toStdString()));
            return QString();
        });
    fields.add(
        Text::tr("Pulses a turn"), Text::tr("How many pulses the tachometer gives in one turn."), {},
        [](const OpenRecording& open) { return open.pulsesPerTurn > 0 ? countText(open.pulsesPerTurn) : QString(); },
        [](const QString& typed, OpenRecording& open) {
            open.pulsesPerTurn = typed.toUInt();
            const bool isValid = typed.isEmpty() || (open.pulsesPerTurn > 0 && open.pulsesPerTurn <= mostPulsesPerTurn);
            return isValid ? QString() : Text::tr("a whole number from 1 to %1").arg(mostPulsesPerTurn);
        });
}

void addVanesAndMains(RecordingFields& fields)
{
    fields.add(
        Text::tr("Vanes"), Text::tr("The number of vanes or blades; 7@2 puts them on shaft 2."), {},
        [](const OpenRecording& open) { return text(vanesText(open.machine)); },
        [](const QString& typed, OpenRecording& open) {
            parseVanes(typed.toStdString(), open.machine);
            return QString();
        });
    fields.add(
        Text::tr("Mains (Hz)"), Text::tr("The frequency of the motor's supply."), {},
        [](const OpenRecording& open) {
            return open.machine.mainsHz > 0 ? numberText(open.machine.mainsHz, 6) : QString();
        },
        [](const QString& typed, OpenRecording& open) {
            open.machine.mainsHz = widgets::numberIn(typed, 1, highestMainsHz).value_or(0.0);
            return open.machine.mainsHz > 0 || typed.isEmpty() ? QString() : Text::tr("a frequency such as 50 or 60");
        });
}

void addWhereAndWhen(RecordingFields& fields)
{
    const auto addText = [&](const QString& name, const QString& help, std::string Conditions::* member) {
        fields.add(
            name, help, {}, [member](const OpenRecording& open) { return text(open.conditions.*member); },
            [member](const QString& typed, OpenRecording& open) {
                open.conditions.*member = typed.toStdString();
                return QString();
            });
    };
    addText(Text::tr("Name"), Text::tr("Which machine this is. References of other machines do not compete."),
            &Conditions::machine);
    addText(Text::tr("Point"), Text::tr("Where the sensor was, such as \"drive end, vertical\"."), &Conditions::point);
    addText(Text::tr("Load"), Text::tr("The load while recording, such as \"75 %\"."), &Conditions::load);
    fields.add(
        Text::tr("Date"), Text::tr("When it was recorded, as 2026-04-03."), {},
        [](const OpenRecording& open) { return text(open.conditions.date); },
        [](const QString& typed, OpenRecording& open) {
            open.conditions.date = isoDateIn(typed.toStdString());
            return open.conditions.date.empty() == typed.isEmpty() ? QString() : Text::tr("a date such as 2026-04-03");
        });
}

/// The last real recording whose machine was described, while the current one's is not.
const OpenRecording* describedEarlier(const Workspace& workspace)
{
    const OpenRecording* found = nullptr;
    for (const OpenRecording& open : workspace.recordings()) {
        if (open.isDescribed() && !open.file.simulated)
            found = &open;
    }
    return workspace.current() && !workspace.current()->isDescribed() ? found : nullptr;
}

QPushButton* sameMachineLink(Workspace& workspace)
{
    QPushButton* link = widgets::link();
    link->setAccessibleName(Text::tr("Same machine"));
    link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    link->hide();
    QObject::connect(&workspace, &Workspace::currentChanged, link, [link, &workspace] {
        const OpenRecording* earlier = describedEarlier(workspace);
        setSideText(*link, earlier ? Text::tr("Same machine as %1").arg(earlier->name()) : QString());
        link->setVisible(earlier != nullptr);
    });
    QObject::connect(link, &QPushButton::clicked, &workspace, [&workspace] {
        OpenRecording changed = *describedEarlier(workspace);
        Conditions conditions = workspace.current()->conditions;
        conditions.machine = changed.conditions.machine;
        conditions.point = changed.conditions.point;
        changed.conditions = conditions;
        workspace.describe(changed);
    });
    return link;
}

QWidget* inPrompt(RecordingFields* fields, Workspace& workspace)
{
    fields->form()->addRow(sameMachineLink(workspace));
    fields->setFixedWidth(letterWidth(*fields) * 48);
    return fields;
}

} // namespace

QWidget* machineForm(Workspace& workspace, const Commands& commands)
{
    auto* fields = new RecordingFields(workspace);
    auto* heading = new QHBoxLayout;
    heading->addWidget(widgets::label(Text::tr("Machine"), "section"), 1);
    heading->addWidget(widgets::button(commands.chooseBearing, Text::tr("Catalogue…"), "link"));
    fields->form()->addRow(heading);
    addSpeedAndBearing(*fields);

    auto* rest = new RecordingFields(workspace);
    addGearsAndTachometer(*rest);
    addVanesAndMains(*rest);
    addWhereAndWhen(*rest);
    QPushButton* more = widgets::link();
    more->setAccessibleName(Text::tr("More about the machine"));
    more->setCheckable(true);
    const auto unfold = [more, rest](bool isOpen) {
        more->setText((isOpen ? "▾ " : "▸ ") + Text::tr("Gears, name, load…"));
        rest->setVisible(isOpen);
    };
    QObject::connect(more, &QPushButton::toggled, rest, unfold);

    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(5);
    for (QWidget* part : std::initializer_list<QWidget*>{fields, sameMachineLink(workspace), more, rest})
        column->addWidget(part);
    unfold(false);
    return widget;
}

QWidget* speedAndBearingForm(Workspace& workspace)
{
    auto* fields = new RecordingFields(workspace);
    addSpeedAndBearing(*fields);
    return inPrompt(fields, workspace);
}

QWidget* tachometerForm(Workspace& workspace)
{
    auto* fields = new RecordingFields(workspace);
    addGearsAndTachometer(*fields);
    return inPrompt(fields, workspace);
}

} // namespace modescope
