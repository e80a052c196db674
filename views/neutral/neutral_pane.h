#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"

namespace tower::neutral {

class NeutralPane : public Pane {
public:
    explicit NeutralPane(const Planning& planning);
};

} // namespace tower::neutral
