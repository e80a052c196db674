#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

void countDown(int& steps) {
    if (steps > 0) {
        --steps;
    }
}

void usePower(Flight& flight, PowerState& state, Power power, bool wanted, int cooldown) {
    countDown(state.cooldown);
    if (state.active == 1) {
        state.cooldown = cooldown;
    }
    countDown(state.active);
    if (!wanted || !state.isReady()) {
        return;
    }
    const PowerRule& rule = flight.rules->powers[power];
    state.active = rule.duration;
    if (power == Power::Shield) {
        flight.ship.barrier = rule.amount;
    } else if (power == Power::Shotgun) {
        constexpr double halfCircle = 180;
        const int shots = qRound(rule.amount);
        for (int shot = 0; shot < shots; ++shot) {
            fireWeapon(flight, spreadOut(shot, shots, halfCircle));
        }
    }
}

void fly(Flight& flight, const Controls& controls) {
    Ship& ship = flight.ship;
    const Tuning& tuning = flight.rules->tuning;
    const int wanted = int(controls.right) - int(controls.left);
    countDown(ship.dashing);
    countDown(ship.dashCooldown);
    countDown(ship.intangible);
    if (wanted != 0 && ship.dashing == 0) {
        ship.facing = wanted;
    }
    if (controls.dash && ship.dashCooldown == 0) {
        ship.dashing = tuning.dash;
        ship.dashCooldown = flight.dashCooldown();
        ship.intangible = std::max(ship.intangible, qRound(tuning.dashProtection * flight.factorOf(Upgrade::Dash)));
    }
    const double move =
        ship.dashing > 0 ? ship.facing * tuning.dashDistance / tuning.dash : wanted * flight.speed() * stepSeconds;
    const double margin = 2 * flight.rules->shipOf(flight.loadout).radius;
    const double before = ship.x;
    ship.x = std::clamp(ship.x + move, margin, fieldWidth - margin);
    ship.heading = int(ship.x > before) - int(ship.x < before);
}

void recover(Flight& flight) {
    Ship& ship = flight.ship;
    const SpaceRules& rules = *flight.rules;
    const ShipRule& hull = rules.shipOf(flight.loadout);
    heal(flight,
         stepSeconds * (hull.regeneration +
                        flight.ranks[Upgrade::Regeneration] * rules.upgrades[Upgrade::Regeneration].amount +
                        (flight.isActive(Power::AdaptiveArmor) ? rules.powers[Power::AdaptiveArmor].second : 0)));
    ++ship.stepsSinceHit;
    const double charge = (ship.stepsSinceHit > rules.tuning.shieldDelay ? rules.tuning.shieldRate : 0) +
                          (ship.heading != 0 ? flight.amountOf(Ability::KineticConverter) : 0);
    ship.shield = std::min(hull.shield, ship.shield + charge * stepSeconds);
    if (!flight.isActive(Power::Shield)) {
        ship.barrier = 0;
    }
}

/// Moves the foes' shots. Of those that hit the ship in one step, only the strongest does damage.
void moveBolts(Flight& flight) {
    const double reach = flight.rules->shipOf(flight.loadout).radius + flight.rules->tuning.shotRadius;
    const double slowed = std::max(0.0, 1 - flight.amountOf(Ability::DistortionField) / 100);
    const double distortion = flight.rules->abilities[Ability::DistortionField].second;
    double worst = 0;
    for (Bolt& bolt : flight.bolts) {
        bolt.at += bolt.velocity * (stepSeconds * ((bolt.at - flight.ship.at()).isWithin(distortion) ? slowed : 1));
    }
    std::erase_if(flight.bolts, [&](const Bolt& bolt) {
        constexpr double margin = 30;
        const bool hits = flight.ship.intangible == 0 && (bolt.at - flight.ship.at()).isWithin(reach);
        if (hits) {
            worst = std::max(worst, bolt.damage);
        }
        return hits || bolt.at.y > fieldHeight + margin || bolt.at.y < -margin || bolt.at.x < -margin ||
               bolt.at.x > fieldWidth + margin;
    });
    if (worst > 0) {
        strikeShip(flight, worst);
    }
}

void burnBeams(Flight& flight) {
    for (Beam& beam : flight.beams) {
        if (beam.warning > 0) {
            countDown(beam.warning);
        } else {
            countDown(beam.burning);
        }
        if (beam.warning == 0 &&
            std::abs(beam.from.x - flight.ship.x) < beam.halfWidth + flight.rules->shipOf(flight.loadout).radius) {
            strikeShip(flight, beam.damage);
        }
    }
    std::erase_if(flight.beams, [&](const Beam& beam) {
        return beam.burning == 0 || std::ranges::find(flight.foes, beam.owner, &Foe::id) == flight.foes.end();
    });
}

void moveRepairKits(Flight& flight) {
    constexpr double pickUpRadius = 44;
    for (Vec& kit : flight.repairKits) {
        kit.y += flight.rules->tuning.repairSpeed * stepSeconds;
    }
    std::erase_if(flight.repairKits, [&](Vec kit) {
        const bool taken = (kit - flight.ship.at()).isWithin(pickUpRadius);
        if (taken) {
            heal(flight, flight.rules->tuning.repairAmount);
            flight.events.push_back({Event::Kind::Repair, kit});
        }
        return taken || kit.y > fieldHeight;
    });
}

} // namespace

void advance(Flight& flight, const Controls& controls) {
    flight.events.clear();
    if (flight.isOver()) {
        return;
    }
    const SpaceRules& rules = *flight.rules;
    const Power shipPower = rules.shipOf(flight.loadout).power;
    ++flight.step;
    usePower(flight, flight.ship.shipPower, shipPower, controls.shipPower, rules.powers[shipPower].cooldown);
    usePower(flight, flight.ship.pilotPower, rules.pilotOf(flight.loadout).power, controls.pilotPower,
             flight.pilotCooldown());
    fly(flight, controls);
    recover(flight);
    useWeapon(flight, controls.fire);
    moveShots(flight);
    collectKills(flight);
    if (flight.isOver()) {
        return;
    }
    sendWaves(flight);
    moveFoes(flight);
    moveBolts(flight);
    burnBeams(flight);
    moveRepairKits(flight);
    if (flight.ship.health <= 0) {
        flight.outcome = Flight::Outcome::Destroyed;
        flight.events.push_back({Event::Kind::Kill, flight.ship.at(), rules.foes[FoeKind::Boss].radius});
    } else if (flight.step >= flight.bossStep + rules.tuning.bossTimeLimit) {
        flight.outcome = Flight::Outcome::BossEscaped;
    }
}

} // namespace tower::space
