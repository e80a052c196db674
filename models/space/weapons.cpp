#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

constexpr Vec up{0, -1};
constexpr double muzzleDistance = 18;

double radiusOf(const Flight& flight, const Foe& foe) {
    return flight.rules->foes[foe.kind].radius;
}

/// Returns the foe in the field with the least measure. A foe whose measure is empty is left out.
template <typename Measure>
Foe* bestFoe(Flight& flight, Measure measure) {
    Foe* best = nullptr;
    std::optional<double> least;
    for (Foe& foe : flight.foes) {
        if (const std::optional<double> value = isInField(foe) ? measure(foe) : std::nullopt;
            value && (!least || *value < *least)) {
            least = value;
            best = &foe;
        }
    }
    return best;
}

Foe* nearestAbove(Flight& flight, Vec from) {
    return bestFoe(flight, [&](const Foe& foe) {
        return foe.at.y < from.y ? std::optional((foe.at - from).length()) : std::nullopt;
    });
}

bool hasStruck(const Shot& shot, const Foe& foe) {
    return std::ranges::find(shot.struck, foe.id) != shot.struck.end();
}

void strikeWith(Flight& flight, Shot& shot, Foe& foe, double damage) {
    strikeFoe(flight, foe, damage);
    std::shift_right(shot.struck.begin(), shot.struck.end(), 1);
    shot.struck.front() = foe.id;
    --shot.targetsLeft;
}

/// Returns the nearest foe that the shot would touch on a straight line, and has not yet struck.
Foe* nextInLine(Flight& flight, const Shot& shot, Vec direction, double range) {
    return bestFoe(flight, [&](const Foe& foe) {
        const Vec offset = foe.at - shot.at;
        const double along = offset.dot(direction);
        const bool touched = along > 0 && along < range + radiusOf(flight, foe) &&
                             (offset - direction * along).isWithin(shot.radius + radiusOf(flight, foe));
        return touched && !hasStruck(shot, foe) ? std::optional(along) : std::nullopt;
    });
}

void castRay(Flight& flight, Shot shot, Vec direction, double range) {
    double reached = range;
    while (shot.targetsLeft > 0) {
        Foe* foe = nextInLine(flight, shot, direction, range);
        if (!foe) {
            break;
        }
        strikeWith(flight, shot, *foe, shot.damage);
        reached = shot.targetsLeft == 0 ? (foe->at - shot.at).dot(direction) : range;
    }
    flight.events.push_back({Event::Kind::Ray, shot.at, shot.radius, shot.at + direction * reached});
}

void castChain(Flight& flight, Shot shot, Vec direction, const WeaponRule& weapon) {
    Foe* foe = nextInLine(flight, shot, direction, weapon.range);
    if (!foe) {
        flight.events.push_back({Event::Kind::Arc, shot.at, 0, shot.at + direction * shot.radius});
    }
    while (foe && shot.targetsLeft > 0) {
        flight.events.push_back({Event::Kind::Arc, shot.at, 1, foe->at});
        strikeWith(flight, shot, *foe, shot.damage);
        shot.at = foe->at;
        foe = bestFoe(flight, [&](const Foe& next) {
            const double distance = (next.at - shot.at).length();
            return distance <= weapon.amount && !hasStruck(shot, next) ? std::optional(distance) : std::nullopt;
        });
    }
}

void steer(Flight& flight, Shot& shot, const WeaponRule& weapon) {
    if (weapon.style == Style::Accelerating) {
        shot.velocity =
            shot.velocity.unit() * (weapon.speed * (1 + weapon.amount / 100 * shot.flown / weapon.range));
    } else if (weapon.style == Style::Homing) {
        if (const Foe* foe = nearestAbove(flight, shot.at)) {
            shot.velocity =
                (shot.velocity.unit() + (foe->at - shot.at).unit() * flight.rules->tuning.steering).unit() *
                weapon.speed;
        }
    } else if (weapon.style == Style::Returning && shot.flown >= weapon.range) {
        if (!shot.returning) {
            // On its way back the shot may strike the same foes again.
            shot.returning = true;
            shot.struck = {};
        }
        shot.velocity = (flight.ship.at() - shot.at).unit() * weapon.speed;
    }
}

