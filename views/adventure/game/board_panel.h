#pragma once

#include "views/adventure/game/board_view.h"
#include "views/state/playing.h"

class QLabel;

namespace tower {
class FlowLayout;
} // namespace tower

namespace tower::adventure {

/// A game of Adventure: the board, a strip for its messages, and a button for each move that a click on the board
/// cannot make. A practice game also has undo and hints.
class BoardPanel : public QWidget {
public:
    BoardPanel(const Playing& playing, bool isPractice);

    GameController& controller() const { return *m_controller; }
    const GameState& state() const { return m_controller->state(); }
    BoardView& board() const { return *m_board; }
    /// Returns a new widget that lists the keys, with a button to change them.
    QWidget* makeKeyHelp();

private:
    void addButton(const QString& text, GameAction action);

    const Playing& m_playing;
    bool m_isPractice;
    KeyBindings m_keys;
    GameController* m_controller;
    BoardView* m_board;
    QLabel* m_notice;
    FlowLayout* m_buttons;
};

} // namespace tower::adventure
