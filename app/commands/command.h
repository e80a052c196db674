// Each command of tower-calc is a Command: a name, its flags, and a function from the arguments to a Table.
// calculator.cpp does the rest, such as help, --rules, --format and the choice of rows. To add a command, add an
// entry to the list of its subject, such as adventureCommands().
#pragma once

#include "app/commands/arguments.h"
#include "models/report/writers.h"
#include "models/rulebook/rulebook.h"

namespace tower {

/// The way in which a streaming command ended.
struct Conclusion {
    int exitCode = 0;
    /// The warning goes to standard error.
    QString warning;
};

/// Returns the table's notes as a warning if the format is CSV or TSV, which have no place for them.
inline QString notesLeftOut(const Table& table, OutputFormat output) {
    return output == OutputFormat::Csv || output == OutputFormat::Tsv ? table.notes.join(u' ') : QString();
}

/// A Printer writes a streaming command's output. `writeTable` obeys the flags that every command takes.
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
    /// This names what the command takes besides flags, as the help shows it.
    QString positional = {};
    /// Replaces the aligned table in --format text.
    QString (*asText)(const Table& table, const NumberFormat& format) = nullptr;

    /// Returns a warning for standard error, or an empty string.
    QString (*warning)(const Table& table, OutputFormat output) = nullptr;
    /// This replaces `run` for a command whose output may be too long to hold. All that can fail must come before
    /// the first write.
    Conclusion (*stream)(const Arguments& arguments, const RulebookPtr& book, const Printer& printer) = nullptr;
    /// These flags make the command print something other than a table.
    QStringList flagsWithoutTable = {};
    /// A command that never prints a table must stream, and takes no flag for tables.
    bool printsTable = true;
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
