#pragma once

#include "views/state/playing.h"

namespace tower {

/// Makes the page that pictures every card, and shows which of them have been won here.
QWidget* makeAlbumPage(const Playing& playing);

} // namespace tower
