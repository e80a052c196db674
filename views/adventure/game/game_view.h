#pragma once

#include "views/adventure/game/board_view.h"
#include "views/state/playing.h"

class QBoxLayout;
class QLabel;
class QPlainTextEdit;

namespace tower {

class HeroPanel;

/// A game of Adventure with all that stands around it: status, autoplay, turn log and controls.
class GameView : public QWidget {
    Q_OBJECT

public:
    /// start() must give it a game before it is shown.
    GameView(const Playing& playing, bool practice);

    GameController& controller() { return *m_controller; }
    /// Begins a new log too.
    void start(Game game, const QString& opening);
    void focusBoard() { m_board->setFocus(); }

signals:
    void restartWanted();

protected:
    void addAboveBoard(QWidget* strip);
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildAutoplayRow();
    QWidget* buildLogPanel();
    void log(const QString& text, const QColor& color);
    void logEvents(const Events& events);
    void showControls();

    bool m_practice;
    KeyBindings m_keys;
    GameController* m_controller;
    BoardView* m_board;
    HeroPanel* m_hero;
    QPlainTextEdit* m_log;
    QLabel* m_controls;
    QBoxLayout* m_boardColumn = nullptr;
};

} // namespace tower
