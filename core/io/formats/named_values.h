#pragma once

#include "io/recording.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace modescope {

/// Makes a recording of a file that is a bag of named arrays, scalars and texts, under paths like "rec.Y(2).Data".
/// Long arrays are channels. Rate, speed, unit and name are taken from what lies nearest to each in that tree.
class NamedValues {
public:
    enum Order { ColumnMajor, RowMajor };
    /// Gives `count` elements, from element `first` on and `stride` apart. May be called from any thread.
    using Elements = std::function<std::vector<double>(size_t first, size_t stride, size_t count)>;

    NamedValues(std::string file, const TableSpec& spec) : m_file(std::move(file)), m_timeUnit(spec.timeUnit) {}

    void addText(const std::string& path, const std::string& text);
    /// A matrix's longer side is its time.
    void addArray(const std::string& path, std::vector<size_t> shape, Order order, const Elements& elements,
                  const std::string& unit = {});

    void addScalar(const std::string& path, double value);
    /// What it has of rate and unit stays. With a unit of time, it may turn out to be the others' clock.
    void addChannel(const std::string& path, Channel channel);

    [[nodiscard]] Recording recording(std::vector<Message> notes = {}) const;

private:
    template <typename Value>
    struct Named {
        std::string path;
        Value value;
    };

    [[nodiscard]] std::string siblingText(const std::string& path, std::initializer_list<const char*> fields) const;

    std::string m_file;
    std::string m_timeUnit; ///< As the user has chosen it.
    std::vector<Named<Channel>> m_vectors;
    std::vector<Named<double>> m_ratesHz;
    std::vector<double> m_speedsRpm;
    std::map<std::string, std::string> m_texts; ///< By path in lower case.
    std::string m_date;
};

/// MATLAB's text, which is UTF-16 codes stored as numbers.
[[nodiscard]] std::string textOfCodes(const std::vector<double>& codes);

/// Throws if structs and cells lie more than 32 deep.
void requireModestNesting(const std::string& file, int depth);

} // namespace modescope
