#pragma once

#include "views/adventure/game/board_panel.h"
#include "views/adventure/game/run_history.h"
#include "views/state/auto_save.h"

namespace tower {
class Banner;
class FlowLayout;
} // namespace tower

namespace tower::adventure {

class HeroPanel;
class TurnLog;

/// The player's real run, as opposed to practice. It is saved, and what the player wins goes to the wallet.
class RunPage : public QWidget {
    Q_OBJECT

public:
    RunPage(const Playing& playing, std::shared_ptr<RunHistory> history);

    /// Begins a new run in that world. If that ends a run in progress, it asks the player first.
    void restartIn(World world);

signals:
    /// After a death, the player wants to try the room again in practice. `game` is at the start of that room.
    void practiceWanted(const adventure::Game& game);
    /// After a death, the player wants to buy cheats.
    void shopWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    GameController& controller() const { return m_game->controller(); }
    QWidget* buildSide();
    QLayout* buildAutoplayRow();
    /// Asks first if the player has already played in this run.
    bool mayHandOverToBot();
    void start(Game game, const QString& opening);
    void begin(World world);
    void chooseSeed();
    void showRecord();
    /// Shows a banner if the run's rules differ from the current ones.
    void showOwnRules();
    void switchToCurrentRules();
    /// Saves the run after a move, and passes its prizes, its best distance and a death on to the wallet and the
    /// history.
    void recordMove(const Events& events);

    const Playing& m_playing;
    std::shared_ptr<RunHistory> m_history;
    BoardPanel* m_game;
    HeroPanel* m_hero;
    TurnLog* m_log;
    Banner* m_ownRules;
    AutoSave m_save;
};

} // namespace tower::adventure
