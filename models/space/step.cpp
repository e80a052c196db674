#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

void countDown(int& steps) {
    steps -= steps > 0 ? 1 : 0;
}

void usePower(Run& run, PowerState& state, Power power, bool wanted, int cooldown) {
    countDown(state.cooldown);
    if (state.active == 1) {
        state.cooldown = cooldown;
    }
    countDown(state.active);
    if (!wanted || !state.isReady()) {
        return;
    }
    const PowerRule& rule = run.rules->powers[power];
    state.active = rule.duration;
    if (power == Power::Shield) {
        run.ship.barrier = rule.amount;
    } else if (power == Power::Shotgun) {
        const int shots = qRound(rule.amount);
        for (int shot = 0; shot < shots; ++shot) {
            fireWeapon(run, spreadOut(shot, shots, 180));
        }
    }
}

void fly(Run& run, const Controls& controls) {
    Ship& ship = run.ship;
    const Tuning& tuning = run.rules->tuning;
    const int wanted = int(controls.right) - int(controls.left);
    countDown(ship.dashing);
    countDown(ship.dashCooldown);
    countDown(ship.intangible);
    ship.facing = wanted != 0 && ship.dashing == 0 ? wanted : ship.facing;
    if (controls.dash && ship.dashCooldown == 0) {
        ship.dashing = tuning.dash;
        ship.dashCooldown = run.dashCooldown();
        ship.intangible = std::max(ship.intangible, qRound(tuning.dashProtection * run.factorOf(Upgrade::Dash)));
    }
    const double move =
        ship.dashing > 0 ? ship.facing * tuning.dashDistance / tuning.dash : wanted * run.speed() * stepSeconds;
    const double margin = 2 * run.rules->shipOf(run.loadout).radius;
    const double before = std::exchange(ship.x, std::clamp(ship.x + move, margin, fieldWidth - margin));
    ship.heading = int(ship.x > before) - int(ship.x < before);
}

void recover(Run& run) {
    Ship& ship = run.ship;
    const SpaceRules& rules = *run.rules;
    const ShipRule& hull = rules.shipOf(run.loadout);
    mend(run, stepSeconds * (hull.regeneration +
                             run.ranks[Upgrade::Regeneration] * rules.upgrades[Upgrade::Regeneration].amount +
                             (run.isActive(Power::AdaptiveArmor) ? rules.powers[Power::AdaptiveArmor].second : 0)));
    const double charge = (++ship.sinceHit > rules.tuning.shieldDelay ? rules.tuning.shieldRate : 0) +
                          (ship.heading != 0 ? run.amountOf(Ability::KineticConverter) : 0);
    ship.shield = std::min(hull.shield, ship.shield + charge * stepSeconds);
    ship.barrier = run.isActive(Power::Shield) ? ship.barrier : 0;
}

void moveBolts(Run& run) {
    const double reach = run.rules->shipOf(run.loadout).radius + run.rules->tuning.shotRadius;
    const double slowed = std::max(0.0, 1 - run.amountOf(Ability::DistortionField) / 100);
    const double distortion = run.rules->abilities[Ability::DistortionField].second;
    double worst = 0;
    for (Bolt& bolt : run.bolts) {
        bolt.at += bolt.velocity * (stepSeconds * ((bolt.at - run.ship.at()).isWithin(distortion) ? slowed : 1));
    }
    std::erase_if(run.bolts, [&](const Bolt& bolt) {
        constexpr double margin = 30;
        const bool hits = run.ship.intangible == 0 && (bolt.at - run.ship.at()).isWithin(reach);
        worst = hits ? std::max(worst, bolt.damage) : worst;
        return hits || bolt.at.y > fieldHeight + margin || bolt.at.y < -margin || bolt.at.x < -margin ||
               bolt.at.x > fieldWidth + margin;
    });
    if (worst > 0) {
        strikeShip(run, worst);
    }
}

void burnBeams(Run& run) {
    for (Beam& beam : run.beams) {
        countDown(beam.warning > 0 ? beam.warning : beam.burning);
        if (beam.warning == 0 &&
            std::abs(beam.from.x - run.ship.x) < beam.halfWidth + run.rules->shipOf(run.loadout).radius) {
            strikeShip(run, beam.damage);
        }
    }
    std::erase_if(run.beams, [&](const Beam& beam) {
        return beam.burning == 0 || std::ranges::find(run.foes, beam.owner, &Foe::id) == run.foes.end();
    });
}

void moveRepairKits(Run& run) {
    constexpr double grab = 44;
    for (Vec& kit : run.repairKits) {
        kit.y += run.rules->tuning.repairSpeed * stepSeconds;
    }
    std::erase_if(run.repairKits, [&](Vec kit) {
        const bool taken = (kit - run.ship.at()).isWithin(grab);
        if (taken) {
            mend(run, run.rules->tuning.repairAmount);
            run.events.push_back({Event::Kind::Repair, kit});
        }
        return taken || kit.y > fieldHeight;
    });
}

} // namespace

void advance(Run& run, const Controls& controls) {
    run.events.clear();
    if (run.isOver()) {
        return;
    }
    const SpaceRules& rules = *run.rules;
    const Power shipPower = rules.shipOf(run.loadout).power;
    ++run.step;
    usePower(run, run.ship.shipPower, shipPower, controls.shipPower, rules.powers[shipPower].cooldown);
    usePower(run, run.ship.pilotPower, rules.pilotOf(run.loadout).power, controls.pilotPower, run.pilotCooldown());
    fly(run, controls);
    recover(run);
    useWeapon(run, controls.fire);
    moveShots(run);
    collectKills(run);
    if (run.isOver()) {
        return;
    }
    sendWaves(run);
    moveFoes(run);
    moveBolts(run);
    burnBeams(run);
    moveRepairKits(run);
    if (run.ship.health <= 0) {
        run.outcome = Run::Outcome::Destroyed;
        run.events.push_back({Event::Kind::Kill, run.ship.at(), rules.foes[FoeKind::Boss].radius});
    } else if (run.step >= run.bossStep + rules.tuning.bossPatience) {
        run.outcome = Run::Outcome::BossEscaped;
    }
}

} // namespace tower::space
