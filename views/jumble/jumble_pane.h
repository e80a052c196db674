#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"
#include "views/state/playing.h"

namespace tower::jumble {

class JumblePane : public Pane {
public:
    JumblePane(const Planning& planning, const Playing& playing);
};

} // namespace tower::jumble
