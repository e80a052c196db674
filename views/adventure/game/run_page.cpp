#include "views/adventure/game/run_page.h"

#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/common/banner.h"
#include "views/common/widgets.h"

#include <QMessageBox>

namespace tower {
RunPage::RunPage(const Playing& playing)
    : GameView(playing, false), m_playing(playing), m_ownRules(new Banner(Text::tr("Use the current rules"))),
      m_save(playing.folder, "adventure.json", savedRunFormat, [this] { return runToJson(controller().game()); }) {
    m_save.load([&](const Json& document) {
        start(runFromJson(document, playing.book()), Text::tr("Your run goes on where you left it."));
    });
    if (!controller().game().rules) {
        begin(playing.seeds.fresh());
    }
    connect(this, &GameView::restartWanted, this, &RunPage::restart);
    connect(&controller(), &GameController::played, this, &RunPage::bank);
    connect(&controller(), &GameController::replaced, this, [this] { m_save.changed(); });

    addAboveBoard(m_ownRules);
    connect(m_ownRules->button(), &QPushButton::clicked, this, &RunPage::takeRulesInForce);
    connect(&controller(), &GameController::replaced, this, &RunPage::showOwnRules);
    watch({&playing.rules}, this, &RunPage::showOwnRules);
    showOwnRules();
}

void RunPage::showOwnRules() {
    const QStringList ids = rulesOfItsOwn(controller().game(), *m_playing.book());
    m_ownRules->setMessage(ids.isEmpty() ? QString()
                                         : Text::tr("This run has rules of its own, kept from when it began: %1")
                                               .arg(ids.mid(0, 3).join(", ") + (ids.size() > 3 ? ", …" : "")));
}

void RunPage::takeRulesInForce() {
    attempt(
        [this] {
            start(withRules(controller().game(), m_playing.book()),
                  Text::tr("Your run goes on under the current rules."));
        },
        [this](const QString& cause) { showError(this, Text::tr("The game goes on as it was"), cause); });
    focusBoard();
}

void RunPage::begin(qint64 seed) {
    const auto beginUnder = [&](const RulebookPtr& book, const QString& opening) {
        const GameRulesPtr rules = compiled<GameRules>(book);
        start({rules, newGame(*rules, seed, m_playing.wallet())}, opening);
    };
    attempt(
        [&] {
            beginUnder(
                m_playing.book(),
                Text::tr(
                    "Leave by any door. Stay in each doorway, where enemies come one at a time, then loot. A door "
                    "shows what its room would cost. The loot's odds are our own."));
        },
        [&](const QString& cause) {
            beginUnder(Rulebook::builtIn(),
                       Text::tr("Adventure uses the built-in rules, since yours make no game. %1").arg(cause));
        });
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
        begin(m_playing.seeds.fresh());
    }
    focusBoard();
}

void RunPage::bank(const Events& events) {
    m_save.changed();
    if (events.empty()) {
        return;
    }
    Wallet wallet = m_playing.wallet();
    wallet.bestDistance = std::max(wallet.bestDistance, controller().state().stats.furthest);
    for (const Event& event : events) {
        if (event.loot.prize) {
            wallet.add(*event.loot.prize);
        }
    }
    m_playing.purse.set(wallet);
}

} // namespace tower
