#include "views/adventure/maze/walk_page.h"

#include "models/adventure/doorway.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/player_edits.h"
#include "models/common/attempt.h"
#include "models/common/require_range.h"
#include "models/common/text.h"
#include "views/adventure/maze/overlays.h"
#include "views/adventure/maze/room_view.h"
#include "views/adventure/maze/world_map.h"
#include "views/dialogs/save_as.h"
#include "views/inputs/input_bar.h"
#include "views/layout/boxes.h"
#include "views/layout/side_by_side.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QClipboard>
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
    : m_planning(planning), m_history(history), m_game(this, playing), m_overlays(new Overlays),
      m_room(new RoomView(*m_overlays)), m_shown(new QStackedWidget), m_map(new WorldMap),
      m_slider(new QSlider(Qt::Horizontal)), m_build(makeSwitch(AdventureText::tr("Build"))),
      m_step(makeParagraph({}, Tone::Muted, 0.9)), m_problem(makeParagraph({}, Tone::Error)) {
    m_shown->addWidget(m_game.board);
    m_shown->addWidget(m_room);
    QBoxLayout* left = makeColumn(nullptr, 6);
    left->addWidget(m_shown, 1);
    left->addLayout(buildStepRow());
    left->addWidget(m_step);
    m_step->setFixedHeight(2 * m_step->fontMetrics().height());
    m_step->setAlignment(Qt::AlignTop);
    QBoxLayout* column = makeColumn(this, 8);
    column->addWidget(buildInputs());
    column->addWidget(m_problem);
    column->addWidget(new SideBySide(widgetOf(left), buildSide(), {45, 26, 480}), 1);

    m_game.board->setOverlay([this](QPainter& painter, const RoomGeometry& geometry) {
        std::vector<Spot> enemies;
        std::ranges::transform(state().enemies, std::back_inserter(enemies), &Enemy::at);
        m_overlays->paintOver(painter, geometry, *m_game.controller->game().rules, state().room, state().at,
                              enemies);
    });
    connect(m_overlays, &Overlays::changed, this, [this] { m_shown->currentWidget()->update(); });
    connect(m_game.board, &BoardView::restartWanted, this, &WalkPage::restart);
    connect(m_game.controller, &GameController::played, this, &WalkPage::followHero);
    connect(m_game.controller, &GameController::replaced, this, &WalkPage::followHero);
    observe({&planning.profiles, &planning.rules}, this, &WalkPage::refresh);
    connect(m_map, &WorldMap::chosen, this,
            [this](QPoint room) { m_planning.profiles.edit(AdventureText::tr("Room"), movedTo(room)); });
}

void WalkPage::showEvent(QShowEvent* /*event*/) {
    refresh();
    m_history.viewMoves(&m_game.controller->moves());
    offerFocus(m_game.board);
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
    QToolButton* edit = makeToolButton("maze", AdventureText::tr("Edit a copy"));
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
    connect(edit, &QToolButton::clicked, this, [this] {
        if (m_start.rules) {
            emit editWanted(m_room->finishedRoom(), state().distance);
        }
    });
    for (QToolButton* button : {again, edit, exports}) {
        inputs->addWidget(button);
    }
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
            m_shown->setCurrentWidget(m_game.board);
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
            if (m_game.board->isVisible() && !m_slider->hasFocus()) {
                m_game.board->setFocus();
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
    below->addWidget(m_game.keyHints, 1);
    below->addLayout(zoom);
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side, 6);
    column->addWidget(m_game.hero);
    column->addWidget(m_overlays);
    column->addWidget(m_map, 1);
    column->addLayout(below);
    return side;
}

void WalkPage::restart() {
    m_start = {};
    refresh();
    m_game.board->setFocus();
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
    const GameRulesPtr rules = compiled<GameRules>(m_planning.book());
    const Profile& profile = m_planning.profile();
    requireRange(AdventureText::tr("Room x"), place().x(), 0, rules->worldSize - 1);
    requireRange(AdventureText::tr("Room y"), place().y(), 0, rules->worldSize - 1);
    const Start start{rules, {profile.maze.seed, newestGenerator}, Sandbox::heroOf(m_planning.book(), profile)};
    if (start != m_start || state().place != place()) {
        m_game.controller->start(
            {rules, gameFrom(*rules, start.world, place(), rules->sideFacingStart(place()), start.hero)});
        m_start = start;
    }
    const Trip trip(compiled<EnemyRules>(m_planning.book()), totalsOf(m_planning.book(), profile.adventure));
    m_map->setScene({rules, start.world, place(), trip.safeDistance(), trip.survivableDistance()});
    m_room->setRoom(rules, start.world, place(), state().memoryOf(place())->entries - 1);
    // The slider's signals are blocked, because a passing value would hide the board and take away its focus.
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, m_room->stepCount());
    m_slider->setValue(m_room->stepCount());
    m_build->setChecked(false);
    m_shown->setCurrentWidget(m_game.board);
    m_step->setText(m_room->stepText());
}

} // namespace tower::adventure
