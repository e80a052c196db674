#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

constexpr Vec up{0, -1};
constexpr double muzzle = 18;

double radiusOf(const Run& run, const Foe& foe) {
    return run.rules->foes[foe.kind].radius;
}

/// The foe in the field with the least measure, of those that have one.
template <typename Measure>
Foe* bestFoe(Run& run, Measure measure) {
    Foe* best = nullptr;
    std::optional<double> least;
    for (Foe& foe : run.foes) {
        if (const std::optional<double> value = isInField(foe) ? measure(foe) : std::nullopt;
            value && (!least || *value < *least)) {
            least = value;
            best = &foe;
        }
    }
    return best;
}

Foe* nearestAbove(Run& run, Vec from) {
    return bestFoe(run, [&](const Foe& foe) {
        return foe.at.y < from.y ? std::optional((foe.at - from).length()) : std::nullopt;
    });
}

bool hasStruck(const Shot& shot, const Foe& foe) {
    return std::ranges::find(shot.struck, foe.id) != shot.struck.end();
}

void strikeWith(Run& run, Shot& shot, Foe& foe, double damage) {
    strikeFoe(run, foe, damage);
    std::shift_right(shot.struck.begin(), shot.struck.end(), 1);
    shot.struck.front() = foe.id;
    --shot.targetsLeft;
}

/// The nearest foe that the shot would touch on a straight line, and has not struck.
Foe* nextInLine(Run& run, const Shot& shot, Vec direction, double range) {
    return bestFoe(run, [&](const Foe& foe) {
        const Vec offset = foe.at - shot.at;
        const double along = offset.dot(direction);
        const bool touched = along > 0 && along < range + radiusOf(run, foe) &&
                             (offset - direction * along).isWithin(shot.radius + radiusOf(run, foe));
        return touched && !hasStruck(shot, foe) ? std::optional(along) : std::nullopt;
    });
}

void castRay(Run& run, Shot shot, Vec direction, double range) {
    double reached = range;
    while (Foe* foe = shot.targetsLeft > 0 ? nextInLine(run, shot, direction, range) : nullptr) {
        strikeWith(run, shot, *foe, shot.damage);
        reached = shot.targetsLeft == 0 ? (foe->at - shot.at).dot(direction) : range;
    }
    run.events.push_back({Event::Kind::Ray, shot.at, shot.radius, shot.at + direction * reached});
}

void castChain(Run& run, Shot shot, Vec direction, const WeaponRule& weapon) {
    Foe* foe = nextInLine(run, shot, direction, weapon.range);
    if (!foe) {
        run.events.push_back({Event::Kind::Arc, shot.at, 0, shot.at + direction * shot.radius});
    }
    while (foe && shot.targetsLeft > 0) {
        run.events.push_back({Event::Kind::Arc, shot.at, 1, foe->at});
        strikeWith(run, shot, *foe, shot.damage);
        shot.at = foe->at;
        foe = bestFoe(run, [&](const Foe& next) {
            const double distance = (next.at - shot.at).length();
            return distance <= weapon.amount && !hasStruck(shot, next) ? std::optional(distance) : std::nullopt;
        });
    }
}

void steer(Run& run, Shot& shot, const WeaponRule& weapon) {
    if (weapon.style == Style::Accelerating) {
        shot.velocity =
            shot.velocity.unit() * (weapon.speed * (1 + weapon.amount / 100 * shot.flown / weapon.range));
    } else if (weapon.style == Style::Homing) {
        if (const Foe* foe = nearestAbove(run, shot.at)) {
            shot.velocity =
                (shot.velocity.unit() + (foe->at - shot.at).unit() * run.rules->tuning.steering).unit() *
                weapon.speed;
        }
    } else if (weapon.style == Style::Returning && shot.flown >= weapon.range) {
        if (!std::exchange(shot.returning, true)) {
            shot.struck = {};
        }
        shot.velocity = (run.ship.at() - shot.at).unit() * weapon.speed;
    }
}

