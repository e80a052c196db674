#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class FormulaPane : public Pane {
public:
    explicit FormulaPane(Session& session);
};

} // namespace tower
