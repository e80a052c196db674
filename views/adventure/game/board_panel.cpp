#include "views/adventure/game/board_panel.h"

#include "models/adventure/game/game_setup.h"
#include "models/common/text.h"
#include "models/report/table.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

namespace tower::adventure {

BoardPanel::BoardPanel(const Playing& playing, bool isPractice)
    : m_playing(playing), m_isPractice(isPractice), m_keys(playing, gameActions()),
      m_controller(new GameController(this, isPractice)), m_board(new BoardView(*m_controller, m_keys, isPractice)),
      m_notice(makeParagraph({}, Tone::Normal, 0.9)), m_buttons(new FlowLayout(4, 4)) {
    // The board needs a game to show until the page has one, which may be never.
    const GameRulesPtr rules = compiled<GameRules>(Rulebook::builtIn());
    m_controller->start({rules, newGame(*rules, {}, {})});
    // A fixed height keeps the board from jumping as messages come and go.
    constexpr int noticeLines = 3;
    m_notice->setFixedHeight(noticeLines * m_notice->fontMetrics().lineSpacing());
    m_notice->setAlignment(Qt::AlignTop);
    addButton(AdventureText::tr("Fight"), GameAction::AwaitEnemy);
    addButton(AdventureText::tr("Go on"), GameAction::WalkOn);
    addButton(AdventureText::tr("Bomb"), GameAction::Bomb);
    addButton(AdventureText::tr("Wait"), GameAction::Wait);
    if (isPractice) {
        addButton(AdventureText::tr("Undo"), GameAction::Undo);
        addButton(AdventureText::tr("Hint"), GameAction::Hint);
    }
    QBoxLayout* column = makeColumn(this, 5);
    column->addWidget(m_board, 1);
    column->addLayout(m_buttons);
    column->addWidget(m_notice);
    connect(m_board, &BoardView::noticeChanged, this, [this] {
        m_notice->setText(m_board->notice());
        m_notice->setToolTip("<span>" + m_notice->text().toHtmlEscaped() + "</span>");
        setTone(*m_notice, m_board->isAlarmed() ? Tone::Error : Tone::Normal);
    });
}

void BoardPanel::addButton(const QString& text, GameAction action) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(rowOf(m_keys.actions(), static_cast<int>(action)).label);
    connect(button, &QPushButton::clicked, this, [this, action] {
        m_board->setFocus();
        m_board->actOnce(action);
    });
    m_buttons->addWidget(button);
}

QWidget* BoardPanel::makeKeyHelp() {
    QToolButton* change = makeToolButton("keyboard", AdventureText::tr("Keys", "of the keyboard"));
    connect(change, &QToolButton::clicked, this, [this] { showKeyDialog(this, m_keys); });
    auto* help = new QWidget;
    QBoxLayout* row = makeRow(help, 4, {4, 0, 0, 0});
    row->addWidget(makeKeyHints(m_playing, m_keys, m_isPractice), 1);
    row->addWidget(change, 0, Qt::AlignBottom);
    return help;
}

} // namespace tower::adventure
