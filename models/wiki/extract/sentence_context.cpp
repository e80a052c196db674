#include "models/wiki/extract/sentence_context.h"

#include <algorithm>

namespace tower::wiki {
namespace {

using Stretch = Sentence::Stretch;

Terms creaturesBesidesYou(const Sentence& sentence) {
    return sentence.terms() & Vocabulary::builtIn().families[creatureFamily] & ~termOf(Role::You);
}

/// Adds the words of the stretch that could change a figure's meaning from outside its label.
void addSurroundings(std::vector<Word>& surroundings, const Sentence& sentence, Stretch stretch) {
    for (size_t index = stretch.start; index < stretch.end; ++index) {
        const Word word = sentence.wordAt(index);
        if (word.isUnknown() || word.isNumber || (word.terms & Vocabulary::builtIn().conditions).any()) {
            surroundings.push_back(word);
        }
    }
}

/// The words of the stretch, if they say what is measured. Names of things are left out, since those are subjects.
std::vector<Word> labelIn(const Sentence& sentence, Stretch stretch) {
    std::vector<Word> words;
    bool saysWhatIsMeasured = false;
    for (size_t index = stretch.start; index < stretch.end; ++index) {
        const PageToken& token = sentence.tokenAt(index);
        const bool measures = isMeasure(token.terms);
        const bool givesInput = index + 1 < stretch.end && sentence.tokenAt(index + 1).isFigure();
        saysWhatIsMeasured = saysWhatIsMeasured || measures || (token.is(Role::Distance) && !givesInput);
        const bool namesThing = (token.terms & Vocabulary::builtIn().families[thingFamily]).any();
        if (token.terms.any() && !token.isFigure() && (measures || !namesThing)) {
            words.push_back(sentence.wordAt(index));
        }
    }
    return saysWhatIsMeasured && words.size() <= mostWordsKept ? words : std::vector<Word>();
}

/// A clause's subject stands before its first value, or is what that value counts, as in "8 enemies".
Families subjectOfClause(const Sentence& sentence, Stretch clause) {
    size_t value = clause.start;
    while (value < clause.end && !sentence.isValue(value)) {
        ++value;
    }
    const Stretch unit{value, std::min(clause.end, sentence.unitEnd(value))};
    Families subject;
    subject[creatureFamily] = membersIn(sentence.tokensIn(unit), Pick::Last)[creatureFamily];
    fillFrom(subject, membersIn(sentence.tokensIn({clause.start, value}), Pick::Last));
    return subject;
}

class FigureReader {
public:
    FigureReader(const Sentence& sentence, const Sentence::Figure& figure)
        : m_sentence(sentence), m_figure(figure),
          m_clause(std::ranges::find_if(sentence.clauses(),
                                        [&](const Stretch& each) { return figure.token < each.end; })) {
        // Where a clause has several values, each has the words up to the next, but not the unit of the one before.
        m_own = {figure.first, figure.last + 1};
        while (m_own.start > m_clause->start && !sentence.isValue(m_own.start - 1)) {
            --m_own.start;
        }
        while (m_own.end < m_clause->end && !sentence.isValue(m_own.end)) {
            ++m_own.end;
        }
        m_unitEnd = std::min(m_own.end, sentence.unitEnd(figure.last));
        if (m_own.start > m_clause->start) {
            m_own.start = std::min(figure.first, sentence.unitEnd(m_own.start - 1));
        }
        if (m_own.end < m_clause->end && !figure.input) {
            m_own.end = m_unitEnd;
        }
    }

