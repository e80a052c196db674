#include "views/adventure/maze/room_view.h"

#include "models/common/text.h"
#include "views/adventure/maze/overlays.h"
#include "views/dialogs/save_as.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

namespace tower::adventure {

RoomView::RoomView(const Overlays& overlays) : m_overlays(overlays) {
    setAccessibleName(AdventureText::tr("The room being built"));
    setMinimumSize(240, 240);
}

void RoomView::setRoom(GameRulesPtr rules, World world, QPoint place, int entries) {
    m_rules = std::move(rules);
    m_place = place;
    m_steps.clear();
    m_room = generateRoom(*m_rules, world, place, entries, &m_steps);
    showStep(stepCount());
}

void RoomView::showStep(int count) {
    m_shown = static_cast<size_t>(std::clamp(count, 0, stepCount()));
    update();
}

QString RoomView::stepText() const {
    if (m_shown == 0) {
        return AdventureText::tr("The primary tiles and the four doors are opened first.");
    }
    if (m_shown == m_steps.size()) {
        return AdventureText::tr("Drag the slider, or press Build, to see how this room was made.");
    }
    const BuildStep& step = m_steps[m_shown - 1];
    switch (step.kind) {
    case BuildStep::Kind::Carve:
        return AdventureText::tr(
            "The maze digs through to a primary tile that it has not visited yet. Green is its trail.");
    case BuildStep::Kind::Backtrack:
        return AdventureText::tr("Every neighbour has been visited, so it steps back along its trail.");
    case BuildStep::Kind::Place:
        if (step.tile == Tile::Chest) {
            return AdventureText::tr("A chest goes in a dead end.");
        }
        return step.tile == Tile::Mimic ? AdventureText::tr("This chest is a mimic.")
                                        : AdventureText::tr("A gate or rock blocks that chest.");
    case BuildStep::Kind::SpawnElite:
        return AdventureText::tr("On this entry, an elite spawns too.");
    case BuildStep::Kind::Spawn:
        break;
    }
    return AdventureText::tr("An enemy spawns on a primary tile at least %1 tiles from every door.")
        .arg(m_rules->spawnClearance);
}

void RoomView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, rect());
}

QByteArray RoomView::toPng() const {
    constexpr int tile = 48;
    QImage image(QSize(m_room.width, m_room.height) * tile + QSize(8, 8), QImage::Format_RGB32);
    image.fill(board::ground);
    QPainter painter(&image);
    paint(painter, image.rect());
    painter.end();
    return pngOf(image);
}

void RoomView::paint(QPainter& painter, const QRect& area) const {
    paintGround(painter, area);
    if (!m_rules) {
        return;
    }
    const bool finished = m_shown == m_steps.size();
    const Room room = finished ? m_room : partlyBuilt(*m_rules, m_steps, m_shown);
    const RoomGeometry geometry(room, area.adjusted(4, 4, -4, -4));
    const int distance = m_rules->distanceOf(m_place);
    paintRoom(painter, room, geometry, distance);
    std::vector<Spot> enemies;
    std::ranges::transform(room.enemies, std::back_inserter(enemies), &Spawn::at);
    m_overlays.paintOver(painter, geometry, *m_rules, room, room.door(m_rules->sideFacingStart(m_place)), enemies);
    QPolygonF trail;
    if (!finished) {
        for (const Spot spot : trailAfter(m_steps, m_shown)) {
            trail += geometry.tileAt(spot).center();
        }
    }
    painter.setPen(QPen(board::good, geometry.tile * 0.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(trail);
    paintOccupants(painter, room, geometry, distance);
    painter.setFont(scaledFont(0.8, QFont::Bold));
    for (size_t index = 0; index < enemies.size(); ++index) {
        paintOutlinedText(painter, geometry.tileAt(enemies[index]).bottomRight() - QPointF(3, 3),
                          QString::number(index + 1), board::ink);
    }
    if (!finished && m_shown > 0) {
        painter.setPen(QPen(board::caution, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(geometry.tileAt(m_steps[m_shown - 1].at), 6, 6);
    }
}

} // namespace tower::adventure
