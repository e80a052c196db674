#include "models/space/flight.h"

#include <algorithm>

namespace tower::space {
namespace {

int bossStepFor(const SpaceRules& rules, Mode mode) {
    switch (mode) {
    case Mode::Short:
        return std::min(rules.bossStep, rules.book.rule("space.short_run.minutes").count() * 60 * stepsPerSecond);
    case Mode::Boss:
        return std::max(1, rules.tuning.lull);
    case Mode::Full:
        break;
    }
    return rules.bossStep;
}

} // namespace

Flight::Flight(SpaceRulesPtr flightRules, qint64 flightSeed, Loadout flightLoadout, Mode flightMode)
    : rules(std::move(flightRules)), seed(flightSeed), loadout(flightLoadout), mode(flightMode),
      bossStep(bossStepFor(*rules, mode)), waves(Random(static_cast<quint64>(seed)).fork(1)),
      chance(Random(static_cast<quint64>(seed)).fork(2)) {
    ship.health = maxHealth();
    ship.shield = rules->shipOf(loadout).shield;
    if (mode == Mode::Boss) {
        level = points = std::min(static_cast<int>(rules->experience.size()),
                                  rules->book.rule("space.boss_practice.level").count());
    }
}

const Foe* Flight::findBoss() const {
    const auto found = std::ranges::find(foes, FoeKind::Boss, &Foe::kind);
    return found == foes.end() ? nullptr : &*found;
}

int Flight::scoreMultiplier() const {
    return std::min(rules->tuning.streakMost, 1 + streak / rules->tuning.streakKills);
}

bool Flight::isActive(Power power) const {
    return (ship.shipPower.active > 0 && rules->shipOf(loadout).power == power) ||
           (ship.pilotPower.active > 0 && rules->pilotOf(loadout).power == power);
}

double Flight::maxHealth() const {
    return rules->shipOf(loadout).health + ranks[Upgrade::MaxHealth] * rules->upgrades[Upgrade::MaxHealth].amount;
}

double Flight::speed() const {
    return rules->shipOf(loadout).speed * factorOf(Upgrade::MovementSpeed) * factorOf(Power::ImpulseEngines) *
           factorOf(Power::Overdrive);
}

double Flight::damageFactor() const {
    const PilotRule& pilot = rules->pilotOf(loadout);
    const double impulse = isActive(Power::ImpulseEngines) ? rules->powers[Power::ImpulseEngines].second / 100 : 0;
    return factorOf(Upgrade::Power) * factorOf(Power::Overdrive) * (1 + impulse) *
           (1 + (pilot.favours == rules->weaponOf(loadout).kind ? pilot.bonus : 0));
}

int Flight::pilotCooldown() const {
    const int full = rules->powers[rules->pilotOf(loadout).power].cooldown;
    return abilities[Ability::NoCooldown] ? 0 : qRound(full / factorOf(Upgrade::PilotCooldown));
}

int Flight::dashCooldown() const {
    return qRound(rules->tuning.dashCooldown / factorOf(Upgrade::Dash));
}

std::vector<Purchase> Flight::offers() const {
    std::vector<Purchase> all;
    for (const auto& offer : rules->shipOf(loadout).abilities) {
        all.emplace_back(offer.second);
    }
    for (int upgrade = 0; upgrade < decltype(ranks)::count; ++upgrade) {
        all.emplace_back(static_cast<Upgrade>(upgrade));
    }
    return all;
}

int Flight::levelFor(const Purchase& purchase) const {
    for (const auto& [from, ability] : rules->shipOf(loadout).abilities) {
        if (purchase == Purchase(ability)) {
            return from;
        }
    }
    return std::holds_alternative<Upgrade>(purchase) ? 0 : std::numeric_limits<int>::max();
}

bool Flight::canBuy(const Purchase& purchase) const {
    if (points == 0 || isOver()) {
        return false;
    }
    if (const auto* upgrade = std::get_if<Upgrade>(&purchase)) {
        const bool pointless = *upgrade == Upgrade::PilotCooldown && abilities[Ability::NoCooldown];
        return ranks[*upgrade] < rules->upgrades[*upgrade].ranks && !pointless;
    }
    return !abilities[std::get<Ability>(purchase)] && level >= levelFor(purchase);
}

bool Flight::buy(const Purchase& purchase) {
    if (!canBuy(purchase)) {
        return false;
    }
    --points;
    const double before = maxHealth();
    if (const auto* upgrade = std::get_if<Upgrade>(&purchase)) {
        ++ranks[*upgrade];
    } else {
        abilities[std::get<Ability>(purchase)] = true;
    }
    ship.health += maxHealth() - before;
    ship.pilotPower.cooldown = std::min(ship.pilotPower.cooldown, pilotCooldown());
    return true;
}

} // namespace tower::space
