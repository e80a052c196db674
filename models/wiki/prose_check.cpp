#include "models/wiki/prose_check.h"

#include "models/common/text.h"
#include "models/formula/formula_text.h"
#include "models/wiki/words/sentence.h"

#include <algorithm>

namespace tower::wiki {
namespace {

QString digitsOf(QString figure) {
    return figure.removeIf([](QChar letter) { return !letter.isDigit() || letter == u'0'; });
}

bool liesBetweenSteps(const Fact& fact, const Inputs& inputs) {
    const auto input = fact.input ? inputs.at(static_cast<size_t>(*fact.input)) : std::nullopt;
    const auto table = input ? StepTable::of(fact.target.rule->formula) : std::nullopt;
    return table && !table->steps.contains(input->first);
}

class SentenceChecker {
public:
    SentenceChecker(const FigureJudge& judge, const markup::Excerpt& text, const Topic& around, Ledger& ledger)
        : m_judge(judge), m_text(text), m_sentence(text, judge.vocabulary, judge.mark), m_around(around),
          m_ledger(ledger) {}

    const Sentence& sentence() const { return m_sentence; }

    void check() {
        std::optional<Finding> named = byRuleName();
        const bool lacksBracket = m_text.text().count(u'(') != m_text.text().count(u')');
        if (named && (named->status != Status::Unreadable || lacksBracket)) {
            m_ledger.add(std::move(*named));
            return;
        }
        const size_t before = m_ledger.size();
        for (const Sentence::Figure& figure : m_sentence.figures()) {
            check(figure);
        }

        if (named && m_ledger.size() == before) {
            m_ledger.add(std::move(*named));
        }
    }

private:
    /// The sentence without its figures, and which of them this is.
    QString placeOf(size_t figure) const {
        if (!m_ledger.needsPlaces()) {
            return {};
        }
        constexpr qsizetype longestPlace = 200;
        QString words = m_around.title + u' ' + nameKey(m_text.text().left(longestPlace));
        return words.removeIf([](QChar letter) { return letter.isDigit(); }) + u' ' + QString::number(figure);
    }

    /// Such as "Enemy health: round(d*0.38+1)", where all that follows the colon is the figure.
    std::optional<Finding> byRuleName() const {
        const auto sides = m_around.excluding.isEmpty() && !m_sentence.asks(Role::Foreign)
                               ? m_sentence.labelAndValue()
                               : std::nullopt;
        const Fact* fact = sides ? m_judge.vocabulary.factNamed(nameKey(sides->first.text())) : nullptr;
        auto finding = fact && !m_ledger.pairedAt(placeOf(0))
                           ? m_judge.judge(m_judge.read(sides->second), *fact, {})
                           : std::nullopt;
        if (finding) {
            finding->place = placeOf(0);
        }
        return finding;
    }

    struct Verdict {
        Finding finding;
        const Fact* fact = nullptr;

        auto rank() const {
            return std::tuple(finding.status == Status::Unreadable, finding.status != Status::Agrees, finding.gap);
        }
    };

    /// Under the reading that suits the page best, since a figure is wrong only if it is wrong under each.
    std::optional<Verdict> kindest(const markup::PageFigure& figure, std::span<const Match> matches,
                                   const Inputs& inputs) const {
        std::optional<Verdict> best;
        for (const Match& match : matches) {
            for (const Habit habit :
                 habitsFor(*match.fact, inputs)
                     .first(hasInputs(match, inputs) ? habitsFor(*match.fact, inputs).size() : 1)) {
                auto finding = m_judge.judge(figure, *match.fact, inputs, habit);
                if (!finding || (habit.roundsUp && finding->status != Status::Agrees)) {
                    continue;
                }
                if (Verdict verdict{std::move(*finding), match.fact}; !best || verdict.rank() < best->rank()) {
                    best = std::move(verdict);
                }
                if (best->finding.status == Status::Agrees) {
                    return best;
                }
            }
        }
        return best;
    }

    static bool hasInputs(const Match& match, const Inputs& inputs) {
        return match.fact->input && hasInputFor(*match.fact, inputs);
    }

