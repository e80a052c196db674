#include "models/wiki/corrections.h"

#include "models/common/text.h"

#include <algorithm>
#include <set>

namespace tower {
namespace {

qsizetype endOf(const Finding& finding) {
    return finding.correction->span.start + finding.correction->span.length;
}

/// A cell that spans several rows has a finding for each.
std::vector<Finding> onePerPlace(const PageCheck& check) {
    std::vector<Finding> findings;
    for (const Finding& finding : check.findings) {
        if (finding.correction && (findings.empty() || finding.correction->span.start >= endOf(findings.back()))) {
            findings.push_back(finding);
        }
    }
    return findings;
}

class Rehearsal {
public:
    Rehearsal(const RulebookPtr& book, const Revision& revision, const PageCheck& check, const Progress& progress)
        : m_book(book), m_revision(revision), m_check(check), m_progress(progress) {}

    /// All at once, and by halves if that fails.
    void accept(std::span<const Finding> candidates) {
        if (candidates.empty() || m_readingsLeft == 0) {
            return;
        }
        --m_readingsLeft;
        m_progress.check();
        const size_t before = m_accepted.size();
        m_accepted.insert(m_accepted.end(), candidates.begin(), candidates.end());
        if (!holds()) {
            m_accepted.resize(before);
            if (const size_t half = candidates.size() / 2; half > 0) {
                accept(candidates.first(half));
                accept(candidates.subspan(half));
            }
        }
    }

    std::set<qsizetype> acceptedPlaces() const {
        std::set<qsizetype> places;
        for (const Finding& finding : m_accepted) {
            places.insert(finding.span.start);
        }
        return places;
    }

private:
    bool holds() const {
        Revision corrected = m_revision;
        corrected.text = joinedCorrection(m_revision.text, m_accepted).appliedTo(m_revision.text);
        const std::set<qsizetype> places = acceptedPlaces();
        const auto follows = [&](const Finding& before, const Finding& after) {
            return after.ruleId == before.ruleId &&
                   (places.contains(before.span.start)
                        ? after.status == Status::Agrees
                        : after.found == before.found &&
                              (after.status == before.status || after.status == Status::Agrees));
        };
        try {
            Progress unseen;
            return std::ranges::equal(m_check.findings,
                                      checkRevisions(m_book, {&corrected, 1}, unseen).front().findings, follows);
        } catch (const InputError&) {
            return false;
        }
    }

    const RulebookPtr& m_book;
    const Revision& m_revision;
    const PageCheck& m_check;
    const Progress& m_progress;
    std::vector<Finding> m_accepted;
    int m_readingsLeft = 100;
};

} // namespace

PageCheck checkForCorrecting(const RulebookPtr& book, const Revision& revision, Progress& progress) {
    PageCheck check = checkRevisions(book, {&revision, 1}, progress).front();
    Rehearsal rehearsal(book, revision, check, progress);
    rehearsal.accept(onePerPlace(check));
    const std::set<qsizetype> safe = rehearsal.acceptedPlaces();
    for (Finding& finding : check.findings) {
        if (finding.correction && !safe.contains(finding.span.start)) {
            finding.correction.reset();
            finding.remark =
                (finding.remark + u' ' + Text::tr("We found no safe correction, so change it by hand.")).trimmed();
        }
    }
    return check;
}

std::vector<Finding> correctable(const PageCheck& check) {
    std::vector<Finding> findings = onePerPlace(check);
    std::erase_if(findings, [](const Finding& finding) { return finding.status != Status::Differs; });
    return findings;
}

Correction joinedCorrection(const QString& text, std::span<const Finding> findings) {
    const qsizetype start = findings.empty() ? 0 : findings.front().correction->span.start;
    qsizetype done = start;
    QString replacement;
    for (const Finding& finding : findings) {
        replacement += text.mid(done, finding.correction->span.start - done) + finding.correction->text;
        done = endOf(finding);
    }
    return {{start, done - start}, replacement};
}

QString editSummary(const Rulebook& book, const QString& text, std::span<const Finding> findings) {
    constexpr size_t mostNamed = 5;
    constexpr qsizetype longestFigure = 40;
    QStringList changes;
    for (const Finding& finding : findings.first(std::min(findings.size(), mostNamed))) {
        const Span span = finding.correction->span;
        changes += text.mid(span.start, std::min(span.length, longestFigure)) + " → " +
                   finding.correction->text.left(longestFigure);
    }
    if (findings.size() > mostNamed) {
        changes += QString("and %1 more").arg(findings.size() - mostNamed);
    }
    const bool isOverridden = std::ranges::any_of(
        findings, [](const Finding& each) { return each.provenance && each.provenance->overridden; });
    return QString("Figures brought in line with %1: %2")
        .arg(isOverridden ? "my own rules" : "the rules of " + book.date().toString(Qt::ISODate),
             changes.join("; "));
}

} // namespace tower
