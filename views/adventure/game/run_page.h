#pragma once

#include "views/adventure/game/game_view.h"
#include "views/state/auto_save.h"

namespace tower {

class Banner;

/// The run that counts: it is saved, and what it wins goes to the wallet.
class RunPage : public GameView {
public:
    explicit RunPage(const Playing& playing);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void begin(qint64 seed);
    void restart();
    void showOwnRules();
    void takeRulesInForce();
    void bank(const Events& events);

    const Playing& m_playing;
    Banner* m_ownRules;
    AutoSave m_save;
};

} // namespace tower
