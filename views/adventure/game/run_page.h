#pragma once

#include "views/adventure/game/game_view.h"
#include "views/common/auto_save.h"

namespace tower {

/// The run that counts: it is saved, and what it wins goes to the wallet.
class RunPage : public GameView {
public:
    explicit RunPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void begin(qint64 seed);
    void restart();
    void bank(const Events& events);

    Session& m_session;
    AutoSave m_save;
};

} // namespace tower
