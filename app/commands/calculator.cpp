#include "app/commands/calculator.h"

#include "app/commands/command.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/publish/calls.h"
#include "models/report/escaping.h"
#include "models/report/export_choice.h"
#include "models/report/wikitable.h"
#include "models/report/writers.h"
#include "models/subjects/usable_rules.h"

#include <QDir>

#include <cstdio>

namespace tower {
namespace {

/// Returns the flags that choose which parts of a table are printed, and how.
QList<Flag> tableFlags() {
    const QString wikitext = "format wikitext";
    return {
        {"format", "FORMAT", outputFormatNames().join(", ")},
        {"notation", "NAME",
         CommandText::tr("For text, Markdown and wikitext: %1. Full by default.").arg(notationNames().join(", "))},
        {"rows", "RANGE", CommandText::tr("Print only these rows, counted from 1, such as 1..20.")},
        Flag{"columns", "FIELDS",
             CommandText::tr("Print only these columns: field names with commas between them.")}
            .repeatable(),
        {"decimals", "N", CommandText::tr("Round amounts to this many decimals.")},
        Flag{"caption", "TEXT", CommandText::tr("For wikitext: the table's caption.")}.onlyWith(wikitext),
        {"every", "N", CommandText::tr("Print only every nth row.")},
        {"changes-only", {}, CommandText::tr("Print only the rows in which something changes.")},
        Flag{"sortable", {}, CommandText::tr("For wikitext: let readers sort the table.")}.onlyWith(wikitext),
        Flag{"collapsed", {}, CommandText::tr("For wikitext: fold the table away at first.")}.onlyWith(wikitext),
        Flag{"calls", "KIND",
             CommandText::tr(
                 "For wikitext: let the wiki work the cells out, with what wiki-module wrote: lua or template.")}
            .onlyWith(wikitext),
        Flag{"module", "NAME",
             CommandText::tr("With --calls: the name of that module or template; %1 by default.")
                 .arg(publish::defaultPageName)}
            .onlyWith("calls")};
}

QList<Flag> commonFlags(const Command* command = nullptr) {
    QList<Flag> flags;
    for (const Flag& flag : tableFlags()) {
        if (!command || command->printsTable) {
            flags += flag.notWith(command ? command->flagsWithoutTable : QStringList());
        }
    }
    return flags + QList<Flag>{{"rules", "FILE", CommandText::tr("Override rules with this file.")},
                               {"help", {}, CommandText::tr("Show this help.")}};
}

QString overview(const QList<Command>& commands) {
    QList<std::pair<QString, QString>> entries;
    for (const Command& command : commands) {
        entries.emplace_back(command.name, command.purpose);
    }
    return CommandText::tr("Usage: %1").arg("tower-calc COMMAND [flags]") + "\n\n" + helpList(entries) + u'\n' +
           CommandText::tr("tower-calc COMMAND --help lists a command's flags.") + u'\n';
}

RulebookPtr readRules(const Arguments& arguments) {
    if (!arguments.has("rules")) {
        return Rulebook::builtIn();
    }
    RulebookPtr book = Rulebook::withOverridesFrom(arguments.text("rules"), arguments.warn());
    within(QDir::toNativeSeparators(arguments.text("rules")), [&] { requireUsable(book); });
    return book;
}

QString warningLines(const QStringList& warnings) {
    QString lines;
    for (const QString& warning : warnings) {
        if (!warning.isEmpty()) {
            lines += "tower-calc: " + warning + u'\n';
        }
    }
    return lines;
}

/// Returns the positions among the keys of the columns that --columns names.
std::vector<int> readColumns(const Arguments& arguments, const QStringList& keys) {
    return arguments.readList("columns", [&](const QStringList& names) {
        std::vector<int> positions;
        for (const QString& name : names) {
            if (!keys.contains(name.trimmed())) {
                throw InputError(Cause::UnknownName, CommandText::tr("There is no column %1. This table has: %2.")
                                                         .arg(quoted(name), keys.join(", ")));
            }
            positions.push_back(static_cast<int>(keys.indexOf(name.trimmed())));
        }
        return positions;
    });
}

template <typename Fields>
QStringList keysOf(const Fields& fields) {
    QStringList keys;
    for (const auto& field : fields) {
        keys += field.key;
    }
    return keys;
}

bool asksForPartOfTable(const Arguments& arguments) {
    return std::ranges::any_of(QStringList{"rows", "columns", "decimals", "caption", "every", "changes-only"},
                               [&](const QString& flag) { return arguments.has(flag); });
}

/// Applies --columns to a table that is only a summary.
Table withChosenSummary(const Arguments& arguments, Table table) {
    std::vector<SummaryField> chosen;
    for (const int position : readColumns(arguments, keysOf(table.summary))) {
        chosen.push_back(rowOf(table.summary, position));
    }
    table.summary = std::move(chosen);
    return table;
}

/// Applies --columns to a table with rows. It may name the verdict's columns too. A verdict that says no stays even
/// if it is not named, since the rows would mislead without it.
Table withChosenColumns(const Arguments& arguments, const Table& table) {
    const std::vector<SummaryField> verdict = verdictFields(table);
    const std::vector<int> positions = readColumns(arguments, keysOf(table.columns) + keysOf(verdict));
    const auto columnCount = static_cast<int>(table.columns.size());
    std::vector<int> columns = positions;
    std::erase_if(columns, [&](int position) { return position >= columnCount; });
    // If only the verdict is named, there is nothing to print for each row.
    Table part = table.picked(columns.empty() ? std::vector<int>() : table.allRows(), columns);
    part.verdictKeys.clear();
    for (int index = 0; index < std::ssize(verdict); ++index) {
        const auto* isYes = std::get_if<bool>(&rowOf(verdict, index).value);
        if (table.rowCount == 0 || (isYes && !*isYes) || std::ranges::count(positions, columnCount + index) > 0) {
            part.verdictKeys += table.verdictKeys.at(index);
        }
    }
    if (columns.empty()) {
        std::erase_if(part.summary,
                      [&](const SummaryField& field) { return !part.verdictKeys.contains(field.key); });
    }
    return part;
}

/// Returns as much of the table as the flags ask for.
Table chosenPart(const Arguments& arguments, Table table) {
    constexpr int mostRows = 1'000'000;
    if (table.columns.empty()) {
        arguments.refuse({"rows", "every", "changes-only", "caption", "sortable", "collapsed", "calls"},
                         CommandText::tr("The result is a summary, with no rows."));
    }
    if (!asksForPartOfTable(arguments)) {
        return table;
    }
    if (arguments.has("columns")) {
        table = table.columns.empty() ? withChosenSummary(arguments, table) : withChosenColumns(arguments, table);
    }
    const Range rows = arguments.range("rows", 1, mostRows);
    ExportChoice choice;
    choice.firstRow = rows.first - 1;
    choice.lastRow = rows.last - 1;
    choice.everyNth = arguments.countOr("every", 1, 1, mostRows);
    choice.changesOnly = arguments.has("changes-only");
    choice.caption = arguments.has("caption") ? arguments.text("caption") : QString();
    if (arguments.has("decimals")) {
        choice.decimals = arguments.count("decimals", 0, mostExportDecimals);
    }
    return choice.appliedTo(table);
}

WikitableStyle wikitableStyle(const Arguments& arguments, const RulebookPtr& book) {
    WikitableStyle style{arguments.has("sortable"), arguments.has("collapsed")};
    if (arguments.has("calls")) {
        publish::WikiPage page{arguments.choice<publish::Target>("calls", publish::targetNames())};
        if (arguments.has("module")) {
            page.name = arguments.read("module", publish::pageNameFrom);
        }
        style.ownCells = publish::cellsAsCalls(
            book, page,
            arguments.has("decimals") ? std::optional(arguments.count("decimals", 0, mostExportDecimals))
                                      : std::nullopt);
    }
    return style;
}

CommandResult execute(const Command& command, const QStringList& words, const TextSink& write) {
    const QList<Flag> flags = command.flags + commonFlags(&command);
    const Arguments arguments(flags, words);
    if (arguments.has("help")) {
        const QString usage =
            QString("tower-calc %1 %2 [flags]").arg(command.name, command.positional).simplified();
        return {
            0, CommandText::tr("Usage: %1").arg(usage) + u'\n' + command.purpose + "\n\n" + helpList(flags), {}};
    }
    if (command.positional.isEmpty()) {
        arguments.refusePositional();
    }
    if (!command.printsTable) {
        command.stream(arguments, readRules(arguments), {OutputFormat::Text, write, {}});
        return {0, {}, warningLines(arguments.warnings())};
    }
    const auto output = arguments.choice<OutputFormat>("format", outputFormatNames(), OutputFormat::Text);
    const NumberFormat format(arguments.choice<Notation>("notation", notationNames(), Notation::Full));
    // The figures are the same in any notation, so a script that passes one with every format may go on.
    if (arguments.has("notation") &&
        (output == OutputFormat::Json || output == OutputFormat::Csv || output == OutputFormat::Tsv)) {
        arguments.warn()(CommandText::tr("JSON, CSV and TSV hold plain numbers, whatever --notation says."));
    }
    const RulebookPtr book = readRules(arguments);
    const WikitableStyle style = wikitableStyle(arguments, book);
    const auto writeAll = [&](const LongTable& table) {
        if (output == OutputFormat::Wikitext) {
            writeWikitable(table, format.notation(), style, write);
        } else {
            writeLongTable(table, output, format, write);
        }
    };
    if (command.stream) {
        const auto writeChosen = [&](const LongTable& table) {
            if (asksForPartOfTable(arguments)) {
                writeAll(inParts(chosenPart(arguments, table.whole())));
            } else {
                writeAll(table);
            }
        };
        const Conclusion conclusion = command.stream(arguments, book, {output, write, writeChosen});
        return {conclusion.exitCode, {}, warningLines(arguments.warnings() + QStringList(conclusion.warning))};
    }
    Table table = command.run(arguments, book);
    const QString warning = command.warning ? command.warning(table, output) : QString();
    table = chosenPart(arguments, std::move(table));
    // Those who read the table on a page cannot see which rules file made it.
    if (!book->overriddenIds().isEmpty() &&
        (output == OutputFormat::Wikitext || output == OutputFormat::Markdown)) {
        table = withOverridesNoted(std::move(table));
    }
    if (output == OutputFormat::Text && command.asText && !arguments.has("columns")) {
        write(command.asText(table, format));
    } else {
        writeAll(inParts(table));
    }
    return {0, {}, warningLines(arguments.warnings() + QStringList(warning))};
}

/// A failure sets the stream's error flag, which print() checks at the end.
void writeTo(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    static_cast<void>(std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream));
}

/// Returns the position of the command's name. Flags that every command takes may stand before it.
qsizetype commandPosition(const QStringList& words) {
    const QList<Flag> flags = commonFlags();
    qsizetype position = 0;
    while (position < words.size()) {
        const QString word = words[position] == u"-h" ? "--help" : words[position];
        const auto flag = std::ranges::find(flags, word.section(u'=', 0, 0),
                                            [](const Flag& each) -> QString { return "--" + each.name; });
        if (flag == flags.end()) {
            break;
        }
        position += flag->valueName.isEmpty() || word.contains(u'=') ? 1 : 2;
    }
    return position;
}

} // namespace

