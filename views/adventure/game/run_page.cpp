#include "views/adventure/game/run_page.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/run_rules.h"
#include "models/adventure/game/saved_run.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/adventure/game/hero_panel.h"
#include "views/arcade/seed_dialog.h"
#include "views/dialogs/message_boxes.h"
#include "views/layout/banner.h"

#include <QPushButton>

namespace tower::adventure {

RunPage::RunPage(const Playing& playing, std::shared_ptr<RunHistory> history)
    : GameView(playing, false), m_playing(playing), m_history(std::move(history)),
      m_ownRules(new Banner(AdventureText::tr("Use the current rules"))),
      m_save(playing.folder, "adventure.json", savedRunFormat, [this] { return runToJson(controller().game()); }) {
    m_save.load([&](const Json& document) {
        start(runFromJson(document, playing.book()), AdventureText::tr("Your run goes on where you left it."));
    });
    if (!controller().game().rules) {
        begin({playing.seeds.fresh(), newestGenerator});
    }
    connect(this, &GameView::restartWanted, this,
            [this] { restartIn({m_playing.seeds.fresh(), newestGenerator}); });
    addTool("dice", AdventureText::tr("Seed"),
            AdventureText::tr("Copy this world's seed, play it again, or type another"), [this] { chooseSeed(); });
    board().addDeathButton(AdventureText::tr("Same seed again"), [this] { restartIn(controller().state().world); });
    board().addDeathButton(AdventureText::tr("Practise this room"), [this] {
        const Game& game = controller().game();
        emit practiceWanted({game.rules, withRoomRetried(*game.rules, game.state)});
    });
    board().addDeathButton(AdventureText::tr("Buy cheats"), [this] { emit shopWanted(); });
    connect(&controller(), &GameController::replaced, this, &RunPage::showRecord);
    observe({&playing.sharedWallet}, this, &RunPage::showRecord);
    showRecord();
    connect(&controller(), &GameController::played, this, &RunPage::recordMove);
    connect(&controller(), &GameController::replaced, this, [this] { m_save.changed(); });

    addAboveBoard(m_ownRules);
    connect(m_ownRules->button(), &QPushButton::clicked, this, &RunPage::switchToCurrentRules);
    connect(&controller(), &GameController::replaced, this, &RunPage::showOwnRules);
    observe({&playing.rules}, this, &RunPage::showOwnRules);
    showOwnRules();
}

void RunPage::showRecord() {
    const GameState& state = controller().state();
    heroPanel().setCaption(
        state.botHasPlayed
            ? AdventureText::tr("The bot's run · seed %1").arg(state.world.seed)
            : AdventureText::tr("Best %1 · seed %2").arg(m_playing.wallet().bestDistance).arg(state.world.seed));
}

void RunPage::showOwnRules() {
    const QStringList ids = differingRunRules(controller().game().rules->book, *m_playing.book());
    QString message;
    if (!ids.isEmpty()) {
        constexpr int mostListed = 3;
        const QString listed = ids.mid(0, mostListed).join(", ") + (ids.size() > mostListed ? ", …" : "");
        message = AdventureText::tr("This run has rules of its own, kept from when it began: %1").arg(listed);
    }
    m_ownRules->setMessage(message);
}

void RunPage::switchToCurrentRules() {
    attempt(
        [this] {
            start(withRules(controller().game(), m_playing.book()),
                  AdventureText::tr("Your run goes on under the current rules."));
        },
        [this](const QString& cause) { showError(this, AdventureText::tr("The game goes on as it was"), cause); });
    focusBoard();
}

void RunPage::begin(World world) {
    const auto beginUnder = [&](const RulebookPtr& book, const QString& opening) {
        const GameRulesPtr rules = compiled<GameRules>(book);
        start({rules, newGame(*rules, world, m_playing.wallet())}, opening);
    };
    attempt(
        [&] {
            beginUnder(
                m_playing.book(),
                AdventureText::tr(
                    "Leave by any door. Stay in each doorway, where enemies come one at a time, then loot. A door "
                    "shows what its room would cost. The loot's odds are our own."));
        },
        [&](const QString& cause) {
            beginUnder(
                Rulebook::builtIn(),
                AdventureText::tr("Adventure uses the built-in rules, since yours make no game. %1").arg(cause));
        });
}

void RunPage::showEvent(QShowEvent* event) {
    // A run that has not begun takes the cheats, skills and rules as they are now.
    if (controller().state().stats.turns == 0) {
        begin(controller().state().world);
    }
    GameView::showEvent(event);
}

void RunPage::restartIn(World world) {
    const GameState& state = controller().state();
    controller().stop();
    if (!state.isAlive() || state.stats.furthest == 0) {
        begin(world);
    } else if (confirm(this, AdventureText::tr("New game"),
                       AdventureText::tr("End this run? Its gear and items are lost; tokens and cards stay."),
                       AdventureText::tr("End the run"))) {
        m_history->add(state);
        begin(world);
    }
    focusBoard();
}

void RunPage::chooseSeed() {
    const World world = controller().state().world;
    controller().stop();
    if (const auto seed = arcade::askForSeed(
            this, m_playing.seeds, world.seed,
            AdventureText::tr("The same seed gives the same rooms, for you and for anyone that you send it to."),
            AdventureText::tr("New game"))) {
        restartIn(*seed == world.seed ? world : World{*seed, newestGenerator});
    }
}

void RunPage::recordMove(const Events& events) {
    m_save.changed();
    showRecord();
    if (events.empty()) {
        return;
    }
    const GameState& state = controller().state();
    if (events.back().kind == Event::Kind::Died) {
        m_history->add(state);
    }
    arcade::Wallet wallet = m_playing.wallet();
    wallet.bestDistance = std::max(wallet.bestDistance, state.botHasPlayed ? 0 : state.stats.furthest);
    for (const Event& event : events) {
        if (event.loot.prize) {
            wallet.add(*event.loot.prize);
        }
    }
    m_playing.sharedWallet.set(wallet);
}

} // namespace tower::adventure
