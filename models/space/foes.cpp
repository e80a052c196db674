#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

// The shapes of the flight paths.
constexpr double sideMargin = 60;
constexpr double weaveWidth = 55;
constexpr double weaveDegreesPerStep = 1.6;
constexpr double entrySpeed = 170;
constexpr double highestPost = 80;
constexpr double postRange = 150;
constexpr double wingSpacing = 58;
/// Nothing fires from nearer than this, where a shot could not be dodged.
constexpr double fairRange = 190;

void arrive(Run& run) {
    const SpaceRules& rules = *run.rules;
    std::array<qint64, decltype(rules.foes)::count> weights{};
    for (size_t kind = 0; kind < static_cast<size_t>(FoeKind::Boss); ++kind) {
        weights.at(kind) =
            run.waveStep() >= rules.foes.values.at(kind).from ? rules.foes.values.at(kind).weight : 0;
    }
    if (std::ranges::max(weights) == 0 || run.foes.size() >= mostObjects) {
        return;
    }
    const auto kind = static_cast<FoeKind>(run.waves.weighted(weights));
    const FoeRule& rule = rules.foes[kind];
    const int wing = kind == FoeKind::Scout && run.waves.unit() < rules.tuning.formationChance ? 3 : 1;
    const double margin = wing * sideMargin;
    const double x = margin + run.waves.unit() * (fieldWidth - 2 * margin);
    for (int member = 0; member < wing; ++member) {
        const double offset = spreadOut(member, wing, 2 * wingSpacing);
        Foe& foe = addFoe(run, kind, {x + offset, -rule.radius - std::abs(offset)});
        foe.post = {foe.at.x, highestPost + run.waves.unit() * postRange};
        // Rocks drift towards the middle, so that few leave by the sides.
        foe.velocity = Vec{(fieldWidth / 2 - x) / fieldWidth * run.waves.unit(), 1}.unit() * rule.speed;
    }
}

/// Comes down to its post, drifts sideways there, and leaves upwards in the end.
void hover(const Run& run, Foe& foe, const FoeRule& rule) {
    if (foe.age > run.rules->tuning.stay) {
        foe.velocity = {0, -entrySpeed};
    } else if (foe.at.y < foe.post.y) {
        foe.velocity = {0, entrySpeed};
    } else {
        const bool goesRight =
            foe.at.x < sideMargin ||
            (foe.at.x < fieldWidth - sideMargin && (foe.velocity.x == 0 ? foe.id % 2 == 0 : foe.velocity.x > 0));
        foe.velocity = {goesRight ? rule.speed : -rule.speed, 0};
    }
}

void chooseCourse(const Run& run, Foe& foe, const FoeRule& rule) {
    switch (foe.kind) {
    case FoeKind::Scout:
        foe.velocity = {(foe.post.x + weaveWidth * sine(foe.age * weaveDegreesPerStep) - foe.at.x) * stepsPerSecond,
                        rule.speed};
        break;
    case FoeKind::Diver:
        foe.velocity = foe.diving ? foe.velocity : Vec{0, foe.at.y < foe.post.y ? entrySpeed : 0};
        break;
    case FoeKind::Lancer:
        hover(run, foe, rule);
        if (std::ranges::find(run.beams, foe.id, &Beam::owner) != run.beams.end()) {
            foe.velocity = {};
        } else if (const auto target = targetOf(run); target && foe.velocity.y == 0) {
            foe.velocity.x = std::clamp(target->x - foe.at.x, -rule.speed, rule.speed);
        }
        break;
    case FoeKind::Gunner:
    case FoeKind::Bomber:
        hover(run, foe, rule);
        break;
    case FoeKind::Asteroid:
    case FoeKind::Rubble:
    case FoeKind::Boss:
        break;
    }
}

