#include "views/adventure/game/board_view.h"

#include "models/adventure/game/narration.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/adventure/game/board_marks.h"
#include "views/adventure/game/death_panel.h"
#include "views/game/sprites.h"

#include <QKeyEvent>

namespace tower::adventure {

BoardView::BoardView(GameController& controller, const KeyBindings& keys, bool isPractice)
    : m_controller(controller), m_keys(keys), m_isPractice(isPractice), m_death(new DeathPanel) {
    setAccessibleName(AdventureText::tr("The room"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(280, 280);
    m_death->setParent(this);
    m_death->hide();
    m_death->addButton(isPractice ? AdventureText::tr("Start again") : AdventureText::tr("New game"),
                       [this] { emit restartWanted(); });
    if (isPractice) {
        m_death->addButton(AdventureText::tr("Take it back"), [this] { m_controller.undo(); });
    }
    m_clock.start();
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(GameController::frameMilliseconds);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        if (!m_effects.isActive(m_clock.elapsed())) {
            m_frames.stop();
            updateDeathPanel();
        }
        update();
    });
    connect(&controller, &GameController::replaced, this, [this] {
        m_effects.jumpTo(m_controller.state());
        m_hover.reset();
        setNotice({}, false);
        updateDeathPanel();
    });
    connect(&controller, &GameController::played, this, &BoardView::animateEvents);
    connect(&controller, &GameController::remarked, this,
            [this](const QString& text) { setNotice(text, m_controller.play().warnedDoor().has_value()); });
    connect(&controller, &GameController::hinted, this, [this](const std::vector<Move>& moves) { m_hint = moves; });
    connect(&controller, &GameController::failed, this, [this](const QString& cause) {
        m_effects.jumpTo(m_controller.state());
        setNotice(AdventureText::tr("The game is paused, and nothing is lost. A rule failed: %1").arg(cause), true);
    });
}

void BoardView::addDeathButton(const QString& text, const std::function<void()>& action) {
    m_death->addButton(text, action);
}

void BoardView::animateEvents(const Events& events) {
    m_effects.animate(m_controller.game(), events, m_clock.elapsed());
    m_hover.reset();
    setNotice({}, false);
    for (const Event& event : events) {
        const bool isAlarm = event.kind == Event::Kind::ElitesSeen || event.kind == Event::Kind::MimicWoke;
        const bool isRefusal = event.kind >= Event::Kind::NeedsKey;
        if (isAlarm || isRefusal) {
            setNotice(eventText(m_controller.game(), event), isAlarm);
        }
    }
    if (!isVisible()) {
        updateDeathPanel();
    } else if (!m_frames.isActive()) {
        m_frames.start();
    }
}

void BoardView::setNotice(const QString& text, bool isAlarm) {
    m_notice = text;
    m_isAlarm = isAlarm;
    m_hint.clear();
    update();
    emit noticeChanged();
}

QString BoardView::notice() const {
    const Game& game = m_controller.game();
    QString text = m_notice;
    for (const Direction side : allDirections) {
        if (!game.state.drawn && m_hover == game.state.room.door(side)) {
            attempt([&] { text = doorText(game.state, outlookOf(*game.rules, game.state, side)); },
                    [&](const QString& cause) { text = cause; });
        }
    }
    const bool awaitsFocus = !hasFocus() && !m_isLocked && game.state.isAlive() &&
                             m_controller.activity() == GameController::Activity::Idle;
    return text.isEmpty() && awaitsFocus ? AdventureText::tr("Click the room to play with keys.") : text;
}

void BoardView::updateDeathPanel() {
    const bool isDead = m_controller.game().rules && !m_controller.state().isAlive();
    if (isDead) {
        attempt([this] { m_death->present(m_controller.game()); },
                [this](const QString& cause) { setNotice(cause, true); });
        const int wide =
            std::min(width() - 16, std::max(m_death->minimumSizeHint().width(), fontMetrics().height() * 25));
        m_death->resize(wide, m_death->heightForWidth(wide));
        m_death->move(rect().center() - m_death->rect().center());
    } else if (m_death->isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
    m_death->setVisible(isDead);
}

RoomGeometry BoardView::geometryOfRoom() const {
    return {m_controller.state().room, rect().adjusted(4, 4, -4, -4)};
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool isPlainKey = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
    const PressedKey key = m_keys.keyboard().read(*event);
    const auto bound = isPlainKey ? m_keys.actionOf(key) : std::nullopt;
    const bool needsPractice = bound && static_cast<GameAction>(*bound) >= GameAction::Undo;
    if (!bound || (needsPractice && !m_isPractice)) {
        if (!m_controller.state().isAlive() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            emit restartWanted();
        } else {
            QWidget::keyPressEvent(event);
        }
        return;
    }
    // The controller repeats a held key at the game's pace, which the Boots change. So the system's repeats are
    // ignored.
    if (event->isAutoRepeat()) {
        return;
    }
    if (const auto action = static_cast<GameAction>(*bound); action <= GameAction::Bomb) {
        m_heldKey = key.identity;
        m_heldMove = static_cast<Move>(action);
    }
    act(static_cast<GameAction>(*bound));
}

void BoardView::actOnce(GameAction action) {
    act(action);
    if (m_controller.activity() == GameController::Activity::Holding) {
        m_controller.stop();
    }
}

void BoardView::act(GameAction action) {
    if (m_isLocked && action != GameAction::Undo) {
        return;
    }
    switch (action) {
    case GameAction::AwaitEnemy:
        m_controller.perform(&Playthrough::awaitEnemy);
        break;
    case GameAction::WalkOn:
        m_controller.perform(&Playthrough::walkOn);
        break;
    case GameAction::Undo:
        m_controller.undo();
        break;
    case GameAction::Redo:
        m_controller.redo();
        break;
    case GameAction::Hint:
        m_controller.hint();
        break;
    default:
        // Stopping first restarts the delay before a held key repeats.
        m_controller.stop();
        m_controller.perform(&Playthrough::press, static_cast<Move>(action));
    }
}

void BoardView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && m_keys.keyboard().read(*event).identity == m_heldKey) {
        m_controller.perform(&Playthrough::release, m_heldMove);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint place = geometryOfRoom().placeOf(event->position());
    setHover(m_controller.state().room.contains(place) ? std::optional(Spot::at(place.x(), place.y()))
                                                       : std::nullopt);
}

void BoardView::setHover(std::optional<Spot> spot) {
    if (std::exchange(m_hover, spot) != spot) {
        update();
        emit noticeChanged();
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (!m_hover || m_isLocked || !m_controller.state().isAlive()) {
        return;
    }
    if (event->button() == Qt::LeftButton) {
        m_controller.perform(&Playthrough::click, *m_hover);
    } else if (event->button() == Qt::RightButton) {
        actOnce(GameAction::Bomb);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    setHover(std::nullopt);
}

void BoardView::focusInEvent(QFocusEvent* event) {
    QWidget::focusInEvent(event);
    emit noticeChanged();
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    // The release of a held key would go to another widget, and the hero would never stop.
    if (m_controller.activity() == GameController::Activity::Holding) {
        m_controller.stop();
    }
    QWidget::focusOutEvent(event);
    emit noticeChanged();
}

void BoardView::hideEvent(QHideEvent* /*event*/) {
    m_controller.stop();
    m_frames.stop();
    updateDeathPanel();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    updateDeathPanel();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const RoomGeometry geometry = geometryOfRoom();
    QPainter painter(this);
    paintBackdrop(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_overlay) {
        m_overlay(painter, geometry);
    }
    if (m_controller.state().isAlive()) {
        paintDoors(painter, geometry, m_controller.game());
    }
    if (m_hover && m_controller.state().room.tiles[*m_hover] != Tile::Wall) {
        painter.setPen(QPen(board::dim, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(geometry.tileAt(*m_hover).adjusted(1, 1, -1, -1), 5, 5);
    }
    paintHint(painter, geometry, m_controller.state(), m_hint);
    paintActors(painter, geometry);
    paintBombs(painter, geometry, m_controller.state());
    m_effects.paint(painter, geometry, m_clock.elapsed());
    if (!m_death->isHidden()) {
        painter.setOpacity(0.6);
        paintGround(painter, rect());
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
        // An opened tile in a dead end was a chest. The others were gates and rocks, which leave no trace.
        for (const Spot spot : state.memoryOf(state.place)->opened) {
            if (!state.drawn && state.room.isDeadEnd(spot)) {
                paintSprite(backdrop, "opened", geometry.tileAt(spot));
            }
        }
    }
    painter.drawPixmap(0, 0, m_backdrop);
}

void BoardView::paintActors(QPainter& painter, const RoomGeometry& geometry) const {
    const GameState& state = m_controller.state();
    const qint64 now = m_clock.elapsed();
    for (const Enemy& enemy : state.enemies) {
        const int fullHealth = m_controller.game().rules->statsOf(enemy.kind, state.distance).health;
        const qreal extraSize = enemy.kind == EnemyKind::Elite ? geometry.tile * 0.12 : 0;
        const QRectF tile =
            geometry.tileAt(m_effects.enemyAt(enemy, now)).adjusted(-extraSize, -2 * extraSize, extraSize, 0);
        paintSprite(painter, enemySprite(enemy.kind, state.distance), tile);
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

} // namespace tower::adventure
