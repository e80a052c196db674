#include "app/commands/command.h"
#include "models/common/text.h"
#include "models/report/writers.h"
#include "models/wiki/corrections.h"
#include "models/wiki/wiki_report.h"

#include <QDir>
#include <QStringDecoder>

#include <algorithm>

namespace tower {
namespace {

/// Errors name the file.
template <typename Use>
auto withPageFile(const Arguments& arguments, const Use& use) {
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
        return use(file);
    });
}

std::optional<QString> correctedPage(const Arguments& arguments, const RulebookPtr& book) {
    if (!arguments.has("correct")) {
        return std::nullopt;
    }
    return withPageFile(arguments, [&](const PageFile& file) {
        if (file.form.isLossy) {
            throw InputError(
                Cause::Unsupported,
                Text::tr("Correcting it would lose its letters beyond ASCII. Save it as UTF-8 first."));
        }
        if (file.revisions.empty() || file.revisions.front().page != file.revisions.back().page ||
            file.revisions.back().isWithheld) {
            throw InputError(Cause::Unsupported,
                             Text::tr("To be corrected, an export must hold one page, with its text."));
        }
        const Revision& latest = file.revisions.back();
        Progress progress;
        const PageCheck check = checkForCorrecting(book, latest, progress);
        for (const Finding& finding : check.findings) {
            if (finding.status == Status::Differs && !finding.correction) {
                arguments.warn()(Text::tr("Line %1 still differs.").arg(finding.line) + u' ' + finding.remark);
            }
        }
        const QString text = joinedCorrection(latest.text, correctable(check)).appliedTo(latest.text);
        return QString(QStringDecoder(QStringDecoder::Utf8,
                                      QStringDecoder::Flag::ConvertInitialBom)(encodeText(text, file.form)));
    });
}

Table runWikiCheck(const Arguments& arguments, const RulebookPtr& book) {
    return withPageFile(arguments, [&](const PageFile& file) {
        if (arguments.has("history") && !file.revisions.empty() && !file.revisions.front().id) {
            arguments.warn()(Text::tr("This is not a file from Special:Export, so it has no history."));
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
         {{"history", {}, Text::tr("For an export: list which edit changed which figure.")},
          {"correct", {}, Text::tr("Print the page with every safe correction made, and nothing else.")}},
         runWikiCheck,
         "FILE",
         findingsAsText,
         concludeWikiCheck,
         correctedPage}};
}

} // namespace tower
