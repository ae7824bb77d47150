#include "present/gear_views.h"
#include "present/level_views.h"
#include "present/mode_views.h"
#include "present/spectrum_axes.h"
#include "present/spectrum_figures.h"
#include "present/spectrum_tables.h"
#include "present/text.h"
#include "workflow/evidence.h"
#include "workflow/examination_parts.h"
#include "workflow/spectra.h"

namespace modescope {
namespace {

using Paragraph = Report::Paragraph;
using Picture = Report::Picture;
using Table = Report::Table;

/// Each writes one section. It may throw at any point: what it has written stays, followed by the reason.
class Evidence {
public:
    Evidence(const Examination& found, Report::Blocks& blocks)
        : m_found(found), m_study(found.study), m_subject(m_study.subject()), m_blocks(blocks)
    {
    }

    void spectra()
    {
        const Signal& signal = m_study.signal();
        const SpectralAnalysis recorded = spectrumOf(signal, m_subject.machine, {.peaks = 5});
        Figure figure = spectrumFigure(recorded);
        figure.panels.insert(figure.panels.begin(), waveformPanel(signal.samples, signal, Text::tr("Recording")));
        figure.panels.front().title = Text::tr("Waveform");
        // The machine's lines lie low, so they get a panel of their own: in velocity, if the unit allows.
        Panel low = figure.panels.back();
        if (const auto& velocity = m_found.levels.velocity) {
            const SpectrumSettings settings{
                .motion = Motion::Velocity, .measure = AmplitudeMeasure::Rms, .lowCutHz = velocity->band.lowHz};
            low = spectrumFigure(spectrumOf(signal, m_subject.machine, settings)).panels.front();
        }
        low.title = m_found.levels.velocity ? Text::tr("Velocity at low frequencies") : Text::tr("Low frequencies");
        std::erase_if(low.marks, [](const Mark& mark) { return !mark.isMajor; });
        double topHz = 1000.0;
        if (!low.marks.empty())
            topHz = std::max(1.1 * std::ranges::max(low.marks, {}, &Mark::x).x, 12 * recorded.speed->hz);
        low.xView = {0.0, std::min(topHz, signal.rateHz / 2)};
        figure.panels.back().marks.clear();
        figure.panels.push_back(std::move(low));
        add(Picture{recorded.lines.empty() ? Text::tr("The recording and its spectrum")
                                           : Text::tr("The recording and its spectrum, with the machine's lines"),
                    figure});
        say(spectrumFacts(recorded), Paragraph::Muted);
        add(Table{Text::tr("The strongest peaks"), peakTable(recorded), "lrrl"});
    }

    void bearings()
    {
        if (!m_found.faults) {
            say({Text::tr("There is no verdict on the bearings."), m_found.whyNoFaults}, Paragraph::Muted);
            const SpectralAnalysis envelope =
                spectrumOf(m_study.signal(), m_subject.machine, {.kind = SpectrumKind::Envelope});
            return add(Picture{Text::tr("The envelope spectrum of the most impulsive band"), spectrumFigure(envelope)});
        }
        const auto& [assessment, symptoms, words] = *m_found.faults;
        say({words.verdict}, Paragraph::Lead);
        say(QStringList{words.reason, Text::tr("Speed: %1.").arg(speedText(assessment.speed))} + words.remarks +
            words.symptoms);
        add(Picture{Text::tr("How often impacts repeat, with the bearing's lines"), evidenceFigure(assessment)});
        if (!assessment.families.empty() && assessment.families.front().isClear)
            add(Table{Text::tr("The lines that were found"), evidenceTable(assessment.families.front(), assessment)});
        add(Table{Text::tr("Where the machine's lines are expected"),
                  machineTable(assessment.machine, assessment.speed.hz)});
    }

    void gears()
    {
        const GearAnalysis analysis = m_study.gears();
        say(QStringList{speedSentence(analysis.tachometer)} + allTranslated(analysis.notes));
        add(Picture{Text::tr("Speed and order spectrum"), orderFigure(analysis)});
        for (size_t shaft = 0; shaft < analysis.shafts.size(); ++shaft) {
            if (analysis.shafts[shaft].average)
                add(Picture{Text::tr("The average turn of shaft %1").arg(shaft + 1), averageFigure(analysis, shaft)});
        }
        add(Table{Text::tr("Indicators of the shafts"), shaftRows(analysis)});
        if (!analysis.machine.stages.empty())
            add(Table{Text::tr("Indicators of the gears"), gearRows(analysis)});
    }

