#pragma once

#include "views/adventure/game/board_view.h"
#include "views/state/playing.h"

class QBoxLayout;
class QPlainTextEdit;

namespace tower {
class FlowLayout;
} // namespace tower

namespace tower::adventure {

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
    BoardView& board() { return *m_board; }
    HeroPanel& heroPanel() { return *m_hero; }
    void addAboveBoard(QWidget* strip);
    void addTool(const QString& icon, const QString& text, const QString& toolTip,
                 const std::function<void()>& action);
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildAutoplayRow();
    QWidget* buildLogPanel(const Playing& playing);
    void log(const QString& text, const QColor& color);
    void logEvents(const Events& events);

    bool m_practice;
    KeyBindings m_keys;
    GameController* m_controller;
    BoardView* m_board;
    HeroPanel* m_hero;
    QPlainTextEdit* m_log;
    FlowLayout* m_tools;
    QBoxLayout* m_boardColumn = nullptr;
};

} // namespace tower::adventure
