#include "analysis/simulation.h"
#include "io/machine_text.h"
#include "present/language.h"
#include "present/text.h"
#include "present/trend_views.h"
#include "support/batch_rows.h"
#include "support/files.h"
#include "workflow/trend.h"

#include <cmath>

using namespace modescope;
using namespace modescope::test;

class TrendTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    BatchRows m_life; ///< Twelve recordings named 1 to 12, of which the last four are twice as loud.

    BatchRows measured(size_t count, const std::function<Values(unsigned number)>& record,
                       const BatchSettings& settings = {})
    {
        std::vector<std::string> files;
        files.reserve(count);
        for (unsigned number = 1; number <= count; ++number)
            files.push_back(m_scratch.write(QString("%1.csv").arg(number), csvOf(record(number))));
        return batchRows(files, settings);
    }

    static QString alarmsOf(const Trend& trend)
    {
        QString states;
        for (size_t point = 0; point < trend.points.size(); ++point)
            states += ".^!"[trend.stateAt(point)];
        return states;
    }

    /// A week apart, but for a month between the last two.
    [[nodiscard]] BatchRows dated() const
    {
        BatchRows rows = m_life;
        for (size_t i = 0; i < rows.size(); ++i) {
            const QDate day = QDate(2026, 1, 1).addDays(i == 11 ? 100 : 7 * static_cast<qint64>(i));
            rows[i].conditions.date = day.toString(Qt::ISODate).toStdString();
            rows[i].dateSource = DateSource::Name;
        }
        return rows;
    }

