#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class WikiPane : public Pane {
public:
    explicit WikiPane(Session& session);
};

} // namespace tower
