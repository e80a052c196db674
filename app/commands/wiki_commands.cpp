#include "app/commands/command.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/wiki/corrections.h"
#include "models/wiki/typed_formulas.h"
#include "models/wiki/wiki_report.h"

#include <QStringDecoder>

#include <algorithm>

namespace tower {
namespace {

QString headingIn(const QString& pairing) {
    return pairing.section(u'=', 0, 0);
}

/// Each heading that --column names must have a figure checked under it, in at least one revision.
void requireColumnsFound(const Arguments& arguments, std::span<const wiki::PageCheck> checks) {
    for (const QString& text : arguments.texts("column")) {
        const QString place = wiki::placeOfColumn(headingIn(text));
        if (std::ranges::none_of(
                checks, [&](const wiki::PageCheck& check) { return check.pairedColumns.contains(place); })) {
            arguments.refuse(
                {"column"},
                Text::tr("There is no figure to check under the heading %1.").arg(quoted(headingIn(text))));
        }
    }
}

QString correctedPage(const Arguments& arguments, wiki::PageChecker& checker, const markup::PageFile& file) {
    if (file.form.isLossy) {
        throw InputError(Cause::Unsupported,
                         Text::tr("Correcting it would lose its letters beyond ASCII. Save it as UTF-8 first."));
    }
    if (file.revisions.empty() || file.revisions.front().page != file.revisions.back().page ||
        file.revisions.back().isWithheld) {
        throw InputError(Cause::Unsupported,
                         Text::tr("To be corrected, an export must hold one page, with its text."));
    }
    const markup::Revision& latest = file.revisions.back();
    const wiki::PageCheck check = wiki::checkForCorrecting(checker, latest, {});
    requireColumnsFound(arguments, {&check, 1});
    const wiki::Corrections which = arguments.has("doubtful") ? wiki::Corrections::All : wiki::Corrections::Sure;
    for (const wiki::Finding& finding : check.findings) {
        if (finding.status == wiki::Status::Differs &&
            (!finding.correction || (finding.isDoubtful && which == wiki::Corrections::Sure))) {
            arguments.warn()(Text::tr("Line %1 still differs.").arg(finding.line) + u' ' + finding.remark);
        }
    }
    const QString text =
        wiki::joinedCorrection(latest.text, wiki::correctable(check, which)).appliedTo(latest.text);
    // The decoder keeps the byte-order mark, so that the output has the form of the input.
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom)(encodeText(text, file.form));
}

qint64 countOf(const Table& table, const QString& key) {
    return std::get<qint64>(std::ranges::find(table.summary, key, &SummaryField::key)->value);
}

/// Drops the columns that only an export fills.
LongTable withoutRevisions(const LongTable& findings) {
    const auto narrowed = [](const Table& table) {
        return table.withColumns({"line", "rule", "status", "found", "expected", "figure", "remark"});
    };
    return {narrowed(findings.outline), findings.rowCount,
            [=](int first, int count) { return narrowed(findings.part(first, count)); }};
}

/// Each row has its own status, so only a check without rows needs a verdict.
QStringList verdictOfCheck(int rowCount) {
    return rowCount == 0 ? QStringList{notesKey} : QStringList();
}

Conclusion printFindings(const Arguments& arguments, const Rulebook& book, const wiki::FileCheck& checked,
                         const Printer& printer) {
    const std::vector<markup::Revision>& revisions = checked.file.revisions;
    const bool isExported = revisions.empty() || revisions.front().id;
    const LongTable findings = wiki::findingsTable(book, revisions, checked.checks, wiki::Notes::Below);
    const Table& outline = findings.outline;
    const int exitCode = countOf(outline, "differs") > 0 ? 1 : 0;
    if (arguments.has("history")) {
        if (!isExported) {
            arguments.refuse({"history"},
                             Text::tr("This is not a file from Special:Export, so it has no history."));
        }
        Table history = wiki::historyTable(revisions, wiki::figureChanges(revisions, checked.checks));
        history.summary = outline.summary;
        history.verdictKeys = verdictOfCheck(history.rowCount);
        printer.writeTable(inParts(history));
        return {exitCode, notesLeftOut(history, printer.output)};
    }
    LongTable shown = printer.output == OutputFormat::Text && !isExported ? withoutRevisions(findings) : findings;
    shown.outline.verdictKeys = verdictOfCheck(shown.rowCount);
    const QString coverage = wiki::coverageText(countOf(outline, "numbers"), countOf(outline, "unchecked"));
    shown.outline.notes += countOf(outline, "unchecked") > 0 && !arguments.has("unchecked")
                               ? Text::tr("%1. --unchecked lists the others.").arg(coverage)
                               : coverage + u'.';
    printer.writeTable(shown);
    const bool isEmpty = std::ranges::all_of(QStringList{"agrees", "differs", "uncertain", "unreadable"},
                                             [&](const QString& key) { return countOf(outline, key) == 0; });
    return {exitCode, isEmpty ? shown.outline.notes.join(u' ') : notesLeftOut(shown.outline, printer.output)};
}

wiki::Pairings columnPairings(const Arguments& arguments, const Rulebook& book) {
    wiki::Pairings pairings;
    for (const QString& text : arguments.texts("column")) {
        within("--column", [&] {
            const QString place = wiki::placeOfColumn(headingIn(text));
            if (!text.contains(u'=')) {
                throw InputError(Cause::Syntax, Text::tr("%1 is not name=value.").arg(quoted(text)));
            }
            if (pairings.contains(place)) {
                throw InputError(Cause::Syntax, Text::tr("%1 is given twice.").arg(quoted(headingIn(text))));
            }
            pairings.insert(place, wiki::pairingWithFormula(book, text.section(u'=', 1)));
        });
    }
    return pairings;
}

Conclusion runWikiCheck(const Arguments& arguments, const RulebookPtr& book, const Printer& printer) {
    Arguments::File file = arguments.onlyFile(markup::maxWikiBytes);
    const QString& name = file.name;
    wiki::PageChecker checker(book, {arguments.has("unchecked"), columnPairings(arguments, *book)});
    if (arguments.has("correct")) {
        printer.write(within(name, [&] {
            return correctedPage(arguments, checker, markup::readPageFile(std::move(file.contents)));
        }));
        return {};
    }
    const wiki::FileCheck checked =
        within(name, [&] { return wiki::checkFile(checker, std::move(file.contents), {}); });
    requireColumnsFound(arguments, checked.checks);
    if (checked.file.form.isLossy) {
        arguments.warn()(notUtf8Warning(name));
    }
    return printFindings(arguments, *book, checked, printer);
}

} // namespace

QList<Command> wikiCommands() {
    return {
        {.name = "wiki-check",
         .purpose = Text::tr(
             "Check the figures in a page, a Special:Export file or a table. Exits with 1 if one differs."),
         .flags = {Flag{"unchecked", {}, Text::tr("Also list each number that was not checked.")}.notWith(
                       {"correct", "history"}),
                   Flag{"column", "HEADING=FORMULA",
                        Text::tr("Check the columns with this heading against a formula or a rule's id.")}
                       .repeatable(),
                   Flag{"history", {}, Text::tr("For an export: list which edit changed which figure.")}.notWith(
                       {"correct"}),
                   {"correct", {}, Text::tr("Print the page with every safe correction made, and nothing else.")},
                   Flag{"doubtful",
                        {},
                        Text::tr("With --correct, also change the figures that we may have misread.")}
                       .onlyWith("correct")},
         .run = nullptr,
         .positional = "FILE",
         .stream = runWikiCheck,
         .flagsWithoutTable = {"correct"}}};
}

} // namespace tower
