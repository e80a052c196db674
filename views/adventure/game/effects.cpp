#include "views/adventure/game/effects.h"

#include "models/adventure/game/narration.h"
#include "models/common/text.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

#include <cmath>
#include <numbers>

namespace tower::adventure {
namespace {

constexpr int glideMilliseconds = 90;
constexpr int strikeMilliseconds = 260;
constexpr int woundMilliseconds = 300;
constexpr int blastMilliseconds = 340;
constexpr int openingMilliseconds = 340;
constexpr int mimicMilliseconds = 400;
constexpr int damageDealtMilliseconds = 600;
constexpr int damageTakenMilliseconds = 700;
constexpr int lootMilliseconds = 1300;

/// An attacker's sprite jumps this share of a tile toward its target, and then glides back.
constexpr qreal lungeShare = 0.5;

} // namespace

QPointF Effects::Glide::at(qint64 now) const {
    const qreal left = 1 - std::min<qreal>(1, static_cast<qreal>(now - start) / glideMilliseconds);
    return to + (from - to) * left * left;
}

QPointF Effects::heroAt(qint64 now) const {
    return m_hero.at(now);
}

QPointF Effects::enemyAt(const Enemy& enemy, qint64 now) const {
    const auto glide = m_enemies.find(enemy.id);
    return glide == m_enemies.end() ? enemy.at.point() : glide->second.at(now);
}

void Effects::jumpTo(const GameState& state) {
    m_hero = {state.at.point(), state.at.point()};
    m_enemies.clear();
    for (const Enemy& enemy : state.enemies) {
        m_enemies[enemy.id] = {enemy.at.point(), enemy.at.point()};
    }
    m_effects.clear();
}

void Effects::animate(const Game& game, const Events& events, qint64 now) {
    const GameState& state = game.state;
    if (!events.empty() && events.front().kind == Event::Kind::Entered) {
        jumpTo(state);
    }
    const auto glideTo = [now](Glide& glide, QPointF target) {
        // At the bot's top speed a sprite falls several tiles behind, and a glide would cut through walls.
        constexpr int longestGlide = 2;
        const QPointF shown = glide.at(now);
        const bool jumps = (shown - target).manhattanLength() > longestGlide;
        glide = {jumps ? target : shown, target, now};
    };
    glideTo(m_hero, state.at.point());
    for (const Enemy& enemy : state.enemies) {
        glideTo(m_enemies[enemy.id], enemy.at.point());
    }
    std::erase_if(m_effects, [now](const Effect& effect) { return now > effect.start + effect.duration; });
    m_until = std::max(m_until, now + glideMilliseconds);
    for (const Event& event : events) {
        addFor(game, event, now);
    }
}

void Effects::add(const Effect& effect) {
    constexpr size_t mostAtOnce = 24;
    if (m_effects.size() == mostAtOnce) {
        m_effects.erase(m_effects.begin());
    }
    m_effects.push_back(effect);
    m_until = std::max(m_until, effect.start + effect.duration);
}

void Effects::addFor(const Game& game, const Event& event, qint64 now) {
    using Kind = Effect::Kind;
    const QPointF at = event.at.point();
    const QPointF hero = game.state.at.point();
    const QString damage = event.amount == 0 ? "0" : QString("−%1").arg(event.amount);
    switch (event.kind) {
    case Event::Kind::Struck:
    case Event::Kind::Killed:
        if (event.at.distanceTo(game.state.at) == 1) {
            m_hero.from = hero + (at - hero) * lungeShare;
        }
        add({event.kind == Event::Kind::Killed ? Kind::Burst : Kind::Slash, at, now, strikeMilliseconds,
             board::ink});
        add({Kind::Label, at, now, damageDealtMilliseconds, event.amount == 0 ? board::dim : board::ink, damage});
        break;
    case Event::Kind::Hurt:
    case Event::Kind::Burnt:
        for (auto& [id, glide] : m_enemies) {
            if (glide.to == at) {
                glide.from = at + (hero - at) * lungeShare;
            }
        }
        if (event.amount > 0) {
            add({Kind::Wound, hero, now, woundMilliseconds, board::danger});
        }
        add({Kind::Label, hero, now, damageTakenMilliseconds, event.amount == 0 ? board::dim : board::danger,
             damage});
        break;
    case Event::Kind::Blast:
        add({Kind::Blast, at, now, blastMilliseconds, board::caution});
        break;
    case Event::Kind::MimicWoke:
        add({Kind::Burst, at, now, mimicMilliseconds, board::danger});
        break;
    case Event::Kind::GateBroken:
    case Event::Kind::RockBroken:
    case Event::Kind::GateOpened:
    case Event::Kind::ChestOpened:
        add({Kind::Burst, at, now, openingMilliseconds,
             event.kind == Event::Kind::RockBroken ? board::dim : board::caution});
        break;
    case Event::Kind::Found: {
        const Loot& loot = event.loot;
        const QString sprite = loot.kind == LootKind::Item ? itemIds().at(static_cast<int>(loot.item))
                                                           : lootKindIds().at(static_cast<int>(loot.kind));
        // Earlier loot labels are removed, because at the bot's top speed they would print over each other.
        std::erase_if(m_effects,
                      [now](const Effect& shown) { return !shown.sprite.isEmpty() && shown.start < now; });
        add({Kind::Label, at, now, lootMilliseconds, board::caution, lootText(*game.rules, loot), sprite});
        break;
    }
    default:
        break;
    }
}

void Effects::paint(QPainter& painter, const RoomGeometry& geometry, qint64 now) const {
    for (const Effect& effect : m_effects) {
        if (const qreal progress = static_cast<qreal>(now - effect.start) / effect.duration; progress < 1) {
            painter.setOpacity(1 - progress * progress * progress);
            paintOne(painter, geometry, effect, progress);
        }
    }
    painter.setOpacity(1);
}

void Effects::paintOne(QPainter& painter, const RoomGeometry& geometry, const Effect& effect, qreal progress) {
    const qreal tile = geometry.tile;
    const QPointF centre = geometry.tileAt(effect.at).center();
    const qreal eased = 1 - (1 - progress) * (1 - progress);
    painter.setPen(Qt::NoPen);
    painter.setBrush(effect.color);
    switch (effect.kind) {
    case Effect::Kind::Label: {
        painter.setFont(scaledFont(geometry.hasSmallTiles() ? 1.05 : 1.35, QFont::Bold));
        const qreal half = QFontMetricsF(painter.font()).horizontalAdvance(effect.text) / 2 + 4;
        const QRectF room = geometry.bounds;
        // The label rises from its tile, but stays inside the room.
        const QPointF place(std::max(room.left() + half, std::min(centre.x(), room.right() - half)),
                            std::max(room.top() + (effect.sprite.isEmpty() ? 8 : tile * 1.4),
                                     centre.y() - tile * (0.4 + 0.7 * eased)));
        if (!effect.sprite.isEmpty()) {
            paintSprite(painter, effect.sprite, QRectF(place - QPointF(tile / 2, tile * 1.35), QSizeF(tile, tile)));
        }
        paintOutlinedText(painter, place, effect.text, effect.color);
        break;
    }
    case Effect::Kind::Slash:
        painter.setPen(QPen(effect.color, tile * 0.12 * (1 - progress) + 1, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre + QPointF(0.4, -0.4) * tile, centre + QPointF(0.4, -0.4) * tile * (1 - 2 * eased));
        break;
    case Effect::Kind::Burst:
        for (int spark = 0; spark < 8; ++spark) {
            const qreal angle = spark * std::numbers::pi / 4 + 0.3;
            const qreal size = tile * 0.13 * (1 - progress);
            painter.drawEllipse(centre + QPointF(std::cos(angle), std::sin(angle)) * tile * (0.15 + 0.6 * eased),
                                size, size);
        }
        break;
    case Effect::Kind::Blast:
        for (const auto& [color, thickness] :
             {std::pair(QColor(0xFF6B2E), 0.95), std::pair(effect.color, 0.6), std::pair(board::ink, 0.25)}) {
            painter.setPen(QPen(color, tile * thickness * (1 - progress / 2), Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(centre - QPointF(tile * eased, 0), centre + QPointF(tile * eased, 0));
            painter.drawLine(centre - QPointF(0, tile * eased), centre + QPointF(0, tile * eased));
        }
        break;
    case Effect::Kind::Wound:
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(effect.color, 4));
        painter.drawEllipse(centre, tile * (0.5 + 0.4 * eased), tile * (0.5 + 0.4 * eased));
        painter.drawRect(geometry.bounds);
        break;
    }
}

} // namespace tower::adventure