void collide(Run& run, Shot& shot, const WeaponRule& weapon) {
    const double gathered =
        weapon.style == Style::Accelerating ? weapon.amount / 100 * shot.flown / weapon.range : 0;
    for (Foe& foe : run.foes) {
        if (shot.targetsLeft <= 0 || !(foe.at - shot.at).isWithin(shot.radius + radiusOf(run, foe)) ||
            !isInField(foe) || hasStruck(shot, foe)) {
            continue;
        }
        strikeWith(run, shot, foe, shot.damage * (1 + gathered));
        if (weapon.style != Style::Homing) {
            continue;
        }
        const double blast = weapon.amount * run.factorOf(Upgrade::BulletSize);
        run.events.push_back({Event::Kind::Blast, shot.at, blast});
        for (Foe& other : run.foes) {
            if (&other != &foe && isInField(other) && (other.at - shot.at).isWithin(blast + radiusOf(run, other))) {
                strikeFoe(run, other, shot.damage);
            }
        }
    }
}

} // namespace

Vec droneAt(const Run& run, int index) {
    const WeaponRule& weapon = run.rules->weaponOf(run.loadout);
    return run.ship.at() + Vec{spreadOut(index, weapon.shots, 2 * weapon.amount), 0};
}

void fireWeapon(Run& run, double degrees) {
    const WeaponRule& weapon = run.rules->weaponOf(run.loadout);
    for (int index = 0; index < weapon.shots && run.shots.size() < mostObjects; ++index) {
        Vec direction = turned(up, degrees);
        Shot shot{run.ship.at() + direction * muzzle,
                  {},
                  weapon.damage * run.damageFactor(),
                  weapon.radius * run.factorOf(Upgrade::BulletSize),
                  weapon.targets + qRound(run.amountOf(Ability::Piercing))};
        switch (weapon.style) {
        case Style::Ray:
            castRay(run, shot, direction, weapon.range);
            continue;
        case Style::Chain:
            castChain(run, shot, direction, weapon);
            continue;
        case Style::Parallel:
            shot.at += turned(direction, 90) * spreadOut(index, weapon.shots, weapon.amount);
            break;
        case Style::Fan:
            direction = turned(direction, spreadOut(index, weapon.shots, weapon.amount));
            break;
        case Style::Spinning:
            direction = turned(direction, (run.chance.unit() - 0.5) * run.rules->tuning.spray);
            break;
        case Style::Drones:
            shot.at = droneAt(run, index);
            if (const Foe* foe = degrees == 0 && weapon.speed > 0 ? nearestAbove(run, shot.at) : nullptr) {
                direction =
                    (foe->at + foe->velocity * ((foe->at - shot.at).length() / weapon.speed) - shot.at).unit();
            }
            break;
        case Style::Accelerating:
        case Style::Homing:
        case Style::Returning:
            break;
        }
        shot.velocity = direction * weapon.speed;
        run.shots.push_back(shot);
    }
}

void useWeapon(Run& run, bool firing) {
    Ship& ship = run.ship;
    const WeaponRule& weapon = run.rules->weaponOf(run.loadout);
    const int spinUp = run.rules->tuning.spinUp;
    ship.spin = firing && weapon.style == Style::Spinning ? std::min(spinUp, ship.spin + 1) : 0;
    if (ship.reload > 0) {
        ship.reload -= run.factorOf(Upgrade::AttackSpeed) * run.factorOf(Power::Overdrive) *
                       (1 + weapon.amount / 100 * ship.spin / spinUp);
    }
    if (!firing || ship.reload > 0) {
        return;
    }
    ship.reload = std::max(0.0, ship.reload + weapon.interval);
    fireWeapon(run, 0);
    if (run.abilities[Ability::Multishot] && run.chance.unit() * 100 < run.amountOf(Ability::Multishot)) {
        fireWeapon(run, -run.rules->abilities[Ability::Multishot].second);
        fireWeapon(run, run.rules->abilities[Ability::Multishot].second);
    }
}

void moveShots(Run& run) {
    const WeaponRule& weapon = run.rules->weaponOf(run.loadout);
    for (Shot& shot : run.shots) {
        steer(run, shot, weapon);
        shot.at += shot.velocity * stepSeconds;
        shot.flown += shot.velocity.length() * stepSeconds;
        collide(run, shot, weapon);
    }
    std::erase_if(run.shots, [&](const Shot& shot) {
        const bool spent =
            weapon.style == Style::Returning
                ? shot.returning && (shot.at - run.ship.at()).isWithin(muzzle + weapon.speed * stepSeconds)
                : shot.flown >= weapon.range || shot.at.y < -shot.radius;
        return spent || shot.targetsLeft <= 0;
    });
}

} // namespace tower::space
