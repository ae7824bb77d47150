// Times every case and its peer, and prints the table of docs/performance.md. Google Benchmark's own lines go to
// standard error.
#include "benchmarks/python.h"
#include "benchmarks/table.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>
#include <tbb/task_arena.h>

#include <iostream>

using namespace modescope::bench;

namespace {

/// A job that is prepared when it first runs, and keeps its best time.
class Contender {
public:
    Contender(Prepare prepare, size_t size) : m_prepare(std::move(prepare)), m_size(size) {}

    /// Returns the seconds, or 0 once it has failed.
    double run(Timing& timing)
    {
        if (!timing.problem.isEmpty())
            return 0.0;
        try {
            if (!m_job)
                m_job = m_prepare(m_size);
            const double seconds = m_job();
            timing.seconds = timing.seconds > 0 ? std::min(timing.seconds, seconds) : seconds;
            m_spent += seconds;
            ++m_runs;
            return seconds;
        } catch (const Missing& missing) {
            timing.problem = QString("missing: %1").arg(missing.what());
        } catch (const std::exception& error) {
            timing.problem = QString("failed: %1").arg(error.what()).simplified();
        }
        return 0.0;
    }

    [[nodiscard]] double spent() const { return m_spent; }

    /// A first run meets cold caches, so it stands alone only if it is long.
    void settle(Timing& timing)
    {
        while (m_runs < 3 && m_spent < 1.0 && run(timing) > 0) {
        }
    }

private:
    Prepare m_prepare;
    size_t m_size;
    Job m_job;
    double m_spent = 0.0;
    int m_runs = 0;
};

/// The peer runs in turns with Modescope and for about as long, so that both meet the same load on the machine.
void measure(benchmark::State& state, Contender& ours, Contender* peer, Measured& measured)
{
    constexpr double turnSeconds = 0.02;
    for ([[maybe_unused]] const auto iteration : state) {
        state.SetIterationTime(ours.run(measured.ours));
        if (!measured.ours.problem.isEmpty())
            return state.SkipWithError(measured.ours.problem.toStdString());
        if (peer && (peer->spent() == 0 || ours.spent() > peer->spent() + turnSeconds)) {
            while (peer->run(measured.peer) > 0 && peer->spent() < ours.spent()) {
            }
        }
    }
    ours.settle(measured.ours);
    if (peer)
        peer->settle(measured.peer);
    state.counters["best_ms"] = 1000 * measured.ours.seconds;
    if (measured.peer.seconds > 0)
        state.counters["peer_ms"] = 1000 * measured.peer.seconds;
}

QString processorName()
{
    QFile file("/proc/cpuinfo");
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(4096)) : QString();
    const QString model = text.section("model name", 1).section('\n', 0, 0).section(':', 1).trimmed();
    return model.isEmpty() ? QSysInfo::currentCpuArchitecture() : model;
}

QString peerVersions()
{
    try {
        return askPython({"versions"});
    } catch (const Missing& missing) {
        return QString("**missing: %1**").arg(missing.what());
    }
}

} // namespace

int main(int argc, char* argv[])
{
    std::string leastTime = "--benchmark_min_time=0.2s";
    std::vector<char*> arguments(argv, argv + argc);
    arguments.insert(arguments.begin() + 1, leastTime.data());
    int count = argc + 1;
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data()))
        return 2;

    std::map<QString, Row> rows;
    // Only those of the latest case and size are kept, since they hold its samples.
    std::optional<Contender> ours, peer;
    for (const Case& known : allCases()) {
        for (const size_t size : known.sizes.values) {
            const auto run = [&, size](benchmark::State& state) {
                if (!rows[known.name].contains(size)) {
                    ours.emplace(known.prepare, size);
                    peer.emplace(known.peer.prepare, size);
                }
                const bool hasPeer = known.peer.prepare && size <= known.peer.largest;
                measure(state, *ours, hasPeer ? &*peer : nullptr, rows[known.name][size]);
            };
            benchmark::RegisterBenchmark(QString("%1/%2").arg(known.name).arg(size).toStdString(), run)
                ->UseManualTime()
                ->Unit(benchmark::kMillisecond);
        }
    }
    benchmark::ConsoleReporter reporter(benchmark::ConsoleReporter::OO_None);
    reporter.SetOutputStream(&std::cerr);
    tbb::task_arena(1).execute([&] { benchmark::RunSpecifiedBenchmarks(&reporter); });

    const QString table = markdownTable(rows);
    std::cout << QString("%1, %2 cores, %3. Peers: %4.\n\n%5")
                     .arg(processorName())
                     .arg(tbb::this_task_arena::max_concurrency())
                     .arg(hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()), peerVersions(), table)
                     .toStdString();
    return table.contains("**failed") ? 1 : 0;
}
