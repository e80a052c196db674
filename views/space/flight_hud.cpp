#include "views/space/flight_hud.h"

#include "models/common/text.h"
#include "models/space/career.h"
#include "views/game/game_ground.h"
#include "views/style/theme.h"

namespace tower::space {
namespace {

const QColor trackColor(0x2B2440);
constexpr qreal gaugeTextSize = 1.05;

class Hud {
public:
    Hud(QPainter& painter, const FieldFrame& frame, const Flight& flight, const KeyBindings& keys)
        : m_painter(painter), m_frame(frame), m_flight(flight), m_rules(*flight.rules), m_keys(keys) {}

    void paintTop() {
        write(box(16, 8, 300, 32), QLocale().toString(m_flight.score), board::ink, 1.9, Qt::AlignLeft);
        if (m_flight.scoreMultiplier() > 1) {
            write(box(16, 40, 300, 20), SpaceText::tr("×%1 streak").arg(m_flight.scoreMultiplier()), board::caution,
                  1.1, Qt::AlignLeft);
        }
        const int untilBoss = m_flight.bossStep - m_flight.step;
        const int left = untilBoss > 0 ? untilBoss : untilBoss + m_rules.tuning.bossTimeLimit;
        write(box(684, 8, 300, 32), clockText((left + stepsPerSecond - 1) / stepsPerSecond), board::ink, 1.9,
              Qt::AlignRight);
        write(box(684, 40, 300, 20),
              untilBoss > 0 ? SpaceText::tr("until the boss") : SpaceText::tr("until it escapes"), board::dim, 1,
              Qt::AlignRight);
        if (const Foe* boss = m_flight.findBoss()) {
            bar(box(250, 14, 500, 12), boss->health / boss->fullHealth, board::danger);
            if (m_flight.boss.phase != BossState::Phase::Resting) {
                warn(m_frame({fieldWidth / 2, 26}), m_rules.attacks[m_flight.boss.attack].name());
            }
        } else if (untilBoss > 0 && untilBoss < m_rules.tuning.lull) {
            write(box(0, 250, fieldWidth, 60), SpaceText::tr("The boss is coming"), board::danger, 2.6,
                  Qt::AlignHCenter);
        }
    }

    void paintBottom(bool autofire) {
        const Ship& ship = m_flight.ship;
        const ShipRule& hull = m_rules.shipOf(m_flight.loadout);
        const bool low = ship.health < m_flight.maxHealth() / 3;
        gauge(box(12, 664, 170, 24), ship.health / m_flight.maxHealth(), low ? 0xB3261E : 0x1E7A4A,
              SpaceText::tr("Health %1").arg(std::ceil(ship.health)));
        gauge(box(188, 664, 120, 24), ship.shield / std::max(1.0, hull.shield), 0x1F62B8,
              SpaceText::tr("Shield %1").arg(std::floor(ship.shield)));
        const bool atTop = m_flight.level >= std::ssize(m_rules.experience);
        bar(box(0, 695, fieldWidth, 5), atTop ? 1 : m_flight.experience / rowOf(m_rules.experience, m_flight.level),
            board::caution);
        const QString level = SpaceText::tr("Level %1").arg(m_flight.level);
        const QRectF area = box(314, 664, 196, 24);
        if (m_flight.points > 0) {
            const QString spend = withKeyName(Key::Upgrades, SpaceText::tr("spend %1").arg(m_flight.points));
            gauge(area, 1, 0x8F5400, fitting(area, level + " · " + spend, spend));
        } else {
            gauge(area, 0, trackColor, level);
        }
        if (autofire) {
            write(box(16, 636, 300, 24), withKeyName(Key::Autofire, SpaceText::tr("autofire")), board::dim, 1,
                  Qt::AlignLeft);
        }
        power(box(516, 664, 156, 24), Key::PilotPower, m_rules.powers[m_rules.pilotOf(m_flight.loadout).power],
              ship.pilotPower, m_flight.pilotCooldown());
        power(box(678, 664, 176, 24), Key::ShipPower, m_rules.powers[hull.power], ship.shipPower,
              m_rules.powers[hull.power].cooldown);
        recharge(box(860, 664, 128, 24), Key::Dash, SpaceText::tr("Dash"), ship.dashCooldown,
                 m_flight.dashCooldown());
    }

private:
    QRectF box(double x, double y, double width, double height) const {
        return {m_frame({x, y}), QSizeF(width, height) * m_frame.scale};
    }

