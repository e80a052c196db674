#include "models/wiki/ledger.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/markup/token_lengths.h"
#include "models/wiki/judging/subjects.h"
#include "models/wiki/words/tokens.h"

#include <algorithm>
#include <set>

namespace tower::wiki {
namespace {

void requireRoomAfter(size_t figures) {
    if (figures >= maxPageFigures) {
        throw InputError(
            Cause::BeyondLimit,
            Text::tr("The page has more figures than the limit of %1. Check it in parts.").arg(maxPageFigures));
    }
}

/// Correcting a cell for one of the rows that it spans would spoil it for another.
void markSharedCells(std::vector<Finding>& findings) {
    for (auto first = findings.begin(); first != findings.end();) {
        const auto end = std::find_if(first, findings.end(),
                                      [&](const Finding& each) { return each.span.start != first->span.start; });
        if (std::any_of(first, end, [&](const Finding& each) {
                return !each.ruleId.isEmpty() && !first->ruleId.isEmpty() && each.expected != first->expected;
            })) {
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

} // namespace

QString passingRemark(const Fact* guess, const Topic& topic) {
    constexpr qsizetype longestTitle = 60;
    if (!guess) {
        return {};
    }
    const QString subject = subjectOf(guess->target);
    if (!topic.excluding.isEmpty()) {
        return Text::tr("It stands under \"%1\", so we do not take it for: %2.")
            .arg(topic.excluding.text().left(longestTitle).toString().simplified(), subject);
    }
    return guess->input && !has(topic.mentioned, Role::Formula) && !hasInputFor(*guess, topic.inputs)
               ? Text::tr("It might be: %1. But the page does not say at which distance or level.").arg(subject)
               : Text::tr("It might be: %1. But the page does not say so clearly enough.").arg(subject);
}

void Ledger::reserve(size_t more) {
    if (m_check.findings.capacity() < m_check.findings.size() + more) {
        m_check.findings.reserve(
            std::min(maxPageFigures, std::max(2 * m_check.findings.size(), m_check.findings.size() + more)));
    }
}

void Ledger::add(Finding finding) {
    Progress::checkCurrent();
    requireRoomAfter(m_check.findings.size());
    if (finding.status < Status::NotCovered) {
        account(finding.visible);
    }
    reserve(1);
    m_check.findings.push_back(std::move(finding));
}

void Ledger::account(Span visible) {
    std::fill_n(m_accounted.begin() + visible.start, visible.length, true);
}

void Ledger::useInputs(const Fact& fact, const Inputs& inputs) {
    for (size_t kind = 0; fact.input && kind < inputKinds; ++kind) {
        const auto role = static_cast<Role>(kind);
        const bool isUsed = role == fact.input || (role == Role::Rung && fact.countsRungs()) ||
                            (role == Role::Prestige && fact.target.rule->formula.variables.contains(u"prestige"));
        if (inputs.at(kind) && isUsed) {
            account(inputs.at(kind)->written.span());
        }
    }
}

void Ledger::pass(const markup::Excerpt& written, const QString& place, const Fact* guess, const Topic& topic,
                  const InTable& cell) {
    if (!m_options.listsUnchecked || !markup::hasDigit(written.text())) {
        return;
    }
    // The cells of a column share their words.
    constexpr size_t mostColumns = 20;
    const auto recent = std::span(m_passes).last(std::min(m_passes.size(), mostColumns));
    const auto alike = std::ranges::find(recent, place, &Pass::place);
    Pass passed = alike != recent.end()
                      ? *alike
                      : Pass{{},
                             place,
                             guess ? guess->id : QString(),
                             pairedAt(place) == nullptr ? Text::tr("You said that none of the rules applies here.")
                                                        : passingRemark(guess, topic)};
    passed.visible = written.span();
    passed.cell = cell;
    m_passes.push_back(std::move(passed));
}

std::optional<const Fact*> Ledger::pairedAt(const QString& place) const {
    const auto found = m_options.pairings.constFind(place);
    if (found == m_options.pairings.constEnd()) {
        return std::nullopt;
    }
    return formulaOfPairing(*found).isEmpty() ? m_judge.vocabulary.factWithId(*found) : m_typed.factFor(*found);
}

Finding Ledger::unchecked(const markup::Excerpt& number) const {
    constexpr qsizetype reach = 30;
    Finding finding = m_judge.findingAt(number, Status::Unchecked);
    const QStringView all = m_judge.document.visible.text();
    const QStringView before = all.first(number.span().start).right(reach);
    const QStringView after = all.sliced(markup::endOf(number.span())).left(reach);
    // The rest of its line, in whole words.
    const qsizetype start = before.contains(u'\n')  ? before.lastIndexOf(u'\n')
                            : before.size() < reach ? -1
                                                    : before.indexOf(u' ');
    const qsizetype end = after.contains(u'\n')  ? after.indexOf(u'\n')
                          : after.size() < reach ? -1
                                                 : after.lastIndexOf(u' ');
    finding.subject = before.sliced(start + 1).toString().append(finding.found).append(after.left(end));

    const auto next = std::ranges::upper_bound(m_passes, number.span().start, {},
                                               [](const Pass& each) { return each.visible.start; });
    if (next != m_passes.begin() && markup::endOf(std::prev(next)->visible) > number.span().start) {
        finding.place = std::prev(next)->place;
        finding.fact = std::prev(next)->fact;
        finding.remark = std::prev(next)->remark;
        const auto& [heading, isInSeries] = std::prev(next)->cell;
        finding.isInSeries = isInSeries;
        finding.subject.prepend(heading.isEmpty() ? QString() : heading.left(reach) + ": ");
    }
    return finding;
}

std::vector<Span> Ledger::visibleNumbers() const {
    const markup::MappedText& visible = m_judge.document.visible;
    std::vector<Span> numbers;
    for (qsizetype place = 0; place < visible.size(); ++place) {
        if (visible.text()[place].isDigit() && visible.textKindAt(place) != markup::TextKind::Unseen) {
            Progress::checkCurrent();
            requireRoomAfter(numbers.size());
            place =
                markup::endOf(numbers.emplace_back(Span{place, markup::numberLength(visible.text(), place)})) - 1;
        }
    }
    return numbers;
}

void Ledger::accountForNumbers() {
    std::ranges::stable_sort(m_passes, {}, [](const Pass& each) { return each.visible.start; });
    m_check.numbers = std::ssize(m_numbers);
    for (const Span number : m_numbers) {
        if (!m_accounted[static_cast<size_t>(number.start)]) {
            ++m_check.unchecked;
            if (m_options.listsUnchecked) {
                add(unchecked({m_judge.document, number}));
            }
        }
    }
}

Ledger::Entries Ledger::record(Span visible, const std::function<void()>& check) {
    std::array<qsizetype, 4> before{};
    std::ranges::transform(lists(), before.begin(), [](const auto* list) { return std::ssize(*list); });
    const qsizetype columns = m_check.uncheckedColumns.size();
    check();
    Entries entries{{},
                    m_check.uncheckedColumns.mid(columns),
                    {m_accounted.begin() + visible.start, m_accounted.begin() + markup::endOf(visible)}};
    for (size_t list = 0; list < before.size(); ++list) {
        entries.findings.at(list).assign(lists().at(list)->begin() + before.at(list), lists().at(list)->end());
    }
    return entries;
}

void Ledger::repeat(Entries entries, qsizetype visibleStart) {
    for (size_t list = 0; list < entries.findings.size(); ++list) {
        std::ranges::move(entries.findings.at(list), std::back_inserter(*lists().at(list)));
    }
    m_check.uncheckedColumns += entries.uncheckedColumns;
    std::copy(entries.accounted.begin(), entries.accounted.end(), m_accounted.begin() + visibleStart);
}

/// A patch changes some kinds of figure and leaves the rest. Another game that shares our words differs in all.
void Ledger::doubtPageWithoutAgreement() {
    constexpr size_t several = 4;
    std::set<QString> rules;
    std::set<QString> kinds;
    for (const Finding& finding : m_check.findings) {
        if (finding.status == Status::Agrees || pairedAt(finding.place)) {
            return;
        }
        if (finding.status == Status::Differs && rules.insert(finding.ruleId).second) {
            kinds.insert(finding.ruleId.section(u'.', -1));
        }
    }
    if (rules.size() < several) {
        return;
    }
    const QString remark = Text::tr("No figure on this page agrees, so it may be about something else.");
    const auto differs = [](const Finding& finding) { return finding.status == Status::Differs; };
    for (Finding& finding : m_check.findings) {
        if (differs(finding)) {
            finding.isDoubtful = true;
            finding.remark = remark;
        }
    }
    if (kinds.size() < several - 1) {
        return;
    }
    m_accounted.assign(m_accounted.size(), false);
    for (const Finding& finding : m_check.findings) {
        if (differs(finding)) {
            m_passes.push_back({finding.visible, finding.place, finding.fact,
                                remark + u' ' + Text::tr("If not, it is: %1.").arg(finding.subject)});
        } else if (finding.status < Status::NotCovered) {
            account(finding.visible);
        }
    }
    std::erase_if(m_check.findings, differs);
}

PageCheck Ledger::close() {
    const auto agreeing = std::ranges::count(m_check.findings, Status::Agrees, &Finding::status);
    constexpr size_t many = 10;
    if (agreeing > 0 || m_numbers.size() < many || 3 * m_inProse.size() >= m_numbers.size()) {
        std::ranges::move(m_inProse, std::back_inserter(m_perhapsInputs));
    }
    if (2 * agreeing >= std::ssize(m_perhapsForeign)) {
        std::ranges::move(m_perhapsForeign, std::back_inserter(m_perhapsInputs));
    }
    for (Finding& finding : m_perhapsInputs) {
        if (!m_accounted[static_cast<size_t>(finding.visible.start)]) {
            add(std::move(finding));
        }
    }
    doubtPageWithoutAgreement();
    accountForNumbers();
    const auto placeOf = [](const Finding& finding) {
        Progress::checkCurrent();
        return finding.span.start;
    };
    if (!std::ranges::is_sorted(m_check.findings, {}, placeOf)) {
        std::ranges::stable_sort(m_check.findings, {}, placeOf);
    }
    markSharedCells(m_check.findings);
    m_check.uncheckedColumns.removeDuplicates();
    return std::move(m_check);
}

} // namespace tower::wiki
