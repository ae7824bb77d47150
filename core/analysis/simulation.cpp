#include "analysis/simulation.h"

#include "dsp/noise.h"

#include <cmath>
#include <numbers>

namespace modescope::simulation {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double shaftHz = shaftRpm / 60;

struct Resonance {
    double hz;
    double dampingRatio;
};
constexpr Resonance housing{2'900.0, 0.04};
constexpr Resonance innerRing{4'100.0, 0.03};
constexpr Resonance gearBody{1'350.0, 0.03};

class Machine {
public:
    Machine(size_t samples, uint32_t seed) : m_seed(seed), m_signal(samples), m_startTurns(noise(1).front()) {}

    std::vector<double> takeSignal() { return std::move(m_signal); }

    void addNoise(double rms)
    {
        const std::vector<float> white = noise(m_signal.size());
        for (size_t i = 0; i < m_signal.size(); ++i)
            m_signal[i] += rms * white[i];
    }

    /// A tone at `order` times the shaft's speed, whose level swings once a turn.
    void addOrder(double order, double amplitude, double swing = 0.0)
    {
        for (size_t i = 0; i < m_signal.size(); ++i) {
            const double angle = shaftAngle(static_cast<double>(i) / rateHz);
            m_signal[i] += amplitude * (1 + swing * std::cos(angle)) * std::sin(order * angle);
        }
    }

    /// Each interval is off by a random `slip`. A defect that turns with the shaft passes in and out of the load zone.
    void addImpacts(double perTurn, double strength, Resonance resonance, double slip, double loadZoneSwing = 0.0)
    {
        const double period = 1 / (perTurn * shaftHz);
        const auto impacts = static_cast<size_t>(1.1 * static_cast<double>(m_signal.size()) / rateHz / period) + 2;
        const std::vector<float> slips = noise(impacts);
        const std::vector<float> strengths = noise(impacts);
        double seconds = period * (std::ceil(m_startTurns) - m_startTurns);
        for (size_t impact = 0; impact < impacts; ++impact) {
            const double load = 1 + loadZoneSwing * std::cos(shaftAngle(seconds));
            ring(seconds, strength * load * (1 + 0.1 * strengths[impact]), resonance);
            seconds += period * (1 + slip * slips[impact]);
        }
    }

private:
    std::vector<float> noise(size_t count)
    {
        std::vector<float> values(count);
        fillWithNoise(values, m_seed, m_nextStream++);
        return values;
    }

    [[nodiscard]] double shaftAngle(double seconds) const { return fullTurn * (m_startTurns + shaftHz * seconds); }

    void ring(double startSeconds, double amplitude, Resonance resonance)
    {
        const double decay = resonance.dampingRatio * fullTurn * resonance.hz;
        for (auto i = static_cast<size_t>(std::ceil(startSeconds * rateHz)); i < m_signal.size(); ++i) {
            const double age = static_cast<double>(i) / rateHz - startSeconds;
            if (decay * age > 10)
                break;
            m_signal[i] += amplitude * std::exp(-decay * age) * std::sin(fullTurn * resonance.hz * age);
        }
    }

    uint32_t m_seed;
    uint32_t m_nextStream = 0;
    std::vector<double> m_signal;
    double m_startTurns;
};

} // namespace

std::vector<double> record(Condition condition, size_t samples, uint32_t stretch)
{
    // Far from the seeds that people give EEMD, whose noise would otherwise repeat the machine's.
    constexpr uint32_t firstSeed = 0x8000'0000;
    Machine machine(samples, firstSeed + 256 * stretch + static_cast<uint32_t>(condition));
    machine.addNoise(0.05);
    machine.addOrder(1, condition == Condition::Imbalance ? 0.25 : 0.02);
    machine.addOrder(2, 0.01);
    machine.addOrder(teeth, 0.08, 0.1);
    machine.addOrder(2 * teeth, 0.035, 0.1);
    machine.addOrder(3 * teeth, 0.015, 0.1);
    if (condition == Condition::OuterRace)
        machine.addImpacts(balls * (1 - ballOverPitchDiameter) / 2, 1.6, housing, 0.01);
    else if (condition == Condition::InnerRace)
        machine.addImpacts(balls * (1 + ballOverPitchDiameter) / 2, 0.7, innerRing, 0.01, 0.8);
    else if (condition == Condition::ChippedTooth)
        machine.addImpacts(1, 1.2, gearBody, 0.0);
    return machine.takeSignal();
}

} // namespace modescope::simulation
