#include "models/wiki/page_check.h"

#include "models/common/task.h"
#include "models/common/text.h"
#include "models/markup/readers.h"
#include "models/rulebook/rule_edits.h"
#include "models/wiki/decide/findings.h"
#include "models/wiki/published_pages.h"

#include <QThread>

#include <algorithm>
#include <atomic>

namespace tower::wiki {
namespace {

/// The second stage for a whole page. What the editor has said of a place goes before its words.
PageMatches matchPage(const Extraction& extraction, const Facts& facts, const PairedFacts& paired) {
    std::map<const Context*, std::shared_ptr<const MatchList>> byContext;
    PageMatches matches;
    for (const Mention& mention : extraction.mentions) {
        Progress::checkCurrent();
        std::shared_ptr<const MatchList>& list = byContext[mention.context.get()];
        if (!list) {
            const auto pairing = paired.matchesFor(*mention.context);
            list = std::make_shared<const MatchList>(
                MatchList{pairing ? *pairing : matchFacts(*mention.context, facts), pairing.has_value()});
        }
        matches.push_back(list);
    }
    return matches;
}

/// Checks revisions some at a time, so that few texts are held at once.
class Batches {
public:
    Batches(PageChecker& checker, const Progress& progress) : m_checker(checker), m_progress(progress) {}

    void add(const markup::Revision& revision) {
        constexpr qsizetype lettersInBatch = 500'000;
        m_waiting.push_back(revision);
        if (m_letters += revision.text.size(); m_letters > lettersInBatch) {
            checkWaiting();
        }
    }

    std::vector<PageCheck> finish() {
        checkWaiting();
        return std::move(m_checks);
    }

private:
    void checkWaiting() {
        for (PageCheck& check : m_checker.checkEach(std::exchange(m_waiting, {}), m_progress)) {
            m_findings += m_checks.emplace_back(std::move(check)).findings.size();
        }
        m_letters = 0;
        if (m_findings > maxFindings) {
            throw InputError(Cause::BeyondLimit,
                             WikiPaneText::tr("There are more figures than the limit of %1.").arg(maxFindings));
        }
    }

    PageChecker& m_checker;
    const Progress& m_progress;
    std::vector<markup::Revision> m_waiting;
    qsizetype m_letters = 0;
    std::vector<PageCheck> m_checks;
    size_t m_findings = 0;
};

} // namespace

PageChecker::PageChecker(RulebookPtr book, CheckOptions options)
    : m_book(std::move(book)), m_facts(compiled<Facts>(m_book)), m_options(std::move(options)),
      m_paired(*m_book, *m_facts, m_options.pairings), m_comparer(*m_book),
      m_publisher(m_book, publish::Target::Lua) {}

markup::Document PageChecker::read(const markup::Revision& revision, const markup::CallAnswer& answer) {
    if (revision.isWithheld && revision.text.isEmpty()) {
        throw InputError(Cause::Unsupported, WikiPaneText::tr("The export leaves out the text of this revision."));
    }
    return revision.id ? markup::readWikitext(revision.text, answer)
                       : markup::readPage(revision.text, isKnownHeading, answer);
}

PageCheck PageChecker::checkRevision(const markup::Revision& revision) {
    if (std::optional<PageCheck> published = checkPublishedSource(revision.text, m_book)) {
        return std::move(*published);
    }
    RuleCalls calls(m_publisher);
    const markup::Document document =
        read(revision, [&](const markup::RuleCall& call) { return calls.answer(call); });
    const Extraction extraction = extractMentions(document, revision.page, *m_facts);
    const PageMatches matches = matchPage(extraction, *m_facts, m_paired);
    const ComparedPage compared = comparePage(extraction, matches, m_comparer);
    PageCheck check = findingsOf(extraction, compared, *m_facts, *m_book,
                                 {m_options.listsUnchecked, revision.time.toUTC().date()});
    calls.addFindings(document, check);
    check.book = m_book;
    return check;
}

PageCheck PageChecker::check(const markup::Revision& revision, const Progress& progress) {
    const Progress::Current current(progress);
    try {
        return checkRevision(revision);
    } catch (const InputError& error) {
        if (!revision.id) {
            throw;
        }
        Finding broken{Status::Unreadable, {}, error.line().value_or(1)};
        broken.subject = WikiPaneText::tr("The whole revision");
        broken.remark = error.message();
        return {.findings = {broken}, .isBroken = true};
    }
}

std::vector<PageCheck> PageChecker::checkEach(std::span<const markup::Revision> revisions,
                                              const Progress& progress) {
    constexpr int mostCores = 4;
    std::vector<PageCheck> checks(revisions.size());
    std::atomic<size_t> next = 0;
    const auto work = [&](PageChecker* checker) {
        for (size_t index = next++; index < revisions.size(); index = next++) {
            checks[index] = checker->check(revisions[index], progress);
            if (revisions.size() > 1) {
                checks[index].findings.shrink_to_fit();
            }
        }
    };
    const int cores =
        std::min(std::clamp(QThread::idealThreadCount(), 1, mostCores), static_cast<int>(revisions.size()));
    while (std::ssize(m_helpers) + 1 < cores) {
        m_helpers.push_back(std::make_unique<PageChecker>(m_book, m_options));
    }
    runInParallel(cores,
                  [&](int core) { work(core == 0 ? this : m_helpers[static_cast<size_t>(core - 1)].get()); });
    return checks;
}

FileCheck checkFile(PageChecker& checker, QByteArray bytes, const Progress& progress) {
    Batches batches(checker, progress);
    FileCheck checked{markup::readPageFile(std::move(bytes),
                                           [&](markup::Revision& revision) {
                                               batches.add(revision);
                                               revision.text = {};
                                           }),
                      {}};
    std::vector<PageCheck> asRead = batches.finish();
    for (const markup::Revision& revision : checked.file.revisions) {
        checked.checks.push_back(std::move(asRead.at(revision.placeInFile)));
    }
    return checked;
}

std::vector<PageCheck> checkRevisions(PageChecker& checker, std::span<const markup::Revision> revisions,
                                      Progress& progress) {
    Batches batches(checker, progress);
    for (const markup::Revision& revision : revisions) {
        progress.reach(static_cast<double>(&revision - revisions.data()) / static_cast<double>(revisions.size()));
        batches.add(revision);
    }
    return batches.finish();
}

QString adoptionSource(const markup::Revision& from) {
    return from.id ? WikiPaneText::tr("Adopted from %1, revision %2").arg(from.page, QString::number(*from.id))
                   : QString();
}

RulebookPtr withAdopted(const Rulebook& book, const Adoption& adoption, const QString& source) {
    // As for any wiki page other than the two that the rules follow.
    return withRuleAmended(
        book, adoption.ruleId, adoption.value,
        {Confidence::Community,
         source.trimmed().isEmpty() ? WikiPaneText::tr("Adopted from a checked page") : source.simplified(),
         {}});
}

bool invitesFit(const PageCheck& check, const Finding& finding) {
    const auto needsException = [&](const Finding& other) {
        return (other.status == Status::Differs || other.status == Status::Doubtful) &&
               other.place == finding.place &&
               (!other.adoption || (other.adoption->value.type() == Json::Type::String &&
                                    other.adoption->value.toText().startsWith(u"if(")));
    };
    return finding.isInSeries &&
           (finding.status == Status::Unchecked || finding.provenance == &typedProvenance() ||
            (needsException(finding) && std::ranges::count_if(check.findings, needsException) > 1));
}

} // namespace tower::wiki
