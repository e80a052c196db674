#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

/// Returns whether an ability that works by chance does so this time.
bool triggers(Flight& flight, Ability ability) {
    return flight.abilities[ability] && flight.chance.unit() * 100 < flight.amountOf(ability);
}

void gainExperience(Flight& flight, double experience) {
    const std::vector<double>& needed = flight.rules->experience;
    flight.experience += experience;
    while (flight.level < std::ssize(needed) && flight.experience >= needed[static_cast<size_t>(flight.level)]) {
        flight.experience -= needed[static_cast<size_t>(flight.level)];
        ++flight.level;
        ++flight.points;
        flight.events.push_back({Event::Kind::LevelUp, flight.ship.at()});
    }
}

void reactToHit(Flight& flight) {
    const PerkRule& armor = flight.rules->abilities[Ability::ReactiveArmor];
    const auto isNear = [&](const auto& thing) { return (thing.at - flight.ship.at()).isWithin(armor.second); };
    std::erase_if(flight.bolts, isNear);
    for (Foe& foe : flight.foes) {
        if (isNear(foe)) {
            strikeFoe(flight, foe, armor.amount * flight.damageFactor());
        }
    }
    flight.events.push_back({Event::Kind::Blast, flight.ship.at(), armor.second});
}

void reward(Flight& flight, const Foe& foe) {
    const SpaceRules& rules = *flight.rules;
    const FoeRule& kind = rules.foes[foe.kind];
    const double factor = rules.paceAt(flight.waveStep()).reward;
    qint64 score = qRound64(kind.score * factor) * flight.scoreMultiplier();
    if (foe.kind == FoeKind::Boss) {
        const int stepsLeft = flight.bossStep + rules.tuning.bossTimeLimit - flight.step;
        score = qint64(kind.score) * flight.scoreMultiplier() +
                qRound64(stepsLeft * stepSeconds * rules.tuning.timeBonus);
        flight.outcome = Flight::Outcome::Won;
    } else if (foe.kind == FoeKind::Asteroid) {
        for (int piece = 0; piece < kind.shots && flight.foes.size() < mostObjects; ++piece) {
            Foe& rubble = addFoe(flight, FoeKind::Rubble, foe.at);
            rubble.velocity =
                turned({0, rules.foes[FoeKind::Rubble].speed}, spreadOut(piece, kind.shots, kind.spread));
        }
    } else if (foe.kind != FoeKind::Rubble && flight.chance.unit() < rules.tuning.repairChance) {
        flight.repairKits.push_back(foe.at);
    }
    flight.score += score;
    ++flight.kills;
    ++flight.streak;
    flight.events.push_back({Event::Kind::Kill, foe.at, kind.radius, {}, score});
    // A shorter flight gives more experience for each kill, to make up for having fewer foes.
    gainExperience(flight, kind.experience * factor * (static_cast<double>(rules.bossStep) / flight.bossStep));
}

} // namespace

bool isInField(const Foe& foe) {
    return foe.at.y > 0 && foe.health > 0;
}

void heal(Flight& flight, double health) {
    if (flight.ship.health > 0) {
        flight.ship.health = std::min(flight.maxHealth(), flight.ship.health + health);
    }
}

void strikeFoe(Flight& flight, Foe& foe, double damage) {
    const bool critical = triggers(flight, Ability::Marksmanship);
    const double dealt = damage * (critical ? flight.rules->abilities[Ability::Marksmanship].second : 1);
    if (flight.ship.heading != 0) {
        heal(flight, std::clamp(foe.health, 0.0, dealt) * flight.amountOf(Ability::VampiricManeuvres) / 100);
    }
    foe.health -= dealt;
    foe.stepsSinceHit = 0;
    if (foe.kind != FoeKind::Boss && triggers(flight, Ability::StunChance)) {
        foe.stunned = qRound(flight.rules->abilities[Ability::StunChance].second * stepsPerSecond);
    }
    flight.events.push_back(
        {critical ? Event::Kind::CriticalHit : Event::Kind::Hit, foe.at, flight.rules->foes[foe.kind].radius});
}

bool strikeShip(Flight& flight, double damage) {
    Ship& ship = flight.ship;
    if (ship.intangible > 0) {
        return false;
    }
    double left = damage * (1 - flight.rules->shipOf(flight.loadout).armor);
    for (const Power guard : {Power::Cloaking, Power::AdaptiveArmor}) {
        // The power's percentage reduces the damage, so a factor of 1.4 leaves 0.6 of it.
        left *= std::max(0.0, 2 - flight.factorOf(guard));
    }
    for (double* layer : {&ship.barrier, &ship.shield}) {
        const double absorbed = std::min(*layer, left);
        *layer -= absorbed;
        left -= absorbed;
    }
    ship.health = std::max(0.0, ship.health - left);
    ship.intangible = flight.rules->tuning.grace;
    ship.stepsSinceHit = 0;
    flight.streak = 0;
    flight.lostHealth = flight.lostHealth || left > 0;
    flight.events.push_back({left > 0 ? Event::Kind::HullHit : Event::Kind::ShieldHit, ship.at()});
    if (flight.abilities[Ability::ReactiveArmor]) {
        reactToHit(flight);
    }
    return true;
}

void collectKills(Flight& flight) {
    // The loop goes by index and copies the foe, since an asteroid's pieces are appended to the list.
    for (size_t index = 0, count = flight.foes.size(); index < count; ++index) {
        if (flight.foes[index].health <= 0) {
            reward(flight, Foe(flight.foes[index]));
        }
    }
    std::erase_if(flight.foes, [](const Foe& foe) { return foe.health <= 0; });
}

} // namespace tower::space
