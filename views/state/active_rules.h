#pragma once

#include "models/rulebook/rulebook.h"
#include "views/state/observable.h"

namespace tower {

class UndoHistory;

/// The rulebook in force.
class ActiveRules : public ChangeNotifier {
public:
    explicit ActiveRules(UndoHistory& history) : m_history(history) {}

    const RulebookPtr& book() const { return m_book; }
    /// Puts these rules in force without checking them, and without an undo step.
    void open(RulebookPtr book);
    /// Puts these rules in force as an undo step of this name. Throws InputError, changing nothing, if a subject
    /// cannot work under the new rules.
    void edit(const QString& name, RulebookPtr book);

private:
    UndoHistory& m_history;
    RulebookPtr m_book = Rulebook::builtIn();
};

} // namespace tower
