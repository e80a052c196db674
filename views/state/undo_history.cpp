#include "views/state/undo_history.h"

namespace tower {

UndoHistory::UndoHistory() {
    addStack(&m_rules);
    viewInputsOf({});
}

void UndoHistory::viewInputsOf(const QString& place) {
    m_place = place;
    m_viewsRules = false;
    addStack(&m_inputs[place]);
    followView();
}

void UndoHistory::viewRules() {
    m_viewsRules = true;
    followView();
}

void UndoHistory::viewMoves(QUndoStack* moves) {
    disconnect(m_followingMoves);
    m_moves = moves;
    if (moves) {
        addStack(moves);
        m_followingMoves = connect(moves, &QUndoStack::indexChanged, this, &UndoHistory::followView);
    }
    followView();
}

void UndoHistory::followView() {
    if (m_viewsRules) {
        setActiveStack(&m_rules);
    } else if (m_moves && m_moves->count() > 0) {
        setActiveStack(m_moves);
    } else {
        setActiveStack(&m_inputs[m_place]);
    }
}

void UndoHistory::pushInputs(QUndoCommand* edit) {
    m_inputs[m_place].push(edit);
    setActiveStack(&m_inputs[m_place]);
}

void UndoHistory::pushRules(QUndoCommand* edit) {
    m_rules.push(edit);
    setActiveStack(&m_rules);
}

void UndoHistory::forgetInputs() {
    for (auto& [place, stack] : m_inputs) {
        stack.clear();
    }
}

} // namespace tower
