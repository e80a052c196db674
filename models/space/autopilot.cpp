#include "models/space/autopilot.h"

#include <algorithm>

namespace tower::space {
namespace {

/// To fly more like a person, the pilot looks at the field three times a second, and misses its goal by up to
/// `aimError` units.
constexpr int stepsBetweenLooks = 20;
constexpr double aimError = 26;
constexpr double lookAheadSeconds = 0.8;
constexpr double goalSpacing = 30;
constexpr int goalsEachSide = 7;
/// The pilot takes the ship to be this much larger, as a safety margin.
constexpr double clearance = 6;

/// The ship's course if it flies to the goal and stays there.
struct Course {
    double from = 0;
    double goal = 0;
    double speed = 0;

    double xAt(double seconds) const { return from + std::clamp(goal - from, -speed * seconds, speed * seconds); }

    /// Returns the seconds until an object in straight flight touches the ship, if it does within the look-ahead.
    std::optional<double> secondsToHit(Vec at, Vec velocity, double reach) const {
        if (velocity.y <= 0 || at.y > shipRow + reach) {
            return std::nullopt;
        }
        const double first = std::max(0.0, (shipRow - reach - at.y) / velocity.y);
        const double last = std::min(lookAheadSeconds, (shipRow + reach - at.y) / velocity.y);
        constexpr int samples = 5;
        for (int sample = 0; first <= last && sample < samples; ++sample) {
            const double time = first + (last - first) * sample / (samples - 1);
            if ((at + velocity * time - Vec{xAt(time), shipRow}).isWithin(reach)) {
                return time;
            }
        }
        return std::nullopt;
    }
};

/// Returns the damage to expect on a course. A hit counts once at the end of the look-ahead, and double if it is
/// immediate.
double dangerOf(const Flight& flight, const Course& course) {
    const double radius = flight.rules->shipOf(flight.loadout).radius + clearance;
    double danger = 0;
    const auto add = [&](std::optional<double> time, double damage) {
        danger += time ? damage * (2 - *time / lookAheadSeconds) : 0;
    };
    for (const Bolt& bolt : flight.bolts) {
        add(course.secondsToHit(bolt.at, bolt.velocity, radius + flight.rules->tuning.shotRadius), bolt.damage);
    }
    for (const Foe& foe : flight.foes) {
        const FoeRule& rule = flight.rules->foes[foe.kind];
        add(course.secondsToHit(foe.at, foe.velocity, radius + rule.radius), rule.impact);
    }
    for (const Beam& beam : flight.beams) {
        const double first = course.xAt(beam.warning * stepSeconds) - beam.from.x;
        const double last = course.xAt((beam.warning + beam.burning) * stepSeconds) - beam.from.x;
        const bool crosses =
            first * last < 0 || std::min(std::abs(first), std::abs(last)) < beam.halfWidth + radius;
        add(crosses ? std::optional(0.0) : std::nullopt, beam.damage);
    }
    return danger;
}

/// Returns the x to head for: that of a repair kit if the ship is damaged, else that of the nearest foe in range,
/// else the middle.
double aimOf(const Flight& flight) {
    if (!flight.repairKits.empty() && flight.ship.health < flight.maxHealth()) {
        return flight.repairKits.front().x;
    }
    std::optional<double> best;
    for (const Foe& foe : flight.foes) {
        const double lead = foe.at.x + (foe.kind == FoeKind::Scout ? 0 : foe.velocity.x / 2);
        const bool isInRange = foe.at.y > 0 && foe.at.y < shipRow - fieldHeight / 5;
        if (isInRange && (!best || std::abs(lead - flight.ship.x) < std::abs(*best - flight.ship.x))) {
            best = lead;
        }
    }
    return best.value_or(fieldWidth / 2);
}

} // namespace

std::optional<Purchase> nextPurchase(const Flight& flight) {
    // Abilities come first. Of the upgrades, the pilot takes the one furthest behind its share of the ranks. The
    // shares are in the order of Upgrade.
    static constexpr EnumArray<Upgrade::PilotCooldown, double> shares{{9, 5, 3, 1.5, 9, 1.5, 0.5, 0.5}};
    std::optional<Purchase> best;
    double least = 0;
    for (const Purchase& offer : flight.offers()) {
        const auto* upgrade = std::get_if<Upgrade>(&offer);
        const double saturation = upgrade ? (flight.ranks[*upgrade] + 1) / shares[*upgrade] : 0;
        if (flight.canBuy(offer) && (!best || saturation < least)) {
            best = offer;
            least = saturation;
        }
    }
    return best;
}

QStringList autopilotNames() {
    return {"dodger", "still"};
}

void Autopilot::decide(const Flight& flight) {
    const double aim = aimOf(flight);
    const double margin = 2 * flight.rules->shipOf(flight.loadout).radius;
    std::optional<double> least;
    double unavoidable = 0;
    // The extra, last offset stands for the aim itself.
    for (int offset = -goalsEachSide; offset <= goalsEachSide + 1; ++offset) {
        const double goal = std::clamp(offset > goalsEachSide ? aim : flight.ship.x + offset * goalSpacing, margin,
                                       fieldWidth - margin);
        const double danger = dangerOf(flight, {flight.ship.x, goal, flight.speed()});
        if (const double cost = danger + std::abs(goal - aim) / fieldWidth; !least || cost < *least) {
            least = cost;
            m_goal = goal;
            unavoidable = danger;
        }
    }
    m_goal += aimError *
              (2 * Random(static_cast<quint64>(flight.seed)).fork(static_cast<quint64>(flight.step)).unit() - 1);
    m_dashes = unavoidable > 0;
}

void Autopilot::play(Flight& flight, Recording* recording) {
    while (flight.points > 0) {
        const std::optional<Purchase> purchase = nextPurchase(flight);
        if (!purchase) {
            break;
        }
        if (recording) {
            recording->buy(flight, *purchase);
        } else {
            flight.buy(*purchase);
        }
    }
    Controls controls{.fire = true,
                      .pilotPower = !flight.foes.empty(),
                      .shipPower = flight.ship.shield <= 0 || flight.findBoss()};
    if (m_kind == Kind::Dodger) {
        if (flight.step % stepsBetweenLooks == 0) {
            decide(flight);
        }
        const double slack = flight.speed() * stepSeconds;
        controls.left = m_goal < flight.ship.x - slack;
        controls.right = m_goal > flight.ship.x + slack;
        controls.dash = m_dashes;
        m_dashes = false;
    }
    if (recording) {
        recording->advance(flight, controls);
    } else {
        advance(flight, controls);
    }
}

Flight flownBy(Autopilot::Kind kind, const SpaceRulesPtr& rules, qint64 seed, const Loadout& loadout, Mode mode) {
    Flight flight(rules, seed, loadout, mode);
    for (Autopilot bot(kind); !flight.isOver();) {
        bot.play(flight);
    }
    return flight;
}

} // namespace tower::space
