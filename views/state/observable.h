#pragma once

#include "models/common/attempt.h"

#include <QObject>

#include <functional>
#include <utility>

namespace tower {

/// The base of all state that panes share. It emits `changed` after every change.
class ChangeNotifier : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// Hears of every listener that throws, wherever it listens.
class ListenerFailures final : public QObject {
    Q_OBJECT

public:
    static ListenerFailures& instance() {
        static ListenerFailures failures;
        return failures;
    }

signals:
    void failed(const QString& cause);
};

/// Connects a signal to a slot without arguments. If the slot throws, the signal's other listeners still run.
template <typename Sender, typename Signal, typename Context, typename Slot>
void listen(const Sender* sender, Signal signal, Context* context, const Slot& slot) {
    QObject::connect(sender, signal, context, [=] {
        attempt(
            [&] {
                if constexpr (std::is_member_function_pointer_v<Slot>) {
                    std::invoke(slot, context);
                } else {
                    slot();
                }
            },
            [](const QString& cause) { emit ListenerFailures::instance().failed(cause); });
    });
}

/// Calls the slot after any of them changes, for as long as the context lives.
template <typename Context, typename Slot>
void observe(std::initializer_list<const ChangeNotifier*> states, Context* context, const Slot& slot) {
    for (const ChangeNotifier* state : states) {
        listen(state, &ChangeNotifier::changed, context, slot);
    }
}

/// A plain value that tells its listeners when it is set to something else.
template <typename Value>
class Observable final : public ChangeNotifier {
public:
    explicit Observable(Value value = {}) : m_value(std::move(value)) {}

    const Value& get() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    void set(const Value& value) {
        if (m_value != value) {
            m_value = value;
            emit changed();
        }
    }

    /// Edits a copy and then sets it, so nothing changes if `apply` throws.
    void change(const std::function<void(Value&)>& apply) {
        Value value = m_value;
        apply(value);
        set(value);
    }

private:
    Value m_value;
};

} // namespace tower
