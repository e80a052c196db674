#include "views/space/flight_effects.h"

#include "models/common/text.h"
#include "views/game/game_ground.h"
#include "views/style/theme.h"

namespace tower::space {
namespace {

constexpr size_t mostEffects = 500;
constexpr int hurtSteps = 16;

} // namespace

void FlightEffects::burst(Vec at, int sparks, double speed, const QColor& color) {
    for (int spark = 0; spark < sparks && m_effects.size() < mostEffects; ++spark) {
        const Vec velocity = turned({0, speed * (0.3 + m_random.unit())}, m_random.unit() * 360);
        m_effects.push_back(
            {Effect::Kind::Spark, at, velocity, 2 + 3 * m_random.unit(), color, m_random.between(14, 32)});
    }
}

void FlightEffects::add(const Event& event, const QColor& weaponColor) {
    using Kind = Effect::Kind;
    const auto words = [&](Vec at, const QString& text, const QColor& color) {
        m_effects.push_back({Kind::Words, at, {0, -40}, 0, color, 50, text});
    };
    switch (event.kind) {
    case Event::Kind::Hit:
    case Event::Kind::CriticalHit:
        burst(event.at + Vec{0, event.size * 0.8}, event.kind == Event::Kind::Hit ? 2 : 6, 130,
              event.kind == Event::Kind::Hit ? weaponColor : board::ink);
        break;
    case Event::Kind::Kill:
        burst(event.at, qRound(event.size * 0.45), 80 + event.size * 4, 0xFFB14A);
        burst(event.at, qRound(event.size * 0.25), 40 + event.size * 3, board::ink);
        m_effects.push_back({Kind::Ring, event.at, {}, event.size * 2, 0xFFD9A0, 10 + qRound(event.size / 3)});
        if (event.score > 0) {
            words(event.at, QLocale().toString(event.score), board::dim);
        }
        break;
    case Event::Kind::Blast:
        m_effects.push_back({Kind::Ring, event.at, {}, event.size, weaponColor, 14});
        break;
    case Event::Kind::Ray:
    case Event::Kind::Arc:
        m_effects.push_back({event.kind == Event::Kind::Ray ? Kind::Ray : Kind::Arc, event.at, event.to, event.size,
                             weaponColor, 11});
        break;
    case Event::Kind::ShieldHit:
        m_effects.push_back({Kind::Ring, event.at, {}, 56, colorOf(WeaponKind::Energy), 18});
        break;
    case Event::Kind::HullHit:
        burst(event.at, 14, 220, board::danger);
        m_hurt = hurtSteps;
        break;
    case Event::Kind::Repair:
        burst(event.at, 12, 140, board::good);
        break;
    case Event::Kind::LevelUp:
        m_effects.push_back({Kind::Ring, event.at, {}, 90, board::caution, 26});
        words(event.at - Vec{0, 50}, SpaceText::tr("Level up"), board::caution);
        break;
    }
}

void FlightEffects::follow(const Flight& flight) {
    m_hurt = std::max(0, m_hurt - 1);
    for (Effect& effect : m_effects) {
        if (effect.kind == Effect::Kind::Spark || effect.kind == Effect::Kind::Words) {
            effect.at += effect.other * stepSeconds;
        }
        ++effect.age;
    }
    std::erase_if(m_effects, [](const Effect& effect) { return effect.age >= effect.life; });
    for (const Event& event : flight.events) {
        if (m_effects.size() < mostEffects) {
            add(event, colorOf(flight.rules->weaponOf(flight.loadout).kind));
        }
    }
}

Vec FlightEffects::shake() const {
    return Vec{sine(m_hurt * 130), sine(m_hurt * 80)} * (m_hurt / 3.0);
}

void FlightEffects::paint(QPainter& painter, const FieldFrame& frame) const {
    painter.setBrush(Qt::NoBrush);
    painter.setFont(scaledFont(std::max(0.85, frame.scale), QFont::Medium));
    for (const Effect& effect : m_effects) {
        const double left = 1 - static_cast<double>(effect.age) / effect.life;
        QColor color = effect.color;
        color.setAlphaF(static_cast<float>(std::min(1.0, left * 1.5)));
        painter.setRenderHint(QPainter::Antialiasing, effect.kind != Effect::Kind::Spark);
        if (effect.kind == Effect::Kind::Spark) {
            painter.fillRect(
                QRectF(frame(effect.at), QSizeF(effect.size, effect.size) * frame.scale * (0.4 + 0.6 * left)),
                color);
        } else if (effect.kind == Effect::Kind::Ring) {
            const qreal radius = effect.size * frame.scale * (1 - 0.7 * left * left);
            painter.setPen(QPen(color, 1 + 3 * left * frame.scale));
            painter.drawEllipse(frame(effect.at), radius, radius);
        } else if (effect.kind == Effect::Kind::Ray) {
            painter.setPen(QPen(color, 2 * effect.size * left * frame.scale));
            painter.drawLine(frame(effect.at), frame(effect.other));
        } else if (effect.kind == Effect::Kind::Arc) {
            constexpr int kinks = 9;
            const Vec span = effect.other - effect.at;
            QPolygonF bolt;
            for (int kink = 0; kink <= kinks; ++kink) {
                const double swing = kink % kinks == 0 ? 0 : 11 * sine(kink * 137 + effect.age * 40 + span.x);
                bolt << frame(effect.at + span * (static_cast<double>(kink) / kinks) +
                              turned(span.unit(), 90) * swing);
            }
            painter.setPen(QPen(color, (1 + 2 * effect.size) * frame.scale));
            painter.drawPolyline(bolt);
        } else {
            painter.setPen(color);
            painter.drawText(QRectF(frame(effect.at), QSizeF()), Qt::AlignCenter | Qt::TextDontClip, effect.text);
        }
    }
    if (m_hurt > 0) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(QColor(255, 77, 94, m_hurt * 160 / hurtSteps), 16 * frame.scale));
        painter.drawRect(frame.area());
    }
}

} // namespace tower::space
