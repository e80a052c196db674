#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"

namespace tower::adventure {

class CheatsPane : public Pane {
public:
    explicit CheatsPane(const Planning& planning);
};

} // namespace tower::adventure
