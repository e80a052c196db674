#include "app/commands/command.h"
#include "models/common/text.h"
#include "models/wiki/corrections.h"
#include "models/wiki/typed_formulas.h"
#include "models/wiki/wiki_report.h"

#include <QStringDecoder>

#include <algorithm>

namespace tower {
namespace {

QString correctedPage(const Arguments& arguments, PageChecker& checker, const PageFile& file) {
    if (file.form.isLossy) {
        throw InputError(Cause::Unsupported,
                         Text::tr("Correcting it would lose its letters beyond ASCII. Save it as UTF-8 first."));
    }
    if (file.revisions.empty() || file.revisions.front().page != file.revisions.back().page ||
        file.revisions.back().isWithheld) {
        throw InputError(Cause::Unsupported,
                         Text::tr("To be corrected, an export must hold one page, with its text."));
    }
    const Revision& latest = file.revisions.back();
    const PageCheck check = checkForCorrecting(checker, latest, {});
    const Corrections which = arguments.has("doubtful") ? Corrections::All : Corrections::Sure;
    for (const Finding& finding : check.findings) {
        if (finding.status == Status::Differs &&
            (!finding.correction || (finding.isDoubtful && which == Corrections::Sure))) {
            arguments.warn()(Text::tr("Line %1 still differs.").arg(finding.line) + u' ' + finding.remark);
        }
    }
    const QString text = joinedCorrection(latest.text, correctable(check, which)).appliedTo(latest.text);
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom)(encodeText(text, file.form));
}

qint64 countOf(const Table& table, const QString& key) {
    return std::get<qint64>(std::ranges::find(table.summary, key, &SummaryField::key)->value);
}

/// Without the columns that only an export fills.
LongTable withoutRevisions(const LongTable& findings) {
    const auto narrowed = [](const Table& table) {
        return table.withColumns({"line", "rule", "status", "found", "expected", "figure", "remark"});
    };
    return {narrowed(findings.outline), findings.rowCount,
            [=](int first, int count) { return narrowed(findings.part(first, count)); }};
}

Conclusion printFindings(const Arguments& arguments, const Rulebook& book, const FileCheck& checked,
                         const Printer& printer) {
    const std::vector<Revision>& revisions = checked.file.revisions;
    const bool isExported = revisions.empty() || revisions.front().id;
    const LongTable findings = findingsTable(book, revisions, checked.checks, Notes::Below);
    const Table& outline = findings.outline;
    const int exitCode = countOf(outline, "differs") > 0 ? 1 : 0;
    if (arguments.has("history")) {
        Table history = historyTable(revisions, figureChanges(revisions, checked.checks));
        history.summary = outline.summary;
        printer.writeTable(inParts(history));
        return {exitCode, isExported ? notesLeftOut(history, printer.output)
                                     : Text::tr("This is not a file from Special:Export, so it has no history.")};
    }
    LongTable shown = printer.output == OutputFormat::Text && !isExported ? withoutRevisions(findings) : findings;
    const QString coverage = coverageText(countOf(outline, "numbers"), countOf(outline, "unchecked"));
    shown.outline.notes += countOf(outline, "unchecked") > 0 && !arguments.has("unchecked")
                               ? Text::tr("%1. --unchecked lists the others.").arg(coverage)
                               : coverage + u'.';
    printer.writeTable(shown);
    const bool isEmpty = std::ranges::all_of(QStringList{"agrees", "differs", "uncertain", "unreadable"},
                                             [&](const QString& key) { return countOf(outline, key) == 0; });
    return {exitCode, isEmpty ? shown.outline.notes.join(u' ') : notesLeftOut(shown.outline, printer.output)};
}

Pairings columnPairings(const Arguments& arguments, const Rulebook& book) {
    Pairings pairings;
    for (const QString& text : arguments.texts("column")) {
        pairings.insert(placeOfColumn(text.section(u'=', 0, 0)),
                        within("--column", [&] { return pairingWithFormula(book, text.section(u'=', 1)); }));
    }
    return pairings;
}

Conclusion runWikiCheck(const Arguments& arguments, const RulebookPtr& book, const Printer& printer) {
    Arguments::File file = arguments.onlyFile(maxWikiBytes);
    const QString& name = file.name;
    PageChecker checker(book, {arguments.has("unchecked"), columnPairings(arguments, *book)});
    if (arguments.has("correct")) {
        printer.write(within(
            name, [&] { return correctedPage(arguments, checker, readPageFile(std::move(file.contents))); }));
        return {};
    }
    const FileCheck checked = within(name, [&] { return checkFile(checker, std::move(file.contents), {}); });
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
         .flags = {{"unchecked", {}, Text::tr("Also list each number that was not checked.")},
                   {"column", "HEADING=FORMULA",
                    Text::tr("Check the columns with this heading against a formula or a rule's id.")},
                   {"history", {}, Text::tr("For an export: list which edit changed which figure.")},
                   {"correct", {}, Text::tr("Print the page with every safe correction made, and nothing else.")},
                   {"doubtful", {}, Text::tr("With --correct, also change the figures that we may have misread.")}},
         .run = nullptr,
         .positional = "FILE",
         .stream = runWikiCheck}};
}

} // namespace tower
