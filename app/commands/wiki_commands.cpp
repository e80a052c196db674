#include "app/commands/command.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/publish/calls.h"
#include "models/publish/wiki_source.h"
#include "models/wiki/correct/corrections.h"
#include "models/wiki/match/pairings.h"
#include "models/wiki/wiki_report.h"

#include <QStringDecoder>

#include <algorithm>
#include <deque>

namespace tower {
namespace {

QString headingIn(const QString& pairing) {
    return pairing.section(u'=', 0, 0);
}

/// Each heading that --column names must have a figure checked under it, in at least one revision.
void requireColumnsFound(const Arguments& arguments, const QSet<QString>& pairedColumns) {
    for (const QString& text : arguments.texts("column")) {
        if (!pairedColumns.contains(wiki::placeOfColumn(headingIn(text)))) {
            arguments.refuse(
                {"column"},
                CommandText::tr("There is no figure to check under the heading %1.").arg(quoted(headingIn(text))));
        }
    }
}

QString correctedPage(const Arguments& arguments, wiki::PageChecker& checker, const markup::PageFile& file) {
    if (file.form.isLossy) {
        throw InputError(
            Cause::Unsupported,
            CommandText::tr("Correcting it would lose its letters beyond ASCII. Save it as UTF-8 first."));
    }
    if (file.revisions.empty() || file.revisions.front().page != file.revisions.back().page ||
        file.revisions.back().isWithheld) {
        throw InputError(Cause::Unsupported,
                         CommandText::tr("To be corrected, an export must hold one page, with its text."));
    }
    const markup::Revision& latest = file.revisions.back();
    const wiki::PageCheck check = checker.check(latest, {});
    requireColumnsFound(arguments, check.pairedColumns);
    const wiki::Corrections which = arguments.has("doubtful") ? wiki::Corrections::All : wiki::Corrections::Default;
    for (const wiki::Finding& finding : check.findings) {
        if (finding.correction && (finding.isCorrectedByDefault || which == wiki::Corrections::All)) {
            continue;
        }
        if (finding.status == wiki::Status::Differs) {
            arguments.warn()(CommandText::tr("Line %1 still differs.").arg(finding.line) + u' ' + finding.remark);
        } else if (finding.status == wiki::Status::Doubtful) {
            arguments.warn()(CommandText::tr("Line %1 is doubtful, and was left as it is.").arg(finding.line) +
                             u' ' + finding.remark);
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

/// Text has no room for columns that say nothing: the file if there is only one, and those that only an export
/// fills.
LongTable narrowedForText(const LongTable& findings, bool hasSeveralFiles, bool hasExport) {
    QStringList keys;
    for (const Column& column : findings.outline.columns) {
        const bool isOfExport = column.key == u"page" || column.key == u"revision";
        if ((column.key != u"file" || hasSeveralFiles) && (!isOfExport || hasExport)) {
            keys += column.key;
        }
    }
    return {findings.outline.withColumns(keys), findings.rowCount,
            [=](int first, int count) { return findings.part(first, count).withColumns(keys); }};
}

/// Each row has its own status, so only a check without rows needs a verdict.
QStringList verdictOfCheck(int rowCount) {
    return rowCount == 0 ? QStringList{notesKey} : QStringList();
}

bool isExport(const wiki::CheckedFile& file) {
    return file.revisions.empty() || file.revisions.front().id;
}

Conclusion printFindings(const Arguments& arguments, const Rulebook& book, std::span<const wiki::CheckedFile> files,
                         const Printer& printer) {
    const LongTable findings = wiki::findingsTable(book, files, {.explains = arguments.has("explain")});
    const Table& outline = findings.outline;
    const int exitCode = countOf(outline, "differs") > 0 ? 1 : 0;
    if (arguments.has("history")) {
        const wiki::CheckedFile& file = files.front();
        if (!isExport(file)) {
            arguments.refuse({"history"},
                             CommandText::tr("This is not a file from Special:Export, so it has no history."));
        }
        Table history = wiki::historyTable(file.revisions, wiki::figureChanges(file.revisions, file.checks));
        history.summary = outline.summary;
        history.verdictKeys = verdictOfCheck(history.rowCount);
        printer.writeTable(inParts(history));
        return {exitCode, notesLeftOut(history, printer.output)};
    }
    LongTable shown = printer.output == OutputFormat::Text
                          ? narrowedForText(findings, files.size() > 1, std::ranges::any_of(files, isExport))
                          : findings;
    shown.outline.verdictKeys = verdictOfCheck(shown.rowCount);
    const QString coverage = wiki::coverageText(countOf(outline, "numbers"), countOf(outline, "unchecked"));
    shown.outline.notes += countOf(outline, "unchecked") > 0 && !arguments.has("unchecked")
                               ? CommandText::tr("%1. --unchecked lists the others.").arg(coverage)
                               : coverage + u'.';
    printer.writeTable(shown);
    const bool isEmpty =
        std::ranges::all_of(QStringList{"agrees", "differs", "doubtful", "uncertain", "unreadable"},
                            [&](const QString& key) { return countOf(outline, key) == 0; });
    return {exitCode, isEmpty ? shown.outline.notes.join(u' ') : notesLeftOut(shown.outline, printer.output)};
}

wiki::Pairings columnPairings(const Arguments& arguments, const Rulebook& book) {
    wiki::Pairings pairings;
    for (const QString& text : arguments.texts("column")) {
        within("--column", [&] {
            const QString place = wiki::placeOfColumn(headingIn(text));
            if (!text.contains(u'=')) {
                throw InputError(Cause::Syntax, CommandText::tr("%1 is not name=value.").arg(quoted(text)));
            }
            if (pairings.contains(place)) {
                throw InputError(Cause::Syntax, CommandText::tr("%1 is given twice.").arg(quoted(headingIn(text))));
            }
            pairings.insert(place, wiki::pairingWithFormula(book, text.section(u'=', 1)));
        });
    }
    return pairings;
}

Conclusion runWikiCheck(const Arguments& arguments, const RulebookPtr& book, const Printer& printer) {
    const bool takesOneFile = arguments.has("correct") || arguments.has("history");
    const QStringList paths = takesOneFile ? QStringList{arguments.onlyPath()} : arguments.paths();
    wiki::Pairings pairings = wiki::pairingsOfPlaces(book->checkAs());
    pairings.insert(columnPairings(arguments, *book));
    wiki::PageChecker checker(book, {arguments.has("unchecked"), pairings});
    // The files refer to their checks, which a deque keeps in place.
    std::deque<wiki::FileCheck> checks;
    std::vector<wiki::CheckedFile> files;
    QSet<QString> pairedColumns;
    for (const QString& path : paths) {
        Arguments::File file = Arguments::fileAt(path, markup::maxWikiBytes);
        if (arguments.has("correct")) {
            printer.write(within(file.name, [&] {
                return correctedPage(arguments, checker, markup::readPageFile(std::move(file.contents)));
            }));
            return {};
        }
        const wiki::FileCheck& checked = checks.emplace_back(
            within(file.name, [&] { return wiki::checkFile(checker, std::move(file.contents), {}); }));
        if (checked.file.form.isLossy) {
            arguments.warn()(notUtf8Warning(file.name));
        }
        for (const wiki::PageCheck& check : checked.checks) {
            pairedColumns += check.pairedColumns;
        }
        files.push_back({file.name, checked.file.revisions, checked.checks});
    }
    requireColumnsFound(arguments, pairedColumns);
    return printFindings(arguments, *book, files, printer);
}

Conclusion runWikiModule(const Arguments& arguments, const RulebookPtr& book, const Printer& printer) {
    publish::WikiPage page{arguments.choice<publish::Target>("as", publish::targetNames(), publish::Target::Lua)};
    if (arguments.has("module")) {
        page.name = arguments.read("module", publish::pageNameFrom);
    }
    publish::Publisher publisher(book, page.target);
    const QStringList named = arguments.positional();
    const publish::Publication publication =
        publish::publicationOf(publisher, named.isEmpty() ? publisher.usualIds() : named);
    // A module that lacks a rule would break the pages that call it, so leaving one out must be asked for.
    if (!publication.refusals.isEmpty() && !arguments.has("skip-refused")) {
        throw InputError(Cause::Unsupported, publication.refusals.join(u' ') + u' ' +
                                                 CommandText::tr("--skip-refused publishes the others."));
    }
    for (const QString& refusal : publication.refusals) {
        arguments.warn()(refusal);
    }
    if (publication.rules.empty()) {
        throw InputError(Cause::Unsupported, publication.refusals.join(u' '));
    }
    printer.write(arguments.has("usage") ? publish::usageText(publication, page)
                                         : publish::sourceText(publication, page));
    return {};
}

} // namespace

QList<Command> wikiCommands() {
    return {
        {.name = "wiki-module",
         .purpose = CommandText::tr("Write the rules as a Lua module or a template, for a wiki to compute with."),
         .flags = {{"as", "KIND", CommandText::tr("lua, the default, or template for a wiki without Lua.")},
                   {"module", "NAME",
                    CommandText::tr("The name of its page, for the examples; %1 by default.")
                        .arg(publish::defaultPageName)},
                   {"usage", {}, CommandText::tr("Print the usage page instead of the source.")},
                   {"skip-refused", {}, CommandText::tr("Leave out the rules that a wiki would get wrong.")}},
         .run = nullptr,
         .positional = "[ID...]",
         .stream = runWikiModule,
         .printsTable = false},
        {.name = "wiki-check",
         .purpose = CommandText::tr(
             "Check the figures in pages, Special:Export files or tables. Exits with 1 if one differs."),
         .flags =
             {Flag{"unchecked", {}, CommandText::tr("Also list each number that was not checked.")}.notWith(
                  {"correct", "history"}),
              Flag{"explain", {}, CommandText::tr("Give the reason for each figure's status.")}.notWith(
                  {"correct", "history"}),
              Flag{"column", "HEADING=FORMULA",
                   CommandText::tr("Check the columns with this heading against a formula or a rule's id.")}
                  .repeatable(),
              Flag{"history", {}, CommandText::tr("For an export: list which edit changed which figure.")}.notWith(
                  {"correct"}),
              {"correct", {}, CommandText::tr("Print the page with every safe correction made, and nothing else.")},
              Flag{"doubtful",
                   {},
                   CommandText::tr("With --correct, also change the figures that we may have misread.")}
                  .onlyWith("correct")},
         .run = nullptr,
         .positional = "FILE...",
         .stream = runWikiCheck,
         .flagsWithoutTable = {"correct"}}};
}

} // namespace tower
