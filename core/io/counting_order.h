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

    /// For sorting the same texts often, which is far quicker by their keys.
    [[nodiscard]] QCollatorSortKey keyOf(const QString& text) const { return m_collator.sortKey(text); }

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
