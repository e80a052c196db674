#include "views/adventure/maze/walk_page.h"

#include "models/adventure/doorway.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/saved_run.h"
#include "models/common/attempt.h"
#include "models/common/require_range.h"
#include "models/common/text.h"
#include "views/adventure/game/hero_panel.h"
#include "views/adventure/maze/overlays.h"
#include "views/adventure/maze/practice_hero.h"
#include "views/adventure/maze/room_view.h"
#include "views/adventure/maze/world_map.h"
#include "views/dialogs/message_boxes.h"
#include "views/dialogs/save_as.h"
#include "views/inputs/input_bar.h"
#include "views/layout/boxes.h"
#include "views/layout/side_by_side.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QSlider>
#include <QStackedWidget>

namespace tower::adventure {
namespace {

QPushButton* makeSymbolButton(const QString& symbol, const QString& name, const std::function<void()>& action) {
    auto* button = new QPushButton(symbol);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoRepeat(true);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

} // namespace

WalkPage::WalkPage(const Planning& planning, const Playing& playing, UndoHistory& history)
    : m_planning(planning), m_history(history), m_game(new BoardPanel(playing, true)),
      m_hero(new HeroPanel(m_game->controller(), HeroPanel::Size::Compact)), m_overlays(new Overlays),
      m_room(new RoomView(*m_overlays)), m_shown(new QStackedWidget), m_map(new WorldMap),
      m_slider(new QSlider(Qt::Horizontal)), m_build(makeSwitch(AdventureText::tr("Build"))),
      m_step(makeParagraph({}, Tone::Muted, 0.9)), m_problem(makeParagraph({}, Tone::Error)) {
    m_shown->addWidget(m_game);
    m_shown->addWidget(m_room);
    m_step->setFixedHeight(2 * m_step->fontMetrics().height());
    m_step->setAlignment(Qt::AlignTop);
    QBoxLayout* column = makeColumn(this, 8);
    column->addWidget(buildInputs());
    column->addWidget(m_problem);
    column->addWidget(new SideBySide(m_shown, buildSide(), {45, 26, 400}), 1);

    m_game->board().setOverlay([this](QPainter& painter, const RoomGeometry& geometry) {
        std::vector<Spot> enemies;
        std::ranges::transform(state().enemies, std::back_inserter(enemies), &Enemy::at);
        m_overlays->paintOver(painter, geometry, *m_game->controller().game().rules, state().room, state().at,
                              enemies);
    });
    connect(m_overlays, &Overlays::changed, this, [this] { m_shown->update(); });
    connect(&m_game->board(), &BoardView::restartWanted, this, &WalkPage::restart);
    connect(&m_game->controller(), &GameController::played, this, &WalkPage::followHero);
    connect(&m_game->controller(), &GameController::replaced, this, &WalkPage::followHero);
    observe({&planning.profiles, &planning.rules}, this, &WalkPage::refresh);
    connect(m_map, &WorldMap::chosen, this,
            [this](QPoint room) { m_planning.profiles.edit(AdventureText::tr("Room"), movedTo(room)); });
}

void WalkPage::showEvent(QShowEvent* /*event*/) {
    refresh();
    m_history.viewMoves(&m_game->controller().moves());
    offerFocus(&m_game->board());
}

void WalkPage::hideEvent(QHideEvent* /*event*/) {
    m_build->setChecked(false);
    m_history.viewMoves(nullptr);
}

Profile WalkPage::movedTo(QPoint room) const {
    Profile profile = m_planning.profile();
    profile.maze.x = room.x();
    profile.maze.y = room.y();
    return profile;
}

QWidget* WalkPage::buildInputs() {
    auto* inputs = new InputBar(m_planning);
    const auto field = [](auto MazeInputs::* part) {
        return Access<qint64>::to([part](auto& profile) -> auto& { return profile.maze.*part; });
    };
    const auto inWorld = [this] {
        return InputBar::Bounds{0, m_planning.book()->rule("adventure.world.size").count() - 1};
    };
    inputs->addSeed(field(&MazeInputs::seed));
    inputs->addCount(
        {AdventureText::tr("Room x"), AdventureText::tr("The room's column in the world, from 0 at the left.")},
        field(&MazeInputs::x), inWorld);
    inputs->addCount(
        {AdventureText::tr("Room y"), AdventureText::tr("The room's row in the world, from 0 at the top.")},
        field(&MazeInputs::y), inWorld);
    QToolButton* again = makeToolButton("restart", AdventureText::tr("Start again"));
    again->setToolTip(AdventureText::tr("Enter this room anew, with full hearts"));
    QToolButton* quick = makeMenuButton("play", AdventureText::tr("Quick start"));
    for (const int distance : {5, 14, 25, 40, 60, 83, 100, 130}) {
        quick->menu()->addAction(AdventureText::tr("Distance %1, with fitting gear").arg(distance), this,
                                 [this, distance] { quickStart(distance); });
    }
    quick->menu()->addSeparator();
    quick->menu()->addAction(AdventureText::tr("Back to your last practice room"), this,
                             [this] { quickStart(std::nullopt); });
    quick->menu()->addAction(AdventureText::tr("Open a replay"), this, &WalkPage::openReplay);
    QToolButton* exports = makeMenuButton("export", AdventureText::tr("Export"));
    exports->menu()->addAction(AdventureText::tr("Room as PNG…"), this,
                               [this] { saveAs(this, "room.png", "PNG", [this] { return m_room->toPng(); }); });
    exports->menu()->addAction(AdventureText::tr("Room as text…"), this, [this] {
        saveAs(this, "room.txt", AdventureText::tr("text"),
               [this] { return roomText(m_room->finishedRoom()).toUtf8(); });
    });
    exports->menu()->addAction(AdventureText::tr("Copy as text"), this,
                               [this] { QGuiApplication::clipboard()->setText(roomText(m_room->finishedRoom())); });
    connect(again, &QToolButton::clicked, this, &WalkPage::restart);
    exports->menu()->addAction(AdventureText::tr("Edit a copy"), this, [this] {
        if (m_start.rules) {
            emit editWanted(m_room->finishedRoom(), state().distance);
        }
    });
    for (QToolButton* button : {again, quick, exports}) {
        inputs->addWidget(button);
    }
    addPracticeHeroInputs(*inputs, m_planning);
    return inputs;
}

QBoxLayout* WalkPage::buildStepRow() {
    m_slider->setAccessibleName(AdventureText::tr("Step of the generation"));
    constexpr int stepMilliseconds = 45;
    m_buildTimer.setInterval(stepMilliseconds);
    connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
        m_room->showStep(step);
        m_step->setText(m_room->stepText());
        if (step < m_slider->maximum()) {
            m_shown->setCurrentWidget(m_room);
        } else {
            m_shown->setCurrentWidget(m_game);
            m_build->setChecked(false);
        }
    });
    connect(&m_buildTimer, &QTimer::timeout, this, [this] { m_slider->setValue(m_slider->value() + 1); });
    connect(m_build, &QPushButton::toggled, this, [this](bool building) {
        if (building) {
            // At the last step, the animation starts again from the first.
            m_slider->setValue(m_slider->value() % std::max(1, m_slider->maximum()));
            m_buildTimer.start();
        } else {
            m_buildTimer.stop();
            if (m_game->board().isVisible() && !m_slider->hasFocus()) {
                m_game->board().setFocus();
            }
        }
    });
    QBoxLayout* row = makeRow(nullptr, 10);
    row->addWidget(m_build);
    row->addWidget(m_slider, 1);
    row->addWidget(makeSymbolButton("‹", AdventureText::tr("One step back"),
                                    [this] { m_slider->setValue(m_slider->value() - 1); }));
    row->addWidget(makeSymbolButton("›", AdventureText::tr("One step on"),
                                    [this] { m_slider->setValue(m_slider->value() + 1); }));
    return row;
}

