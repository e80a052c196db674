#pragma once

#include "app/commands/arguments.h"
#include "models/report/writers.h"
#include "models/rulebook/rulebook.h"

namespace tower {

/// How a command that ran ends.
struct Conclusion {
    int exitCode = 0;
    /// For standard error.
    QString warning;
};

/// CSV and TSV have no place for a table's notes.
inline QString notesLeftOut(const Table& table, OutputFormat output) {
    return output == OutputFormat::Csv || output == OutputFormat::Tsv ? table.notes.join(u' ') : QString();
}

struct Command {
    QString name;
    QString purpose;
    QList<Flag> flags;
    Table (*run)(const Arguments& arguments, const RulebookPtr& book);
    /// What it takes besides flags, as help shows it.
    QString positional = {};
    /// Replaces the aligned table in --format text.
    QString (*asText)(const Table& table, const NumberFormat& format) = nullptr;
    Conclusion (*conclude)(const Table& table, OutputFormat output) = nullptr;
    /// Where a flag asks for a text of its own, and no table.
    std::optional<QString> (*ownText)(const Arguments& arguments, const RulebookPtr& book) = nullptr;
};

QList<Command> formulaCommands();
QList<Command> adventureCommands();
QList<Command> arcadeCommands();
QList<Command> gameCommands();
QList<Command> neutralCommands();
QList<Command> spaceCommands();
QList<Command> wikiCommands();
QList<Command> extrasCommands();

inline QList<Command> allCommands() {
    return formulaCommands() + adventureCommands() + neutralCommands() + gameCommands() + arcadeCommands() +
           spaceCommands() + wikiCommands() + extrasCommands();
}

} // namespace tower
