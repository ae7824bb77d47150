#pragma once

#include <QCollator>
#include <QStringList>

namespace modescope {

/// Orders names as people count them, 2 before 10, and alike in every locale. An object belongs to one thread.
class CountingOrder {
public:
    CountingOrder() { m_collator.setNumericMode(true); }

    bool operator()(const QString& a, const QString& b) const
    {
        const int order = m_collator.compare(a, b);
        return order != 0 ? order < 0 : a < b;
    }

private:
    QCollator m_collator{QLocale(QLocale::English)};
};

[[nodiscard]] inline QStringList inCountingOrder(QStringList names)
{
    const CountingOrder order;
    std::ranges::sort(names, std::cref(order));
    return names;
}

} // namespace modescope
