#include "views/adventure/maze/editor_page.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/solver.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/adventure/game/board_panel.h"
#include "views/adventure/game/hero_panel.h"
#include "views/adventure/maze/practice_hero.h"
#include "views/adventure/maze/room_canvas.h"
#include "views/adventure/player_inputs.h"
#include "views/dialogs/save_as.h"
#include "views/game/game_layout.h"
#include "views/game/sprites.h"
#include "views/layout/boxes.h"
#include "views/state/background_job.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QFileDialog>
#include <QGridLayout>
#include <QGuiApplication>
#include <QStackedWidget>

namespace tower::adventure {
namespace {

QPixmap pictureOf(Piece piece, qreal pixelRatio) {
    constexpr int side = 24;
    Room room{1, 1, {}, {}, {}};
    room.put(Spot::at(0, 0), piece);
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(board::ground);
    QPainter painter(&picture);
    const RoomGeometry geometry(room, {0, 0, side, side});
    paintRoom(painter, room, geometry, 0);
    paintOccupants(painter, room, geometry, 0);
    return picture;
}

/// The page on which the player draws a room and then plays it. The drawing is part of the profile, so it is saved
/// and can be undone.
class EditorPage final : public QWidget {
public:
    EditorPage(const Planning& planning, const Playing& playing, UndoHistory& history)
        : m_planning(planning), m_history(history), m_game(new BoardPanel(playing, true)) {
        m_shown->addWidget(m_canvas);
        m_shown->addWidget(m_game);
        m_side->addWidget(buildPalette());
        m_side->addWidget(buildStatus());
        auto* side = new QWidget;
        QBoxLayout* controls = makeColumn(side, 8);
        auto* solve = new QPushButton(AdventureText::tr("Show me the best way"));
        connect(solve, &QPushButton::clicked, this, &EditorPage::showBestWay);
        controls->addWidget(m_play);
        controls->addWidget(solve);
        controls->addWidget(m_verdict);
        controls->addWidget(m_side, 1);
        auto* body = new QWidget;
        layOutGame(body, m_shown, side, nullptr);
        QBoxLayout* column = makeColumn(this, 8);
        column->addWidget(buildInputs());
        column->addWidget(m_message);
        column->addWidget(body, 1);
        m_play->setMinimumHeight(36);

        connect(&m_solver, &BackgroundJob::failed, m_verdict, &QLabel::setText);
        connect(m_canvas, &RoomCanvas::strokeBegan, this, [this] { m_stroke = m_planning.profiles.newGesture(); });
        connect(m_canvas, &RoomCanvas::painted, this, [this] { store(m_canvas->room(), m_stroke); });
        connect(m_play, &QPushButton::clicked, this, [this] {
            if (isPlaying()) {
                showDrawing();
            } else {
                play();
            }
        });
        connect(&m_game->board(), &BoardView::restartWanted, this, &EditorPage::play);
        observe({&planning.profiles, &planning.rules}, this, [this] {
            if (isVisible()) {
                showDrawing();
            }
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { showDrawing(); }
    void hideEvent(QHideEvent* /*event*/) override { m_history.viewMoves(nullptr); }

private:
    bool isPlaying() const { return m_shown->currentWidget() == m_game; }

    QWidget* buildInputs() {
        auto* inputs = new InputBar(m_planning);
        addDistanceInput(
            *inputs, m_planning,
            {AdventureText::tr("Distance"), AdventureText::tr("The distance, which sets the enemies' stats.")},
            Access<qint64>::to([](auto& profile) -> auto& { return profile.maze.drawingDistance; }));
        const auto addTool = [&](const QString& icon, const QString& text, const std::function<void()>& action) {
            QToolButton* tool = makeToolButton(icon, text);
            connect(tool, &QToolButton::clicked, this, [this, action] { runOrShowError(action); });
            inputs->addWidget(tool);
            return tool;
        };
        addTool("restart", AdventureText::tr("Blank room"),
                [this] { store(compiled<GameRules>(m_planning.book())->blankRoom); });
        addTool("open", AdventureText::tr("Open a room file"), [this] { openFile(); })->setToolTip(roomLegend());
        addTool("export", AdventureText::tr("Save as a room file"), [this] {
            saveAs(this, "room.txt", AdventureText::tr("text"), [this] { return drawingText().toUtf8(); });
        });
        addTool("paste", AdventureText::tr("Paste"), [this] {
            store(within(AdventureText::tr("The clipboard"),
                         [] { return readRoom(QGuiApplication::clipboard()->text()); }));
        });
        addTool("copy", AdventureText::tr("Copy as text"), [this] {
            QGuiApplication::clipboard()->setText(drawingText());
        })->setToolTip(roomLegend());
        addPracticeHeroInputs(*inputs, m_planning);
        return inputs;
    }

    QWidget* buildPalette() {
        const QList<std::pair<Piece, QString>> brushes{
            {Piece::Wall, AdventureText::tr("Wall")},   {Piece::Player, AdventureText::tr("You")},
            {Piece::Enemy, AdventureText::tr("Enemy")}, {Piece::Elite, AdventureText::tr("Elite")},
            {Piece::Chest, AdventureText::tr("Chest")}, {Piece::Mimic, AdventureText::tr("Mimic")},
            {Piece::Gate, AdventureText::tr("Gate")},   {Piece::Rock, AdventureText::tr("Rock")}};
        auto* group = new QButtonGroup(this);
        auto* grid = new QGridLayout;
        grid->setSpacing(6);
        for (const auto& [piece, name] : brushes) {
            QPushButton* brush = makeSwitch(name);
            brush->setIcon(pictureOf(piece, devicePixelRatioF()));
            brush->setIconSize({24, 24});
            setSkin(*brush, Skin::LeftAligned);
            brush->setChecked(piece == Piece::Wall);
            group->addButton(brush, static_cast<int>(piece));
            grid->addWidget(brush, grid->count() / 2, grid->count() % 2);
        }
        connect(group, &QButtonGroup::idToggled, this,
                [this, group] { m_canvas->setBrush(static_cast<Piece>(std::max(0, group->checkedId()))); });
        QFrame* panel = makePanel();
        QBoxLayout* column = makeColumn(panel, 10, {12, 12, 12, 12});
        column->addLayout(grid);
        column->addWidget(makeParagraph(
            AdventureText::tr("Click or drag to paint. Start on a piece of the same kind to take it away: "
                              "dragging from a wall digs a corridor. The right button always leaves floor.")));
        column->addWidget(makeParagraph(AdventureText::tr(
            "With keys: the arrows, Space to paint and Delete to clear. Ctrl+Z takes a stroke back.")));
        column->addStretch();
        return panel;
    }

    QWidget* buildStatus() const {
        auto* status = new QWidget;
        QBoxLayout* column = makeColumn(status, 8);
        column->addWidget(new HeroPanel(m_game->controller(), HeroPanel::Size::Compact));
        column->addWidget(m_game->makeKeyHelp());
        column->addWidget(makeParagraph(
            AdventureText::tr("A drawn room has no neighbours, and its chests are empty."), Tone::Muted, 0.9));
        column->addStretch();
        return status;
    }

    /// Returns the drawing as text. If it has no player, one is added where the game would start, so that
    /// tower-calc can play it too.
    QString drawingText() const {
        Room room = m_canvas->room();
        attempt([&] { room = enteredAtADoor(room); }, [](const QString& /*cause*/) {});
        return roomText(room);
    }

    void runOrShowError(const std::function<void()>& action) {
        m_message->clear();
        attempt(action, [this](const QString& cause) { m_message->setText(cause); });
        m_message->setHidden(m_message->text().isEmpty());
    }

    void store(const Room& room, Gesture gesture = Gesture::Single) {
        Profile profile = m_planning.profile();
        profile.maze.drawing = roomText(room);
        m_planning.profiles.edit(AdventureText::tr("Drawing"), profile, gesture);
    }

    void openFile() {
        QStringList warnings;
        if (const QString path = QFileDialog::getOpenFileName(this, AdventureText::tr("Open a room file"));
            !path.isEmpty()) {
            store(readRoomFile(path, [&](const QString& warning) { warnings += warning; }));
        }
        m_message->setText(warnings.join(u' '));
    }

    void switchTo(QWidget* shown) {
        m_solver.cancel();
        m_verdict->hide();
        m_shown->setCurrentWidget(shown);
        m_side->setCurrentIndex(m_shown->currentIndex());
        m_play->setText(isPlaying() ? AdventureText::tr("Back to drawing") : AdventureText::tr("Play this room"));
    }

    void showDrawing() {
        if (isPlaying()) {
            m_history.viewMoves(nullptr);
        }
        switchTo(m_canvas);
        runOrShowError([this] {
            const MazeInputs& maze = m_planning.profile().maze;
            m_canvas->setRoom(maze.drawing.isEmpty() ? compiled<GameRules>(m_planning.book())->blankRoom
                                                     : within(AdventureText::tr("Your drawing"),
                                                              [&] { return readRoom(maze.drawing); }),
                              maze.drawingDistance);
        });
    }

    void play() {
        runOrShowError([this] {
            const GameRulesPtr rules = compiled<GameRules>(m_planning.book());
            const Profile& profile = m_planning.profile();
            m_game->controller().start(
                {rules, gameIn(*rules, enteredAtADoor(m_canvas->room()), profile.maze.drawingDistance,
                               practiceHero(m_planning.book(), profile), newestGenerator)});
            switchTo(m_game);
            m_history.viewMoves(&m_game->controller().moves());
            m_game->board().setFocus();
        });
    }

    void showBestWay() {
        play();
        if (!isPlaying()) {
            return;
        }
        const Game game = m_game->controller().game();
        m_verdict->setText(AdventureText::tr("Searching…"));
        m_verdict->show();
        m_solver.start(
            [game](const Progress& progress) {
                const Progress::Current current(progress);
                return solve(*game.rules, game.state);
            },
            [this, game](const Solution& solution) {
                m_verdict->setText(solutionText(solution));
                m_game->controller().start(game);
                m_game->controller().watch(isVisible() ? solution.moves : std::vector<Move>());
            });
    }

    const Planning& m_planning;
    UndoHistory& m_history;
    BoardPanel* m_game;
    BackgroundJob m_solver;
    Gesture m_stroke = Gesture::Single;
    RoomCanvas* m_canvas = new RoomCanvas;
    QStackedWidget* m_shown = new QStackedWidget;
    QStackedWidget* m_side = new QStackedWidget;
    QPushButton* m_play = makePrimaryButton(AdventureText::tr("Play this room"));
    QLabel* m_verdict = makeParagraph({}, Tone::Normal);
    QLabel* m_message = makeParagraph({}, Tone::Error);
};

} // namespace

QWidget* makeEditorPage(const Planning& planning, const Playing& playing, UndoHistory& history) {
    return new EditorPage(planning, playing, history);
}

} // namespace tower::adventure
