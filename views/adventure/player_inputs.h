#pragma once

#include "models/adventure/adventure_inputs.h"
#include "views/inputs/input_bar.h"

namespace tower::adventure {

/// Adds the fields for all that the player owns, and the button for a new run.
void addPlayerInputs(InputBar& inputs, const Planning& planning);
void addStandingInput(InputBar& inputs, const Planning& planning);
void addTokensInput(InputBar& inputs);
void addStatInput(InputBar& inputs, const Planning& planning, const FieldLabel& label, const Access<qint64>& access,
                  int least);
QWidget* addDistanceInput(InputBar& inputs, const Planning& planning, const FieldLabel& label,
                          const Access<qint64>& access);
/// A change of the level moves the cheat's stat with it.
Access<qint64> cheatLevelAccess(const Planning& planning, const std::function<Cheat(const Profile&)>& cheatOf);

} // namespace tower::adventure
