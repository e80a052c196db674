#include "app/commands/calculator.h"

#include "app/commands/command.h"
#include "models/common/text.h"
#include "models/desk/usable_rules.h"
#include "models/report/wikitable.h"
#include "models/report/writers.h"

#include <cstdio>

namespace tower {
namespace {

QList<Flag> commonFlags() {
    return {{"format", "FORMAT", outputFormatNames().join(", ")},
            {"notation", "NAME",
             Text::tr("For text, Markdown and wikitext: %1. Full by default.").arg(notationNames().join(", "))},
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

/// A script may rely on a file that only other commands cannot use, so that is a warning here.
RulebookPtr readRules(const Arguments& arguments) {
    if (!arguments.has("rules")) {
        return Rulebook::builtIn();
    }
    RulebookPtr book = Rulebook::withOverridesFrom(arguments.text("rules"), arguments.warn());
    std::ranges::for_each(unusableOverrides(book), arguments.warn());
    return book;
}

QString warningLines(const QStringList& warnings) {
    QString lines;
    for (const QString& warning : warnings) {
        lines += warning.isEmpty() ? QString() : "tower-calc: " + warning + u'\n';
    }
    return lines;
}

Outcome execute(const Command& command, const QStringList& words) {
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
    constexpr int mostRowsSkipped = 1'000'000;
    const int everyNth = arguments.countOr("every", 1, 1, mostRowsSkipped);
    if (const auto text = command.ownText ? command.ownText(arguments, book) : std::nullopt) {
        return {0, *text, warningLines(arguments.warnings())};
    }
    Table table = command.run(arguments, book);
    const Conclusion conclusion = command.conclude ? command.conclude(table, output) : Conclusion();
    if (everyNth > 1 || arguments.has("changes-only")) {
        table = table.thinned(everyNth, arguments.has("changes-only"));
    }
    const WikitableStyle style{arguments.has("sortable"), arguments.has("collapsed")};
    return {conclusion.exitCode,
            output == OutputFormat::Wikitext                 ? writeWikitable(table, format.notation(), style)
            : output == OutputFormat::Text && command.asText ? command.asText(table, format)
                                                             : writeTable(table, output, format),
            warningLines(arguments.warnings() + QStringList(conclusion.warning))};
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

Outcome runCalculator(const QStringList& words) {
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
                return execute(command, rest);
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

int print(const Outcome& outcome) {
    const auto write = [](std::FILE* stream, const QString& text) {
        const QByteArray bytes = text.toUtf8();
        const auto size = static_cast<size_t>(bytes.size());
        return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
    };
    write(stderr, outcome.error);
    if (!write(stdout, outcome.output)) {
        write(stderr, Text::tr("The output could not be written.") + u'\n');
        return badInputExit;
    }
    return outcome.exitCode;
}

} // namespace tower
