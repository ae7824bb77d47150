#pragma once

#include <QObject>

#include <utility>

namespace modescope {

class SettingBase : public QObject {
    Q_OBJECT
Q_SIGNALS:
    void changed();
};

/// A value that says when it changes.
template <typename Value>
class Setting final : public SettingBase {
public:
    [[nodiscard]] const Value& get() const { return m_value; }

    void set(const Value& value)
    {
        if (std::exchange(m_value, value) != value)
            Q_EMIT changed();
    }

    /// For a set.
    template <typename Member>
    void setMember(const Member& member, bool belongs)
    {
        Value changed = m_value;
        belongs ? void(changed.insert(member)) : void(changed.erase(member));
        set(changed);
    }

private:
    Value m_value{};
};

} // namespace modescope