private Q_SLOTS:
    void initTestCase()
    {
        useLanguage("en");
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").c_str());
        m_life = measured(12, [](unsigned number) { return noise(6000, number, number > 8 ? 2 : 1); });
    }

    void aRiseIsMarkedFromItsFirstRecording()
    {
        const Trend trend = trendsOf(m_life).at(0);
        QCOMPARE(alarmsOf(trend), "........!!!!");
        QCOMPARE(trendWords(trend).verdict, "Alarm since 9.csv (number 9 of 12)");
        QCOMPARE_LT(std::abs(trend.points.back().distance.decibels - 6.02), 0.6); // the bands scatter by up to 0.7 dB
        QVERIFY(trend.cautions.join(' ').contains("no dates"));
        QCOMPARE(trendTable(trend)[9].mid(0, 3), (QStringList{"9", "9.csv", "ALARM"}));
        for (const Figure& figure : {indicatorsFigure(trend), waterfallFigure(trend)})
            QCOMPARE(figure.panels.back().marks.front().x, 9.0);
        QVERIFY(linesFigure(trend).panels.empty());

        QCOMPARE(alarmsOf(trendsOf(m_life, {.riseDb = 8}).at(0)), "............");
        QCOMPARE(alarmsOf(trendsOf(m_life, {.baseline = 1, .baselineFrom = 9}).at(0)), "............");
        const Trend early = trendsOf({m_life.begin(), m_life.begin() + 10}).at(0);
        QCOMPARE(alarmsOf(early), "........^^");
        QVERIFY(trendWords(early).reason.contains("Measure again soon"));
        QVERIFY(trendWords(trendsOf({m_life.front()}).at(0)).verdict.contains("Too few"));
        QVERIFY(trendsOf({failedRow("a", "bad")}).empty());
    }

    void runningInRaisesNoAlarm()
    {
        // The level falls by 10 dB while a resonance moves down through four half octaves.
        const BatchRows rows = measured(20, [](unsigned number) {
            const double gain = 1 + 3 * std::exp(-0.3 * number);
            return sum(noise(6000, number, 0.1 * gain), tone(6000, 0.3 * std::pow(0.93, number), gain));
        });
        const Trend trend = trendsOf(rows).at(0);
        QCOMPARE(alarmsOf(trend), QString(20, '.'));
        QCOMPARE_GT(trend.points.back().distance.decibels, 6);
    }

    void aFaultLineAlarmsThatTheLevelHides()
    {
        BatchSettings settings;
        settings.reading.conditions.shaftRpm = simulation::shaftRpm;
        settings.machine.bearings = parseBearings("6205", {});
        const BatchRows rows = measured(
            8,
            [](unsigned number) {
                const auto condition = number > 5 ? simulation::Condition::OuterRace : simulation::Condition::Healthy;
                return sum(simulation::record(condition, 12'000, number), tone(12'000, 0.04, 5.0));
            },
            settings);
        const Trend trend = trendsOf(rows).at(0);
        QCOMPARE(trend.firstAlarm(), 5);
        QCOMPARE(trend.watches.at(Indicator::OuterRace).states.back(), Watch::Alarm);
        QCOMPARE(trend.watches.at(Indicator::Rms).states.back(), Watch::Quiet);
        QCOMPARE(linesFigure(trend).panels.size(), 4);
    }

    void velocityAlarmsOnlyOverTheStandardsBand()
    {
        for (const size_t samples : {size_t{12'000}, size_t{3000}}) {
            const BatchRows rows = measured(6, [&](unsigned number) {
                return sum(noise(samples, 1), tone(samples, 50.0 / 12'000, number > 3 ? 0.8 : 0.2));
            });
            QCOMPARE(alarmsOf(trendsOf(rows).at(0)), samples == 12'000 ? "...!!!" : "......");
        }
    }

    void datesOrderTheRecordings()
    {
        BatchRows rows = dated();
        std::ranges::reverse(rows);
        const Trend trend = trendsOf(rows).at(0);
        QCOMPARE(trendWords(trend).verdict, "Alarm since 2026-02-26 (number 9 of 12)");
        QCOMPARE(trend.points.front().input, 11);
        const Panel rms = indicatorsFigure(trend).panels.front();
        QCOMPARE(rms.x.title, "Days since 2026-01-01");
        QCOMPARE(rms.traces.front().x(11), 100.0);
        QCOMPARE(rms.marks.front().x, 56.0);
        QCOMPARE(pointAt(trend, 84), 10);
        // Nothing is drawn for a time of which nothing is known.
        const HeatMap map = *waterfallFigure(trend).panels.front().heatMap;
        QVERIFY(std::isnan(map.values[map.columnAt(85)]) && map.values[map.columnAt(100)] > 0);

        rows[3].conditions.date.clear();
        QVERIFY(trendsOf(rows).at(0).cautions.join(' ').contains("1 of 12 have no date"));
    }

    void withoutDatesOnlyAShellsOrderIsCorrected()
    {
        BatchRows rows = m_life;
        std::ranges::sort(rows, {}, &BatchRow::path);
        QCOMPARE(alarmsOf(trendsOf(rows).at(0)), "........!!!!");
        QCOMPARE(trendsOf(rows, {.order = TrendOrder::Given}).at(0).points[1].row.path, m_life[9].path);
        rows.assign(m_life.rbegin(), m_life.rend());
        QCOMPARE(alarmsOf(trendsOf(rows).at(0)), "............");
        QCOMPARE(alarmsOf(trendsOf(rows, {.order = TrendOrder::Names}).at(0)), "........!!!!");
    }

    void unlikeRecordingsAreNeverMixed()
    {
        const QList<std::pair<QString, std::function<void(BatchRow&)>>> changes{
            {"fan", [](BatchRow& row) { row.conditions.machine = "fan"; }},
            {"top", [](BatchRow& row) { row.conditions.point = "top"; }},
            {"m/s²", [](BatchRow& row) { row.unit = "m/s²"; }},
            {"48 kHz", [](BatchRow& row) { row.rateHz = 48'000; }},
            {"x", [](BatchRow& row) { row.hasOtherChannels = true; }},
            {"scale", [](BatchRow& row) { row.settings["import"] = QJsonObject{{"scale", 2}}; }}};
        for (const auto& [name, change] : changes) {
            BatchRows rows = m_life;
            std::for_each(rows.begin() + 8, rows.end(), change);
            const std::vector<Trend> trends = trendsOf(rows);
            QVERIFY2(trends.size() == 2 && trends[1].name.startsWith(name) && !trends[0].firstAlarm(),
                     qPrintable(name));
        }

        BatchRows rows = m_life;
        for (size_t i = 0; i < rows.size(); ++i) {
            rows[i].hasOtherChannels = true;
            rows[i].channel = 'X' + std::to_string(100 + i) + "_DE_time";
            rows[i].rateHz += 0.1 * static_cast<double>(i);
            rows[i].conditions.shaftRpm = i < 8 ? 1000 : 1500;
        }
        const std::vector<Trend> trends = trendsOf(rows);
        QVERIFY(trends.size() == 1 && trends[0].cautions.join(' ').contains("from 1000 to 1500 rpm"));
    }

    void foldersAreMixedOnlyOpenly()
    {
        BatchRows rows = m_life;
        for (size_t i = 0; i < rows.size(); ++i)
            rows[i].path = (i < 8 ? "/plant/fan/" : "/plant/pump/") + std::to_string(i) + ".wav";
        QVERIFY(trendsOf(rows).at(0).cautions.join(' ').contains("from 2 folders"));
        const std::vector<Trend> apart = trendsOf(rows, {.folders = TrendFolders::Apart});
        QVERIFY(apart.size() == 2 && apart[1].name == "pump" && apart[1].points.size() == 4);
    }

    void aLongTrendIsALineThatLosesNoSpike()
    {
        BatchRows rows(5000, m_life.front());
        for (size_t i = 0; i < rows.size(); ++i)
            rows[i].conditions.date =
                QDate(2000, 1, 1).addDays(static_cast<qint64>(i)).toString(Qt::ISODate).toStdString();
        rows[3333].rms = 50;
        const Trace rms = indicatorsFigure(trendsOf(rows).at(0)).panels.front().traces.front();
        const Samples& values = rms.series.values();
        QCOMPARE(std::ranges::max(values), 50.0);
        QCOMPARE_LT(std::abs(rms.x(static_cast<size_t>(std::ranges::max_element(values) - values.begin())) - 3333),
                    0.2);
        QVERIFY(std::ranges::all_of(values, [](double value) { return std::isfinite(value); }));
    }
};

QTEST_GUILESS_MAIN(TrendTest)
#include "trend_test.moc"