    void modes(const Decomposition& modes)
    {
        const Signal& signal = modes.signal;
        const ModeSummary summary = summarise(modes);
        say({modeSentence(summary)});
        add(Picture{Text::tr("The modes (EEMD) from %1 to %2")
                        .arg(quantityText(signal.startSeconds(), "s"),
                             quantityText(signal.startSeconds() + signal.seconds(), "s")),
                    showModes(modes, m_study.references(), m_study.marks())});
        add(Table{Text::tr("What each mode holds"), modeRows(summary, signal.unit), "lrrrrrrl"});
    }

    void densities(const Decomposition& modes)
    {
        if (!m_found.diagnosis) {
            say({Text::tr("There is no reference to compare them with.")}, Paragraph::Muted);
            return add(Picture{Text::tr("The probability density of each mode"), showDensities(modes)});
        }
        const DiagnosisResult& result = *m_found.diagnosis;
        add(Picture{Text::tr("The probability density of each mode over those of the nearest references, headed by its "
                             "part of the statistical distance"),
                    showDensities(result, result.telltaleSegment(), result.rivals())});
    }

    void curves()
    {
        if (!m_found.diagnosis)
            return sayNothing(m_found.whyNoDiagnosis);
        Figure figure = m_study.sdCurves();
        if (m_found.diagnosis->method != SdMethod)
            figure.panels.push_back(showCurves(*m_found.diagnosis, std::nullopt).panels.front());
        add(Picture{Text::tr("The distance of each segment to each class. The lowest curve is the nearest"), figure});
    }

    void matches()
    {
        if (!m_found.diagnosis)
            return sayNothing(m_found.whyNoDiagnosis);
        const DiagnosisResult& result = *m_found.diagnosis;
        say({result.findings.verdict}, Paragraph::Lead);
        QStringList sentences{result.findings.reason, result.findings.agreement};
        for (const size_t rival : result.rivals())
            sentences += result.whyNot(rival);
        say(sentences);
        add(Table{Text::tr("The classes, nearest first (%1)").arg(result.caption()), result.rankingTable()});
        add(Picture{Text::tr("Band levels against those of the nearest classes. Shaded bands differ most"),
                    showSpectra(result, result.rivals())});
    }

    void indicators()
    {
        add(Table{Text::tr("Overall levels"), levelRows(m_found.levels)});
        say({zoneSentence(m_found.levels)});
    }

    void warnings()
    {
        if (m_found.warnings.isEmpty())
            say({Text::tr("None. The span shows no clipping, gap, missing value or large offset.")});
        for (const QString& warning : m_found.warnings)
            say({warning}, Paragraph::Caution);
    }

    void sayNothing(const QString& why) { say({Text::tr("Nothing to show."), why}, Paragraph::Muted); }

private:
    void add(Report::Block block) { m_blocks.push_back(std::move(block)); }

    void say(QStringList sentences, Paragraph::Tone tone = Paragraph::Plain)
    {
        sentences.removeAll(QString());
        add(Paragraph{sentences.join(' '), tone});
    }

    const Examination& m_found;
    Study& m_study;
    const Subject& m_subject;
    Report::Blocks& m_blocks;
};

} // namespace

void addEvidence(Dossier& dossier, const Examination& found, const Progress& progress)
{
    std::optional<Decomposition> modes;
    const auto withModes = [&](void (Evidence::*write)(const Decomposition&)) {
        return [&, write](Evidence& evidence) {
            if (!modes)
                modes = found.study.segmentModes(progress.part(0.0));
            (evidence.*write)(*modes);
        };
    };
    using enum ReportSection;
    const std::map<ReportSection, std::function<void(Evidence&)>> writers{{Spectra, &Evidence::spectra},
                                                                          {Bearings, &Evidence::bearings},
                                                                          {Gears, &Evidence::gears},
                                                                          {Modes, withModes(&Evidence::modes)},
                                                                          {Densities, withModes(&Evidence::densities)},
                                                                          {Curves, &Evidence::curves},
                                                                          {Matches, &Evidence::matches},
                                                                          {Indicators, &Evidence::indicators},
                                                                          {Warnings, &Evidence::warnings}};
    for (const auto& [section, write] : writers) {
        Evidence evidence(found, dossier.sections[section]);
        try {
            write(evidence);
        } catch (const Error&) {
            evidence.sayNothing(withoutFolders(currentFailure(), found.study.subject()));
        }
        progress.advance(1.0 / static_cast<double>(writers.size()));
    }
}

} // namespace modescope
