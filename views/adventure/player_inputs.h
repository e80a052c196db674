#pragma once

#include "views/inputs/input_bar.h"

namespace tower::adventure {

/// Sword, armor, hearts and the Impaler.
void addPlayerInputs(InputBar& inputs, const Planning& planning);
void addStatInput(InputBar& inputs, const Planning& planning, const FieldLabel& label, const Access<qint64>& access,
                  int least);
QWidget* addDistanceInput(InputBar& inputs, const Planning& planning, const FieldLabel& label,
                          const Access<qint64>& access);

/// The levels of Hearts and Armor that the player owns.
void addOwnedCheatInputs(InputBar& inputs, const Planning& planning);

} // namespace tower::adventure
