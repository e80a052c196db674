#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

bool rolls(Run& run, Ability ability) {
    return run.abilities[ability] && run.chance.unit() * 100 < run.amountOf(ability);
}

void gainExperience(Run& run, double experience) {
    const std::vector<double>& needed = run.rules->experience;
    run.experience += experience;
    while (run.level < std::ssize(needed) && run.experience >= needed[static_cast<size_t>(run.level)]) {
        run.experience -= needed[static_cast<size_t>(run.level++)];
        ++run.points;
        run.events.push_back({Event::Kind::LevelUp, run.ship.at()});
    }
}

void reactToHit(Run& run) {
    const PerkRule& armor = run.rules->abilities[Ability::ReactiveArmor];
    const auto isNear = [&](const auto& thing) { return (thing.at - run.ship.at()).isWithin(armor.second); };
    std::erase_if(run.bolts, isNear);
    for (Foe& foe : run.foes) {
        if (isNear(foe)) {
            strikeFoe(run, foe, armor.amount * run.damageFactor());
        }
    }
    run.events.push_back({Event::Kind::Blast, run.ship.at(), armor.second});
}

void reward(Run& run, const Foe& foe) {
    const SpaceRules& rules = *run.rules;
    const FoeRule& kind = rules.foes[foe.kind];
    const double factor = rules.paceAt(run.waveStep()).reward;
    qint64 score = qRound64(kind.score * factor) * run.scoreMultiplier();
    if (foe.kind == FoeKind::Boss) {
        const int spare = run.bossStep + rules.tuning.bossPatience - run.step;
        score = qint64(kind.score) * run.scoreMultiplier() + qRound64(spare * stepSeconds * rules.tuning.timeBonus);
        run.outcome = Run::Outcome::Won;
    } else if (foe.kind == FoeKind::Asteroid) {
        for (int piece = 0; piece < kind.shots && run.foes.size() < mostObjects; ++piece) {
            Foe& rubble = addFoe(run, FoeKind::Rubble, foe.at);
            rubble.velocity =
                turned({0, rules.foes[FoeKind::Rubble].speed}, spreadOut(piece, kind.shots, kind.spread));
        }
    } else if (foe.kind != FoeKind::Rubble && run.chance.unit() < rules.tuning.repairChance) {
        run.repairKits.push_back(foe.at);
    }
    run.score += score;
    ++run.kills;
    ++run.streak;
    run.events.push_back({Event::Kind::Kill, foe.at, kind.radius, {}, score});
    gainExperience(run, kind.experience * factor * (static_cast<double>(rules.bossStep) / run.bossStep));
}

} // namespace

bool isInField(const Foe& foe) {
    return foe.at.y > 0 && foe.health > 0;
}

void mend(Run& run, double health) {
    if (run.ship.health > 0) {
        run.ship.health = std::min(run.maxHealth(), run.ship.health + health);
    }
}

void strikeFoe(Run& run, Foe& foe, double damage) {
    const bool critical = rolls(run, Ability::Marksmanship);
    const double dealt = damage * (critical ? run.rules->abilities[Ability::Marksmanship].second : 1);
    if (run.ship.heading != 0) {
        mend(run, std::clamp(foe.health, 0.0, dealt) * run.amountOf(Ability::VampiricManeuvres) / 100);
    }
    foe.health -= dealt;
    foe.sinceHit = 0;
    if (foe.kind != FoeKind::Boss && rolls(run, Ability::StunChance)) {
        foe.stunned = qRound(run.rules->abilities[Ability::StunChance].second * stepsPerSecond);
    }
    run.events.push_back(
        {critical ? Event::Kind::CriticalHit : Event::Kind::Hit, foe.at, run.rules->foes[foe.kind].radius});
}

bool strikeShip(Run& run, double damage) {
    Ship& ship = run.ship;
    if (ship.intangible > 0) {
        return false;
    }
    double left = damage * (1 - run.rules->shipOf(run.loadout).armor);
    for (const Power guard : {Power::Cloaking, Power::AdaptiveArmor}) {
        left *= std::max(0.0, 2 - run.factorOf(guard));
    }
    for (double* layer : {&ship.barrier, &ship.shield}) {
        const double absorbed = std::min(*layer, left);
        *layer -= absorbed;
        left -= absorbed;
    }
    ship.health = std::max(0.0, ship.health - left);
    ship.intangible = run.rules->tuning.grace;
    ship.sinceHit = 0;
    run.streak = 0;
    run.lostHealth = run.lostHealth || left > 0;
    run.events.push_back({left > 0 ? Event::Kind::HullHit : Event::Kind::ShieldHit, ship.at()});
    if (run.abilities[Ability::ReactiveArmor]) {
        reactToHit(run);
    }
    return true;
}

void collectKills(Run& run) {
    // By index and by value, since an asteroid's pieces join the list.
    for (size_t index = 0, count = run.foes.size(); index < count; ++index) {
        if (run.foes[index].health <= 0) {
            reward(run, Foe(run.foes[index]));
        }
    }
    std::erase_if(run.foes, [](const Foe& foe) { return foe.health <= 0; });
}

} // namespace tower::space
