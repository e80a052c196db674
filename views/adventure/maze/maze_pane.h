#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class MazePane : public Pane {
public:
    explicit MazePane(Session& session);
};

} // namespace tower
