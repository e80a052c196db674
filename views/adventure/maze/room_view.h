#pragma once

#include "models/adventure/game/maze.h"

#include <QWidget>

namespace tower {

struct RoomGeometry;

/// A generated room at any step of its building, with overlays that explain it.
class RoomView : public QWidget {
public:
    enum class Overlay { PrimaryTiles, NoSpawnZone, DeadEnds, ShortestPaths };

    RoomView();

    void setRoom(GameRulesPtr rules, qint64 seed, QPoint place);
    const Room& finishedRoom() const { return m_room; }
    int stepCount() const { return static_cast<int>(m_steps.size()); }
    void showStep(int count);
    /// What the step shown last did.
    QString stepText() const;
    void setOverlay(Overlay overlay, bool shown);

    QByteArray toPng() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paint(QPainter& painter, const QRect& area) const;
    void paintOverlays(QPainter& painter, const Room& room, const RoomGeometry& geometry) const;
    void paintPaths(QPainter& painter, const Room& room, const RoomGeometry& geometry) const;
    bool shows(Overlay overlay) const { return m_overlays.at(static_cast<size_t>(overlay)); }

    GameRulesPtr m_rules;
    QPoint m_place;
    Room m_room;
    std::vector<BuildStep> m_steps;
    size_t m_shown = 0;
    std::array<bool, 4> m_overlays{};
};

} // namespace tower
