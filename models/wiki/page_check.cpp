#include "models/wiki/page_check.h"

#include "models/common/separated_text.h"
#include "models/common/text.h"
#include "models/desk/rule_edits.h"
#include "models/wiki/prose_check.h"
#include "models/wiki/surroundings.h"
#include "models/wiki/table_check.h"

#include <algorithm>
#include <set>

namespace tower {
namespace {

/// The separator of a spreadsheet whose heading we do not know: one that every line has equally often.
std::optional<QChar> regularSeparator(const QString& text) {
    const QList<QStringView> lines = QStringView(text).left(10'000).split(u'\n', Qt::SkipEmptyParts);
    for (const QChar separator : QStringView(u"\t;,")) {
        const qsizetype count = lines.size() > 2 ? lines[1].count(separator) : 0;
        if (count > 0 && std::all_of(lines.begin() + 1, lines.end() - 1,
                                     [&](QStringView line) { return line.count(separator) == count; })) {
            return separator;
        }
    }
    return std::nullopt;
}

/// Correcting a cell for one of the rows that it spans would spoil it for another.
void markSharedCells(std::vector<Finding>& findings) {
    for (auto first = findings.begin(); first != findings.end();) {
        const auto end = std::find_if(first, findings.end(),
                                      [&](const Finding& each) { return each.span.start != first->span.start; });
        if (std::any_of(first, end, [&](const Finding& each) { return each.expected != first->expected; })) {
            for (Finding& finding : std::span(first, end)) {
                if (std::exchange(finding.correction, std::nullopt)) {
                    finding.remark =
                        Text::tr("This cell spans places that need different figures. Split it first.");
                }
            }
        }
        first = end;
    }
}

/// In a spreadsheet, a sentence is a row too.
void dropRowsReadAsProse(std::vector<Finding>& findings, const Document& document) {
    std::set<int> judged;
    for (const Finding& finding : findings) {
        if (document.separator && !finding.ruleId.isEmpty() &&
            std::ranges::binary_search(document.prose, finding.line, {},
                                       [&](Span line) { return document.lineAt(line.start); })) {
            judged.insert(finding.line);
        }
    }
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.ruleId.isEmpty() && judged.contains(finding.line);
    });
}

PageCheck checkDocument(const Document& document, const QString& title, const Layouts& layouts, Claims& claims,
                        const Progress& progress) {
    const FigureJudge judge{document, layouts, claims};
    PageCheck check;
    for (const PageTable& grid : document.tables) {
        progress.check();
        const size_t before = check.findings.size();
        checkTable(judge, grid, check);
        Surroundings(document, layouts, title, grid.opening.start, grid.caption)
            .disown(std::span(check.findings).subspan(before));
    }
    checkProse(judge, title, check);
    checkTemplates(judge, title, check);
    std::ranges::stable_sort(check.findings, {}, [](const Finding& finding) { return finding.span.start; });
    markSharedCells(check.findings);
    dropRowsReadAsProse(check.findings, document);
    check.uncheckedColumns.removeDuplicates();
    return check;
}

PageCheck checkText(const Revision& revision, const Layouts& layouts, Claims& claims, const Progress& progress) {
    const QString& text = revision.text;
    const auto check = [&](const Document& document) {
        return checkDocument(document, revision.page, layouts, claims, progress);
    };
    if (revision.isWithheld && text.isEmpty()) {
        throw InputError(Cause::Unsupported, Text::tr("The export leaves out the text of this revision."));
    }
    if (revision.id || text.contains(u"{|")) {
        return check(readWikitext(text));
    }
    if (const auto separator =
            findSeparator(text, [&](const QStringList& texts) { return isKnownHeading(layouts, texts); })) {
        return check(readSpreadsheet(text, *separator));
    }
    PageCheck prose = check(readWikitext(text));
    const auto separator = prose.findings.empty() ? regularSeparator(text) : std::nullopt;
    return separator ? check(readSpreadsheet(text, *separator)) : prose;
}

} // namespace

std::vector<PageCheck> checkRevisions(const RulebookPtr& book, std::span<const Revision> revisions,
                                      Progress& progress) {
    const auto layouts = compiled<Layouts>(book);
    Claims claims(*book);
    std::vector<PageCheck> checks;
    size_t findings = 0;
    for (const Revision& revision : revisions) {
        progress.reach(static_cast<double>(checks.size()) / static_cast<double>(revisions.size()));
        try {
            checks.push_back(checkText(revision, *layouts, claims, progress));
        } catch (const InputError& error) {
            if (!revision.id) {
                throw;
            }
            Finding broken{Status::Unreadable, {}, error.line().value_or(1)};
            broken.subject = Text::tr("The whole revision");
            broken.remark = error.message();
            checks.push_back({{broken}});
        }
        findings += checks.back().findings.size();
        if (findings > maxFindings) {
            throw InputError(Cause::BeyondLimit,
                             Text::tr("There are more figures than the limit of %1.").arg(maxFindings));
        }
    }
    return checks;
}

RulebookPtr withAdopted(const Rulebook& book, const Adoption& adoption, const Revision& from) {
    const QString source = from.id
                               ? Text::tr("Adopted from %1, revision %2").arg(from.page, QString::number(*from.id))
                               : Text::tr("Adopted from a checked page");
    // As for any wiki page other than the two that the rules follow.
    return withRuleAmended(book, adoption.ruleId, adoption.value, {Confidence::Community, source, {}});
}

} // namespace tower