    /// The best, with those as good. A list of as many figures as these goes through them in order.
    static std::span<const Match> trusted(std::span<const Match> matches, const Sentence::Figure& figure,
                                          const Clues& clues) {
        const auto best = matches.first(static_cast<size_t>(
            std::ranges::count_if(matches, [&](const Match& each) { return each.ties(matches.front()); })));
        if (best.empty() || !clues.topic.excluding.isEmpty()) {
            return {};
        }
        const bool isSeries = figure.listLength > 1 && best.size() == figure.listLength &&
                              best.front().fact->group == best.back().fact->group;
        if (isSeries && best.front().evidence == Evidence::Possible && best.front().lacksSubject &&
            best.front().score >= 0) {
            return best.subspan(figure.placeInList, 1);
        }
        if (best.front().evidence < Evidence::Presumed) {
            return {};
        }
        return isSeries && figure.listLength > 2 ? best.subspan(figure.placeInList, 1) : best;
    }

    /// "After three prestiges" gives an input that we do not read.
    bool followsNumeral(const Sentence::Figure& figure) const {
        return std::ranges::any_of(std::span(m_sentence.tokens()).first(figure.token),
                                   [](const PageToken& token) { return token.is(Role::Numeral); });
    }

    bool hasUnknownWords() const {
        return std::ranges::any_of(m_sentence.tokens(), [](const PageToken& token) {
            return token.isUnknown() || token.is(Role::Stranger);
        });
    }

    /// Whether a difference may only be our misreading.
    bool isExcused(const Verdict& verdict, const markup::PageFigure& figure, std::span<const Match> matches,
                   const Clues& clues) const {
        constexpr float roughly = 0.1F;
        if (clues.has(Role::Hedge) && figure.kind == markup::PageFigure::Kind::Number &&
            verdict.finding.gap < roughly) {
            return true;
        }
        // A slip may lose a zero or a suffix, but other digits that are a hundred times off are another figure.
        constexpr float farOff = 0.99F;
        if (!clues.has(Role::Formula) && verdict.finding.gap > farOff && verdict.finding.found != u"0" &&
            verdict.finding.expected != u"0" &&
            digitsOf(verdict.finding.found) != digitsOf(verdict.finding.expected)) {
            return true;
        }
        // Nothing but its language tells what a lone 1.500 is.
        const markup::PageFigure otherwise =
            markup::readPageFigure(figure.core, m_judge.vocabulary.wording,
                                   m_judge.mark == DecimalMark::Point ? DecimalMark::Comma : DecimalMark::Point);
        return std::ranges::any_of(matches, [&](const Match& match) {
            const auto other = match.lacks > 0 ? std::nullopt
                                               : kindest(match.fact == verdict.fact ? otherwise : figure,
                                                         {&match, 1}, clues.topic.inputs);
            return other && other->finding.status == Status::Agrees;
        });
    }

