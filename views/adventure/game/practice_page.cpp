#include "views/adventure/game/practice_page.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/saved_run.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/adventure/player_inputs.h"
#include "views/dialogs/message_boxes.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace tower::adventure {

PracticePage::PracticePage(const Planning& planning, const Playing& playing, UndoHistory& history)
    : m_planning(planning), m_history(history), m_view(new GameView(playing, true)) {
    auto* inputs = new InputBar(planning);
    const auto field = [](auto PracticeInputs::* part) {
        return Access<qint64>::to([part](auto& profile) -> auto& { return profile.practice.*part; });
    };
    const QString statTip = AdventureText::tr("What you enter the room with. Changing it starts the room again.");
    inputs->addSeed(field(&PracticeInputs::seed));
    addDistanceInput(
        *inputs, planning,
        {AdventureText::tr("Distance"), AdventureText::tr("The distance, which sets the enemies' stats.")},
        field(&PracticeInputs::distance));
    addStatInput(*inputs, planning, {AdventureText::tr("Hearts"), statTip}, field(&PracticeInputs::hearts), 1);
    addStatInput(*inputs, planning, {AdventureText::tr("Sword"), statTip}, field(&PracticeInputs::sword), 0);
    addStatInput(*inputs, planning, {AdventureText::tr("Armor"), statTip}, field(&PracticeInputs::armor), 0);
    addStatInput(*inputs, planning, {AdventureText::tr("Keys"), statTip}, field(&PracticeInputs::keys), 0);
    addStatInput(*inputs, planning, {AdventureText::tr("Bombs"), statTip}, field(&PracticeInputs::bombs), 0);
    QToolButton* quick = makeMenuButton("play", AdventureText::tr("Quick start"));
    for (const int distance : {5, 14, 25, 40, 60, 83, 100, 130}) {
        quick->menu()->addAction(AdventureText::tr("Distance %1, with fitting gear").arg(distance), this,
                                 [this, distance] { quickStart(distance); });
    }
    QToolButton* replay = makeToolButton("open", AdventureText::tr("Open a replay"));
    inputs->addWidget(quick);
    inputs->addWidget(replay);
    QBoxLayout* column = makeColumn(this, 8);
    column->addWidget(inputs);
    column->addWidget(m_view, 1);

    for (const QLineEdit* edit : inputs->findChildren<QLineEdit*>()) {
        connect(edit, &QLineEdit::returnPressed, m_view, &GameView::focusBoard);
    }
    connect(replay, &QToolButton::clicked, this, &PracticePage::openReplay);
    connect(m_view, &GameView::restartWanted, this, [this] { open(m_opened, m_opening); });
    observe({&planning.profiles}, this, [this] {
        if (isVisible()) {
            followInputs();
        }
    });
    // The view needs a game to show even if the user's rules or inputs give none.
    const GameRulesPtr rules = compiled<GameRules>(Rulebook::builtIn());
    open({rules, newGame(*rules, {}, {})}, {});
    startFromInputs();
}

void PracticePage::showEvent(QShowEvent* /*event*/) {
    followInputs();
    m_history.viewMoves(&m_view->controller().moves());
}

void PracticePage::hideEvent(QHideEvent* /*event*/) {
    m_history.viewMoves(nullptr);
}

void PracticePage::open(const Game& game, const QString& opening) {
    m_opened = game;
    m_opening = opening;
    m_view->start(game, opening);
}

void PracticePage::adopt(const Game& game, const QString& opening) {
    const Hero& hero = game.state.hero;
    Profile profile = m_planning.profile();
    m_inputs = {
        game.state.world.seed, game.state.distance, hero.hearts, hero.sword, hero.armor, hero.keys, hero.bombs};
    profile.practice = m_inputs;
    m_planning.profiles.edit(AdventureText::tr("Practice"), profile);
    open(game, opening);
    m_view->focusBoard();
}

void PracticePage::runOrShowError(const std::function<void()>& action) {
    attempt(action, [this](const QString& cause) { emit m_view->controller().failed(cause); });
}

void PracticePage::followInputs() {
    const PracticeInputs& now = m_planning.profile().practice;
    if (now.seed != m_inputs.seed || now.distance != m_inputs.distance) {
        startFromInputs();
    } else if (now != m_inputs) {
        m_inputs = now;
        Game game = m_opened;
        game.state.hero = {now.hearts, now.sword, now.armor, now.keys, now.bombs, 0, game.state.hero.items};
        runOrShowError([&] {
            refreshCache(*game.rules, game.state);
            open(game, m_opening);
        });
    }
}

void PracticePage::startFromInputs() {
    m_inputs = m_planning.profile().practice;
    runOrShowError([this] {
        const GameRulesPtr rules = compiled<GameRules>(m_planning.book());
        Random random(static_cast<quint64>(m_inputs.seed));
        const QPoint place = rules->roomAt(m_inputs.distance, random);
        const Hero hero{m_inputs.hearts,
                        m_inputs.sword,
                        m_inputs.armor,
                        m_inputs.keys,
                        m_inputs.bombs,
                        0,
                        heroFitFor(*rules, m_inputs.distance).items};
        open(
            {rules, gameFrom(*rules, {m_inputs.seed, newestGenerator}, place, rules->sideFacingStart(place), hero)},
            AdventureText::tr(
                "You enter room %1,%2, with the items that drop up to here. Changing a field starts again.")
                .arg(place.x())
                .arg(place.y()));
    });
}

void PracticePage::quickStart(int distance) {
    const GameRules& rules = *m_opened.rules;
    distance = std::min(distance, rules.enemies.maxDistance);
    const Hero hero = heroFitFor(rules, distance);
    Profile profile = m_planning.profile();
    profile.practice = {
        profile.practice.seed, distance, hero.hearts, hero.sword, hero.armor, hero.keys, hero.bombs};
    m_planning.profiles.edit(AdventureText::tr("Quick start"), profile);
    startFromInputs();
    m_view->focusBoard();
}

void PracticePage::openReplay() {
    const QString path =
        QFileDialog::getOpenFileName(this, AdventureText::tr("Open a replay"), {},
                                     AdventureText::tr("Replays and saved runs (*.json);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        std::vector<Move> moves;
        QString opening = AdventureText::tr("This is where the replay ends. Undo steps back through it.");
        const Game game = readRunFile(
            path, m_planning.book(), [&](const QString& warning) { opening += u' ' + warning; }, &moves);
        open(game, opening);
        m_view->controller().playBack(moves);
        m_view->focusBoard();
    } catch (const InputError& error) {
        showError(this, AdventureText::tr("The game goes on as it was"), error.message());
    }
}

} // namespace tower::adventure
