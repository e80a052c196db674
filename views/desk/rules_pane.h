#pragma once

#include "models/profile/preferences.h"
#include "views/common/pane.h"
#include "views/state/active_rules.h"
#include "views/state/notices.h"

namespace tower {

class RulesPane : public Pane {
public:
    RulesPane(ActiveRules& rules, const Watched<Look>& look, Notices& notices,
              const std::function<void(const Rule&)>& chart);
};

/// Asks for a rules file, whose overrides then replace those in force.
void importRules(QWidget* parent, ActiveRules& rules, Notices& notices);

} // namespace tower
