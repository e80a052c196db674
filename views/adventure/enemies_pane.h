#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class EnemiesPane : public Pane {
public:
    explicit EnemiesPane(Session& session);
};

} // namespace tower
