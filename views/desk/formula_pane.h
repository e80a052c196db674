#pragma once

#include "views/common/pane.h"
#include "views/state/planning.h"

namespace tower {

class FormulaPane : public Pane {
public:
    explicit FormulaPane(const Planning& planning);
};

} // namespace tower
