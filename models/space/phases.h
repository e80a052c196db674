// The parts of a step, which advance() puts in order.
#pragma once

#include "models/space/flight.h"

namespace tower::space {

/// Whatever the rules say, no list of objects grows beyond this.
inline constexpr size_t mostObjects = 2000;

// weapons.cpp
void useWeapon(Flight& flight, bool firing);
/// One attack, at an angle to straight up.
void fireWeapon(Flight& flight, double degrees);
void moveShots(Flight& flight);
Vec droneAt(const Flight& flight, int index);

// foes.cpp
Foe& addFoe(Flight& flight, FoeKind kind, Vec at);
void sendWaves(Flight& flight);
void moveFoes(Flight& flight);
void fireFan(Flight& flight, Vec from, Vec velocity, int shots, double spread, double damage);
/// Where enemies believe the ship to be; nowhere while it is cloaked.
std::optional<Vec> targetOf(const Flight& flight);

// boss.cpp
void moveBoss(Flight& flight, Foe& boss);

// damage.cpp
bool isInField(const Foe& foe);
void strikeFoe(Flight& flight, Foe& foe, double damage);
/// False if the ship is intangible.
bool strikeShip(Flight& flight, double damage);
void mend(Flight& flight, double health);
void collectKills(Flight& flight);

} // namespace tower::space
