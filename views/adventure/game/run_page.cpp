#include "views/adventure/game/run_page.h"

#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/common/text.h"
#include "views/common/widgets.h"

#include <QMessageBox>

namespace tower {
namespace {

/// The rules in force, unless they make no game.
GameRulesPtr playableRules(Session& session) {
    try {
        return compiled<GameRules>(session.rules());
    } catch (const InputError& error) {
        session.tell(
            Text::tr("Adventure uses the built-in rules, since yours make no game. %1").arg(error.message()));
        return compiled<GameRules>(Rulebook::builtIn());
    }
}

} // namespace

RunPage::RunPage(Session& session)
    : GameView(session, false), m_session(session),
      m_save(session, "adventure.json", savedRunFormat, [this] { return runToJson(controller().game()); }) {
    m_save.load([&](const Json& document) {
        start(runFromJson(document, session.rules()), Text::tr("Your run goes on where you left it."));
    });
    if (!controller().game().rules) {
        begin(session.freshSeed());
    }
    connect(this, &GameView::restartWanted, this, &RunPage::restart);
    connect(&controller(), &GameController::played, this, &RunPage::bank);
    connect(&controller(), &GameController::replaced, this, [this] { m_save.changed(); });
}

void RunPage::begin(qint64 seed) {
    const GameRulesPtr rules = playableRules(m_session);
    start({rules, newGame(*rules, seed, m_session.wallet())},
          Text::tr("Leave by any door. Stay in each doorway, where enemies come one at a time, then loot. A door "
                   "shows what its room "
                   "would cost. The loot's odds are our own."));
}

void RunPage::showEvent(QShowEvent* event) {
    // A run that has not begun takes the cheats, skills and rules as they are now.
    if (controller().state().stats.turns == 0) {
        begin(controller().state().seed);
    }
    GameView::showEvent(event);
}

void RunPage::restart() {
    const GameState& state = controller().state();
    controller().stop();
    if (!state.isAlive() || state.stats.furthest == 0 ||
        QMessageBox::question(this, Text::tr("New game"),
                              Text::tr("End this run? Its gear and items are lost; tokens and cards stay."),
                              QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes) {
        begin(m_session.freshSeed());
    }
    focusBoard();
}

void RunPage::bank(const Events& events) {
    m_save.changed();
    if (events.empty()) {
        return;
    }
    Wallet wallet = m_session.wallet();
    wallet.bestDistance = std::max(wallet.bestDistance, controller().state().stats.furthest);
    for (const Event& event : events) {
        if (event.loot.prize) {
            wallet.add(*event.loot.prize);
        }
    }
    m_session.setWallet(wallet);
}

} // namespace tower
