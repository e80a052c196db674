#include "views/space/field_painter.h"

#include "models/space/phases.h"
#include "views/game/game_ground.h"
#include "views/game/sprites.h"

#include <QFile>
#include <QtMath>

namespace tower::space {
namespace {

double headingOf(Vec velocity) {
    return qRadiansToDegrees(std::atan2(velocity.x, -velocity.y));
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QPixmap nebulaOf(QSize size, qreal pixelRatio) {
    QPixmap sky(size * pixelRatio);
    sky.setDevicePixelRatio(pixelRatio);
    sky.fill(QColor(0x0B0914));
    QPainter painter(&sky);
    const auto cloud = [&](qreal x, qreal y, qreal radius, const QColor& color) {
        QRadialGradient haze(size.width() * x, size.height() * y, size.width() * radius);
        haze.setColorAt(0, color);
        haze.setColorAt(1, faded(color, 0));
        painter.fillRect(QRect({}, size), haze);
    };
    cloud(0.15, 0.2, 0.55, faded(0x4A2FA8, 0.26));
    cloud(0.9, 0.7, 0.5, faded(0xCD0064, 0.14));
    cloud(0.55, 1.05, 0.45, faded(0x1F6FD6, 0.18));
    return sky;
}

void paintRing(QPainter& painter, const FieldFrame& frame, Vec at, double radius, const QColor& color) {
    painter.setPen(QPen(color, 2 * frame.scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(frame(at), radius * frame.scale, radius * frame.scale);
}

} // namespace

FieldFrame FieldFrame::fitting(const QRectF& area) {
    const qreal scale = std::max(0.05, std::min(area.width() / fieldWidth, area.height() / fieldHeight));
    return {(area.center() - QPointF(fieldWidth, fieldHeight) * scale / 2).toPoint(), scale};
}

QString spriteFor(const NamedRow& part, const NamedRow& fallback) {
    return "space_" + (QFile::exists(":/sprites/space_" + part.id() + ".svg") ? part : fallback).id();
}

QColor colorOf(WeaponKind kind) {
    return std::array{QColor(0xFFD66B), QColor(0x4FD2FF), QColor(0x62E8A4)}.at(static_cast<size_t>(kind));
}

void FieldPainter::paintSprite(QPainter& painter, const FieldFrame& frame, const QString& name, Vec at, double side,
                               double degrees, bool flashing) {
    // Rotating a bitmap while drawing it is slow, so a copy is cached for each of this many angles.
    constexpr int turns = 48;
    const int turn = (qRound(degrees * turns / 360) % turns + turns) % turns;
    const int pixels = std::max(2, qRound(side * frame.scale));
    const qreal ratio = painter.device()->devicePixelRatioF();
    QPixmap& sprite = m_sprites[{name, (pixels * turns + turn) * 2 + int(flashing)}];
    if (sprite.isNull()) {
        const int room = turn == 0 ? pixels : pixels * 5 / 4;
        sprite = QPixmap(QSize(room, room) * ratio);
        sprite.setDevicePixelRatio(ratio);
        sprite.fill(Qt::transparent);
        QPainter onSprite(&sprite);
        onSprite.setRenderHint(QPainter::SmoothPixmapTransform);
        onSprite.translate(room / 2.0, room / 2.0);
        onSprite.rotate(turn * 360.0 / turns);
        onSprite.drawPixmap(QPointF(-pixels, -pixels) / 2, spritePixmap(name, pixels, ratio));
        onSprite.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        onSprite.fillRect(-room, -room, 2 * room, 2 * room, faded(Qt::white, flashing ? 0.55 : 0));
    }
    const qreal half = sprite.deviceIndependentSize().width() / 2;
    painter.drawPixmap((frame(at) - QPointF(half, half)).toPoint(), sprite);
}

void FieldPainter::paintSky(QPainter& painter, const FieldFrame& frame, int step) {
    const QSize size = frame.area().size().toSize();
    if (const qreal ratio = painter.device()->devicePixelRatioF(); m_nebula.size() != size * ratio) {
        m_nebula = nebulaOf(size, ratio);
        m_sprites.clear();
    }
    painter.drawPixmap(frame.origin, m_nebula);
    painter.setRenderHint(QPainter::Antialiasing, false);
    // The fixed seed gives the same stars in every frame. Nearer ones are larger, brighter and faster.
    constexpr int starCount = 150;
    Random stars(1);
    for (int star = 0; star < starCount; ++star) {
        const double nearness = stars.unit() * stars.unit();
        const double x = stars.unit() * fieldWidth;
        const double y = std::fmod(stars.unit() * fieldHeight + step * (0.2 + 2.2 * nearness), fieldHeight);
        const qreal side = std::max(1.0, (0.8 + 1.4 * nearness) * frame.scale);
        painter.fillRect(QRectF(frame({x, y}), QSizeF(side, side * (1 + 2 * nearness))),
                         faded(0xD6D0F0, 0.3 + 0.5 * nearness));
    }
}

void FieldPainter::paintBeams(QPainter& painter, const FieldFrame& frame, const Flight& flight) {
    const auto lane = [&](Vec from, double halfWidth, const QColor& color) {
        painter.fillRect(QRectF(frame({from.x - halfWidth, from.y}), frame({from.x + halfWidth, fieldHeight})),
                         color);
    };
    for (const Beam& beam : flight.beams) {
        if (beam.warning > 0) {
            lane(beam.from, beam.halfWidth, faded(board::danger, 0.13));
            lane(beam.from, beam.halfWidth * (1 - double(beam.warning) / flight.rules->tuning.beamWarning),
                 faded(board::danger, 0.16));
            for (const double edge : {-beam.halfWidth, beam.halfWidth}) {
                lane(beam.from + Vec{edge, 0}, 1, faded(board::danger, 0.8));
            }
        } else {
            lane(beam.from, beam.halfWidth, faded(0xFF4D5E, 0.8));
            lane(beam.from, beam.halfWidth * (0.45 + 0.1 * sine(flight.step * 50)), 0xFFE9E0);
        }
    }
    const BossState& boss = flight.boss;
    if (const Foe* foe = flight.findBoss();
        foe && boss.attack == Attack::Wall && boss.phase == BossState::Phase::Warning) {
        lane({boss.gap, foe->at.y}, flight.rules->attacks[Attack::Wall].width / 2 - 20, faded(board::good, 0.16));
    }
}

void FieldPainter::paintFoe(QPainter& painter, const FieldFrame& frame, const Flight& flight, const Foe& foe) {
    static const EnumArray<FoeKind::Boss, QString> names{{"space_asteroid", "space_rubble", "space_scout",
                                                          "space_gunner", "space_diver", "space_bomber",
                                                          "space_lancer", "space_boss"}};
    const FoeRule& rule = flight.rules->foes[foe.kind];
    const bool isRock = foe.kind == FoeKind::Asteroid || foe.kind == FoeKind::Rubble;
    const bool isAboutToDive = foe.kind == FoeKind::Diver && !foe.diving && foe.velocity.y == 0 && targetOf(flight);
    const Vec course = isAboutToDive ? flight.ship.at() - foe.at : foe.velocity;
    double degrees = 0;
    if (isRock) {
        // The id gives each rock its own starting angle and direction of spin.
        degrees = foe.id * 47 + foe.age * (foe.id % 2 == 0 ? 1.2 : -1.2);
    } else if (isAboutToDive || foe.diving) {
        degrees = headingOf(course) + 180;
    }
    if (isAboutToDive) {
        painter.setPen(QPen(faded(board::caution, 0.5), 1, Qt::DashLine));
        painter.drawLine(frame(foe.at), frame(foe.at + course.unit() * 200));
    }
    const bool charges = foe.kind == FoeKind::Boss
                             ? flight.boss.phase == BossState::Phase::Warning
                             : rule.shotSpeed > 0 && foe.reload < 14 && foe.reload < rule.interval / 2;
    if (charges) {
        paintSprite(painter, frame, "space_flame", foe.at + Vec{0, rule.radius * 0.6}, rule.radius * 2.2);
    }
    const bool flashes =
        foe.kind == FoeKind::Boss ? foe.stepsSinceHit < 2 && flight.step % 12 < 4 : foe.stepsSinceHit < 4;
    paintSprite(painter, frame, names[foe.kind], foe.at, rule.radius * (isRock ? 2.2 : 2.4), degrees, flashes);
    if (foe.stunned > 0) {
        paintRing(painter, frame, foe.at, rule.radius + 6, colorOf(WeaponKind::Energy));
    }
    if (foe.health < foe.fullHealth && foe.kind != FoeKind::Boss) {
        const QRectF bar(frame(foe.at + Vec{-rule.radius * 0.7, -rule.radius - 9}),
                         QSizeF(rule.radius * 1.4, 3) * frame.scale);
        painter.fillRect(bar, 0x3A3350);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * foe.health / foe.fullHealth, bar.height())),
                         board::dim);
    }
}

void FieldPainter::paintShots(QPainter& painter, const FieldFrame& frame, const Flight& flight) {
    static const std::array<QString, 3> glows{"space_shot_physical", "space_shot_energy", "space_shot_special"};
    const WeaponRule& weapon = flight.rules->weaponOf(flight.loadout);
    const QString& glow = glows.at(static_cast<size_t>(weapon.kind));
    for (const Shot& shot : flight.shots) {
        if (weapon.style == Style::Returning) {
            paintSprite(painter, frame, QStringLiteral("space_scythe"), shot.at, shot.radius * 2.3,
                        flight.step * 22.5);
        } else if (weapon.style == Style::Homing) {
            paintSprite(painter, frame, QStringLiteral("space_rocket"), shot.at, shot.radius * 5,
                        headingOf(shot.velocity));
        } else {
            paintSprite(painter, frame, glow, shot.at - shot.velocity.unit() * (shot.radius * 1.6),
                        shot.radius * 2.4);
            paintSprite(painter, frame, glow, shot.at, shot.radius * 3.6);
        }
    }
}

void FieldPainter::paintShip(QPainter& painter, const FieldFrame& frame, const Flight& flight) {
    const Ship& ship = flight.ship;
    const ShipRule& hull = flight.rules->shipOf(flight.loadout);
    const QString sprite = spriteFor(hull, flight.rules->ships.front());
    const double side = 30 + hull.radius * 2;
    const bool boosted = flight.isActive(Power::ImpulseEngines) || flight.isActive(Power::Overdrive);
    for (int ghost = ship.dashing > 0 ? 3 : 0; ghost > 0; --ghost) {
        painter.setOpacity(0.3 / ghost);
        paintSprite(painter, frame, sprite, ship.at() - Vec{ship.facing * ghost * 22.0, 0}, side);
    }
    constexpr double cloakedOpacity = 0.35;
    constexpr double intangibleOpacity = 0.65;
    if (flight.isActive(Power::Cloaking)) {
        painter.setOpacity(cloakedOpacity);
    } else {
        painter.setOpacity(ship.intangible > 0 ? intangibleOpacity : 1);
    }
    for (int puff = 0; puff < 3; ++puff) {
        paintSprite(painter, frame, "space_flame",
                    ship.at() + Vec{-ship.heading * puff * 2.0, side * 0.42 + puff * (boosted ? 11 : 6)},
                    (boosted ? 34 : 24) - puff * 5 + flight.step / 2 % 2 * 3);
    }
    paintSprite(painter, frame, sprite, ship.at(), side, ship.heading * 7.5, ship.stepsSinceHit < 5);
    painter.setOpacity(1);
    if (const WeaponRule& weapon = flight.rules->weaponOf(flight.loadout); weapon.style == Style::Drones) {
        for (int drone = 0; drone < weapon.shots; ++drone) {
            paintSprite(painter, frame, "space_drone",
                        droneAt(flight, drone) + Vec{0, 4 * sine(flight.step * 5 + drone * 180)}, 26);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (ship.barrier > 0) {
        paintRing(painter, frame, ship.at(), side * 0.68, colorOf(WeaponKind::Energy));
    }
    if (flight.isActive(Power::AdaptiveArmor)) {
        paintRing(painter, frame, ship.at(), side * 0.58, board::good);
    }
    if (flight.abilities[Ability::DistortionField]) {
        paintRing(painter, frame, ship.at(), flight.rules->abilities[Ability::DistortionField].second,
                  faded(0x9B7BFF, 0.25));
    }
}

void FieldPainter::paintObjects(QPainter& painter, const FieldFrame& frame, const Flight& flight) {
    paintBeams(painter, frame, flight);
    paintShots(painter, frame, flight);
    for (const Foe& foe : flight.foes) {
        paintFoe(painter, frame, flight, foe);
    }
    for (const Vec kit : flight.repairKits) {
        paintSprite(painter, frame, "space_repair", kit, 52);
    }
    if (flight.outcome != Flight::Outcome::Destroyed) {
        paintShip(painter, frame, flight);
    }
    // The foes' shots are painted last, so that nothing hides them.
    for (const Bolt& bolt : flight.bolts) {
        paintSprite(painter, frame, QStringLiteral("space_bolt"), bolt.at, flight.rules->tuning.shotRadius * 4.4);
    }
}

} // namespace tower::space