void attack(Run& run, Foe& foe, const FoeRule& rule) {
    const bool isPlaced = foe.kind == FoeKind::Scout ? isInField(foe) : foe.velocity.y == 0;
    const bool aims = foe.kind == FoeKind::Gunner || foe.kind == FoeKind::Diver;
    const auto target = targetOf(run);
    if (rule.interval == 0 || !isPlaced || foe.at.y > shipRow - fairRange || (aims && !target) ||
        --foe.reload > 0) {
        return;
    }
    foe.reload = rule.interval;
    const Vec direction = aims ? (*target - foe.at).unit() : Vec{0, 1};
    if (foe.kind == FoeKind::Diver) {
        foe.diving = true;
        foe.velocity = direction * rule.speed;
    } else if (foe.kind == FoeKind::Lancer) {
        run.beams.push_back(
            {foe.at, rule.spread, rule.damage, run.rules->tuning.beamWarning, run.rules->tuning.beam, foe.id});
    } else {
        fireFan(run, foe.at + direction * rule.radius, direction * rule.shotSpeed, rule.shots, rule.spread,
                rule.damage);
    }
}

} // namespace

std::optional<Vec> targetOf(const Run& run) {
    return run.isActive(Power::Cloaking) ? std::nullopt : std::optional(run.ship.at());
}

void fireFan(Run& run, Vec from, Vec velocity, int shots, double spread, double damage) {
    for (int shot = 0; shot < shots && run.bolts.size() < mostObjects; ++shot) {
        run.bolts.push_back({from, turned(velocity, spreadOut(shot, shots, spread)), damage});
    }
}

Foe& addFoe(Run& run, FoeKind kind, Vec at) {
    const FoeRule& rule = run.rules->foes[kind];
    const double health =
        std::max(1.0, rule.health * (kind == FoeKind::Boss ? 1 : run.rules->paceAt(run.waveStep()).toughness));
    const int firstAttack = kind == FoeKind::Diver ? rule.interval : rule.interval / 2;
    return run.foes.emplace_back(Foe{++run.lastFoeId, kind, at, {}, health, health, at, 0, firstAttack});
}

void sendWaves(Run& run) {
    const SpaceRules& rules = *run.rules;
    if (run.step == run.bossStep) {
        addFoe(run, FoeKind::Boss, {fieldWidth / 2, -rules.foes[FoeKind::Boss].radius});
    } else if (run.step < run.bossStep - rules.tuning.lull) {
        run.arrivalsDue += rules.paceAt(run.waveStep()).rate * stepSeconds;
        while (run.arrivalsDue >= 1) {
            run.arrivalsDue -= 1;
            arrive(run);
        }
    }
}

void moveFoes(Run& run) {
    for (Foe& foe : run.foes) {
        const FoeRule& rule = run.rules->foes[foe.kind];
        ++foe.sinceHit;
        if (foe.stunned > 0) {
            --foe.stunned;
            continue;
        }
        ++foe.age;
        if (foe.kind == FoeKind::Boss) {
            moveBoss(run, foe);
            continue;
        }
        chooseCourse(run, foe, rule);
        attack(run, foe, rule);
        foe.at += foe.velocity * stepSeconds;
    }
    const double shipRadius = run.rules->shipOf(run.loadout).radius;
    for (Foe& foe : run.foes) {
        const FoeRule& rule = run.rules->foes[foe.kind];
        if (foe.kind != FoeKind::Boss && (foe.at - run.ship.at()).isWithin(rule.radius + shipRadius) &&
            strikeShip(run, rule.impact)) {
            run.events.push_back({Event::Kind::Kill, foe.at, rule.radius});
            // Ramming earns nothing, so it leaves the field instead of counting as a kill.
            foe.at.y = 2 * fieldHeight;
        }
    }
    std::erase_if(run.foes, [&](const Foe& foe) {
        const double radius = run.rules->foes[foe.kind].radius;
        return foe.at.y > fieldHeight + radius || (foe.velocity.y < 0 && foe.at.y < -radius) ||
               std::abs(foe.at.x - fieldWidth / 2) > fieldWidth / 2 + radius;
    });
}

} // namespace tower::space
