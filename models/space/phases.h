// The parts of a step and their helpers, by the file that defines them. advance() in step.cpp gives their order.
#pragma once

#include "models/space/flight.h"

namespace tower::space {

/// Whatever the rules say, no list of objects grows beyond this.
inline constexpr size_t mostObjects = 2000;

// weapons.cpp
void useWeapon(Flight& flight, bool firing);
/// Fires the weapon once, at an angle from straight up.
void fireWeapon(Flight& flight, double degrees);
void moveShots(Flight& flight);
Vec droneAt(const Flight& flight, int index);

// foes.cpp
Foe& addFoe(Flight& flight, FoeKind kind, Vec at);
void sendWaves(Flight& flight);
void moveFoes(Flight& flight);
void fireFan(Flight& flight, Vec from, Vec velocity, int shots, double spread, double damage);
/// Returns where the foes aim, or nothing while the ship is cloaked.
std::optional<Vec> targetOf(const Flight& flight);

// boss.cpp
void moveBoss(Flight& flight, Foe& boss);

// damage.cpp
bool isInField(const Foe& foe);
void strikeFoe(Flight& flight, Foe& foe, double damage);
/// Returns false, and does no damage, if the ship is intangible.
bool strikeShip(Flight& flight, double damage);
void heal(Flight& flight, double health);
void collectKills(Flight& flight);

} // namespace tower::space
