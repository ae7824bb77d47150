#pragma once

#include "io/recording.h"

#include <functional>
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

    explicit NamedValues(std::string file) : m_file(std::move(file)) {}

    void addText(const std::string& path, const std::string& text);
    /// A matrix's longer side is its time.
    void addArray(const std::string& path, std::vector<size_t> shape, Order order, const Elements& elements);

    [[nodiscard]] Recording recording() const;

private:
    template <typename Value>
    struct Named {
        std::string path;
        Value value;
    };

    void addScalar(const std::string& path, double value);
    [[nodiscard]] std::string siblingText(const std::string& path, std::initializer_list<const char*> fields) const;

    std::string m_file;
    std::vector<Named<Channel>> m_vectors;
    std::vector<Named<double>> m_ratesHz;
    std::vector<double> m_speedsRpm;
    std::vector<Named<std::string>> m_texts;
};

} // namespace modescope
