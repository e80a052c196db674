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

/// Prints as the flags that every command takes ask for.
struct Printer {
    OutputFormat output = OutputFormat::Text;
    TextSink write;
    std::function<void(const LongTable&)> writeTable;
};

struct Command {
    QString name;
    QString purpose;
    QList<Flag> flags;
    Table (*run)(const Arguments& arguments, const RulebookPtr& book);
    /// What it takes besides flags, as help shows it.
    QString positional = {};
    /// Replaces the aligned table in --format text.
    QString (*asText)(const Table& table, const NumberFormat& format) = nullptr;

    /// For standard error.
    QString (*warning)(const Table& table, OutputFormat output) = nullptr;
    /// In place of `run`, for a command whose output may be too long to hold. All that can fail comes before the
    /// first write.
    Conclusion (*stream)(const Arguments& arguments, const RulebookPtr& book, const Printer& printer) = nullptr;
    /// Those of its flags that make it print something other than a table.
    QStringList flagsWithoutTable = {};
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
