#include "views/adventure/maze/overlays.h"

#include "models/common/text.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

namespace tower::adventure {
namespace {

enum class Overlay { PrimaryTiles, NoSpawnZone, DeadEnds, ShortestPaths };

/// Paints an overlay's mark on one tile of the room, or on its swatch in the legend.
void paintMark(QPainter& painter, Overlay overlay, const QRectF& tile) {
    if (overlay == Overlay::NoSpawnZone) {
        painter.fillRect(tile, QColor(255, 255, 255, 70));
        return;
    }
    const bool isDot = overlay == Overlay::PrimaryTiles;
    const qreal radius = tile.width() * (isDot ? 0.14 : 0.56);
    painter.setPen(isDot ? QPen(Qt::NoPen) : QPen(board::caution, 2));
    painter.setBrush(isDot ? QBrush(QColor(0x5FA8FF)) : QBrush());
    painter.drawEllipse(tile.center(), radius, radius);
}

QPen enemyPathPen(qreal tile) {
    return {QColor(0xFF4F9F), tile * 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen doorPathPen(qreal tile) {
    return {board::ink, tile * 0.09, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin};
}

QPixmap swatchOf(Overlay overlay, qreal pixelRatio) {
    constexpr int side = 18;
    QPixmap swatch(QSize(side, side) * pixelRatio);
    swatch.setDevicePixelRatio(pixelRatio);
    swatch.fill(board::ground.lighter(150));
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    if (overlay == Overlay::ShortestPaths) {
        painter.setPen(enemyPathPen(side));
        painter.drawLine(4, 6, 14, 6);
        painter.setPen(doorPathPen(side));
        painter.drawLine(4, 13, 15, 13);
    } else {
        paintMark(painter, overlay,
                  overlay == Overlay::PrimaryTiles ? QRectF(-3, -3, 24, 24) : QRectF(3, 3, 12, 12));
    }
    return swatch;
}

} // namespace

Overlays::Overlays() {
    setSkin(*this, Skin::Panel);
    const QList<std::pair<QString, QString>> entries{
        {AdventureText::tr("Primary tiles"), AdventureText::tr("Blue dots: the tiles that the maze joins up.")},
        {AdventureText::tr("No-spawn zone"),
         AdventureText::tr("Pale tiles: too near a door for an enemy to start on.")},
        {AdventureText::tr("Dead ends"), AdventureText::tr("Yellow rings: where a chest can stand.")},
        {AdventureText::tr("Shortest paths"),
         AdventureText::tr("Pink: each enemy's way to you. Dotted: yours to the doors.")}};
    auto* switches = new FlowLayout(6, 6);
    QBoxLayout* column = makeColumn(this, 3, {10, 10, 10, 10});
    column->addLayout(switches);
    for (const auto& [name, meaning] : entries) {
        QPushButton* button = makeSwitch(name);
        button->setIcon(swatchOf(static_cast<Overlay>(m_switches.size()), devicePixelRatioF()));
        button->setToolTip(meaning);
        QLabel* legend = makeParagraph(meaning, Tone::Muted, 0.9);
        m_switches.append(button);
        switches->addWidget(button);
        column->addWidget(legend);
        legend->hide();
        connect(button, &QPushButton::toggled, legend, &QWidget::setVisible);
        connect(button, &QPushButton::toggled, this, &Overlays::changed);
    }
}

void Overlays::paintOver(QPainter& painter, const RoomGeometry& geometry, const GameRules& rules, const Room& room,
                         Spot target, const std::vector<Spot>& enemies) const {
    const auto shows = [this](Overlay overlay) { return m_switches.at(static_cast<int>(overlay))->isChecked(); };
    if (shows(Overlay::NoSpawnZone)) {
        for (Spot spot = Spot::at(0, 0); spot.y() < room.height; ++spot.index) {
            if (room.tiles[spot] != Tile::Outside && !rules.isSpawnable(spot)) {
                paintMark(painter, Overlay::NoSpawnZone, geometry.tileAt(spot));
            }
        }
    }
    if (shows(Overlay::ShortestPaths)) {
        const Paths paths(room, target);
        const auto paintFrom = [&](Spot start) {
            QPolygonF line{geometry.tileAt(start).center()};
            for (const Spot spot : paths.route(start)) {
                line += geometry.tileAt(spot).center();
            }
            // Each line is drawn from the target outward, so that the dots coincide where paths overlap.
            std::ranges::reverse(line);
            painter.drawPolyline(line);
        };
        painter.setPen(enemyPathPen(geometry.tile));
        std::ranges::for_each(enemies, paintFrom);
        painter.setPen(doorPathPen(geometry.tile));
        for (const Direction side : allDirections) {
            paintFrom(room.door(side));
        }
    }
    for (const Spot spot : rules.primaryTiles) {
        if (shows(Overlay::PrimaryTiles) && room.tiles[spot] == Tile::Floor) {
            paintMark(painter, Overlay::PrimaryTiles, geometry.tileAt(spot));
        }
        if (shows(Overlay::DeadEnds) && room.isDeadEnd(spot)) {
            paintMark(painter, Overlay::DeadEnds, geometry.tileAt(spot));
        }
    }
}

} // namespace tower::adventure
