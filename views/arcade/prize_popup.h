#pragma once

#include "views/state/playing.h"

namespace tower::arcade {

/// While `anchor` is visible, each card or module that comes into the wallet is shown under it for a moment.
void showNewPrizesUnder(QWidget* anchor, const Playing& playing);

} // namespace tower::arcade