QWidget* WalkPage::buildSide() {
    QBoxLayout* zoom = makeColumn(nullptr, 4);
    zoom->addWidget(makeSymbolButton("+", AdventureText::tr("Zoom in"), [this] { m_map->zoom(2); }));
    zoom->addWidget(makeSymbolButton("−", AdventureText::tr("Zoom out"), [this] { m_map->zoom(0.5); }));
    zoom->addStretch();
    QBoxLayout* below = makeRow(nullptr, 6);
    below->addWidget(m_game->makeKeyHelp(), 1);
    below->addLayout(zoom);
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side, 6);
    column->addWidget(m_hero);
    column->addLayout(buildStepRow());
    column->addWidget(m_step);
    column->addWidget(m_overlays);
    column->addWidget(m_map, 1);
    column->addLayout(below);
    return side;
}

WalkPage::Start WalkPage::startInForce() const {
    const Profile& profile = m_planning.profile();
    return {compiled<GameRules>(m_planning.book()),
            {profile.maze.seed, newestGenerator},
            practiceHero(m_planning.book(), profile)};
}

void WalkPage::adopt(const Game& game, const QString& opening) {
    Profile profile = movedTo(game.state.place);
    profile.maze.seed = game.state.world.seed;
    setPracticeHero(profile, game.state.hero);
    m_planning.profiles.edit(AdventureText::tr("Practice"), profile);
    m_start = startInForce();
    m_adopted = game;
    m_game->controller().start(game);
    refresh();
    m_game->board().setFocus();
    emit m_game->controller().remarked(opening);
}

