#pragma once

#include "views/adventure/game/game_view.h"
#include "views/state/planning.h"
#include "views/state/undo_history.h"

namespace tower::adventure {

/// Any stats, anywhere, with undo. Nothing won here is kept.
class PracticePage : public QWidget {
public:
    PracticePage(const Planning& planning, const Playing& playing, UndoHistory& history);

    /// A room from elsewhere. The fields take its stats, and changing those tries the same room again.
    void adopt(const Game& game, const QString& opening);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void open(const Game& game, const QString& opening);
    void orSayWhy(const std::function<void()>& action);
    void followInputs();
    void startFromInputs();
    void quickStart(int distance);
    void openReplay();

    const Planning& m_planning;
    UndoHistory& m_history;
    GameView* m_view;
    Game m_opened;
    QString m_opening;
    PracticeInputs m_inputs;
};

} // namespace tower::adventure
