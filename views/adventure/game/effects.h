#pragma once

#include "models/adventure/game/game_state.h"
#include "views/adventure/game/room_painter.h"

namespace tower::adventure {

/// What is animated over the board. It only ever trails the state, so it cannot hold up a move.
class Effects {
public:
    /// Times are in milliseconds.
    void follow(const Game& game, const Events& events, qint64 now);
    void jumpTo(const GameState& state);
    bool isActive(qint64 now) const { return now < m_until; }

    /// In tiles.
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
        enum class Kind { Words, Flash, Burst, Blast, Wound };
        Kind kind = Kind::Words;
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
    std::map<int, Glide> m_enemies;
    std::vector<Effect> m_effects;
    qint64 m_until = 0;
};

} // namespace tower::adventure
