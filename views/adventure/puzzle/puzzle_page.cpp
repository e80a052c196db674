#include "views/adventure/puzzle/puzzle_page.h"

#include "models/adventure/game/narration.h"
#include "models/common/text.h"
#include "views/adventure/game/board_marks.h"
#include "views/adventure/game/hero_panel.h"
#include "views/adventure/puzzle/cleared_panel.h"
#include "views/layout/boxes.h"
#include "views/layout/side_by_side.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace tower::adventure {
namespace {

using PuzzleKind = PuzzleId::Kind;

QString effortText(qint64 damage, qint64 turns) {
    return AdventureText::tr("%1 lost, %n turn(s)", nullptr, static_cast<int>(turns)).arg(heartsText(damage));
}

} // namespace

PuzzlePage::PuzzlePage(const Playing& playing, std::shared_ptr<PuzzleFile> file, UndoHistory& history)
    : m_file(std::move(file)), m_history(history), m_game(new BoardPanel(playing, true)),
      m_hero(new HeroPanel(m_game->controller(), HeroPanel::Size::Compact)),
      m_cleared(new ClearedPanel(&m_game->board())), m_title(makeParagraph({}, Tone::Normal, 1.15)),
      m_par(makeParagraph({}, Tone::Normal, 1.15)), m_progress(makeParagraph()),
      m_lesson(makeParagraph({}, Tone::Normal)) {
    QBoxLayout* column = makeColumn(this, 6);
    column->addLayout(buildChooser());
    column->addWidget(new SideBySide(m_game, buildSide(), {45, 21, 370}), 1);

    const GameController* controller = &m_game->controller();
    connect(controller, &GameController::played, this, &PuzzlePage::noteClearing);
    connect(controller, &GameController::replaced, this, &PuzzlePage::noteClearing);
    connect(controller, &GameController::hinted, this, [this] {
        if (m_puzzle) {
            m_file->noteHelp(m_puzzle->id);
            showProgress();
        }
    });
    connect(&m_game->board(), &BoardView::restartWanted, this, &PuzzlePage::restart);
    connect(m_cleared->again, &QPushButton::clicked, this, &PuzzlePage::restart);
    connect(m_cleared->watch, &QPushButton::clicked, this, &PuzzlePage::watchPar);
    connect(m_cleared->next, &QPushButton::clicked, this, [this] { open(suggestedNext()); });
    connect(m_cleared->copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            shareText(*m_puzzle, *m_result, m_file->records().streak(QDate::currentDate())));
        m_cleared->copy->setText(AdventureText::tr("Copied"));
    });
    m_game->board().setLocked(true);
    // A bomb's timing depends on the order in which enemies move, which the room alone does not show.
    m_game->board().setOverlay([controller](QPainter& painter, const RoomGeometry& geometry) {
        paintEnemySteps(painter, geometry, controller->game());
    });
}

QLayout* PuzzlePage::buildChooser() {
    const auto makeStep = [this](const QString& sign, const QString& name, int step) {
        auto* button = new QPushButton(sign);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, step] { open(neighbour(step).value()); });
        return button;
    };
    m_earlier = makeStep("‹", AdventureText::tr("The room before"), -1);
    m_later = makeStep("›", AdventureText::tr("The room after"), 1);
    QToolButton* rooms = makeMenuButton("maze", AdventureText::tr("Rooms"));
    QMenu* menu = rooms->menu();
    menu->addAction(AdventureText::tr("Today's room"), this,
                    [this] { open(PuzzleId::ofDay(QDate::currentDate())); });
    menu->addAction(AdventureText::tr("Lessons"), this, [this] { open({PuzzleKind::Lesson, 1}); });
    for (const auto& [name, kind] : {std::pair(AdventureText::tr("A new easy room"), PuzzleKind::Easy),
                                     {AdventureText::tr("A new medium room"), PuzzleKind::Medium},
                                     {AdventureText::tr("A new hard room"), PuzzleKind::Hard}}) {
        menu->addAction(name, this, [this, chosen = kind] { open(m_file->records().firstOpen(chosen)); });
    }
    QBoxLayout* row = makeRow(nullptr, 4);
    row->addWidget(m_earlier);
    row->addWidget(m_later);
    row->addWidget(m_title, 1);
    row->addWidget(rooms);
    return row;
}

QWidget* PuzzlePage::buildSide() {
    QToolButton* again = makeToolButton("restart", AdventureText::tr("Start again"));
    connect(again, &QToolButton::clicked, this, &PuzzlePage::restart);
    QFrame* score = makePanel();
    QBoxLayout* figures = makeColumn(nullptr, 2);
    figures->addWidget(m_par);
    figures->addWidget(m_progress);
    QBoxLayout* row = makeRow(score, 4, {12, 8, 6, 8});
    row->addLayout(figures, 1);
    row->addWidget(again);
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{score, m_hero, m_lesson}) {
        column->addWidget(part);
    }
    column->addStretch();
    column->addWidget(m_game->makeKeyHelp());
    return side;
}

void PuzzlePage::showEvent(QShowEvent* /*event*/) {
    if (!m_wanted) {
        open(PuzzleId::ofDay(QDate::currentDate()));
    }
    m_history.viewMoves(&m_game->controller().moves());
    offerFocus(&m_game->board());
}

