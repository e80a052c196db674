#pragma once

#include "views/adventure/game/game_view.h"

namespace tower {

/// Any stats, anywhere, with undo. Nothing won here is kept.
class PracticePage : public QWidget {
public:
    explicit PracticePage(Session& session);

    /// A room from elsewhere. The fields take its stats, and changing those tries the same room again.
    void adopt(const Game& game, const QString& opening);

private:
    void open(const Game& game, const QString& opening);
    void followInputs();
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
