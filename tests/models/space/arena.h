#pragma once

#include "models/space/flight.h"
#include "tests/support/suite.h"

#include <cmath>

namespace tower::space {

/// An empty sky, with the named parts. Rocks stand still where they are put.
struct Arena {
    explicit Arena(const QString& weapon = "double_cannon", int pilot = 0)
        : flight(quietRules(), 1, loadoutOf(weapon, pilot)) {
        flight.arrivalsDue = 0;
    }

    static SpaceRulesPtr quietRules() {
        static const auto rules = compiled<SpaceRules>(overriding("'space.waves.rate': 0"));
        return rules;
    }

    static Loadout loadoutOf(const QString& weapon, int pilot) {
        const auto& ships = quietRules()->ships;
        const auto ship =
            std::ranges::find_if(ships, [&](const auto& each) { return idsOf(each.weapons).contains(weapon); });
        return {int(ship - ships.begin()), int(idsOf(ship->weapons).indexOf(weapon)), pilot};
    }

    /// Relative to the ship.
    Arena& rock(double right, double above) {
        addFoe(flight, FoeKind::Rubble, {flight.ship.x + right, shipRow - above}).health = 1e6;
        return *this;
    }

    Arena& with(const Purchase& purchase) {
        flight.level = 40;
        ++flight.points;
        if (!flight.buy(purchase)) {
            abortTest("not on offer");
        }
        return *this;
    }

    Arena& pass(int steps, const Controls& controls = {}) {
        for (int step = 0; step < steps; ++step) {
            advance(flight, controls);
        }
        return *this;
    }

    Arena& shootOnce() { return pass(1, {.fire = true}).pass(150); }
    double dealt(size_t rock = 0) const { return std::round((1e6 - flight.foes.at(rock).health) * 1000) / 1000; }
    double life() const { return flight.ship.health + flight.ship.shield; }

    double lossFrom(double damage) {
        const double before = life();
        strikeShip(flight, damage);
        return std::round((before - life()) * 1000) / 1000;
    }

    double flownIn(int steps) {
        const double before = flight.ship.x;
        return std::round(pass(steps, {.right = true}).flight.ship.x - before);
    }

    Flight flight;
};

} // namespace tower::space