void PuzzlePage::hideEvent(QHideEvent* /*event*/) {
    m_history.viewMoves(nullptr);
}

std::optional<PuzzleId> PuzzlePage::neighbour(int step) const {
    const PuzzleId id{m_wanted->kind, m_wanted->number + step};
    const bool isAhead = (id.kind == PuzzleKind::Day && id.day() > QDate::currentDate()) ||
                         (id.kind == PuzzleKind::Lesson && id.number > lessonCount);
    return id.number < 1 || isAhead ? std::nullopt : std::optional(id);
}

PuzzleId PuzzlePage::suggestedNext() const {
    const PuzzleRecords& records = m_file->records();
    const PuzzleKind kind = m_puzzle->id.kind;
    if (kind == PuzzleKind::Lesson) {
        return neighbour(1).value_or(PuzzleId::ofDay(QDate::currentDate()));
    }
    return records.firstOpen(kind == PuzzleKind::Day ? PuzzleKind::Easy : kind);
}

void PuzzlePage::open(PuzzleId id) {
    if (std::exchange(m_wanted, id) == id) {
        return;
    }
    m_earlier->setEnabled(neighbour(-1).has_value());
    m_later->setEnabled(neighbour(1).has_value());
    m_job.start(
        [id](const Progress& progress) {
            const Progress::Current current(progress);
            return makePuzzle(id);
        },
        [this](Puzzle puzzle) {
            m_puzzle = std::move(puzzle);
            m_result.reset();
            restart();
        });
}

void PuzzlePage::restart() {
    if (!m_puzzle) {
        return;
    }
    m_isWatching = false;
    m_game->controller().start(m_puzzle->game());
    const QString advice =
        m_puzzle->lesson.isEmpty()
            ? AdventureText::tr("An enemy takes three strikes, and so costs two hearts. A blast beside "
                                "it saves one of them, and a blast under it both.")
            : m_puzzle->lesson;
    m_lesson->setText(advice + u' ' + AdventureText::tr("Red arrows show where enemies step if you wait."));
    emit m_game->controller().remarked(AdventureText::tr(
        "Beat every enemy and open every chest. Lose as few hearts as you can; you may undo freely."));
    if (isVisible()) {
        m_game->board().setFocus();
    }
}

void PuzzlePage::watchPar() {
    m_file->noteHelp(m_puzzle->id);
    restart();
    m_isWatching = true;
    m_game->controller().watch(m_puzzle->par.moves);
}

void PuzzlePage::showProgress() {
    const RunStats& stats = m_game->state().stats;
    const PuzzleResult* best = m_file->records().find(m_puzzle->id);
    m_title->setText(m_puzzle->id.title() + (best ? "  " + starsText(best->stars) : QString()));
    m_par->setText(AdventureText::tr("Par: %1").arg(effortText(m_puzzle->par.damage, m_puzzle->par.turns())));
    const QString own = effortText(stats.heartsLost, stats.turns);
    m_progress->setText(m_file->records().hadHelp(m_puzzle->id) ? AdventureText::tr("You, with help: %1").arg(own)
                                                                : AdventureText::tr("You: %1").arg(own));
    const QString bestWords =
        best && best->usedHint ? AdventureText::tr("Your best, with help: %1") : AdventureText::tr("Your best: %1");
    m_hero->setCaption(best ? bestWords.arg(effortText(best->damage, best->turns)) : QString());
}

void PuzzlePage::noteClearing() {
    if (!m_puzzle) {
        return;
    }
    const GameState& state = m_game->state();
    const bool isCleared = state.isAlive() && state.memoryOf(state.place)->cleared;
    m_game->board().setLocked(isCleared);
    if (isCleared && m_cleared->isHidden()) {
        // The end of the watched solution brings back the player's own result.
        if (!m_isWatching || !m_result) {
            m_result =
                resultOf(*m_puzzle, state.stats, m_file->records().hadHelp(m_puzzle->id), QDate::currentDate());
            m_file->add(*m_result);
        }
        const QStringList titles{AdventureText::tr("Cleared!"), AdventureText::tr("Well done!"),
                                 AdventureText::tr("Perfect!")};
        const QStringList advice{
            AdventureText::tr("Lose only %1 for the second star.").arg(heartsText(m_puzzle->par.damage)),
            AdventureText::tr("Take only %n turn(s) for the third star.", nullptr, m_puzzle->par.turns()),
            AdventureText::tr("Nobody can do better.")};
        QStringList lines{effortText(m_result->damage, m_result->turns) + u'.', advice.at(m_result->stars - 1)};
        if (m_result->isOnTime) {
            lines += AdventureText::tr("Your streak is %n day(s).", nullptr,
                                       m_file->records().streak(QDate::currentDate()));
        }
        m_cleared->next->setText(suggestedNext().kind == PuzzleKind::Lesson ? AdventureText::tr("Next lesson")
                                                                            : AdventureText::tr("Another room"));
        m_cleared->present(m_result->stars, titles.at(m_result->stars - 1), lines.join(u'\n'));
    }
    m_cleared->setVisible(isCleared);
    showProgress();
}

} // namespace tower::adventure
