#include "present/fault_words.h"

#include "present/line_names.h"
#include "present/text.h"

namespace modescope {
namespace {

QString partText(const FaultLine& line, const Machine& machine)
{
    const QString part = partName(line.part);
    return machine.bearings.size() > 1
               ? Text::tr("%1 of %2", "a part of a bearing").arg(part, bearingName(machine, line.index))
               : part;
}

QString familyText(const LineFamily& family, const Machine& machine)
{
    const double heightDb = std::ranges::max(family.lines, {}, &FoundLine::heightDb).heightDb;
    QString text = Text::tr("%1 harmonics of %2 (%3) stand up to %4 dB above the noise.")
                       .arg(countText(family.harmonics()), lineName(family.first(), machine),
                            frequencyText(family.first().hz, 4), numberText(heightDb, 2));
    if (family.sidebands() > 0) {
        text += ' ' + (family.first().part == BearingPart::Ball ? Text::tr("Sidebands at the cage's speed: %1.")
                                                                : Text::tr("Sidebands at the shaft's speed: %1."))
                          .arg(family.sidebands());
    }
    return text;
}

QString coincidenceText(const LineFamily& family, const Machine& machine)
{
    return Text::tr("%1 at %2 cannot be told from %3 at %4.")
        .arg(lineName(family.first(), machine), frequencyText(family.first().hz, 4),
             lineName(*family.coincidence, machine), frequencyText(family.coincidence->hz, 4));
}

/// Of a fault, or of an undecided outcome.
FaultWords wordsForLines(const BearingAssessment& assessment)
{
    const Machine& machine = assessment.machine;
    const LineFamily& family = assessment.families.front();
    const QString part = partText(family.first(), machine);
    const QString lines = familyText(family, machine);
    if (family.coincidence) {
        return {Text::tr("Undecided: the lines may or may not come from the %1").arg(part),
                lines + ' ' + coincidenceText(family, machine) + ' ' +
                    Text::tr("A longer recording at a steady, measured speed may separate them.")};
    }
    if (assessment.rival) {
        return {Text::tr("Undecided: a bearing fault of the %1 or of the %2")
                    .arg(part, partText(*assessment.rival, machine)),
                lines + ' ' + Text::tr("Either part could make these lines.")};
    }
    return {Text::tr("Bearing fault: %1").arg(part), lines};
}

QString needsText(const BearingAssessment& assessment)
{
    const auto& [rateHz, seconds, bandwidthHz] = assessment.needs;
    const Signal& signal = assessment.signal;
    if (signal.rateHz >= rateHz && signal.seconds() >= seconds)
        return Text::tr("The band is too narrow. Choose one at least %1 Hz wide.")
            .arg(numberText(std::ceil(bandwidthHz)));
    const QString lack = signal.rateHz >= rateHz       ? Text::tr("too short")
                         : signal.seconds() >= seconds ? Text::tr("too slow")
                                                       : Text::tr("too slow and too short");
    return Text::tr("The recording is %1: %2 s at %3 Hz. Record at least %4 s at %5 Hz or more.")
        .arg(lack, numberText(signal.seconds()), numberText(signal.rateHz),
             numberText(std::ceil(100 * seconds) / 100, 6), numberText(std::ceil(rateHz)));
}

QString remarkOn(const LineFamily& family, const Machine& machine)
{
    const QString part = partText(family.first(), machine);
    if (family.coincidence)
        return coincidenceText(family, machine);
    if (!family.isClear)
        return Text::tr("Too faint to name a fault of the %1: %2").arg(part, familyText(family, machine));
    return Text::tr("Also lines of the %1, which may come from the same damage: %2")
        .arg(part, familyText(family, machine));
}

QString symptomText(const ShaftSymptom& symptom, const BearingAssessment& assessment)
{
    const QString unit = QString::fromStdString(assessment.signal.unit);
    QString line = Text::tr("%1, %2 peak, %3 % of the power at low frequencies")
                       .arg(frequencyText(symptom.hz, 4), quantityText(symptom.amplitude, unit),
                            numberText(100 * symptom.share, 2));
    if (assessment.machine.shafts() > 1 && symptom.kind != ShaftSymptom::TwiceMains)
        line = Text::tr("shaft %1, %2").arg(countText(symptom.shaft + 1), line);
    switch (symptom.kind) {
    case ShaftSymptom::OncePerTurn:
        return Text::tr("Strong 1× (%1): usually unbalance, or a bent shaft, if the overall level is high.").arg(line);
    case ShaftSymptom::TwicePerTurn: return Text::tr("Strong 2× (%1): usually misalignment.").arg(line);
    case ShaftSymptom::HarmonicFamily:
        return Text::tr("A family of %1 shaft harmonics (strongest: %2): usually looseness or rubbing.")
            .arg(countText(symptom.lines), line);
    case ShaftSymptom::VanePass:
        return Text::tr("Strong vane pass (%1): usually an uneven gap, or flow far from the design point.").arg(line);
    case ShaftSymptom::TwiceMains: break;
    }
    const QString text =
        Text::tr("Strong twice mains (%1): usually electrical, such as an uneven air gap or supply.").arg(line);
    return symptom.coincides ? text + ' ' + Text::tr("It cannot be told from a shaft harmonic here.") : text;
}

} // namespace

FaultWords faultWords(const BearingAssessment& assessment, std::span<const ShaftSymptom> symptoms)
{
    const Machine& machine = assessment.machine;
    std::span<const LineFamily> others = assessment.families;
    FaultWords words;
    if (assessment.outcome == BearingAssessment::NoFaultFound) {
        words = {Text::tr("No bearing fault found"),
                 Text::tr("No bearing line stands out clearly. That does not rule out early or spread-out wear, poor "
                          "lubrication, or a fault in another bearing.")};
    } else if (assessment.outcome == BearingAssessment::CannotAssess) {
        words = {Text::tr("Cannot assess the bearings"), needsText(assessment)};
    } else {
        words = wordsForLines(assessment);
        others = others.subspan(1);
    }
    for (const LineFamily& family : others)
        words.remarks += remarkOn(family, machine);
    for (const ShaftSymptom& symptom : symptoms)
        words.symptoms += symptomText(symptom, assessment);
    return words;
}

QString speedText(const ShaftSpeed& speed)
{
    const QString given = numberText(60 * speed.givenHz, 5);
    return speed.isRefined ? Text::tr("%1 rpm, refined from %2").arg(numberText(speed.rpm(), 5), given)
                           : Text::tr("%1 rpm, as given").arg(given);
}

QList<QStringList> evidenceTable(const LineFamily& family, const BearingAssessment& assessment)
{
    QList<QStringList> rows{{Text::tr("Line"), Text::tr("Frequency (Hz)"), Text::tr("Order (×)"),
                             Text::tr("Above noise (dB)"), Text::tr("Depth (%)")}};
    for (const FoundLine& line : family.lines) {
        rows +=
            {lineName(line, assessment.machine), numberText(line.hz, 5), numberText(line.hz / assessment.speed.hz, 4),
             numberText(std::round(line.heightDb)), numberText(std::round(100 * line.depth))};
    }
    return rows;
}

QList<QStringList> machineTable(const Machine& machine, double shaftHz)
{
    QList<QStringList> rows{{Text::tr("Line"), Text::tr("Frequency (Hz)"), Text::tr("Order (×)")}};
    for (const FaultLine& line : faultLines(machine, shaftHz)) {
        if (line.harmonic == 1 && line.sideband == 0)
            rows += {lineName(line, machine), numberText(line.hz, 5), numberText(line.hz / shaftHz, 5)};
    }
    return rows;
}

} // namespace modescope
