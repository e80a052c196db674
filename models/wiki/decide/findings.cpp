#include "models/wiki/decide/findings.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/wiki/compare/figure_names.h"
#include "models/wiki/correct/correction.h"
#include "models/wiki/decide/coverage.h"
#include "models/wiki/decide/doubts.h"
#include "models/wiki/match/pairings.h"

#include <algorithm>

namespace tower::wiki {
namespace {

QString conventionRemark(Convention convention) {
    QStringList remarks;
    if (convention.countsFromOne) {
        remarks += WikiPaneText::tr("The page counts levels from 1.");
    }
    if (convention.roundsUp) {
        remarks += WikiPaneText::tr("Its prices are rounded up.");
    }
    return remarks.join(u' ');
}

void addRemark(Finding& finding, const QString& remark) {
    if (!remark.isEmpty()) {
        finding.remark += (finding.remark.isEmpty() ? "" : " ") + remark;
    }
}

/// Text that cannot be read is worth a finding only where a figure was due: under a heading that says what is
/// measured, or after a rule's name. Anywhere else it is just words.
bool isFigureDue(const ComparedFigure& figure) {
    const Mention& mention = figure.mention;
    const QStringView text = mention.written.text();
    const Context& context = *mention.context;
    const auto isInTheWay = [](const Word& word) { return word.isUnknown() || word.is(Role::Note); };
    const bool saysWhatIsMeasured = !has(context.form, Role::Bare) &&
                                    std::ranges::none_of(context.label, isInTheWay) &&
                                    std::ranges::none_of(context.surroundings, isInTheWay);
    return figure.match.basis != Match::Basis::Words || text.contains(markup::unknownText) ||
           text.contains(QChar::ReplacementCharacter) || (mention.isWhole && saysWhatIsMeasured);
}

/// Neither what is measured nor whose it is has been named, so the match is not worth suggesting.
bool isWildGuess(const ComparedFigure& figure) {
    return figure.match.lacksSubject &&
           (has(figure.mention.context->form, Role::Bare) || figure.mention.mayBeInput);
}

/// The inputs at which a figure was held against its fact.
std::vector<Span> usedInputs(const ComparedFigure& figure) {
    const Fact* fact = figure.match.fact;
    const Inputs& inputs = *figure.mention.inputs;
    std::vector<Span> used;
    if (!fact || !fact->input || figure.isThreshold) {
        return used;
    }
    if (const std::optional<Input>& input = inputFor(*fact, inputs)) {
        used.push_back(input->written.span());
    } else if (inputs.firstColumn && !has(figure.mention.context->form, Role::Formula)) {
        used.push_back(inputs.firstColumn->written.span());
    }
    if (inputs[Role::Prestige] && fact->target.rule->formula.variables.contains(u"prestige")) {
        used.push_back(inputs[Role::Prestige]->written.span());
    }
    return used;
}

class PageDecider {
public:
    PageDecider(const Extraction& extraction, const ComparedPage& page, const Rulebook& book,
                const FindingOptions& options)
        : m_extraction(extraction), m_document(*extraction.document), m_page(page), m_book(book),
          m_options(options), m_servesAsInput(static_cast<size_t>(m_document.visible.size())),
          m_understood(m_servesAsInput.size()) {
        gatherEvidence();
    }

    void decideAll(PageCheck& check, Coverage& coverage) const {
        for (const ComparedFigure& figure : m_page.figures) {
            Progress::checkCurrent();
            if (!isCompared(figure)) {
                coverage.skip(figure, skippingRemark(figure), {});
                continue;
            }
            const Decision decision = decide(
                {figure, m_groups.value(figure.mention.group), m_whole, m_extraction.pageTerms, &m_understood});
            if (decision.status == Status::Unchecked) {
                const QString suggestion =
                    WikiPaneText::tr("It might be: %1.").arg(figure.comparison->claim->subject);
                coverage.skip(figure, isWildGuess(figure) ? QString() : suggestion, decision);
                continue;
            }
            check.findings.push_back(findingOf(figure, decision));
            coverage.cover(figure,
                           decision.status == Status::NotCovered ? std::vector<Span>() : accountedBy(figure));
            if (figure.match.basis == Match::Basis::Pairing && figure.mention.cell) {
                check.pairedColumns += placeOfColumn(figure.mention.context->heading);
            }
        }
    }

private:
    static void mark(std::vector<bool>& letters, Span span) {
        std::fill_n(letters.begin() + span.start, span.length, true);
    }

    static std::vector<Span> accountedBy(const ComparedFigure& figure) {
        std::vector<Span> spans = usedInputs(figure);
        spans.push_back(figure.comparison->figure.core.span());
        return spans;
    }

    static bool hasResult(const ComparedFigure& figure) {
        return figure.comparison &&
               (figure.comparison->result != Comparison::Result::Unreadable || isFigureDue(figure));
    }

    /// A distance or level that another figure was checked at is no figure of its own.
    bool isCompared(const ComparedFigure& figure) const {
        return hasResult(figure) &&
               !(figure.mention.mayBeInput &&
                 m_servesAsInput[static_cast<size_t>(figure.comparison->figure.core.span().start)]);
    }

