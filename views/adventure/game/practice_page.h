#pragma once

#include "views/adventure/game/game_view.h"
#include "views/state/planning.h"
#include "views/state/undo_history.h"

namespace tower::adventure {

/// A game with any stats at any distance, with undo and hints. Nothing won here is kept.
class PracticePage : public QWidget {
public:
    PracticePage(const Planning& planning, const Playing& playing, UndoHistory& history);

    /// Opens a game from another page. The input fields take its stats, and changing one restarts the same room.
    void adopt(const Game& game, const QString& opening);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void open(const Game& game, const QString& opening);
    void runOrShowError(const std::function<void()>& action);
    /// A new seed or distance starts another room. A new stat restarts the room that is open.
    void followInputs();
    void startFromInputs();
    void quickStart(int distance);
    void openReplay();

    const Planning& m_planning;
    UndoHistory& m_history;
    GameView* m_view;
    /// Restart goes back to this game and its opening message.
    Game m_opened;
    QString m_opening;
    PracticeInputs m_inputs;
};

} // namespace tower::adventure
