#pragma once

#include "models/adventure/game/game_rules.h"
#include "views/adventure/game/room_painter.h"

#include <QFrame>

class QPushButton;

namespace tower::adventure {

/// The switches for what is drawn over a room to explain it, with a legend of those that are on.
class Overlays : public QFrame {
    Q_OBJECT

public:
    Overlays();

    /// The paths lead to `target`, from each enemy and each door.
    void paintOver(QPainter& painter, const RoomGeometry& geometry, const GameRules& rules, const Room& room,
                   Spot target, const std::vector<Spot>& enemies) const;

signals:
    void changed();

private:
    QList<QPushButton*> m_switches;
};

} // namespace tower::adventure
