#include "analysis/hyperplane.h"

#include <svm.h>

#include <array>
#include <cmath>
#include <mutex>

namespace modescope {
namespace {

std::vector<svm_node> nodesOf(const std::vector<double>& point)
{
    std::vector<svm_node> nodes;
    nodes.reserve(point.size() + 1);
    for (const double value : point)
        nodes.push_back({static_cast<int>(nodes.size()) + 1, value});
    nodes.push_back({-1, 0.0});
    return nodes;
}

svm_parameter parametersOf(const Recipe& recipe, size_t points, size_t dimensions)
{
    // Where no plane parts a class from the rest, the last digit takes a hundred times as long as the others. Among
    // many points that means seconds, for a change of about 1 % in the distances of the other classes.
    const double tolerance = points > 64 ? 1e-2 : 1e-3;
    constexpr std::array kernels{LINEAR, POLY, RBF, SIGMOID};
    return {.svm_type = C_SVC,
            .kernel_type = kernels[static_cast<size_t>(recipe.kernel)],
            .degree = recipe.degree,
            .gamma = recipe.gamma > 0 ? recipe.gamma : 1.0 / static_cast<double>(dimensions),
            .coef0 = recipe.kernel == Kernel::Polynomial ? 1.0 : 0.0,
            .cache_size = 40,
            .eps = tolerance,
            .C = recipe.cost,
            .shrinking = 1};
}

} // namespace

struct Hyperplane::Model {
    std::vector<std::vector<svm_node>> points; ///< The support vectors point into these.
    std::unique_ptr<svm_model, decltype([](svm_model* model) { svm_free_and_destroy_model(&model); })> machine;
    double scale = 1.0;

    [[nodiscard]] double decision(const svm_node* point) const
    {
        double value = 0.0;
        svm_predict_values(machine.get(), point, &value);
        return value;
    }
};

Hyperplane::Hyperplane(const std::vector<std::vector<double>>& points, const std::vector<bool>& isInside,
                       const Recipe& recipe)
    : m_model(std::make_unique<Model>())
{
    static std::once_flag silenced;
    std::call_once(silenced, svm_set_print_string_function, [](const char*) {});

    std::vector<svm_node*> rows;
    std::vector<double> sides;
    for (size_t index = 0; index < points.size(); ++index) {
        rows.push_back(m_model->points.emplace_back(nodesOf(points[index])).data());
        sides.push_back(isInside[index] ? 1.0 : -1.0);
    }
    const svm_problem problem{static_cast<int>(rows.size()), sides.data(), rows.data()};
    const svm_parameter parameters = parametersOf(recipe, points.size(), points.front().size());
    m_model->machine.reset(svm_train(&problem, &parameters));

    // The squared norm is the sum of a_i a_j K(i, j), and a decision value holds the sum over j.
    const svm_model& machine = *m_model->machine;
    double squaredNorm = 0.0;
    for (int i = 0; i < machine.l; ++i)
        squaredNorm += machine.sv_coef[0][i] * (m_model->decision(machine.SV[i]) + machine.rho[0]);
    // The sigmoid is no true kernel, and can make it negative. Decision values are positive for the first label.
    m_model->scale = machine.label[0] / (std::abs(squaredNorm) > 1e-30 ? std::sqrt(std::abs(squaredNorm)) : 1.0);
}

Hyperplane::Hyperplane(Hyperplane&&) noexcept = default;
Hyperplane::~Hyperplane() = default;

double Hyperplane::distance(const std::vector<double>& point) const
{
    return m_model->scale * m_model->decision(nodesOf(point).data());
}

} // namespace modescope
