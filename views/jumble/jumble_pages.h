#pragma once

#include "views/state/planning.h"
#include "views/state/playing.h"

#include <QWidget>

namespace tower {
class InputBar;
} // namespace tower

namespace tower::jumble {

/// Adds the choice of the row aimed at, which all pages share through the profile.
void addAimedRowInput(InputBar& inputs);

QWidget* makeJumblePlayPage(const Planning& planning, const Playing& playing);
/// `carryOver` opens the simulation, after the measured accuracy has been put in its inputs.
QWidget* makeJumbleTrainPage(const Planning& planning, const Playing& playing, std::function<void()> carryOver);

} // namespace tower::jumble
