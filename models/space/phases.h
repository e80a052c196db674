// The parts of a step, which advance() puts in order.
#pragma once

#include "models/space/run.h"

namespace tower::space {

/// Whatever the rules say, no list of objects grows beyond this.
inline constexpr size_t mostObjects = 2000;

// weapons.cpp
void useWeapon(Run& run, bool firing);
/// One attack, at an angle to straight up.
void fireWeapon(Run& run, double degrees);
void moveShots(Run& run);
Vec droneAt(const Run& run, int index);

// foes.cpp
Foe& addFoe(Run& run, FoeKind kind, Vec at);
void sendWaves(Run& run);
void moveFoes(Run& run);
void fireFan(Run& run, Vec from, Vec velocity, int shots, double spread, double damage);
/// Where enemies believe the ship to be; nowhere while it is cloaked.
std::optional<Vec> targetOf(const Run& run);

// boss.cpp
void moveBoss(Run& run, Foe& boss);

// damage.cpp
bool isInField(const Foe& foe);
void strikeFoe(Run& run, Foe& foe, double damage);
/// False if the ship is intangible.
bool strikeShip(Run& run, double damage);
void mend(Run& run, double health);
void collectKills(Run& run);

} // namespace tower::space
