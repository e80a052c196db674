// Several groups of commands share these flags.
#pragma once

#include "app/commands/command.h"
#include "models/adventure/enemy_rules.h"

namespace tower {

QList<Flag> playerFlags();
adventure::Player readPlayer(const Arguments& arguments, const RulebookPtr& book);

Flag elitesFlag();
bool readFightsElites(const Arguments& arguments);

Flag seedFlag();
qint64 readSeed(const Arguments& arguments);

} // namespace tower
