#pragma once

#include "app/commands/arguments.h"
#include "models/report/table.h"
#include "models/rulebook/rulebook.h"

namespace tower {

struct Command {
    QString name;
    QString purpose;
    QList<Flag> flags;
    Table (*run)(const Arguments& arguments, const RulebookPtr& book);
    /// What it takes besides flags, as help shows it.
    QString positional = {};
    /// Replaces the aligned table in --format text.
    QString (*asText)(const Table& table, const NumberFormat& format) = nullptr;
};

QList<Command> formulaCommands();
QList<Command> adventureCommands();
QList<Command> arcadeCommands();
QList<Command> gameCommands();
QList<Command> neutralCommands();

} // namespace tower
