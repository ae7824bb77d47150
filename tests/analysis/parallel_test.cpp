#include "analysis/parallel.h"

#include <QDeadlineTimer>
#include <QTest>
#include <QThread>

#include <atomic>
#include <numeric>

using namespace modescope;

class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resultsAreTakenInOrderAndNoSlotIsShared()
    {
        std::vector<size_t> slots(3), taken, expected(1000);
        withThreads(4, [&] {
            forEachInOrder(
                expected.size(), slots.size(), [&](size_t index) { slots[index % slots.size()] = index; },
                [&](size_t index) { taken.push_back(slots[index % slots.size()]); });
        });
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(taken, expected);
    }

    void aLoopDoesEveryStepThoughTheOneAroundItHasThrown()
    {
        constexpr size_t count = 100;
        std::atomic<size_t> done = 0;
        const auto step = [&](size_t) {
            ++done;
            QThread::usleep(200);
        };
        const auto outer = [&](size_t index) {
            if (index == 0) {
                forEachIndex(count, step);
                return forEachInOrder(count, 2, step, [](size_t) {});
            }
            for (const QDeadlineTimer deadline(10'000); done == 0 && !deadline.hasExpired();)
                QThread::yieldCurrentThread();
            throw std::range_error("one of the outer steps");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, withThreads(2, [&] { forEachIndex(2, outer); }));
        QCOMPARE(done.load(), 2 * count);
    }
};

QTEST_GUILESS_MAIN(ParallelTest)
#include "parallel_test.moc"