    QString withKeyName(Key key, const QString& text) const {
        return m_keys.keyName(static_cast<int>(key)) + ": " + text;
    }

    QFont fontOf(qreal size) const {
        constexpr qreal smallest = 0.82;
        return scaledFont(std::max(smallest, size * m_frame.scale), QFont::Medium);
    }

    /// Returns the brief text if the full one does not fit the gauge, so that no word is cut short.
    QString fitting(const QRectF& gauge, const QString& full, const QString& brief) const {
        return QFontMetrics(fontOf(gaugeTextSize)).horizontalAdvance(full) < gauge.width() ? full : brief;
    }

    void write(const QRectF& area, const QString& text, const QColor& color, qreal size, Qt::AlignmentFlag side) {
        m_painter.setFont(fontOf(size));
        m_painter.setPen(color);
        m_painter.drawText(area, static_cast<int>(side) | Qt::AlignVCenter | int(Qt::TextDontClip), text);
    }

    /// Writes a warning on a background of its own, since the boss and its beam pass behind it.
    void warn(QPointF topCentre, const QString& text) {
        constexpr qreal size = 1.25;
        const QFontMetricsF metrics(fontOf(size));
        QRectF ground(0, 0, metrics.horizontalAdvance(text) + metrics.height(), metrics.height() + 2);
        ground.moveCenter(topCentre + QPointF(0, ground.height() / 2));
        m_painter.fillRect(ground, trackColor);
        write(ground, text, board::caution, size, Qt::AlignHCenter);
    }

    void bar(const QRectF& area, double share, const QColor& color) {
        m_painter.fillRect(area, trackColor);
        m_painter.fillRect(
            QRectF(area.topLeft(), QSizeF(area.width() * std::clamp(share, 0.0, 1.0), area.height())), color);
    }

    void gauge(QRectF area, double share, const QColor& color, const QString& text) {
        m_painter.setFont(fontOf(gaugeTextSize));
        // On a small field, the text stops shrinking before its bar does.
        area.setTop(std::min(area.top(), area.bottom() - m_painter.fontMetrics().height()));
        bar(area, share, color);
        write(area, m_painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width())), board::ink,
              gaugeTextSize, Qt::AlignHCenter);
    }

    void recharge(const QRectF& area, Key key, const QString& name, int left, int full) {
        gauge(area, 1 - static_cast<double>(left) / std::max(1, full), left == 0 ? 0xCD0064 : 0x524870,
              fitting(area, withKeyName(key, name), name));
    }

    void power(const QRectF& area, Key key, const PowerRule& rule, const PowerState& state, int cooldown) {
        if (state.active > 0) {
            gauge(area, static_cast<double>(state.active) / rule.duration, 0x0B7A8A, rule.name());
        } else {
            recharge(area, key, rule.name(), state.cooldown, cooldown);
        }
    }

    QPainter& m_painter;
    const FieldFrame& m_frame;
    const Flight& m_flight;
    const SpaceRules& m_rules;
    const KeyBindings& m_keys;
};

} // namespace

std::vector<KeyBindings::Action> flightActions() {
    return {{"space.left", SpaceText::tr("Left"), {byPosition(Qt::Key_A), Qt::Key_Left}},
            {"space.right", SpaceText::tr("Right"), {byPosition(Qt::Key_D), Qt::Key_Right}},
            {"space.fire", SpaceText::tr("Fire"), {Qt::Key_Space, 0}},
            {"space.autofire", SpaceText::tr("Autofire"), {byPosition(Qt::Key_E), 0}},
            {"space.pilot", SpaceText::tr("Pilot's power"), {byPosition(Qt::Key_Q), 0}},
            {"space.ship", SpaceText::tr("Ship's power"), {byPosition(Qt::Key_W), 0}},
            {"space.dash", SpaceText::tr("Dash"), {Qt::Key_Shift, 0}},
            {"space.upgrades", SpaceText::tr("Upgrades"), {byPosition(Qt::Key_S), 0}},
            {"space.pause", SpaceText::tr("Pause"), {Qt::Key_Escape, byPosition(Qt::Key_P)}}};
}

void paintHud(QPainter& painter, const FieldFrame& frame, const Flight& flight, const KeyBindings& keys,
              bool autofire) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    Hud hud(painter, frame, flight, keys);
    hud.paintTop();
    hud.paintBottom(autofire);
}

} // namespace tower::space
