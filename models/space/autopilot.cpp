#include "models/space/autopilot.h"

#include <algorithm>

namespace tower::space {
namespace {

/// To fly more like a person, it looks at the field three times a second and stops up to this far from its goal.
constexpr int stepsBetweenLooks = 20;
constexpr double sloppiness = 26;
constexpr double foresight = 0.8;
constexpr double stride = 30;
constexpr int strides = 7;
constexpr double clearance = 6;

/// The ship's course if it flies to the goal and stays there.
struct Course {
    double from = 0;
    double goal = 0;
    double speed = 0;

    double xAt(double seconds) const { return from + std::clamp(goal - from, -speed * seconds, speed * seconds); }

    /// The seconds until something in straight flight touches the ship, if it does soon.
    std::optional<double> meets(Vec at, Vec velocity, double reach) const {
        if (velocity.y <= 0 || at.y > shipRow + reach) {
            return std::nullopt;
        }
        const double first = std::max(0.0, (shipRow - reach - at.y) / velocity.y);
        const double last = std::min(foresight, (shipRow + reach - at.y) / velocity.y);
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

/// The damage to expect, the more the sooner.
double dangerOf(const Run& run, const Course& course) {
    const double radius = run.rules->shipOf(run.loadout).radius + clearance;
    double danger = 0;
    const auto add = [&](std::optional<double> time, double damage) {
        danger += time ? damage * (2 - *time / foresight) : 0;
    };
    for (const Bolt& bolt : run.bolts) {
        add(course.meets(bolt.at, bolt.velocity, radius + run.rules->tuning.shotRadius), bolt.damage);
    }
    for (const Foe& foe : run.foes) {
        const FoeRule& rule = run.rules->foes[foe.kind];
        add(course.meets(foe.at, foe.velocity, radius + rule.radius), rule.impact);
    }
    for (const Beam& beam : run.beams) {
        const double first = course.xAt(beam.warning * stepSeconds) - beam.from.x;
        const double last = course.xAt((beam.warning + beam.burning) * stepSeconds) - beam.from.x;
        const bool crosses =
            first * last < 0 || std::min(std::abs(first), std::abs(last)) < beam.halfWidth + radius;
        add(crosses ? std::optional(0.0) : std::nullopt, beam.damage);
    }
    return danger;
}

/// Under the boss, a repair kit, or the foe that is quickest to reach.
double aimOf(const Run& run) {
    if (!run.repairKits.empty() && run.ship.health < run.maxHealth()) {
        return run.repairKits.front().x;
    }
    std::optional<double> best;
    for (const Foe& foe : run.foes) {
        const double lead = foe.at.x + (foe.kind == FoeKind::Scout ? 0 : foe.velocity.x / 2);
        const bool isFair = foe.at.y > 0 && foe.at.y < shipRow - fieldHeight / 5;
        if (isFair && (!best || std::abs(lead - run.ship.x) < std::abs(*best - run.ship.x))) {
            best = lead;
        }
    }
    return best.value_or(fieldWidth / 2);
}

} // namespace

std::optional<Purchase> nextPurchase(const Run& run) {
    // Abilities come first. Of the upgrades it takes the one furthest behind its share.
    static constexpr EnumArray<Upgrade::PilotCooldown, double> shares{{9, 5, 3, 1.5, 9, 1.5, 0.5, 0.5}};
    std::optional<Purchase> best;
    double least = 0;
    for (const Purchase& offer : run.offers()) {
        const auto* upgrade = std::get_if<Upgrade>(&offer);
        const double saturation = upgrade ? (run.ranks[*upgrade] + 1) / shares[*upgrade] : 0;
        if (run.canBuy(offer) && (!best || saturation < least)) {
            best = offer;
            least = saturation;
        }
    }
    return best;
}

QStringList autopilotNames() {
    return {"dodger", "still"};
}

void Autopilot::decide(const Run& run) {
    const double aim = aimOf(run);
    const double margin = 2 * run.rules->shipOf(run.loadout).radius;
    std::optional<double> least;
    double unavoidable = 0;
    for (int offset = -strides; offset <= strides + 1; ++offset) {
        const double goal =
            std::clamp(offset > strides ? aim : run.ship.x + offset * stride, margin, fieldWidth - margin);
        const double danger = dangerOf(run, {run.ship.x, goal, run.speed()});
        if (const double cost = danger + std::abs(goal - aim) / fieldWidth; !least || cost < *least) {
            least = cost;
            m_goal = goal;
            unavoidable = danger;
        }
    }
    m_goal +=
        sloppiness * (2 * Random(static_cast<quint64>(run.seed)).fork(static_cast<quint64>(run.step)).unit() - 1);
    m_dashes = unavoidable > 0;
}

void Autopilot::play(Run& run, Recording* recording) {
    while (const auto purchase = run.points > 0 ? nextPurchase(run) : std::nullopt) {
        recording ? recording->buy(run, *purchase) : run.buy(*purchase);
    }
    Controls controls{
        .fire = true, .pilotPower = !run.foes.empty(), .shipPower = run.ship.shield <= 0 || run.findBoss()};
    if (m_kind == Kind::Dodger) {
        if (run.step % stepsBetweenLooks == 0) {
            decide(run);
        }
        const double slack = run.speed() * stepSeconds;
        controls.left = m_goal < run.ship.x - slack;
        controls.right = m_goal > run.ship.x + slack;
        controls.dash = std::exchange(m_dashes, false);
    }
    recording ? recording->advance(run, controls) : advance(run, controls);
}

Run flownBy(Autopilot::Kind kind, const SpaceRulesPtr& rules, qint64 seed, const Loadout& loadout, Mode mode) {
    Run run(rules, seed, loadout, mode);
    for (Autopilot bot(kind); !run.isOver();) {
        bot.play(run);
    }
    return run;
}

} // namespace tower::space
