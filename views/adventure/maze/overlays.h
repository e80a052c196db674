#pragma once

#include "models/adventure/game/game_rules.h"
#include "views/adventure/game/room_painter.h"

#include <QFrame>

class QPushButton;

namespace tower::adventure {

/// The switches for the overlays that explain a room, with a legend for those that are on.
class Overlays : public QFrame {
    Q_OBJECT

public:
    Overlays();

    /// Paints the overlays that are on. The shortest paths lead to `target` from each enemy and each door.
    void paintOver(QPainter& painter, const RoomGeometry& geometry, const GameRules& rules, const Room& room,
                   Spot target, const std::vector<Spot>& enemies) const;

signals:
    void changed();

private:
    QList<QPushButton*> m_switches;
};

} // namespace tower::adventure
