#include "app/commands/command.h"
#include "models/common/text.h"
#include "models/report/writers.h"
#include "models/wiki/wiki_report.h"

#include <QDir>

#include <algorithm>

namespace tower {
namespace {

Table runWikiCheck(const Arguments& arguments, const RulebookPtr& book) {
    const QStringList files = arguments.positional();
    if (files.size() != 1) {
        throw InputError(Cause::Syntax, Text::tr("One file is needed, or - for standard input."));
    }
    const bool piped = files.first() == u"-";
    const QString name = piped ? Text::tr("standard input") : QDir::toNativeSeparators(files.first());
    return within(name, [&] {
        const PageFile file =
            readPageFile(piped ? readStandardInput(maxWikiBytes) : readFile(files.first(), maxWikiBytes));
        if (file.form.isLossy) {
            arguments.warn()(notUtf8Warning(name));
        }
        Progress progress;
        const std::vector<PageCheck> checks = checkRevisions(book, file.revisions, progress);
        Table findings = findingsTable(*book, file.revisions, checks);
        if (!arguments.has("history")) {
            return findings;
        }
        Table history = historyTable(file.revisions, figureChanges(file.revisions, checks));
        history.summary = findings.summary;
        return history;
    });
}

qint64 countOf(const Table& table, Status status) {
    return std::get<qint64>(table.summary.at(static_cast<size_t>(status)).value);
}

/// Without the columns that only an export fills.
QString findingsAsText(const Table& table, const NumberFormat& format) {
    std::vector<int> columns;
    for (const Column& column : table.columns) {
        const auto isMissing = [](const Cell& cell) { return std::holds_alternative<Missing>(cell); };
        if (!std::ranges::all_of(column.cells, isMissing)) {
            columns.push_back(table.indexOf(column.key));
        }
    }
    return writeTable(table.picked(table.allRows(), columns), OutputFormat::Text, format);
}

Conclusion concludeWikiCheck(const Table& table, OutputFormat output) {
    const bool isEmpty = table.find("line") && countOf(table, Status::NotCovered) == table.rowCount;
    return {countOf(table, Status::Differs) > 0 ? 1 : 0,
            isEmpty ? table.notes.join(u' ') : notesLeftOut(table, output)};
}

} // namespace

QList<Command> wikiCommands() {
    return {
        {"wiki-check",
         Text::tr(
             "Check the figures in wikitext, a Special:Export file or a CSV table. Exits with 1 if one differs."),
         {{"history", {}, Text::tr("For an export: list which edit changed which figure.")}},
         runWikiCheck,
         "FILE",
         findingsAsText,
         concludeWikiCheck}};
}

} // namespace tower