void collide(Flight& flight, Shot& shot, const WeaponRule& weapon) {
    const double speedBonus =
        weapon.style == Style::Accelerating ? weapon.amount / 100 * shot.flown / weapon.range : 0;
    for (Foe& foe : flight.foes) {
        if (shot.targetsLeft <= 0 || !(foe.at - shot.at).isWithin(shot.radius + radiusOf(flight, foe)) ||
            !isInField(foe) || hasStruck(shot, foe)) {
            continue;
        }
        strikeWith(flight, shot, foe, shot.damage * (1 + speedBonus));
        if (weapon.style != Style::Homing) {
            continue;
        }
        const double blast = weapon.amount * flight.factorOf(Upgrade::BulletSize);
        flight.events.push_back({Event::Kind::Blast, shot.at, blast});
        for (Foe& other : flight.foes) {
            if (&other != &foe && isInField(other) &&
                (other.at - shot.at).isWithin(blast + radiusOf(flight, other))) {
                strikeFoe(flight, other, shot.damage);
            }
        }
    }
}

} // namespace

Vec droneAt(const Flight& flight, int index) {
    const WeaponRule& weapon = flight.rules->weaponOf(flight.loadout);
    return flight.ship.at() + Vec{spreadOut(index, weapon.shots, 2 * weapon.amount), 0};
}

void fireWeapon(Flight& flight, double degrees) {
    const WeaponRule& weapon = flight.rules->weaponOf(flight.loadout);
    for (int index = 0; index < weapon.shots && flight.shots.size() < mostObjects; ++index) {
        Vec direction = turned(up, degrees);
        Shot shot{flight.ship.at() + direction * muzzleDistance,
                  {},
                  weapon.damage * flight.damageFactor(),
                  weapon.radius * flight.factorOf(Upgrade::BulletSize),
                  weapon.targets + qRound(flight.amountOf(Ability::Piercing))};
        switch (weapon.style) {
        case Style::Ray:
            castRay(flight, shot, direction, weapon.range);
            continue;
        case Style::Chain:
            castChain(flight, shot, direction, weapon);
            continue;
        case Style::Parallel:
            shot.at += turned(direction, 90) * spreadOut(index, weapon.shots, weapon.amount);
            break;
        case Style::Fan:
            direction = turned(direction, spreadOut(index, weapon.shots, weapon.amount));
            break;
        case Style::Spinning:
            direction = turned(direction, (flight.chance.unit() - 0.5) * flight.rules->tuning.spray);
            break;
        case Style::Drones:
            shot.at = droneAt(flight, index);
            if (degrees == 0 && weapon.speed > 0) {
                if (const Foe* foe = nearestAbove(flight, shot.at)) {
                    // A drone aims at where the foe will be when the shot arrives.
                    const double seconds = (foe->at - shot.at).length() / weapon.speed;
                    direction = (foe->at + foe->velocity * seconds - shot.at).unit();
                }
            }
            break;
        case Style::Accelerating:
        case Style::Homing:
        case Style::Returning:
            break;
        }
        shot.velocity = direction * weapon.speed;
        flight.shots.push_back(shot);
    }
}

void useWeapon(Flight& flight, bool firing) {
    Ship& ship = flight.ship;
    const WeaponRule& weapon = flight.rules->weaponOf(flight.loadout);
    const int spinUp = flight.rules->tuning.spinUp;
    ship.spin = firing && weapon.style == Style::Spinning ? std::min(spinUp, ship.spin + 1) : 0;
    if (ship.reload > 0) {
        ship.reload -= flight.factorOf(Upgrade::AttackSpeed) * flight.factorOf(Power::Overdrive) *
                       (1 + weapon.amount / 100 * ship.spin / spinUp);
    }
    if (!firing || ship.reload > 0) {
        return;
    }
    ship.reload = std::max(0.0, ship.reload + weapon.interval);
    fireWeapon(flight, 0);
    if (flight.abilities[Ability::Multishot] && flight.chance.unit() * 100 < flight.amountOf(Ability::Multishot)) {
        fireWeapon(flight, -flight.rules->abilities[Ability::Multishot].second);
        fireWeapon(flight, flight.rules->abilities[Ability::Multishot].second);
    }
}

void moveShots(Flight& flight) {
    const WeaponRule& weapon = flight.rules->weaponOf(flight.loadout);
    for (Shot& shot : flight.shots) {
        steer(flight, shot, weapon);
        shot.at += shot.velocity * stepSeconds;
        shot.flown += shot.velocity.length() * stepSeconds;
        collide(flight, shot, weapon);
    }
    std::erase_if(flight.shots, [&](const Shot& shot) {
        const bool spent =
            weapon.style == Style::Returning
                ? shot.returning &&
                      (shot.at - flight.ship.at()).isWithin(muzzleDistance + weapon.speed * stepSeconds)
                : shot.flown >= weapon.range || shot.at.y < -shot.radius;
        return spent || shot.targetsLeft <= 0;
    });
}

} // namespace tower::space
