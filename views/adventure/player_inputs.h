#pragma once

#include "views/inputs/input_bar.h"

namespace tower::adventure {

/// Adds the fields for sword, armor, hearts and the Impaler.
void addPlayerInputs(InputBar& inputs, const Planning& planning);
void addStatInput(InputBar& inputs, const Planning& planning, const FieldLabel& label, const Access<qint64>& access,
                  int least);
QWidget* addDistanceInput(InputBar& inputs, const Planning& planning, const FieldLabel& label,
                          const Access<qint64>& access);

/// Adds the fields for the levels that the player owns of the Hearts and Armor cheats.
void addOwnedCheatInputs(InputBar& inputs, const Planning& planning);

} // namespace tower::adventure