void WalkPage::quickStart(std::optional<int> distance) {
    const GameRules& rules = *m_game->controller().game().rules;
    Profile profile = m_planning.profile();
    PracticeInputs& practice = profile.practice;
    practice.distance = std::min(distance.value_or(practice.distance), rules.enemies.maxDistance);
    practice.hasOwnStats = true;
    if (distance) {
        practice.seed = profile.maze.seed;
        setPracticeHero(profile, heroFitFor(rules, practice.distance));
    }
    Random random(static_cast<quint64>(practice.seed));
    const QPoint room = rules.roomAt(practice.distance, random);
    profile.maze.seed = practice.seed;
    profile.maze.x = room.x();
    profile.maze.y = room.y();
    m_adopted.reset();
    m_planning.profiles.edit(AdventureText::tr("Quick start"), profile);
    restart();
}

void WalkPage::openReplay() {
    const QString path =
        QFileDialog::getOpenFileName(this, AdventureText::tr("Open a replay"), {},
                                     AdventureText::tr("Replays and saved runs (*.json);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        std::vector<Move> moves;
        QString opening = AdventureText::tr("This is where the replay ends. Undo steps back through it.");
        adopt(readRunFile(
                  path, m_planning.book(), [&](const QString& warning) { opening += u' ' + warning; }, &moves),
              {});
        m_game->controller().playBack(moves);
        emit m_game->controller().remarked(opening);
    } catch (const InputError& error) {
        showError(this, AdventureText::tr("The game goes on as it was"), error.message());
    }
}

void WalkPage::restart() {
    if (m_adopted && m_adopted->state.place == place()) {
        m_game->controller().start(*m_adopted);
    } else {
        m_start = {};
    }
    refresh();
    m_game->board().setFocus();
}

void WalkPage::followHero() {
    if (m_start.rules && state().place != place()) {
        m_planning.profiles.setWithoutUndo(movedTo(state().place));
    }
}

void WalkPage::refresh() {
    if (!isVisible()) {
        return;
    }
    m_problem->clear();
    attempt([this] { showRoom(); }, [this](const QString& cause) { m_problem->setText(cause); });
    m_problem->setHidden(m_problem->text().isEmpty());
}

void WalkPage::showRoom() {
    const Start start = startInForce();
    const GameRulesPtr& rules = start.rules;
    requireRange(AdventureText::tr("Room x"), place().x(), 0, rules->worldSize - 1);
    requireRange(AdventureText::tr("Room y"), place().y(), 0, rules->worldSize - 1);
    if (start != m_start || state().place != place()) {
        m_game->controller().start(
            {rules, gameFrom(*rules, start.world, place(), rules->sideFacingStart(place()), start.hero)});
        m_start = start;
        m_adopted.reset();
    }
    const Trip trip(compiled<EnemyRules>(m_planning.book()), start.hero.asPlayer());
    m_map->setScene({rules, state().world, place(), trip.safeDistance(), trip.survivableDistance()});
    m_room->setRoom(rules, state().world, place(), std::max(0, state().memoryOf(place())->entries - 1));
    // The slider's signals are blocked, because a passing value would hide the board and take away its focus.
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, m_room->stepCount());
    m_slider->setValue(m_room->stepCount());
    m_build->setChecked(false);
    m_shown->setCurrentWidget(m_game);
    m_step->setText(m_room->stepText());
}

} // namespace tower::adventure
