#pragma once

#include "views/adventure/game/game_controller.h"

#include <QWidget>

namespace tower::adventure {

/// The hero's stats and items, the enemies here, and the minimap and compass once they are found.
class HeroPanel : public QWidget {
public:
    /// A compact panel leaves out the items and the minimap.
    enum class Size { Full, Compact };

    explicit HeroPanel(const GameController& controller, Size size = Size::Full);

    /// The caption is shown under the distance.
    void setCaption(const QString& caption);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF statArea(int index) const;
    QRectF itemArea(int index) const;
    void paintMap(QPainter& painter, const QRectF& area) const;
    void paintCompass(QPainter& painter, const QRectF& area) const;
    void refresh();

    const GameController& m_controller;
    Size m_size;
    QString m_caption;
};

} // namespace tower::adventure