CommandResult runCalculator(const QStringList& words, const TextSink& write) {
    const QList<Command> commands = allCommands();

    QStringList rest = words;
    qsizetype position = commandPosition(rest);
    if (rest.value(position) == u"help") {
        rest[position] = "--help";
        position = commandPosition(rest);
    }
    if (position >= rest.size()) {
        if (rest.contains("--help") || rest.contains("-h")) {
            return {0, overview(commands), {}};
        }
        return {badInputExit,
                {},
                "tower-calc: " + CommandText::tr("A command is needed.") + u'\n' + overview(commands)};
    }
    const QString name = rest.takeAt(position);
    if (name == u"--version") {
        return {0, "tower-calc " TOWER_VERSION "\n", {}};
    }
    try {
        if (name.startsWith("--")) {
            throw InputError(
                Cause::Syntax,
                CommandText::tr("%1 is not a flag of every command. Put the command first.").arg(quoted(name)));
        }
        QStringList names;
        for (const Command& command : commands) {
            if (command.name == name) {
                QString output;
                CommandResult outcome =
                    execute(command, rest, write ? write : [&](const QString& more) { output += more; });
                outcome.output += output;
                return outcome;
            }
            names += command.name;
        }
        throw InputError(Cause::UnknownName, CommandText::tr("Unknown command %1.").arg(quoted(name)) +
                                                 suggestion(name, names) + u' ' +
                                                 CommandText::tr("tower-calc --help lists them."));
    } catch (const InputError& error) {
        return {badInputExit, {}, "tower-calc: " + error.message() + u'\n'};
    }
}

void printOutput(const QString& text) {
    writeTo(stdout, text);
}

int print(const CommandResult& outcome) {
    writeTo(stdout, outcome.output);
    const bool isWritten = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    // A message may quote a file, and a terminal would obey the control characters in it.
    writeTo(stderr, printableText(outcome.error));
    if (!isWritten) {
        writeTo(stderr, CommandText::tr("The output could not be written.") + u'\n');
    }
    return isWritten ? outcome.exitCode : badInputExit;
}

} // namespace tower
