// The board's animations. A move changes the game's state at once, and the animations only catch up with it, so
// they can never delay input. This class has no timer: the board passes in the time, in milliseconds, and repaints
// while isActive() is true.
//
// There are two kinds. A Glide moves a sprite to its new tile, and an Effect is something drawn briefly over a
// tile. For example, at time 1000 the hero strikes an enemy for 5. The hero's sprite jumps half a tile toward the
// enemy and glides back until 1090. A slash shows on the enemy until 1260, and "−5" rises and fades until 1600.
#pragma once

#include "models/adventure/game/game_state.h"
#include "views/adventure/game/room_painter.h"

namespace tower::adventure {

class Effects {
public:
    /// Starts the animations for the events of one move. `game` is the game after that move.
    void animate(const Game& game, const Events& events, qint64 now);
    /// Puts every sprite on its tile at once, and drops all effects.
    void jumpTo(const GameState& state);
    bool isActive(qint64 now) const { return now < m_until; }

    /// Both return where to draw the sprite, in tiles.
    QPointF heroAt(qint64 now) const;
    QPointF enemyAt(const Enemy& enemy, qint64 now) const;
    void paint(QPainter& painter, const RoomGeometry& geometry, qint64 now) const;

private:
    struct Glide {
        QPointF from;
        QPointF to;
        qint64 start = 0;

        QPointF at(qint64 now) const;
    };

    struct Effect {
        enum class Kind { Label, Slash, Burst, Blast, Wound };
        Kind kind = Kind::Label;
        QPointF at;
        qint64 start = 0;
        int duration = 0;
        QColor color = {};
        QString text = {};
        QString sprite = {};
    };

    void add(const Effect& effect);
    void addFor(const Game& game, const Event& event, qint64 now);
    static void paintOne(QPainter& painter, const RoomGeometry& geometry, const Effect& effect, qreal progress);

    Glide m_hero;
    /// The key is Enemy::id.
    std::map<int, Glide> m_enemies;
    std::vector<Effect> m_effects;
    /// This is the time at which the last animation ends.
    qint64 m_until = 0;
};

} // namespace tower::adventure
