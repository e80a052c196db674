#include "models/wiki/decide/doubts.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/wiki/extract/setting.h"

#include <algorithm>

namespace tower::wiki {
namespace {

using Effect = Doubt::Effect;
using Subject = Doubt::Subject;

/// It takes this many figures, or a name and a figure, to show what a column or a page is about. One can agree by
/// chance.
constexpr int enoughEvidence = 2;

bool mostlyAgrees(const Tally& tally) {
    return tally.agreeing >= enoughEvidence && tally.agreeing > tally.differing;
}

bool mostlyDiffers(const Tally& tally, int fewest) {
    return tally.differing >= fewest && tally.differing > tally.agreeing;
}

/// A column stands for one fact only if its rows differ in their distance or level.
bool isInAgreeingColumn(const Evidence& evidence) {
    const Fact* fact = evidence.figure.match.fact;
    return evidence.figure.mention.cell && fact && fact->input && mostlyAgrees(evidence.group);
}

const Context& contextOf(const Evidence& evidence) {
    return *evidence.figure.mention.context;
}

/// A label that is a rule's name has been understood as a whole.
std::span<const Word> labelOf(const Evidence& evidence) {
    return evidence.figure.match.basis == Match::Basis::Words ? contextOf(evidence).label : std::span<const Word>();
}

/// The first word of the label, and then of the surroundings, that passes the test.
const Word* findWord(const Evidence& evidence, const std::function<bool(const Word&)>& test) {
    for (const std::span<const Word> words : {labelOf(evidence), std::span(contextOf(evidence).surroundings)}) {
        if (const auto found = std::ranges::find_if(words, test); found != words.end()) {
            return &*found;
        }
    }
    return nullptr;
}

const Word* findInLabel(const Evidence& evidence, Role role) {
    const std::span<const Word> label = labelOf(evidence);
    const auto found = std::ranges::find_if(label, [role](const Word& word) { return word.is(role); });
    return found == label.end() ? nullptr : &*found;
}

/// The sentence with the word in it, or nothing without a word.
QString naming(const Word* word, const QString& sentence) {
    return word ? sentence.arg(quoted(word->written.text())) : QString();
}

QString sayIf(bool applies, const QString& sentence) {
    return applies ? sentence : QString();
}

/// A name that only this game uses is enough by itself. Otherwise each figure that differs must be outweighed by
/// figures that agree, since a similar game agrees with ours now and then.
bool isAboutThisGame(const Evidence& evidence) {
    const int signs = evidence.page.agreeing + (has(evidence.pageTerms, Role::Familiar) ? 1 : 0);
    return has(evidence.pageTerms, Role::Ours) || signs >= enoughEvidence * std::max(1, evidence.page.differing);
}

QString otherTopic(const Evidence& evidence) {
    const std::optional<Word>& word = contextOf(evidence).exclusion;
    return word ? naming(&*word, WikiPaneText::tr("It stands under %1, where the rules do not apply.")) : QString();
}

QString personalOrPast(const Evidence& evidence) {
    const Word* word = findInLabel(evidence, Role::Opinion);
    word = word ? word : findInLabel(evidence, Role::Past);
    return word ? naming(word, WikiPaneText::tr("The word %1 makes it advice or a report, not a rule."))
                : QString();
}

/// "Level 3" is a figure of its own only as the level at which something happens, or beside a word such as "max".
/// "6 tiers" is one for a fact that counts tiers.
QString onlyAnInput(const Evidence& evidence) {
    const ComparedFigure& figure = evidence.figure;
    const Fact* fact = figure.match.fact;
    if (!figure.mention.mayBeInput || figure.match.basis != Match::Basis::Words || !fact || fact->input) {
        return {};
    }
    const Terms unit = figure.mention.isWhole ? Terms() : contextOf(evidence).unit;
    const bool expectsInput = std::ranges::any_of(fact->cues, [&](const Cue& cue) {
        const Terms expected = cue.marker | (cue.unit & unit);
        return std::ranges::any_of(inputKinds, [&](Role kind) { return has(expected, kind); });
    });
    const bool isMeasured = findInLabel(evidence, Role::Limit) || isMeasure(unit);
    return sayIf(!expectsInput && !isMeasured,
                 WikiPaneText::tr("It may be only the level or tier that the text is about."));
}

QString otherMeasure(const Evidence& evidence) {
    const Word* word = evidence.figure.match.otherMeasure;
    if (!word) {
        return {};
    }
    return word->written.isEmpty()
               ? WikiPaneText::tr("It is written as a fraction, a range or a percentage, which this figure is not.")
               : naming(word, WikiPaneText::tr("The word %1 may make it another figure."));
}

QString anySubject(const Evidence& evidence) {
    const Match& match = evidence.figure.match;
    const bool isGuess = match.lacksSubject && (match.fact->explains & Vocabulary::builtIn().presumed).none();
    return isGuess ? WikiPaneText::tr("Nothing says whose figure it is.") : QString();
}

QString unknownWord(const Evidence& evidence) {
    const Word* word = findWord(evidence, &Word::isUnknown);
    return word ? naming(word, WikiPaneText::tr("We do not know the word %1, which could change the figure."))
                : QString();
}

QString strangePage(const Evidence& evidence) {
    const bool hasNoSign = evidence.page.agreeing == 0 && !has(evidence.pageTerms, Role::Ours) &&
                           !has(evidence.pageTerms, Role::Familiar);
    const Word* word = hasNoSign ? findWord(evidence, &Word::isUnknown) : nullptr;
    return word ? naming(
                      word,
                      WikiPaneText::tr(
                          "We do not know the word %1, and nothing on the page shows that it is about this game."))
                : QString();
}

/// In a table, figures that agree can stand in for a missing name: those of its column for the subject, and those
/// of the page for a word such as "cheat".
QString unnamedSubject(const Evidence& evidence) {
    const Match& match = evidence.figure.match;
    const bool isShownByOthers = match.lacksSubject ? isInAgreeingColumn(evidence)
                                                    : evidence.figure.mention.cell && mostlyAgrees(evidence.page);
    return sayIf(match.unnamed > 0 && !isShownByOthers,
                 WikiPaneText::tr("The page does not name what the figure belongs to."));
}

QString condition(const Evidence& evidence) {
    const Fact* fact = evidence.figure.match.fact;
    Terms explained = fact ? fact->explains : Terms();
    if (fact && fact->input && fact->target.rule->formula.variables.contains(u"prestige") &&
        (has(contextOf(evidence).givenInputs, Role::Prestige) || has(contextOf(evidence).form, Role::Formula))) {
        explained |= termOf(Role::Prestige);
    }
    if ((explained & Vocabulary::builtIn().comparing).any()) {
        explained |= termOf(Role::Versus);
    }
    explained |= termOf(Role::Plain);
    const Word* word = findWord(evidence, [&](const Word& each) {
        return (each.terms & Vocabulary::builtIn().conditions).any() && (each.terms & explained).none();
    });
    return word ? naming(word,
                         WikiPaneText::tr("The word %1 may set a condition under which the figure is another."))
                : QString();
}

QString otherNumber(const Evidence& evidence) {
    const Word* word = findWord(evidence, [&](const Word& each) {
        return each.isNumber && !(*evidence.accounted)[static_cast<size_t>(each.written.span().start)];
    });
    return word ? naming(word,
                         WikiPaneText::tr("We cannot account for the %1 beside it, which could change the figure."))
                : QString();
}

QString approximate(const Evidence& evidence) {
    const Word* word = findInLabel(evidence, Role::Hedge);
    return word ? naming(word, WikiPaneText::tr("The word %1 says that it is not meant to be exact.")) : QString();
}

QString severalRules(const Evidence& evidence) {
    return sayIf(evidence.figure.isAmbiguous, WikiPaneText::tr("Its words fit more than one figure of the rules."));
}

QString agreesOtherwise(const Evidence& evidence) {
    return sayIf(evidence.figure.agreesOtherwise && !mostlyAgrees(evidence.group),
                 WikiPaneText::tr("Read in another way, it agrees with the rules."));
}

QString notAsShown(const Evidence& evidence) {
    const markup::TextKind kind = evidence.figure.comparison->figure.core.textKind();
    if (kind == markup::TextKind::TemplateArgument) {
        return WikiPaneText::tr("It is given to a template, and only the wiki can tell what that shows.");
    }
    return sayIf(kind == markup::TextKind::Quoted, WikiPaneText::tr("It stands in markup that is only quoted."));
}

QString noteMark(const Evidence& evidence) {
    return sayIf(mayEndInNoteMark(evidence.figure.comparison->figure),
                 WikiPaneText::tr("Its raised number may be the mark of a note."));
}

QString otherShape(const Evidence& evidence) {
    const Comparison& comparison = *evidence.figure.comparison;
    const bool isFormula = comparison.figure.kind == markup::PageFigure::Kind::Expression && comparison.page &&
                           !comparison.page->formula.isEmpty() && !comparison.page->number;
    return sayIf(
        isFormula && !comparison.swap,
        WikiPaneText::tr(
            "The formula has another shape than the rule, so it may be a simplification or mean something else."));
}

QString levelOrigin(const Evidence& evidence) {
    return sayIf(evidence.figure.hasUnknownOrigin,
                 WikiPaneText::tr("The page does not show whether it counts levels from 0 or from 1."));
}

QString threshold(const Evidence& evidence) {
    const bool saysFrom = has(contextOf(evidence).mentioned, Role::Min);
    return sayIf(evidence.figure.isThreshold && !saysFrom,
                 WikiPaneText::tr("The other rows are where steps start, but this one may be only an example."));
}

/// A slip changes one figure, whereas a condition that we missed changes them all. So does a patch, but a user who
/// knows of one has changed the rule.
QString mostDiffer(const Evidence& evidence) {
    // Two slips in different places of one page are common enough.
    const bool differ =
        mostlyDiffers(evidence.group, enoughEvidence) || mostlyDiffers(evidence.page, enoughEvidence + 1);
    return sayIf(differ && !evidence.figure.comparison->claim->provenance->overridden,
                 WikiPaneText::tr(
                     "Most figures beside it differ too. They may count something else, or the game has changed."));
}

QString otherGame(const Evidence& evidence) {
    return sayIf(!isAboutThisGame(evidence),
                 WikiPaneText::tr("Too little on the page shows that it is about this game."));
}

constexpr auto allDoubts = std::to_array<Doubt>({
    {"other_topic", Effect::Dismisses, Subject::Words, otherTopic},
    {"personal_or_past", Effect::Dismisses, Subject::Words, personalOrPast},
    {"strange_page", Effect::Dismisses, Subject::Page, strangePage},
    {"only_an_input", Effect::Dismisses, Subject::Words, onlyAnInput},
    {"other_measure", Effect::DismissesIfAlone, Subject::Words, otherMeasure},
    {"any_subject", Effect::DismissesIfAlone, Subject::Words, anySubject},
    {"not_as_shown", Effect::Questions, Subject::Figure, notAsShown},
    {"note_mark", Effect::Questions, Subject::Figure, noteMark},
    {"unnamed_subject", Effect::Questions, Subject::Words, unnamedSubject},
    {"unknown_word", Effect::Questions, Subject::Words, unknownWord},
    {"condition", Effect::Questions, Subject::Words, condition},
    {"other_number", Effect::Questions, Subject::Words, otherNumber},
    {"approximate", Effect::Questions, Subject::Words, approximate},
    {"several_rules", Effect::Questions, Subject::Words, severalRules},
    {"agrees_otherwise", Effect::Questions, Subject::Words, agreesOtherwise},
    {"other_shape", Effect::Questions, Subject::Words, otherShape},
    {"level_origin", Effect::Questions, Subject::Words, levelOrigin},
    {"threshold", Effect::Questions, Subject::Figure, threshold},
    {"most_differ", Effect::Questions, Subject::Page, mostDiffer},
    {"other_game", Effect::Questions, Subject::Page, otherGame},
});

bool isSettledByUser(const Match& match) {
    return match.basis == Match::Basis::Pairing ||
           (match.basis == Match::Basis::RuleName && isOwnRule(match.fact->target.rule->id));
}

Status statusOf(Comparison::Result result) {
    switch (result) {
    case Comparison::Result::Agrees:
        return Status::Agrees;
    case Comparison::Result::Differs:
        return Status::Differs;
    case Comparison::Result::Uncertain:
        return Status::Uncertain;
    case Comparison::Result::Unreadable:
        return Status::Unreadable;
    case Comparison::Result::NotInRules:
        break;
    }
    return Status::NotCovered;
}

} // namespace

std::span<const Doubt> doubts() {
    return allDoubts;
}

Decision decide(const Evidence& evidence) {
    const ComparedFigure& figure = evidence.figure;
    for (const Doubt& doubt : allDoubts) {
        const bool dismisses = doubt.effect == Effect::Dismisses ||
                               (doubt.effect == Effect::DismissesIfAlone && !isInAgreeingColumn(evidence));
        const bool matters = dismisses || figure.comparison->differs();
        if (!matters || (isSettledByUser(figure.match) && doubt.subject != Subject::Figure)) {
            continue;
        }
        if (QString reason = doubt.test(evidence); !reason.isEmpty()) {
            return {dismisses ? Status::Unchecked : Status::Doubtful, &doubt, std::move(reason)};
        }
    }
    return {statusOf(figure.comparison->result)};
}

bool countsAsEvidence(const ComparedFigure& figure) {
    const Evidence evidence{figure};
    return std::ranges::none_of(allDoubts, [&](const Doubt& doubt) {
        return doubt.subject == Subject::Words && doubt.effect != Effect::Questions &&
               !doubt.test(evidence).isEmpty();
    });
}

} // namespace tower::wiki
