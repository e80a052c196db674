#include "models/wiki/corrections.h"

#include "models/common/text.h"

#include <algorithm>
#include <set>

namespace tower::wiki {
namespace {

/// A cell that spans several rows has a finding for each.
std::vector<Finding> onePerPlace(const PageCheck& check) {
    std::vector<Finding> findings;
    for (const Finding& finding : check.findings) {
        if (finding.correction && (findings.empty() || finding.correction->span.start >=
                                                           markup::endOf(findings.back().correction->span))) {
            findings.push_back(finding);
        }
    }
    return findings;
}

/// With one mark in the place of each span.
QString textWithout(const markup::Document& document, std::vector<Span> spans) {
    std::ranges::sort(spans, {}, &Span::start);
    const QStringView text = document.visible.text();
    QString rest;
    qsizetype done = 0;
    for (const Span span : spans) {
        if (span.start >= done) {
            rest.append(text.sliced(done, span.start - done)).append(QChar::ObjectReplacementCharacter);
            done = markup::endOf(span);
        }
    }
    return rest.append(text.sliced(done));
}

class Rehearsal {
public:
    Rehearsal(PageChecker& checker, const markup::Revision& revision, const markup::Document& document,
              const PageCheck& check, const Progress& progress)
        : m_checker(checker), m_revision(revision), m_document(document), m_check(check), m_progress(progress) {}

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
        markup::Revision corrected = m_revision;
        corrected.text = joinedCorrection(m_revision.text, m_accepted).appliedTo(m_revision.text);
        try {
            const markup::Document document = m_checker.read(corrected);
            return follows(document, m_checker.check(document, corrected.page, m_progress));
        } catch (const InputError&) {
            return false;
        }
    }

    /// Each figure is still there and no worse, and the corrected ones agree. Beside a corrected threshold, more
    /// may.
    bool follows(const markup::Document& document, const PageCheck& check) const {
        std::vector<Span> cut;
        std::vector<Span> written;
        auto edit = m_accepted.begin();
        auto now = check.findings.begin();
        qsizetype shift = 0;
        qsizetype visibleShift = 0;
        for (const Finding& old : m_check.findings) {
            for (; edit != m_accepted.end() && edit->span.start < old.span.start; ++edit) {
                shift += edit->correction->text.size() - edit->correction->span.length;
            }
            if (old.ruleId.isEmpty()) {
                continue;
            }
            const bool isCorrected = edit != m_accepted.end() && edit->span.start == old.span.start;
            now = std::find_if(now, check.findings.end(), [&](const Finding& each) {
                return !each.ruleId.isEmpty() && each.span.start >= old.span.start + shift;
            });
            if (now == check.findings.end() || now->ruleId != old.ruleId ||
                (now->status != Status::Agrees && (isCorrected || now->status != old.status)) ||
                (!isCorrected && now->found != old.found)) {
                return false;
            }
            // A corrected distance or level has no finding of its own. The figures in its row agree instead.
            const bool isInput = isCorrected &&
                                 now->span.start >= old.span.start + shift + edit->correction->text.size() &&
                                 old.span.length == edit->correction->span.length;
            if (isCorrected) {
                cut.push_back(old.visible);
                written.push_back(isInput ? Span{old.visible.start + visibleShift, edit->correction->text.size()}
                                          : now->visible);
                visibleShift += written.back().length - old.visible.length;
            }
            now += isInput ? 0 : 1;
        }
        const auto differences = [](const PageCheck& each) {
            return std::ranges::count(each.findings, Status::Differs, &Finding::status);
        };
        return differences(check) <= differences(m_check) &&
               textWithout(m_document, cut) == textWithout(document, written);
    }

    PageChecker& m_checker;
    const markup::Revision& m_revision;
    const markup::Document& m_document;

    const PageCheck& m_check;
    const Progress& m_progress;
    std::vector<Finding> m_accepted;
    /// Fewer for a long page.
    qsizetype m_readingsLeft = std::clamp<qsizetype>(10'000'000 / (m_revision.text.size() + 1), 1, 100);
};

} // namespace

PageCheck checkForCorrecting(PageChecker& checker, const markup::Revision& revision, const Progress& progress) {
    const Progress::Current current(progress);
    const markup::Document document = checker.read(revision);
    PageCheck check = checker.check(document, revision.page, progress);
    Rehearsal rehearsal(checker, revision, document, check, progress);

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

std::vector<Finding> correctable(const PageCheck& check, Corrections which) {
    std::vector<Finding> findings = onePerPlace(check);
    std::erase_if(findings, [which](const Finding& finding) {
        return finding.status != Status::Differs || (finding.isDoubtful && which == Corrections::Sure);
    });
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

} // namespace tower::wiki
