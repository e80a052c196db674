#include "models/wiki/correct/corrections.h"

#include <algorithm>

namespace tower::wiki {
namespace {

QString sourceOf(const Rulebook& book, const Finding& finding) {
    const Provenance& origin = *finding.provenance;
    if (origin.confidence == Confidence::Assumed) {
        return origin.overridden ? "my own figures" : "assumed by Tower Companion";
    }
    const bool isOurWikiPage = origin.confidence == Confidence::Wiki && !origin.overridden;
    return isOurWikiPage ? "the wiki of " + book.date().toString(Qt::ISODate) : origin.source;
}

/// A finding's subject is in the user's language, so the rule's English name stands in for it.
QString changeText(const Rulebook& book, const Finding& finding) {
    constexpr qsizetype longestFigure = 40;
    const QString name = book.has(finding.ruleId) ? book.rule(finding.ruleId).name : "Formula";
    const QString subject = ruleText(name) == name && finding.subject.startsWith(name) ? finding.subject : name;
    return QString("%1: %2 → %3")
        .arg(subject, finding.found.left(longestFigure), finding.expected.left(longestFigure));
}

} // namespace

std::vector<Finding> correctable(const PageCheck& check, Corrections which) {
    std::vector<Finding> findings;
    for (const Finding& finding : check.findings) {
        const bool isDifference = finding.status == Status::Differs || finding.status == Status::Doubtful;
        if (!isDifference || !finding.correction ||
            (which == Corrections::Default && !finding.isCorrectedByDefault)) {
            continue;
        }
        if (findings.empty() || markup::endOf(findings.back().correction->span) <= finding.correction->span.start) {
            findings.push_back(finding);
        }
    }
    return findings;
}

markup::Correction joinedCorrection(const QString& text, std::span<const Finding> findings) {
    const qsizetype start = findings.empty() ? 0 : findings.front().correction->span.start;
    qsizetype done = start;
    QString replacement;
    for (const Finding& finding : findings) {
        replacement += text.mid(done, finding.correction->span.start - done) + finding.correction->text;
        done = markup::endOf(finding.correction->span);
    }
    return {{start, done - start}, replacement};
}

QString editSummary(const Rulebook& book, std::span<const Finding> findings) {
    // MediaWiki cuts a summary at 500 characters.
    constexpr size_t mostNamed = 4;
    QStringList changes;
    for (const Finding& finding : findings.first(std::min(findings.size(), mostNamed))) {
        changes += changeText(book, finding);
    }
    if (findings.size() > mostNamed) {
        changes += QString("and %1 more").arg(findings.size() - mostNamed);
    }
    QStringList sources;
    for (const Finding& finding : findings) {
        sources += sourceOf(book, finding);
    }
    sources.removeDuplicates();
    return QString("%1 (source: %2)").arg(changes.join("; "), sources.join("; "));
}

} // namespace tower::wiki
