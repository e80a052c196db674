#pragma once

#include "views/inputs/input_bar.h"
#include "views/state/playing.h"

namespace tower::arcade {

/// Shows the tokens and resources of the Arcade wallet, for a game's heading. Its info mark tells what we have
/// assumed about the game, and a card or module that is won pops up under it.
QWidget* makeWalletBar(const Playing& playing, const QString& assumptions);

QWidget* makeCollectButton(const Playing& playing);
void addWagerInput(InputBar& inputs, const Planning& planning, const Access<qint64>& access);

} // namespace tower::arcade
