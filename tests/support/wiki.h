#pragma once

#include "models/wiki/correct/corrections.h"
#include "models/wiki/wiki_report.h"
#include "tests/support/suite.h"

namespace tower::testing {

inline QString factsPage(const QString& name) {
    return QString::fromUtf8(contentsOf(TOWER_TEST_DATA "/" + name + "-facts.wiki"));
}

inline wiki::PageCheck checkOf(const QByteArray& bytes, const wiki::CheckOptions& options = {},
                               const RulebookPtr& book = Rulebook::builtIn()) {
    wiki::PageChecker checker(book, options);
    return wiki::checkFile(checker, bytes, {}).checks.front();
}

inline std::vector<wiki::Finding> findingsIn(const QByteArray& bytes,
                                             const RulebookPtr& book = Rulebook::builtIn()) {
    return checkOf(bytes, {}, book).findings;
}

inline QString corrected(const QString& text, wiki::Corrections which = wiki::Corrections::Default) {
    const wiki::PageCheck check = wiki::PageChecker(Rulebook::builtIn()).check({text}, {});
    return wiki::joinedCorrection(text, wiki::correctable(check, which)).appliedTo(text);
}

inline std::vector<wiki::Finding> only(wiki::Status status, std::vector<wiki::Finding> findings) {
    std::erase_if(findings, [&](const wiki::Finding& finding) { return finding.status != status; });
    return findings;
}

/// Those that differ or are doubtful.
inline std::vector<wiki::Finding> questioned(std::vector<wiki::Finding> findings) {
    std::erase_if(findings, [](const wiki::Finding& finding) {
        return finding.status != wiki::Status::Differs && finding.status != wiki::Status::Doubtful;
    });
    return findings;
}

/// "rule status" for each finding, in the order of the alphabet.
inline QStringList ratings(const QByteArray& bytes) {
    QStringList lines;
    for (const wiki::Finding& finding : findingsIn(bytes)) {
        lines += (finding.ruleId + ' ' + wiki::statusCell(finding.status).id).trimmed();
    }
    lines.sort();
    return lines;
}

/// A wikitable from rows such as "Name; Cost".
inline QByteArray wikitable(const QStringList& rows, const QString& caption = {}) {
    QString text = "{|\n|+ " + caption + '\n';
    for (QString row : rows) {
        text += "|-\n| " + row.replace("; ", " || ") + '\n';
    }
    return (text + "|}\n").toUtf8();
}

/// Without a sign of the game, a short text can only be doubtful. The sign goes last, so that lines keep their
/// numbers.
inline QByteArray ofThisGame(const QByteArray& text) {
    return text + "\n\nThis is about The Perfect Tower II.\n";
}

inline QByteArray revisionXml(int id, const QString& text) {
    return QString("<revision><id>%1</id><timestamp>2023-08-%1T10:00:00Z</timestamp><contributor><username>Editor%1"
                   "</username><id>7</id></contributor><comment>edit %1</comment><text>%2</text></revision>\n")
        .arg(QString::number(id), text.toHtmlEscaped())
        .toUtf8();
}

inline QByteArray exportXml(const QByteArray& revisions, const QByteArray& title = "Arcade") {
    return "<mediawiki xmlns='http://www.mediawiki.org/xml/export-0.10/'>\n<page><title>" + title +
           "</title><id>5</id>\n" + revisions + "</page>\n</mediawiki>\n";
}

} // namespace tower::testing
