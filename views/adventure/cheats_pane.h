#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class CheatsPane : public Pane {
public:
    explicit CheatsPane(Session& session);
};

} // namespace tower
