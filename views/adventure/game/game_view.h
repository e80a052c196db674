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

/// The board together with the status panel, the autoplay switch, the turn log and the tool buttons.
class GameView : public QWidget {
    Q_OBJECT

public:
    /// Call start() before the view is shown.
    GameView(const Playing& playing, bool practice);

    GameController& controller() { return *m_controller; }
    /// Starts the game, and replaces the turn log with the `opening` message.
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
