#pragma once

#include "views/adventure/game/board_panel.h"
#include "views/state/planning.h"
#include "views/state/undo_history.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QSlider;
class QStackedWidget;

namespace tower::adventure {

class HeroPanel;
class Overlays;
class RoomView;
class WorldMap;

/// The page on which the player walks through a seeded world, and can watch each room being built. The input fields
/// and the map follow the hero.
class WalkPage final : public QWidget {
    Q_OBJECT

public:
    WalkPage(const Planning& planning, const Playing& playing, UndoHistory& history);

    /// Opens a game from elsewhere. The fields take its room and its stats.
    void adopt(const Game& game, const QString& opening);

signals:
    /// The player wants to open a copy of the room in the editor.
    void editWanted(const adventure::Room& room, int distance);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The settings that a walk began with. A change to any of them restarts it.
    struct Start {
        GameRulesPtr rules;
        World world;
        Hero hero;

        bool operator==(const Start&) const = default;
    };

    const GameState& state() const { return m_game->state(); }
    QPoint place() const { return {m_planning.profile().maze.x, m_planning.profile().maze.y}; }

    Profile movedTo(QPoint room) const;
    QWidget* buildInputs();
    QBoxLayout* buildStepRow();
    QWidget* buildSide();
    Start startInForce() const;
    /// Without a distance, it goes back to the last one, with the stats as they were last typed.
    void quickStart(std::optional<int> distance);
    void openReplay();
    void restart();
    void followHero();
    void refresh();
    void showRoom();

    const Planning& m_planning;
    UndoHistory& m_history;
    BoardPanel* m_game;
    HeroPanel* m_hero;
    Start m_start;
    /// While the hero is in the room of an adopted game, starting again goes back to that game.
    std::optional<Game> m_adopted;
    Overlays* m_overlays;
    RoomView* m_room;
    QStackedWidget* m_shown;
    WorldMap* m_map;
    QSlider* m_slider;
    QPushButton* m_build;
    QLabel* m_step;
    QLabel* m_problem;
    QTimer m_buildTimer;
};

} // namespace tower::adventure
