#pragma once

#include "views/adventure/game/game_view.h"

namespace tower {

/// Any stats, anywhere, with undo. Nothing won here is kept.
class PracticePage : public QWidget {
public:
    explicit PracticePage(Session& session);

    void open(const Game& game, const QString& opening);

private:
    void startFromInputs();
    void quickStart(int distance);
    void openReplay();

    Session& m_session;
    GameView* m_view;
    Game m_opened;
    QString m_opening;
    PracticeInputs m_inputs;
};

} // namespace tower
