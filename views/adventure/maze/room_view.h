#pragma once

#include "models/adventure/game/maze.h"

#include <QWidget>

namespace tower::adventure {

class Overlays;

/// A generated room at any step of its building, with overlays that explain it.
class RoomView : public QWidget {
public:
    explicit RoomView(const Overlays& overlays);

    void setRoom(GameRulesPtr rules, World world, QPoint place, int entries);
    const Room& finishedRoom() const { return m_room; }
    int stepCount() const { return static_cast<int>(m_steps.size()); }
    void showStep(int count);
    /// Describes the last step that is shown.
    QString stepText() const;

    QByteArray toPng() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paint(QPainter& painter, const QRect& area) const;
    const Overlays& m_overlays;
    GameRulesPtr m_rules;
    QPoint m_place;
    Room m_room;
    std::vector<BuildStep> m_steps;
    /// This is the number of steps that are shown.
    size_t m_shown = 0;
};

} // namespace tower::adventure
