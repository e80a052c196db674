#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

// These figures shape the foes' paths.
constexpr double sideMargin = 60;
constexpr double weaveWidth = 55;
constexpr double weaveDegreesPerStep = 1.6;
constexpr double entrySpeed = 170;
constexpr double highestPost = 80;
constexpr double postRange = 150;
constexpr double formationSpacing = 58;
/// Nothing fires from nearer than this, where a shot could not be dodged.
constexpr double leastFiringRange = 190;

void spawnArrival(Flight& flight) {
    const SpaceRules& rules = *flight.rules;
    std::array<qint64, decltype(rules.foes)::count> weights{};
    for (size_t kind = 0; kind < static_cast<size_t>(FoeKind::Boss); ++kind) {
        weights.at(kind) =
            flight.waveStep() >= rules.foes.values.at(kind).from ? rules.foes.values.at(kind).weight : 0;
    }
    if (std::ranges::max(weights) == 0 || flight.foes.size() >= mostObjects) {
        return;
    }
    const auto kind = static_cast<FoeKind>(flight.waves.weighted(weights));
    const FoeRule& rule = rules.foes[kind];
    constexpr int scoutsInFormation = 3;
    const bool isFormation = kind == FoeKind::Scout && flight.waves.unit() < rules.tuning.formationChance;
    const int formationSize = isFormation ? scoutsInFormation : 1;
    const double margin = formationSize * sideMargin;
    const double x = margin + flight.waves.unit() * (fieldWidth - 2 * margin);
    for (int member = 0; member < formationSize; ++member) {
        const double offset = spreadOut(member, formationSize, 2 * formationSpacing);
        Foe& foe = addFoe(flight, kind, {x + offset, -rule.radius - std::abs(offset)});
        foe.post = {foe.at.x, highestPost + flight.waves.unit() * postRange};
        // Rocks drift towards the middle, so that few leave by the sides.
        foe.velocity = Vec{(fieldWidth / 2 - x) / fieldWidth * flight.waves.unit(), 1}.unit() * rule.speed;
    }
}

/// Brings a foe down to its post, drifts it sideways there, and takes it away upwards when its time is up.
void hover(const Flight& flight, Foe& foe, const FoeRule& rule) {
    if (foe.age > flight.rules->tuning.stay) {
        foe.velocity = {0, -entrySpeed};
    } else if (foe.at.y < foe.post.y) {
        foe.velocity = {0, entrySpeed};
    } else {
        // A foe that has just arrived picks its direction by its id. It turns round at the margins.
        const bool wasGoingRight = foe.velocity.x == 0 ? foe.id % 2 == 0 : foe.velocity.x > 0;
        const bool goesRight = foe.at.x < sideMargin || (foe.at.x < fieldWidth - sideMargin && wasGoingRight);
        foe.velocity = {goesRight ? rule.speed : -rule.speed, 0};
    }
}

void chooseCourse(const Flight& flight, Foe& foe, const FoeRule& rule) {
    switch (foe.kind) {
    case FoeKind::Scout:
        foe.velocity = {(foe.post.x + weaveWidth * sine(foe.age * weaveDegreesPerStep) - foe.at.x) * stepsPerSecond,
                        rule.speed};
        break;
    case FoeKind::Diver:
        if (!foe.diving) {
            foe.velocity = {0, foe.at.y < foe.post.y ? entrySpeed : 0};
        }
        break;
    case FoeKind::Lancer:
        hover(flight, foe, rule);
        if (std::ranges::find(flight.beams, foe.id, &Beam::owner) != flight.beams.end()) {
            foe.velocity = {};
        } else if (const auto target = targetOf(flight); target && foe.velocity.y == 0) {
            foe.velocity.x = std::clamp(target->x - foe.at.x, -rule.speed, rule.speed);
        }
        break;
    case FoeKind::Gunner:
    case FoeKind::Bomber:
        hover(flight, foe, rule);
        break;
    case FoeKind::Asteroid:
    case FoeKind::Rubble:
    case FoeKind::Boss:
        break;
    }
}

