#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"

namespace tower::adventure {

class EnemiesPane : public Pane {
public:
    explicit EnemiesPane(const Planning& planning);
};

} // namespace tower::adventure
