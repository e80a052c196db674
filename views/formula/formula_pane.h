#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"

namespace tower {

class FormulaPane : public Pane {
public:
    FormulaPane(const Planning& planning, ActiveRules& rules);

    /// Opens the Fit page with these observations, as an edit that can be undone. An empty variable keeps the
    /// current one.
    void fit(const QString& observed, const QString& variable);
    /// Opens the Formula page with a rule of one variable, as an edit that can be undone.
    void chart(const Rule& rule);

private:
    const Planning& m_planning;
};

} // namespace tower
