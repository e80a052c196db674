#pragma once

#include <QObject>

#include <functional>
#include <utility>

namespace tower {

/// Shared state that says when it has changed.
class Watchable : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// Calls the slot after any of them changes, for as long as the context lives.
template <typename Context, typename Slot>
void watch(std::initializer_list<const Watchable*> states, Context* context, const Slot& slot) {
    for (const Watchable* state : states) {
        QObject::connect(state, &Watchable::changed, context, slot);
    }
}

template <typename Value>
class Watched final : public Watchable {
public:
    explicit Watched(Value value = {}) : m_value(std::move(value)) {}

    const Value& get() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    void set(const Value& value) {
        if (std::exchange(m_value, value) != value) {
            emit changed();
        }
    }

    void change(const std::function<void(Value&)>& apply) {
        Value value = m_value;
        apply(value);
        set(value);
    }

private:
    Value m_value;
};

} // namespace tower
