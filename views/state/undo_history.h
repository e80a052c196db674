#pragma once

#include <QPointer>
#include <QUndoGroup>
#include <QUndoStack>

#include <map>

namespace tower {

/// The planning figures of each subject have one place in the history, on whichever pane they are edited.
inline constexpr QLatin1String adventureFigures("adventure figures");
inline constexpr QLatin1String neutralFigures("neutral figures");
inline constexpr QLatin1String manorFigures("manor figures");

/// An undo stack for each set of inputs, which several panes may show, and one for the rules. Undo acts on what is
/// in view, or on the rules right after an edit of them.
class UndoHistory : public QUndoGroup {
public:
    UndoHistory();

    /// Edits of the profile now count as made in this place, such as a pane's id.
    void viewInputsOf(const QString& place);
    void viewRules();
    /// Undo takes back a game's moves before its inputs. The game passes null when it leaves the view.
    void viewMoves(QUndoStack* moves);

    void pushInputs(QUndoCommand* edit);
    const QString& place() const { return m_place; }
    /// Records an edit of fields that are not in view.
    void pushInputsOf(const QString& place, QUndoCommand* edit) { m_inputs[place].push(edit); }
    void pushRules(QUndoCommand* edit);
    void forgetInputs();

private:
    void followView();

    std::map<QString, QUndoStack> m_inputs;
    QUndoStack m_rules;
    QString m_place;
    bool m_viewsRules = false;
    QPointer<QUndoStack> m_moves;
    QMetaObject::Connection m_followingMoves;
};

} // namespace tower
