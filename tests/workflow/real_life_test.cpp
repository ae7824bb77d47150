#include "support/batch_rows.h"
#include "support/files.h"
#include "support/real_data.h"
#include "workflow/trend.h"

using namespace modescope;
using namespace modescope::test;

class RealLifeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBearingThatRunsToFailureAlarmsLateAndForGood()
    {
        const Scratch scratch;
        qputenv("XDG_CACHE_HOME", scratch.path("cache").c_str());
        BatchSettings settings;
        settings.reading.channels = {"1"};
        settings.reading.spec.rateHz = 25'600;
        settings.reading.spec.unit = "g";
        const Trend trend = trendsOf(batchRows({dataFile("femto")}, settings)).at(0);
        const size_t count = trend.points.size();
        QCOMPARE_LT(std::abs(trend.points.front().row.rms - 0.5617), 0.001); // by NumPy
        QCOMPARE_GT(trend.firstAlarm().value_or(0), count / 3);
        for (size_t point = count - count / 5; point < count; ++point)
            QCOMPARE(trend.stateAt(point), Watch::Alarm);
    }
};

int main(int argc, char* argv[])
{
    RealLifeTest test;
    return runWithRealData(test, argc, argv);
}

#include "real_life_test.moc"
