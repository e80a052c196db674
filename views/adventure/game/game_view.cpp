#include "views/adventure/game/game_view.h"

#include "models/adventure/game/narration.h"
#include "models/common/text.h"
#include "models/report/table.h"
#include "views/adventure/game/hero_panel.h"
#include "views/dialogs/save_as.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/side_by_side.h"
#include "views/style/buttons.h"
#include "views/style/theme.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace tower::adventure {

GameView::GameView(const Playing& playing, bool practice)
    : m_practice(practice), m_keys(playing, gameActions()), m_controller(new GameController(this, practice)),
      m_board(new BoardView(*m_controller, m_keys, practice)), m_hero(new HeroPanel(*m_controller)),
      m_log(new QPlainTextEdit), m_tools(new FlowLayout(0, 0)) {
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side, 8);
    column->addWidget(m_hero);
    column->addWidget(buildAutoplayRow());
    column->addWidget(buildLogPanel(playing), 1);
    m_boardColumn = makeColumn(nullptr, 6);
    m_boardColumn->addWidget(m_board, 1);
    makeColumn(this, 0)->addWidget(new SideBySide(widgetOf(m_boardColumn), side, {50, 19}));

    connect(m_board, &BoardView::restartWanted, this, &GameView::restartWanted);
    connect(m_controller, &GameController::played, this, &GameView::logEvents);
    connect(m_controller, &GameController::remarked, this, [this](const QString& text) {
        log(text, m_controller->play().warnedDoor() ? Theme::current().danger : Theme::current().muted);
    });
    connect(m_controller, &GameController::failed, this,
            [this](const QString& cause) { log(cause, Theme::current().danger); });
    // The log's colours were chosen for the old theme, so a change of theme removes them.
    observe({&playing.look}, m_log, [this] { m_log->setPlainText(m_log->toPlainText()); });
    m_hero->setCaption(AdventureText::tr("Practice: nothing is kept"));
}

QWidget* GameView::buildAutoplayRow() {
    static constexpr std::array turnsPerSecond{8, 30, 120, 1000};
    QPushButton* autoplay = makeSwitch(AdventureText::tr("Autoplay"));
    autoplay->setToolTip(
        AdventureText::tr("A bot holds the doorway, loots, and pushes outward while that is safe. Any move "
                          "of yours stops it. A run that it has played in sets no record."));
    QTabBar* speeds =
        makeSegments(AdventureText::tr("Autoplay speed"), {"1×", "4×", "15×", AdventureText::tr("Max")});
    speeds->setCurrentIndex(1);
    const auto run = [=, this](bool on) {
        if (on) {
            m_controller->startAutoplay(rowOf(turnsPerSecond, speeds->currentIndex()));
        } else {
            m_controller->stop();
        }
    };
    connect(autoplay, &QPushButton::clicked, this, run);
    connect(speeds, &QTabBar::currentChanged, this, [=] { run(autoplay->isChecked()); });
    connect(m_controller, &GameController::activityChanged, autoplay,
            [=, this] { autoplay->setChecked(m_controller->activity() == GameController::Activity::Autoplay); });
    auto* widget = new QWidget;
    QBoxLayout* row = makeRow(widget, 8);
    row->addWidget(autoplay, 1);
    row->addWidget(speeds);
    return widget;
}

QWidget* GameView::buildLogPanel(const Playing& playing) {
    constexpr int mostLines = 200;
    m_log->setAccessibleName(AdventureText::tr("Turn log"));
    m_log->setReadOnly(true);
    m_log->setUndoRedoEnabled(false);
    m_log->setFocusPolicy(Qt::TabFocus);
    m_log->setMaximumBlockCount(mostLines);
    m_log->setMinimumHeight(36);
    m_log->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_log->setFont(scaledFont(0.9));
    QLabel* keys = makeKeyHints(playing, m_keys, m_practice);
    keys->setContentsMargins(4, 0, 0, 0);

    if (m_practice) {
        addTool("hint", AdventureText::tr("Hint"), AdventureText::tr("What to do next, and why"),
                [this] { m_controller->hint(); });
        addTool("undo", AdventureText::tr("Undo"), {}, [this] { m_controller->undo(); });
        addTool("redo", AdventureText::tr("Redo"), {}, [this] { m_controller->redo(); });
    }
    addTool("restart", m_practice ? AdventureText::tr("Restart") : AdventureText::tr("New game"), {},
            [this] { emit restartWanted(); });
    addTool("keyboard", AdventureText::tr("Keys", "of the keyboard"), {}, [this] { showKeyDialog(this, m_keys); });
    addTool(
        "export", AdventureText::tr("Save replay"),
        AdventureText::tr(
            "Save the moves since this run was started or opened, to play back in Practice or with tower-calc."),
        [this] {
            saveAs(this, "replay.json", "JSON", [this] { return m_controller->play().replay().serialise(); });
        });
    QFrame* panel = makePanel();
    QBoxLayout* column = makeColumn(panel, 4, {8, 6, 4, 5});
    column->addWidget(m_log, 1);
    column->addWidget(keys);
    column->addLayout(m_tools);
    return panel;
}

void GameView::addTool(const QString& icon, const QString& text, const QString& toolTip,
                       const std::function<void()>& action) {
    QToolButton* tool = makeToolButton(icon, text);
    tool->setToolTip(toolTip);
    connect(tool, &QToolButton::clicked, this, action);
    m_tools->addWidget(tool);
}

void GameView::start(Game game, const QString& opening) {
    m_controller->start(std::move(game));
    m_log->clear();
    log(opening, Theme::current().text);
}

void GameView::addAboveBoard(QWidget* strip) {
    m_boardColumn->insertWidget(0, strip);
}

void GameView::showEvent(QShowEvent* /*event*/) {
    offerFocus(m_board);
}

void GameView::log(const QString& text, const QColor& color) {
    m_log->appendHtml("<span style='color:" + color.name() + "'>" + text.toHtmlEscaped() + "</span>");
    m_log->verticalScrollBar()->setValue(m_log->verticalScrollBar()->maximum());
}

void GameView::logEvents(const Events& events) {
    const Theme& theme = Theme::current();
    for (const Event& event : events) {
        using enum Event::Kind;
        const bool harms = ((event.kind == Hurt || event.kind == Burnt) && event.amount > 0) ||
                           event.kind == Died || event.kind == ElitesSeen || event.kind == MimicWoke;
        if (const QString text = eventText(m_controller->game(), event); !text.isEmpty()) {
            QColor color = theme.muted;
            if (harms) {
                color = theme.danger;
            } else if (event.kind == Found) {
                color = theme.of(Confidence::Wiki);
            } else if (event.kind == Entered) {
                color = theme.text;
            }
            log(text, color);
        }
    }
}

} // namespace tower::adventure