    void check(const Sentence::Figure& written) {
        Clues clues = m_sentence.cluesFor(written, m_around);
        if (clues.has(Role::Formula)) {
            clues.topic.inputs = {};
        }
        const QString place = placeOf(static_cast<size_t>(&written - m_sentence.figures().data()));
        const auto paired = m_ledger.pairedAt(place);
        const std::vector<Match> matches = !paired
                                               ? matchesFor(clues, m_judge.vocabulary)
                                               : std::vector<Match>(*paired ? 1 : 0, {*paired, Evidence::Named});
        const std::span<const Match> sure = paired ? matches : trusted(matches, written, clues);
        // A formula that is ours but for one number speaks for itself.
        const bool isByShape =
            sure.empty() && clues.has(Role::Formula) && clues.topic.excluding.isEmpty() && !clues.isDoubtful;
        const std::span<const Match> candidates = isByShape ? matches : sure;

        const markup::PageFigure figure = candidates.empty() ? markup::PageFigure() : m_judge.read(written.written);
        auto verdict = kindest(figure, candidates, clues.topic.inputs);
        const Status status = verdict ? verdict->finding.status : Status::Unreadable;
        const bool isSeries = candidates.size() == 1 && written.listLength > 2;
        if (status == Status::Unreadable || (isByShape && verdict->finding.gap > 0) ||
            (status == Status::Differs && !paired && !isSeries &&
             (followsNumeral(written) || (written.listLength > 2 && !verdict->fact->input) ||
              isExcused(*verdict, figure, matches, clues)))) {
            m_ledger.pass(written.written, place, suggestionFrom(matches), clues.topic);
            return;
        }
        verdict->finding.place = place;
        if (status == Status::Differs && liesBetweenSteps(*verdict->fact, clues.topic.inputs)) {
            verdict->finding.correction.reset();
            verdict->finding.remark =
                Text::tr("Either this figure or the level beside it is off, so change it by hand.");
        }
        if (status == Status::Differs && !paired && !clues.has(Role::Formula) && hasUnknownWords()) {
            verdict->finding.isDoubtful = true;
            verdict->finding.remark =
                (verdict->finding.remark + u' ' +
                 Text::tr("We understand only part of this sentence, so read it before you correct it."))
                    .trimmed();
        }
        if (status == Status::Differs && !paired && (isByShape || !clues.has(Role::Formula))) {
            m_ledger.pass(written.written, place, verdict->fact, clues.topic);
            if (isByShape || clues.topic.isStrange) {
                m_ledger.addIfPageIsOurs(std::move(verdict->finding));
            } else {
                m_ledger.useInputs(*verdict->fact, clues.topic.inputs);
                m_ledger.addUnlessPageIsForeign(std::move(verdict->finding));
            }
            return;
        }
        m_ledger.useInputs(*verdict->fact, clues.topic.inputs);
        if (written.input && !paired) {
            m_ledger.addUnlessInput(std::move(verdict->finding));
        } else {
            m_ledger.add(std::move(verdict->finding));
        }
    }

    const FigureJudge& m_judge;
    markup::Excerpt m_text;
    Sentence m_sentence;
    const Topic& m_around;
    Ledger& m_ledger;
};

/// The last few, since those further back say nothing of what follows.
std::vector<markup::Excerpt> lastSentences(const markup::Excerpt& text, const Vocabulary& vocabulary) {
    constexpr size_t most = 3;
    std::vector<markup::Excerpt> sentences;
    for (qsizetype start = 0, end = 0; start < text.text().size(); start = end) {
        end = sentenceEnd(text.text(), start, vocabulary);
        sentences.push_back(text.mid(start, end - start));
        if (sentences.size() > most) {
            sentences.erase(sentences.begin());
        }
    }
    return sentences;
}

} // namespace

bool checkProse(const FigureJudge& judge, const markup::Excerpt& text, const Topic& around, Ledger& ledger) {
    const size_t before = ledger.size();
    // A line that ends in a colon leads in to all that follow it, and any other sentence only hands on its subject.
    Topic lead = around;
    Topic earlier;
    for (qsizetype start = 0, end = 0; start < text.text().size(); start = end) {
        end = sentenceEnd(text.text(), start, judge.vocabulary);
        const markup::Excerpt part = text.mid(start, end - start);
        const Topic topic = earlier.within(lead);
        SentenceChecker checker(judge, part, topic, ledger);
        checker.check();
        if (end == text.text().size()) {
            break;
        }
        if (part.text().endsWith(u':') ||
            (start == 0 && looksLikeTitle(part.text()) && text.text()[end - 1] == u'\n')) {
            lead = checker.sentence().asTitle().within(around);
            earlier = {};
        } else {
            earlier = checker.sentence().asEarlierSentence().within(earlier);
        }
    }
    return ledger.size() > before;
}

Topic leadInTopic(const FigureJudge& judge, const markup::Excerpt& text) {
    Topic topic;
    const std::vector<markup::Excerpt> sentences = lastSentences(text, judge.vocabulary);
    for (const markup::Excerpt& part : sentences) {
        const Sentence sentence(part, judge.vocabulary, judge.mark);
        const bool leadsIn = &part == &sentences.back() && !part.text().endsWith(u'.');
        topic = (leadsIn ? sentence.asTitle() : sentence.asEarlierSentence()).within(topic);
    }
    return topic;
}

} // namespace tower::wiki
