#include "app/commands/calculator.h"

#include "app/commands/command.h"
#include "models/common/text.h"
#include "models/desk/usable_rules.h"
#include "models/report/escaping.h"
#include "models/report/export_choice.h"
#include "models/report/wikitable.h"
#include "models/report/writers.h"

#include <QDir>

#include <cstdio>

namespace tower {
namespace {

QList<Flag> commonFlags() {
    return {{"format", "FORMAT", outputFormatNames().join(", ")},
            {"notation", "NAME",
             Text::tr("For text, Markdown and wikitext: %1. Full by default.").arg(notationNames().join(", "))},
            {"rows", "RANGE", Text::tr("Print only these rows, counted from 1, such as 1..20.")},
            {"columns", "FIELDS", Text::tr("Print only these columns: field names with commas between them.")},
            {"decimals", "N", Text::tr("Round amounts to this many decimals.")},
            {"caption", "TEXT", Text::tr("For wikitext: the table's caption.")},
            {"every", "N", Text::tr("Print only every nth row.")},
            {"changes-only", {}, Text::tr("Print only the rows in which something changes.")},
            {"sortable", {}, Text::tr("For wikitext: let readers sort the table.")},
            {"collapsed", {}, Text::tr("For wikitext: fold the table away at first.")},
            {"rules", "FILE", Text::tr("Override rules with this file.")},
            {"help", {}, Text::tr("Show this help.")}};
}

QString overview(const QList<Command>& commands) {
    QList<std::pair<QString, QString>> entries;
    for (const Command& command : commands) {
        entries.emplace_back(command.name, command.purpose);
    }
    return Text::tr("Usage: %1").arg("tower-calc COMMAND [flags]") + "\n\n" + helpList(entries) + u'\n' +
           Text::tr("tower-calc COMMAND --help lists a command's flags.") + u'\n';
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
        lines += warning.isEmpty() ? QString() : "tower-calc: " + warning + u'\n';
    }
    return lines;
}

/// Empty if no flag asks for less than the whole table.
std::optional<ExportChoice> readExportChoice(const Arguments& arguments, const Table& table) {
    constexpr int mostRows = 1'000'000;
    if (std::ranges::none_of(QStringList{"rows", "columns", "decimals", "caption", "every", "changes-only"},
                             [&](const QString& flag) { return arguments.has(flag); })) {
        return std::nullopt;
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
    QStringList keys;
    for (const Column& column : table.columns) {
        keys += column.key;
    }
    if (arguments.has("columns")) {
        choice.columns = arguments.read("columns", [&](const QString& list) {
            std::vector<int> columns;
            for (const QString& key : list.split(u',')) {
                if (!keys.contains(key.trimmed())) {
                    throw InputError(
                        Cause::UnknownName,
                        Text::tr("There is no column %1. This table has: %2.").arg(quoted(key), keys.join(", ")));
                }
                columns.push_back(table.indexOf(key.trimmed()));
            }
            return columns;
        });
    }
    return choice;
}

Outcome execute(const Command& command, const QStringList& words, const TextSink& write) {
    const QList<Flag> flags = command.flags + commonFlags();
    const Arguments arguments(flags, words);
    if (arguments.has("help")) {
        const QString usage =
            QString("tower-calc %1 %2 [flags]").arg(command.name, command.positional).simplified();
        return {0, Text::tr("Usage: %1").arg(usage) + u'\n' + command.purpose + "\n\n" + helpList(flags), {}};
    }
    if (command.positional.isEmpty()) {
        arguments.refusePositional();
    }
    const auto output = arguments.choice<OutputFormat>("format", outputFormatNames(), OutputFormat::Text);
    const NumberFormat format(arguments.choice<Notation>("notation", notationNames(), Notation::Full));
    const RulebookPtr book = readRules(arguments);
    const WikitableStyle style{arguments.has("sortable"), arguments.has("collapsed")};
    const auto writeAll = [&](const LongTable& table) {
        if (output == OutputFormat::Wikitext) {
            writeWikitable(table, format.notation(), style, write);
        } else {
            writeLongTable(table, output, format, write);
        }
    };
    if (command.stream) {
        const Conclusion conclusion = command.stream(
            arguments, book, {output, write, [&](const LongTable& table) {
                                  const auto choice = readExportChoice(arguments, table.outline);
                                  choice ? writeAll(inParts(choice->appliedTo(table.whole()))) : writeAll(table);
                              }});
        return {conclusion.exitCode, {}, warningLines(arguments.warnings() + QStringList(conclusion.warning))};
    }
    Table table = command.run(arguments, book);
    const QString warning = command.warning ? command.warning(table, output) : QString();
    if (const auto choice = readExportChoice(arguments, table)) {
        table = choice->appliedTo(table);
    }
    // Those who read it on a page cannot see which rules file made it.
    if (!book->overriddenIds().isEmpty() &&
        (output == OutputFormat::Wikitext || output == OutputFormat::Markdown)) {
        table = withOverridesNoted(std::move(table));
    }
    output == OutputFormat::Text&& command.asText && !arguments.has("columns")
        ? write(command.asText(table, format))
        : writeAll(inParts(table));
    return {0, {}, warningLines(arguments.warnings() + QStringList(warning))};
}

/// A failure stays with the stream, to be asked for at the end.
void writeTo(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    static_cast<void>(std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream));
}

/// Flags that every command takes may stand before the command's name.
qsizetype commandPosition(const QStringList& words) {
    qsizetype position = 0;
    for (bool skipped = true; skipped && position < words.size();) {
        const QString name = words[position].section(u'=', 0, 0);
        skipped = name == u"--format" || name == u"--rules" || name == u"--notation";
        position += !skipped ? 0 : words[position].contains(u'=') ? 1 : 2;
    }
    return position;
}

} // namespace

Outcome runCalculator(const QStringList& words, const TextSink& write) {
    const QList<Command> commands = allCommands();

    const qsizetype position = commandPosition(words);
    if (position >= words.size()) {
        return {badInputExit, {}, "tower-calc: " + Text::tr("A command is needed.") + u'\n' + overview(commands)};
    }
    QStringList rest = words;
    const QString name = rest.takeAt(position);
    if (name == u"--help" || name == u"-h" || name == u"help") {
        return {0, overview(commands), {}};
    }
    if (name == u"--version") {
        return {0, "tower-calc " TOWER_VERSION "\n", {}};
    }
    try {
        QStringList names;
        for (const Command& command : commands) {
            if (command.name == name) {
                QString output;
                Outcome outcome =
                    execute(command, rest, write ? write : [&](const QString& more) { output += more; });
                outcome.output += output;
                return outcome;
            }
            names += command.name;
        }
        throw InputError(Cause::UnknownName, Text::tr("Unknown command %1.").arg(quoted(name)) +
                                                 suggestion(name, names) + u' ' +
                                                 Text::tr("tower-calc --help lists them."));
    } catch (const InputError& error) {
        return {badInputExit, {}, "tower-calc: " + error.message() + u'\n'};
    }
}

void printOutput(const QString& text) {
    writeTo(stdout, text);
}

int print(const Outcome& outcome) {
    writeTo(stdout, outcome.output);
    const bool isWritten = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    // A message may quote a file, and a terminal would obey the control characters in it.
    writeTo(stderr, printableText(outcome.error));
    if (!isWritten) {
        writeTo(stderr, Text::tr("The output could not be written.") + u'\n');
    }
    return isWritten ? outcome.exitCode : badInputExit;
}

} // namespace tower
