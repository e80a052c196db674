#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class RulesPane : public Pane {
public:
    explicit RulesPane(Session& session);
};

/// Asks for a rules file, whose overrides then replace those in force.
void importRules(QWidget* parent, Session& session);

} // namespace tower
