#pragma once

#include "views/adventure/game/game_controller.h"

#include <QWidget>

namespace tower {

/// The hero's stats and items, the enemies here, and the minimap and compass once they are found.
class HeroPanel : public QWidget {
public:
    explicit HeroPanel(const GameController& controller);

    /// Shown beside the distance; none in practice.
    void setBestDistance(std::optional<int> best);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF statArea(int index) const;
    QRectF itemArea(int index) const;
    void paintMap(QPainter& painter, const QRectF& area) const;
    void paintCompass(QPainter& painter, const QRectF& area) const;
    void describe();

    const GameController& m_controller;
    std::optional<int> m_best;
};

} // namespace tower
