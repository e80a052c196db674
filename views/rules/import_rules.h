#pragma once

class QWidget;

namespace tower {

class ActiveRules;
class Notices;
namespace wiki {
class SavedPairings;
}

/// Asks for a rules file, shows what it would change, and on consent adds its overrides and "Check as" choices to
/// the user's.
void importRules(QWidget* parent, ActiveRules& rules, wiki::SavedPairings& pairings, Notices& notices);

} // namespace tower
