#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"

namespace tower::neutral {

class PrestigePane : public Pane {
public:
    explicit PrestigePane(const Planning& planning);
};

} // namespace tower::neutral
