#pragma once

#include "models/fit/observation_table.h"
#include "views/layout/pane.h"
#include "views/state/planning.h"

namespace tower {

class FormulaPane : public Pane {
public:
    FormulaPane(const Planning& planning, ActiveRules& rules);

    /// Opens the Fit page with these observations, as an edit that can be undone. It asks before it replaces
    /// others. An empty variable keeps the current one.
    void fit(const fit::ObservedTable& observed, const QString& variable);
    /// Opens the Formula page with a rule of one variable, as an edit that can be undone.
    void chart(const Rule& rule);

private:
    const Planning& m_planning;
};

} // namespace tower
