#pragma once

#include "models/adventure/game/maze.h"
#include "views/game/map_view.h"

namespace tower::adventure {

/// A map of the world, with outlines at the player's safe and survivable distances. Zoomed in, it shows each room's
/// maze.
class WorldMap : public MapView {
public:
    struct Scene {
        GameRulesPtr rules;
        World world;
        QPoint chosen;
        int safe = 0;
        int survivable = 0;
    };

    WorldMap();

    void setScene(Scene scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRooms(QPainter& painter) const;
    void paintRing(QPainter& painter, int distance, const QColor& color, Qt::PenStyle style) const;

    Scene m_scene;
};

} // namespace tower::adventure