    FigureInSentence read(const Setting& around) const {
        Setting setting = ownSetting().within(around);
        const bool isFormula = m_sentence.tokenAt(m_figure.token).is(Role::Formula);
        if (isFormula) {
            setting.inputs = {};
        }
        Context context = setting.context();
        for (size_t index = m_own.start; index < m_own.end; ++index) {
            if (index < m_figure.first || index > m_figure.last) {
                context.label.push_back(m_sentence.wordAt(index));
            }
        }
        context.form = m_sentence.tokenAt(m_figure.token).terms;
        context.unit = termsIn({m_figure.last + 1, m_unitEnd});
        context.marker = m_sentence.tokenAt(m_figure.first - 1).terms;
        if (m_figure.input) {
            context.marker |= termOf(*m_figure.input);
        }
        // A label stands both before its figure and for its unit, as "Hearts: 3" says what "3 hearts" does.
        if (isLabelled()) {
            context.form |= termOf(Role::Labelled);
            context.unit |= termsIn({m_own.start, m_figure.first});
            context.marker |= termsIn({m_own.start, m_figure.first});
        }
        if (!isMeasure(termsIn(m_own))) {
            context.form |= termOf(Role::Bare);
        }
        if (has(context.form, Role::Bare) || setting.labelIsField) {
            context.inheritedLabel = setting.label;
            if (!setting.label.empty() && mayCountNextWord()) {
                context.surroundings.push_back(
                    {termOf(Role::Condition), m_sentence.wordAt(m_figure.last + 1).written});
            }
        }
        context.isDistance = m_figure.input == Role::Distance && m_figure.listLength == 1 &&
                             m_sentence.tokenAt(m_figure.token - 1).is(Role::Distance);
        return {std::move(context), std::move(setting.inputs)};
    }

private:
    Terms termsIn(Stretch stretch) const {
        Terms terms;
        for (const PageToken& token : m_sentence.tokensIn(stretch)) {
            terms |= token.terms;
        }
        return terms;
    }

    /// In "12 comments", the word says what the figure counts, and a label from further up may not be its own.
    bool mayCountNextWord() const {
        const PageToken& next = m_sentence.tokenAt(m_figure.last + 1);
        const Terms nouns = termOf(Role::Plain) | termOf(Role::Note) | termOf(Role::Kind) | termOf(Role::Type) |
                            termOf(Role::Value);
        return !m_figure.input && next.kind == PageToken::Kind::Word && next.terms.any() &&
               (next.terms & ~nouns).none();
    }

    /// Whether only plain words stand between a colon and the figure, or the figure is all that there is, or it
    /// heads its line, as in "12 - The Map can be found".
    bool isLabelled() const {
        for (size_t index = m_figure.first; index > m_own.start; --index) {
            const PageToken& token = m_sentence.tokenAt(index - 1);
            if (token.is(Role::Colon)) {
                return true;
            }
            if (!token.is(Role::Plain) && !token.is(Role::Hedge) && !inputKindOf(token)) {
                return false;
            }
        }
        const PageToken& next = m_sentence.tokenAt(m_figure.last + 1);
        const bool headsLine = next.kind == PageToken::Kind::Sign && (next.terms.none() || next.is(Role::Colon));
        return m_figure.first == 0 && (headsLine || m_unitEnd == m_sentence.tokens().size());
    }

    /// The nearest words decide: the figure's unit, the words before it, those after it, then earlier clauses.
    Families subject() const {
        Families subject;
        if (!m_figure.input) {
            const Stretch counted{m_figure.last + 1, std::min(m_unitEnd, m_figure.last + 2)};
            subject[creatureFamily] = membersIn(m_sentence.tokensIn(counted), Pick::First)[creatureFamily];
        }
        fillFrom(subject, membersIn(m_sentence.tokensIn({m_own.start, m_figure.first}), Pick::Last));
        Families following = membersIn(m_sentence.tokensIn({m_figure.last + 1, m_own.end}), Pick::First);
        // In "1.8 times the health of an enemy", the enemy is only compared with.
        if ((termsIn({m_own.start, m_unitEnd}) & Vocabulary::builtIn().comparing).any()) {
            following[creatureFamily].reset();
        }
        fillFrom(subject, following);
        fillFrom(subject, subjectOfClause(m_sentence, {m_clause->start, m_own.start}));
        for (auto earlier = m_clause; earlier != m_sentence.clauses().begin();) {
            fillFrom(subject, subjectOfClause(m_sentence, *--earlier));
        }
        // "Once you reach distance 80" and "they hit you" are not about you.
        if ((m_figure.input || has(m_sentence.terms(), Role::They)) && has(subject[creatureFamily], Role::You)) {
            subject[creatureFamily] = creaturesBesidesYou(m_sentence);
        }
        return subject;
    }

