#pragma once

#include "views/adventure/game/game_view.h"
#include "views/adventure/game/run_history.h"

namespace tower {
class Banner;
} // namespace tower

namespace tower::adventure {

/// The run that counts: it is saved, and what it wins goes to the wallet.
class RunPage : public GameView {
public:
    /// The other pages that a death leads to.
    struct Exits {
        std::function<void(const Game&)> practise;
        std::function<void()> buyCheats;
    };

    RunPage(const Playing& playing, std::shared_ptr<RunHistory> history, const Exits& exits);

    /// Asks first, if that ends a run.
    void restartIn(World world);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void begin(World world);
    void chooseSeed();
    void showRecord();
    void showOwnRules();
    void takeRulesInForce();
    void bank(const Events& events);

    const Playing& m_playing;
    std::shared_ptr<RunHistory> m_history;
    Banner* m_ownRules;
    AutoSave m_save;
};

} // namespace tower::adventure
