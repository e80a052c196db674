#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"

namespace tower {

class FormulaPane : public Pane {
public:
    FormulaPane(const Planning& planning, ActiveRules& rules);

    /// Both turn to their page, and can be undone there. An empty variable leaves the one in use.
    void fit(const QString& observed, const QString& variable);
    void chart(const Rule& rule);

private:
    const Planning& m_planning;
};

} // namespace tower
