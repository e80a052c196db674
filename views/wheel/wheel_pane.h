#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"
#include "views/state/playing.h"

namespace tower::wheel {

class WheelPane : public Pane {
public:
    WheelPane(const Planning& planning, const Playing& playing);
};

} // namespace tower::wheel
