// Several groups of commands share these flags.
#pragma once

#include "app/commands/command.h"
#include "models/adventure/enemy_rules.h"
#include "models/profile/profile.h"
#include "models/report/report.h"

namespace tower {

QList<Flag> playerFlags();
/// A stat that no flag gives is that of `known`. Without `known`, all three are needed.
adventure::Player readPlayer(const Arguments& arguments, const RulebookPtr& book,
                             const std::optional<adventure::Player>& known = std::nullopt);

Flag profileFlag();
/// Reads an exported profile, or any text with a share code in it. The result is empty without the flag.
std::optional<Profile> readProfile(const Arguments& arguments);
/// Adds the answer to the summary, in the words of the window's card.
Table withAdvice(Table table, const Answer& answer);

Flag elitesFlag();
bool readFightsElites(const Arguments& arguments);

Flag seedFlag();
qint64 readSeed(const Arguments& arguments);

} // namespace tower