    void gatherEvidence() {
        std::vector<bool> counts;
        for (const ComparedFigure& figure : m_page.figures) {
            Progress::checkCurrent();
            counts.push_back(hasResult(figure) && countsAsEvidence(figure));
            if (counts.back() || (hasResult(figure) && figure.comparison->agrees())) {
                for (const Span input : usedInputs(figure)) {
                    mark(m_servesAsInput, input);
                    mark(m_understood, input);
                }
            }
        }
        for (size_t index = 0; index < m_page.figures.size(); ++index) {
            const ComparedFigure& figure = m_page.figures[index];
            if (!isCompared(figure)) {
                continue;
            }
            const Comparison& comparison = *figure.comparison;
            // A formula with the rule's shape and one other number still agrees in the rest.
            const Tally own{comparison.agrees() || comparison.swap ? 1 : 0, comparison.differs() ? 1 : 0};
            if (counts[index] || figure.mention.cell) {
                m_groups[figure.mention.group].agreeing += own.agreeing;
                m_groups[figure.mention.group].differing += own.differing;
            }
            if (counts[index]) {
                m_whole.agreeing += own.agreeing;
                m_whole.differing += own.differing;
            }
            if (comparison.agrees()) {
                mark(m_understood, comparison.figure.core.span());
            }
        }
    }

    static QString skippingRemark(const ComparedFigure& figure) {
        if (figure.isDisowned) {
            return WikiPaneText::tr("You said that none of the rules applies here.");
        }
        const Match& match = figure.match;
        if (!match.fact || !match.lacksInput || !countsAsEvidence(figure) || figure.mention.mayBeInput) {
            return {};
        }
        return WikiPaneText::tr("It might be: %1. But the page does not say at which distance or level.")
            .arg(subjectOf(match.fact->target));
    }

    Finding findingOf(const ComparedFigure& figure, const Decision& decision) const {
        const Comparison& comparison = *figure.comparison;
        const Claim& claim = *comparison.claim;
        Finding finding = findingAt(m_document, comparison.figure.core, decision.status);
        describePlace(finding, figure);
        finding.ruleId = claim.rule->id;
        finding.subject = claim.subject;
        finding.provenance = claim.provenance;
        finding.expected = comparison.expected();
        if (decision.doubt) {
            finding.doubt = decision.doubt->id;
            finding.reason = decision.reason;
            finding.remark =
                WikiPaneText::tr("Is this \"%1\"? Then the rules say %2.").arg(claim.subject, finding.expected);
        }
        addRemark(finding, comparison.remark);
        addRemark(finding, conventionRemark(figure.convention));
        if (comparison.agrees() || decision.status == Status::Unreadable) {
            return finding;
        }
        if (comparison.page && claim.adopt) {
            if (auto value = claim.adopt(*comparison.page)) {
                finding.adoption = std::make_shared<const Adoption>(Adoption{claim.rule->id, std::move(*value)});
            }
        }
        if (claim.absence != Claim::Absence::Unknown) {
            // Only our own rules have a date. An override is the user's word on how the game is now.
            finding.isNewerThanRule = m_options.written > m_book.date() && !claim.provenance->overridden;
            const CorrectionOffer offer = offerCorrection(m_document, figure, finding.isNewerThanRule);
            finding.correction = offer.correction;
            finding.isCorrectedByDefault = offer.changesOneNumber && decision.status == Status::Differs;
            addRemark(finding, offer.whyNone);
        }
        return finding;
    }

    const Extraction& m_extraction;
    const markup::Document& m_document;
    const ComparedPage& m_page;
    const Rulebook& m_book;
    const FindingOptions& m_options;
    /// Both hold a flag for each visible letter. A number is understood if it agrees or serves as an input.
    std::vector<bool> m_servesAsInput;
    std::vector<bool> m_understood;
    QHash<int, Tally> m_groups;
    Tally m_whole;
};

/// A cell that spans rows has a finding for each. Correcting it for one row would spoil it for another.
void withholdCorrectionsOfSharedCells(std::vector<Finding>& findings) {
    for (auto first = findings.begin(); first != findings.end();) {
        const auto end = std::find_if(first, findings.end(),
                                      [&](const Finding& each) { return each.span.start != first->span.start; });
        const bool needsSeveral = std::any_of(first, end, [&](const Finding& each) {
            return !each.ruleId.isEmpty() && !first->ruleId.isEmpty() && each.expected != first->expected;
        });
        for (Finding& finding : std::span(first, end)) {
            if (needsSeveral && finding.correction) {
                finding.correction.reset();
                finding.isCorrectedByDefault = false;
                addRemark(finding,
                          WikiPaneText::tr("This cell spans places that need different figures. Split it first."));
            }
        }
        first = end;
    }
}

} // namespace

PageCheck findingsOf(const Extraction& extraction, const ComparedPage& page, const Facts& facts,
                     const Rulebook& book, const FindingOptions& options) {
    PageCheck check;
    Coverage coverage(extraction, page, facts);
    PageDecider(extraction, page, book, options).decideAll(check, coverage);
    coverage.addWhatIsLeft(check, options.listsUnchecked);
    std::ranges::stable_sort(check.findings, {}, [](const Finding& finding) {
        Progress::checkCurrent();
        return finding.span.start;
    });
    withholdCorrectionsOfSharedCells(check.findings);
    return check;
}

} // namespace tower::wiki
