#include "views/adventure/game/board_view.h"

#include "models/adventure/game/walking.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/common/sprites.h"
#include "views/common/theme.h"

#include <QKeyEvent>

namespace tower {

std::vector<KeyBindings::Action> gameActions() {
    return {{"adventure.up", Text::tr("Up"), {Qt::Key_W, Qt::Key_Up}},
            {"adventure.left", Text::tr("Left"), {Qt::Key_A, Qt::Key_Left}},
            {"adventure.down", Text::tr("Down"), {Qt::Key_S, Qt::Key_Down}},
            {"adventure.right", Text::tr("Right"), {Qt::Key_D, Qt::Key_Right}},
            {"adventure.wait", Text::tr("Wait a turn"), {Qt::Key_Space}},
            {"adventure.bomb", Text::tr("Place a bomb"), {Qt::Key_Q}},
            {"adventure.await", Text::tr("Wait for an enemy, then strike"), {Qt::Key_F}},
            {"adventure.walk", Text::tr("Walk to the next chest or door"), {Qt::Key_E}},
            {"adventure.undo", Text::tr("Undo, in practice"), {Qt::Key_U, Qt::Key_Backspace}}};
}

BoardView::BoardView(GameController& controller, const KeyBindings& keys, bool canUndo)
    : m_controller(controller), m_keys(keys), m_canUndo(canUndo) {
    setAccessibleName(Text::tr("The room"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(280, 280);
    m_clock.start();
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        if (!m_effects.isActive(m_clock.elapsed())) {
            m_frames.stop();
        }
        update();
    });
    connect(&controller, &GameController::replaced, this, [this] {
        m_effects.jumpTo(m_controller.state());
        m_notice.clear();
        m_hover.reset();
        update();
    });
    connect(&controller, &GameController::played, this, [this](const Events& events) {
        m_effects.follow(m_controller.game(), events, m_clock.elapsed());
        m_notice.clear();
        if (isVisible() && !m_frames.isActive()) {
            m_frames.start();
        }
        update();
    });
    connect(&controller, &GameController::remarked, this, [this](const QString& text) {
        m_notice = text;
        update();
    });
    connect(&controller, &GameController::failed, this, [this](const QString& cause) {
        m_notice = Text::tr("The game is paused, and nothing is lost. A rule failed: %1").arg(cause);
        m_effects.jumpTo(m_controller.state());
        update();
    });
}

RoomGeometry BoardView::geometryOfRoom() const {
    return {m_controller.state().room, rect().adjusted(4, 4, -4, -4)};
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool plain = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
    const auto bound = plain ? m_keys.actionOf(event->key()) : std::nullopt;
    if (!bound) {
        if (!m_controller.state().isAlive() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            emit restartWanted();
        } else {
            QWidget::keyPressEvent(event);
        }
        return;
    }
    // The system's own repeat knows nothing of Boots.
    if (event->isAutoRepeat()) {
        return;
    }
    switch (static_cast<GameAction>(*bound)) {
    case GameAction::AwaitEnemy:
        m_controller.wish(&Playthrough::awaitEnemy);
        break;
    case GameAction::WalkOn:
        m_controller.wish(&Playthrough::walkOn);
        break;
    case GameAction::Undo:
        if (m_canUndo) {
            m_controller.undo();
        }
        break;
    default:
        // A new key waits anew before it repeats.
        m_controller.stop();
        m_controller.wish(&Playthrough::press, static_cast<Move>(*bound));
    }
}

void BoardView::keyReleaseEvent(QKeyEvent* event) {
    if (const auto bound = m_keys.actionOf(event->key());
        bound && !event->isAutoRepeat() && *bound <= static_cast<int>(Move::Bomb)) {
        m_controller.wish(&Playthrough::release, static_cast<Move>(*bound));
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint place = geometryOfRoom().placeOf(event->position());
    const auto spot =
        m_controller.state().room.contains(place) ? std::optional(Spot::at(place.x(), place.y())) : std::nullopt;
    if (std::exchange(m_hover, spot) != spot) {
        update();
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (m_hover && event->button() == Qt::LeftButton && m_controller.state().isAlive()) {
        m_controller.wish(&Playthrough::click, *m_hover);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    m_hover.reset();
    update();
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    // The release of a held key would go elsewhere.
    if (m_controller.activity() == GameController::Activity::Holding) {
        m_controller.stop();
    }
    QWidget::focusOutEvent(event);
}

void BoardView::hideEvent(QHideEvent* /*event*/) {
    m_controller.stop();
    m_frames.stop();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const RoomGeometry geometry = geometryOfRoom();
    QPainter painter(this);
    paintBackdrop(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDoors(painter, geometry);
    if (m_hover && m_controller.state().room.tiles[*m_hover] != Tile::Wall) {
        painter.setPen(QPen(board::dim, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(geometry.tileAt(*m_hover).adjusted(1, 1, -1, -1), 5, 5);
    }
    paintActors(painter, geometry);
    paintBombs(painter, geometry);
    m_effects.paint(painter, geometry, m_clock.elapsed());
    if (m_controller.state().isAlive()) {
        paintNotice(painter);
    } else if (!m_effects.isActive(m_clock.elapsed())) {
        paintDeath(painter);
    }
}

void BoardView::paintBackdrop(QPainter& painter) {
    const GameState& state = m_controller.state();
    if (m_backdrop.size() != size() * devicePixelRatioF() || m_backdropTiles != state.room.tiles ||
        m_backdropDistance != state.distance) {
        m_backdropTiles = state.room.tiles;
        m_backdropDistance = state.distance;
        m_backdrop = QPixmap(size() * devicePixelRatioF());
        m_backdrop.setDevicePixelRatio(devicePixelRatioF());
        m_backdrop.fill(Qt::transparent);
        QPainter backdrop(&m_backdrop);
        const RoomGeometry geometry = geometryOfRoom();
        paintGround(backdrop, rect());
        paintRoom(backdrop, state.room, geometry, state.distance);
        for (const Spot spot : state.memoryOf(state.place)->opened) {
            if (!state.drawn && state.room.wallsAround(spot) == 3) {
                paintSprite(backdrop, "opened", geometry.tileAt(spot));
            }
        }
    }
    painter.drawPixmap(0, 0, m_backdrop);
}

/// Each door shows what the room behind it would cost: an arrow if nothing, else the hearts, or a cross for certain
/// death.
void BoardView::paintDoors(QPainter& painter, const RoomGeometry& geometry) const {
    const GameState& state = m_controller.state();
    painter.setFont(scaledFont(geometry.tile < 32 ? 0.9 : 1.2, QFont::Bold));
    for (const Direction side : allDirections) {
        std::optional<DoorOutlook> door;
        if (!attempt([&] { door = outlookOf(*m_controller.game().rules, state, side); },
                     [&](const QString& /*cause*/) {
                         paintOutlinedText(painter, geometry.tileAt(state.room.door(side)).center(), "?",
                                           board::caution);
                     })) {
            continue;
        }
        if (!door) {
            if (!state.drawn && state.at != state.room.door(side)) {
                painter.fillRect(geometry.tileAt(state.room.door(side)), QBrush(board::dim, Qt::DiagCrossPattern));
            }
            continue;
        }
        const QRectF tile = geometry.tileAt(state.room.door(side));
        const QColor color = door->deadly       ? board::danger
                             : door->damage > 0 ? board::caution
                             : door->visited    ? board::dim
                                                : board::good;
        const QPointF out = QPointF(offsetOf(side)) * tile.width() * 0.16;
        const QPointF across(out.y(), out.x());
        painter.fillRect(tile, QColor(color.red(), color.green(), color.blue(), 56));
        painter.setPen(QPen(color, tile.width() * 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (door->deadly) {
            painter.drawLine(tile.center() - out - across, tile.center() + out + across);
            painter.drawLine(tile.center() - out + across, tile.center() + out - across);
        } else if (door->damage > 0) {
            paintOutlinedText(painter, tile.center(), QString("−%1").arg(*door->damage), color);
        } else {
            painter.drawPolyline(
                QPolygonF({-out / 2 - across * 1.4, out, -out / 2 + across * 1.4}).translated(tile.center()));
        }
    }
}

void BoardView::paintBombs(QPainter& painter, const RoomGeometry& geometry) const {
    const GameState& state = m_controller.state();
    painter.setFont(scaledFont(geometry.tile < 32 ? 0.9 : 1.2, QFont::Bold));
    for (const Bomb& bomb : state.bombs) {
        const QColor glow(255, 107, 46, bomb.turnsLeft == 1 ? 130 : 65);
        painter.fillRect(geometry.tileAt(bomb.at), glow);
        for (const Direction direction : allDirections) {
            if (const Spot spot = bomb.at.beside(direction); state.room.tiles[spot] > Tile::Wall) {
                painter.fillRect(geometry.tileAt(spot), glow);
            }
        }
        // Smaller and in the corner while someone stands on it.
        QRectF tile = geometry.tileAt(bomb.at);
        if (bomb.at == state.at || state.cache.occupied[bomb.at]) {
            tile.setTopLeft(tile.topLeft() + QPointF(tile.width(), tile.height()) * 0.35);
        }
        paintSprite(painter, "bombs", tile);
        paintOutlinedText(painter, tile.center() + QPointF(-0.03, 0.1) * tile.width(),
                          QString::number(bomb.turnsLeft), board::ink);
    }
}

void BoardView::paintActors(QPainter& painter, const RoomGeometry& geometry) const {
    const GameState& state = m_controller.state();
    const qint64 now = m_clock.elapsed();
    const int fullHealth = m_controller.game().rules->enemies.at(state.distance).health;
    const QString sprite = enemySprite(state.distance);
    for (const Enemy& enemy : state.enemies) {
        const QRectF tile = geometry.tileAt(m_effects.enemyAt(enemy, now));
        paintSprite(painter, sprite, tile);
        if (enemy.health < fullHealth) {
            const QRectF bar(tile.left() + 2, tile.top(), tile.width() - 4, std::max(3.0, tile.height() / 10));
            painter.fillRect(bar, board::ground);
            painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * enemy.health / fullHealth, bar.height())),
                             board::danger);
        }
    }
    const QRectF hero = geometry.tileAt(m_effects.heroAt(now));
    QRadialGradient light(hero.center(), hero.width() * 1.6);
    light.setStops({{0, QColor(255, 225, 170, 80)}, {1, QColor(255, 225, 170, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawEllipse(hero.center(), light.radius(), light.radius());
    const qreal grow = hero.width() * 0.08;
    paintSprite(painter, "hero", hero.adjusted(-grow, -2 * grow, grow, 0));
}

void BoardView::paintNotice(QPainter& painter) const {
    const bool idle = m_controller.activity() == GameController::Activity::Idle;
    const QString text = !m_notice.isEmpty()                       ? m_notice
                         : !hasFocus() && idle && isActiveWindow() ? Text::tr("Click here, or press Tab, to play.")
                                                                   : QString();
    if (text.isEmpty()) {
        return;
    }
    painter.setFont(scaledFont(1.05, QFont::Medium));
    QRectF box =
        QFontMetricsF(painter.font())
            .boundingRect(QRectF(rect()).adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
    // On the half of the board that the hero is not on.
    const bool heroIsLow = 2 * m_controller.state().at.y() > m_controller.state().room.height;
    box.moveTop(heroIsLow ? height() * 0.12 : height() * 0.88 - box.height());
    painter.setPen(QPen(m_controller.play().warnedDoor() ? board::danger : board::dim, 1.5));
    painter.setBrush(board::ground);
    painter.drawRoundedRect(box.adjusted(-14, -8, 14, 8), 9, 9);
    painter.setPen(board::ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, text);
}

void BoardView::paintDeath(QPainter& painter) const {
    const GameState& state = m_controller.state();
    const RunStats& stats = state.stats;
    painter.setOpacity(0.86);
    paintGround(painter, rect());
    painter.setOpacity(1);
    QRectF room = QRectF(rect()).adjusted(20, height() / 2.0 - 125, -20, 0);
    const auto paragraph = [&](const QString& text, qreal scale, const QColor& color) {
        QRectF used;
        painter.setFont(scaledFont(scale, scale > 2 ? QFont::Bold : QFont::Normal));
        painter.setPen(color);
        painter.drawText(room, Qt::AlignHCenter | Qt::TextWordWrap, text, &used);
        room.setTop(used.bottom() + 14);
    };
    paragraph(Text::tr("You fell at distance %1").arg(state.distance), 2.1, board::ink);
    paragraph(QStringList{Text::tr("Furthest distance: %1").arg(stats.furthest),
                          Text::tr("Rooms cleared: %1").arg(stats.roomsCleared),
                          Text::tr("Enemies beaten: %1").arg(stats.kills),
                          Text::tr("Chests opened: %1").arg(stats.chests),
                          Text::tr("Tokens found: %1").arg(stats.tokens), Text::tr("Turns: %1").arg(stats.turns)}
                  .join(u'\n'),
              1.15, board::dim);
    paragraph(m_canUndo ? Text::tr("%1 takes it back. Enter starts again.")
                              .arg(m_keys.keyName(static_cast<int>(GameAction::Undo)))
                        : Text::tr("Your tokens stay, and buy cheats for the next run. Enter starts it."),
              1.15, board::caution);
}

} // namespace tower
