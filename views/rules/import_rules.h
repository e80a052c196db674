#pragma once

class QWidget;

namespace tower {

class ActiveRules;
class Notices;

/// Asks for a rules file, shows what it would change, and on consent adds its overrides to those in force.
void importRules(QWidget* parent, ActiveRules& rules, Notices& notices);

} // namespace tower
