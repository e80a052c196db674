#include "views/adventure/game/run_page.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/run_rules.h"
#include "models/adventure/game/saved_run.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/report/table.h"
#include "views/adventure/game/hero_panel.h"
#include "views/adventure/game/turn_log.h"
#include "views/arcade/seed_dialog.h"
#include "views/dialogs/message_boxes.h"
#include "views/dialogs/save_as.h"
#include "views/layout/banner.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/side_by_side.h"
#include "views/style/buttons.h"

#include <QPushButton>

namespace tower::adventure {

RunPage::RunPage(const Playing& playing, std::shared_ptr<RunHistory> history)
    : m_playing(playing), m_history(std::move(history)), m_game(new BoardPanel(playing, false)),
      m_hero(new HeroPanel(controller())), m_log(new TurnLog(playing, controller())),
      m_ownRules(new Banner(AdventureText::tr("Use the current rules"))),
      m_save(playing.folder, "adventure.json", savedRunFormat, [this] { return runToJson(controller().game()); }) {
    QBoxLayout* column = makeColumn(this, 6);
    column->addWidget(m_ownRules);
    column->addWidget(new SideBySide(m_game, buildSide(), {50, 19, 410}), 1);
    bool isLoaded = false;
    m_save.load([&](const Json& document) {
        start(runFromJson(document, playing.book()), AdventureText::tr("Your run goes on where you left it."));
        isLoaded = true;
    });
    if (!isLoaded) {
        begin({playing.seeds.fresh(), newestGenerator});
    }
    BoardView& board = m_game->board();
    connect(&board, &BoardView::restartWanted, this,
            [this] { restartIn({m_playing.seeds.fresh(), newestGenerator}); });
    board.addDeathButton(AdventureText::tr("Same seed again"), [this] { restartIn(controller().state().world); });
    board.addDeathButton(AdventureText::tr("Practise this room"), [this] {
        const Game& game = controller().game();
        emit practiceWanted({game.rules, withRoomRetried(*game.rules, game.state)});
    });
    board.addDeathButton(AdventureText::tr("Buy cheats"), [this] { emit shopWanted(); });
    connect(&controller(), &GameController::replaced, this, &RunPage::showRecord);
    observe({&playing.sharedWallet}, this, &RunPage::showRecord);
    showRecord();
    connect(&controller(), &GameController::played, this, &RunPage::recordMove);
    connect(&controller(), &GameController::replaced, this, [this] { m_save.changed(); });

    connect(m_ownRules->button(), &QPushButton::clicked, this, &RunPage::switchToCurrentRules);
    connect(&controller(), &GameController::replaced, this, &RunPage::showOwnRules);
    observe({&playing.rules}, this, &RunPage::showOwnRules);
    showOwnRules();
}

QWidget* RunPage::buildSide() {
    auto* tools = new FlowLayout(0, 0);
    const auto addTool = [&](const QString& icon, const QString& text, const QString& toolTip,
                             const std::function<void()>& action) {
        QToolButton* tool = makeToolButton(icon, text);
        tool->setToolTip(toolTip);
        connect(tool, &QToolButton::clicked, this, action);
        tools->addWidget(tool);
    };
    addTool("restart", AdventureText::tr("New game"), {},
            [this] { restartIn({m_playing.seeds.fresh(), newestGenerator}); });
    addTool("dice", AdventureText::tr("Seed"),
            AdventureText::tr("Copy this world's seed, play it again, or type another"), [this] { chooseSeed(); });
    addTool("export", AdventureText::tr("Save replay"),
            AdventureText::tr("Save the moves since this run was started or opened, to play back in the Maze pane "
                              "or with tower-calc."),
            [this] {
                saveAs(this, "replay.json", "JSON", [this] { return controller().play().replay().serialise(); });
            });
    QFrame* panel = makePanel();
    QBoxLayout* inside = makeColumn(panel, 4, {8, 6, 4, 5});
    inside->addWidget(m_log, 1);
    inside->addWidget(m_game->makeKeyHelp());
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side, 6);
    column->addWidget(m_hero);
    column->addLayout(tools);
    column->addLayout(buildAutoplayRow());
    column->addWidget(panel, 1);
    return side;
}

QLayout* RunPage::buildAutoplayRow() {
    static constexpr std::array turnsPerSecond{8, 30, 120, 1000};
    QPushButton* autoplay = makeSwitch(AdventureText::tr("Autoplay"));
    autoplay->setToolTip(AdventureText::tr("Watch a bot play. Any move of yours stops it. A run that it has played "
                                           "in wins nothing and sets no record."));
    QTabBar* speeds =
        makeSegments(AdventureText::tr("Autoplay speed"), {"1×", "4×", "15×", AdventureText::tr("Max")});
    speeds->setCurrentIndex(1);
    const auto showActivity = [=, this] {
        autoplay->setChecked(controller().activity() == GameController::Activity::Autoplay);
    };
    connect(autoplay, &QPushButton::clicked, this, [=, this](bool isOn) {
        controller().stop();
        if (isOn && mayHandOverToBot()) {
            controller().startAutoplay(rowOf(turnsPerSecond, speeds->currentIndex()));
        }
        showActivity();
    });
    connect(speeds, &QTabBar::currentChanged, this, [=, this](int speed) {
        if (autoplay->isChecked()) {
            controller().startAutoplay(rowOf(turnsPerSecond, speed));
        }
    });
    connect(&controller(), &GameController::activityChanged, autoplay, showActivity);
    QBoxLayout* row = makeRow(nullptr, 8);
    row->addWidget(autoplay, 1);
    row->addWidget(speeds);
    return row;
}

bool RunPage::mayHandOverToBot() {
    const GameState& state = controller().state();
    return state.stats.turns == 0 || state.botHasPlayed || !state.isAlive() ||
           confirm(this, AdventureText::tr("Autoplay"),
                   AdventureText::tr("Let the bot take over your run? From then on it wins nothing and sets no "
                                     "record, even if you play on."),
                   AdventureText::tr("Hand it over"));
}

void RunPage::start(Game game, const QString& opening) {
    controller().start(std::move(game));
    m_log->restart(opening);
    emit controller().remarked(opening);
}

void RunPage::showRecord() {
    const GameState& state = controller().state();
    m_hero->setCaption(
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
    m_game->board().setFocus();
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
                    "shows what its room would cost."));
        },
        [&](const QString& cause) {
            beginUnder(
                Rulebook::builtIn(),
                AdventureText::tr("Adventure uses the built-in rules, since yours make no game. %1").arg(cause));
        });
}

void RunPage::showEvent(QShowEvent* /*event*/) {
    // A run that has not begun takes the cheats, skills and rules as they are now.
    if (controller().state().stats.turns == 0) {
        begin(controller().state().world);
    }
    offerFocus(&m_game->board());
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
    m_game->board().setFocus();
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
    if (state.botHasPlayed) {
        return;
    }
    arcade::Wallet wallet = m_playing.wallet();
    wallet.bestDistance = std::max(wallet.bestDistance, state.stats.furthest);
    for (const Event& event : events) {
        if (event.loot.prize) {
            wallet.add(*event.loot.prize);
        }
    }
    m_playing.sharedWallet.set(wallet);
}

} // namespace tower::adventure
