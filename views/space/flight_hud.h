#pragma once

#include "views/game/key_bindings.h"
#include "views/space/field_painter.h"

namespace tower::space {

/// The keys are in the order of flightActions().
enum class Key { Left, Right, Fire, Autofire, PilotPower, ShipPower, Dash, Upgrades, Pause };

std::vector<KeyBindings::Action> flightActions();

/// Paints the score, time, boss's bar, health, shield, experience and cooldowns along the field's top and bottom.
void paintHud(QPainter& painter, const FieldFrame& frame, const Flight& flight, const KeyBindings& keys,
              bool autofire);

} // namespace tower::space