void attack(Flight& flight, Foe& foe, const FoeRule& rule) {
    const bool isPlaced = foe.kind == FoeKind::Scout ? isInField(foe) : foe.velocity.y == 0;
    const bool aims = foe.kind == FoeKind::Gunner || foe.kind == FoeKind::Diver;
    const auto target = targetOf(flight);
    if (rule.interval == 0 || !isPlaced || foe.at.y > shipRow - leastFiringRange || (aims && !target)) {
        return;
    }
    --foe.reload;
    if (foe.reload > 0) {
        return;
    }
    foe.reload = rule.interval;
    const Vec direction = aims ? (*target - foe.at).unit() : Vec{0, 1};
    if (foe.kind == FoeKind::Diver) {
        foe.diving = true;
        foe.velocity = direction * rule.speed;
    } else if (foe.kind == FoeKind::Lancer) {
        flight.beams.push_back({foe.at, rule.spread, rule.damage, flight.rules->tuning.beamWarning,
                                flight.rules->tuning.beam, foe.id});
    } else {
        fireFan(flight, foe.at + direction * rule.radius, direction * rule.shotSpeed, rule.shots, rule.spread,
                rule.damage);
    }
}

} // namespace

std::optional<Vec> targetOf(const Flight& flight) {
    return flight.isActive(Power::Cloaking) ? std::nullopt : std::optional(flight.ship.at());
}

void fireFan(Flight& flight, Vec from, Vec velocity, int shots, double spread, double damage) {
    for (int shot = 0; shot < shots && flight.bolts.size() < mostObjects; ++shot) {
        flight.bolts.push_back({from, turned(velocity, spreadOut(shot, shots, spread)), damage});
    }
}

Foe& addFoe(Flight& flight, FoeKind kind, Vec at) {
    const FoeRule& rule = flight.rules->foes[kind];
    const double health = std::max(
        1.0, rule.health * (kind == FoeKind::Boss ? 1 : flight.rules->paceAt(flight.waveStep()).toughness));
    const int firstAttack = kind == FoeKind::Diver ? rule.interval : rule.interval / 2;
    return flight.foes.emplace_back(Foe{++flight.lastFoeId, kind, at, {}, health, health, at, 0, firstAttack});
}

void sendWaves(Flight& flight) {
    const SpaceRules& rules = *flight.rules;
    if (flight.step == flight.bossStep) {
        addFoe(flight, FoeKind::Boss, {fieldWidth / 2, -rules.foes[FoeKind::Boss].radius});
    } else if (flight.step < flight.bossStep - rules.tuning.lull) {
        flight.arrivalsDue += rules.paceAt(flight.waveStep()).rate * stepSeconds;
        while (flight.arrivalsDue >= 1) {
            flight.arrivalsDue -= 1;
            spawnArrival(flight);
        }
    }
}

void moveFoes(Flight& flight) {
    for (Foe& foe : flight.foes) {
        const FoeRule& rule = flight.rules->foes[foe.kind];
        ++foe.stepsSinceHit;
        if (foe.stunned > 0) {
            --foe.stunned;
            continue;
        }
        ++foe.age;
        if (foe.kind == FoeKind::Boss) {
            moveBoss(flight, foe);
            continue;
        }
        chooseCourse(flight, foe, rule);
        attack(flight, foe, rule);
        foe.at += foe.velocity * stepSeconds;
    }
    const double shipRadius = flight.rules->shipOf(flight.loadout).radius;
    for (Foe& foe : flight.foes) {
        const FoeRule& rule = flight.rules->foes[foe.kind];
        if (foe.kind != FoeKind::Boss && (foe.at - flight.ship.at()).isWithin(rule.radius + shipRadius) &&
            strikeShip(flight, rule.impact)) {
            flight.events.push_back({Event::Kind::Kill, foe.at, rule.radius});
            // Ramming earns nothing, so the foe is moved off the field instead of counting as a kill.
            foe.at.y = 2 * fieldHeight;
        }
    }
    std::erase_if(flight.foes, [&](const Foe& foe) {
        const double radius = flight.rules->foes[foe.kind].radius;
        return foe.at.y > fieldHeight + radius || (foe.velocity.y < 0 && foe.at.y < -radius) ||
               std::abs(foe.at.x - fieldWidth / 2) > fieldWidth / 2 + radius;
    });
}

} // namespace tower::space