    /// All before the figure can bear on it. Of what follows, so can a bare addition such as "(with the map)", but
    /// not a statement of its own, which starts with a word such as "so" or has its own value. An opening such as
    /// "From distance 16," is no statement, and belongs to all that follows.
    std::vector<Word> surroundings() const {
        std::vector<Word> words;
        addSurroundings(words, m_sentence, {0, m_own.start});
        addSurroundings(words, m_sentence, {m_own.end, m_clause->end});
        const bool isOpening = m_figure.input && m_clause == m_sentence.clauses().begin() &&
                               (termsIn(*m_clause) & Vocabulary::builtIn().families[thingFamily]).none() &&
                               (termsIn(*m_clause) & Vocabulary::builtIn().families[creatureFamily]).none();
        for (auto clause = m_clause + 1; clause != m_sentence.clauses().end(); ++clause) {
            const auto isValue = [&](const Sentence::Figure& other) {
                return !other.input && other.token >= clause->start && other.token < clause->end;
            };
            const PageToken& link = m_sentence.tokenAt(clause->start - 1);
            const bool startsStatement = link.kind == PageToken::Kind::Word && !link.is(Role::Supposing);
            if (!isOpening && (startsStatement || std::ranges::any_of(m_sentence.figures(), isValue))) {
                break;
            }
            addSurroundings(words, m_sentence, *clause);
        }
        return words;
    }

    Setting ownSetting() const {
        Setting setting{.mentioned = m_sentence.terms(),
                        .subject = subject(),
                        .label = labelIn(m_sentence, {m_clause->start, m_own.start}),
                        .inputs = m_sentence.inputsFor(m_figure),
                        .surroundings = surroundings()};
        for (auto earlier = m_clause; earlier != m_sentence.clauses().begin() && setting.label.empty();) {
            setting.label = labelIn(m_sentence, *--earlier);
        }
        return setting;
    }

    const Sentence& m_sentence;
    const Sentence::Figure& m_figure;
    std::vector<Stretch>::const_iterator m_clause;
    /// The figure with the words that are its own.
    Stretch m_own;
    size_t m_unitEnd = 0;
};

} // namespace

Setting earlierSentenceSetting(const Sentence& sentence) {
    Setting setting{sentence.terms(), membersIn(sentence.tokens(), Pick::First)};
    // "You" is the subject of much that goes on to speak of enemies.
    if (has(setting.subject[creatureFamily], Role::You)) {
        setting.subject[creatureFamily] = creaturesBesidesYou(sentence);
    }
    return setting;
}

Setting headingSetting(const Sentence& heading) {
    const Stretch all{0, heading.tokens().size()};
    Setting setting = earlierSentenceSetting(heading);
    setting.label = labelIn(heading, all);
    addSurroundings(setting.surroundings, heading, all);
    // The "I" of a question is the reader, and does not make the answer an opinion.
    if (heading.text().text().endsWith(u'?')) {
        std::erase_if(setting.surroundings, [](const Word& word) { return word.is(Role::Opinion); });
    }
    for (const Sentence::Figure& figure : heading.figures()) {
        if (figure.input && !setting.inputs[*figure.input]) {
            setting.inputs[*figure.input] = heading.readInput(figure);
        }
    }
    const bool isForeign = setting.subject[placeFamily] == termOf(Role::Foreign);
    for (size_t index = 0; index < all.end && !setting.exclusion; ++index) {
        const PageToken& token = heading.tokenAt(index);
        if (token.is(Role::Unofficial) || (isForeign && token.is(Role::Foreign))) {
            setting.exclusion = heading.wordAt(index);
        }
    }
    return setting;
}

FigureInSentence readFigure(const Sentence& sentence, const Sentence::Figure& figure, const Setting& around) {
    return FigureReader(sentence, figure).read(around);
}

} // namespace tower::wiki
