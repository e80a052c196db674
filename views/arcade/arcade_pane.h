#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"
#include "views/state/playing.h"

namespace tower::arcade {

class ArcadePane : public Pane {
public:
    ArcadePane(const Planning& planning, const Playing& playing);
};

} // namespace tower::arcade
