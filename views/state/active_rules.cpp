#include "views/state/active_rules.h"

#include "models/subjects/usable_rules.h"
#include "views/state/undo_history.h"

namespace tower {
namespace {

class RulesEdit final : public QUndoCommand {
public:
    RulesEdit(ActiveRules& rules, const QString& name, RulebookPtr other)
        : QUndoCommand(name), m_rules(rules), m_other(std::move(other)) {}

    void redo() override { swapBooks(); }
    void undo() override { swapBooks(); }

private:
    void swapBooks() {
        const RulebookPtr next = m_other;
        m_other = m_rules.book();
        m_rules.open(next);
    }

    ActiveRules& m_rules;
    RulebookPtr m_other;
};

} // namespace

void ActiveRules::open(RulebookPtr book) {
    m_book = std::move(book);
    emit changed();
}

void ActiveRules::edit(const QString& name, RulebookPtr book) {
    requireUsable(book, m_book);
    m_history.pushRules(new RulesEdit(*this, name, std::move(book)));
}

} // namespace tower
