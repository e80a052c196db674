#include "models/wiki/extract/tokens.h"

#include "models/formula/number_reader.h"
#include "models/markup/token_lengths.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace tower::wiki {
namespace {

/// Words, numbers and signs, without those signs that only join or close words.
std::vector<PageToken> atomsOf(QStringView text) {
    std::vector<PageToken> atoms;
    atoms.reserve(static_cast<size_t>(text.size() / 4));
    for (qsizetype place = 0; place < text.size();) {
        const QChar letter = text[place];
        const bool joins = letter == u'-' && place > 0 && text[place - 1].isLetterOrNumber() &&
                           place + 1 < text.size() && text[place + 1].isLetter() &&
                           markup::wordLength(text, place + 1) > 2 &&
                           !(text[place - 1].isDigit() && text.sliced(place + 1).startsWith(u"tier"));
        if (letter.isDigit()) {
            atoms.push_back({PageToken::Kind::Number, {place, markup::numberLength(text, place)}});
        } else if (letter == QChar::ReplacementCharacter) {
            // A byte that could not be decoded may have been anything, so it counts as an unknown word.
            atoms.push_back({PageToken::Kind::Word, {place, 1}});
        } else if (letter.isLetter()) {
            atoms.push_back({PageToken::Kind::Word, {place, markup::wordLength(text, place)}});
        } else if (!letter.isSpace() && !joins && !QStringView(u"._'\"“”„[]!").contains(letter)) {
            atoms.push_back({PageToken::Kind::Sign, {place, 1}});
        }
        place = std::max(place + 1, atoms.empty() ? 0 : markup::endOf(atoms.back().span));
    }
    return atoms;
}

/// Finds how far arithmetic reaches in running text.
class FormulaFinder {
public:
    FormulaFinder(QStringView text, const std::vector<PageToken>& atoms, const markup::Wording& wording)
        : m_text(text), m_atoms(atoms), m_wording(wording) {}

    /// The index after the formula that starts at this atom, if one does.
    std::optional<size_t> endFrom(size_t start) {
        const size_t end = afterExpression(start, 0);
        const auto part = std::span(m_atoms).subspan(start, end - start);
        const auto operands =
            part.size() - static_cast<size_t>(std::ranges::count(part, PageToken::Kind::Sign, &PageToken::kind));
        const bool hasNumber = std::ranges::count(part, PageToken::Kind::Number, &PageToken::kind) > 0;
        return hasNumber && operands > 1 ? std::optional(end) : std::nullopt;
    }

    bool usesVariable(size_t start, size_t end) const {
        for (size_t index = start; index < end; ++index) {
            if (isVariable(index)) {
                return true;
            }
        }
        return false;
    }

private:
    QStringView at(size_t index) const {
        return index < m_atoms.size() ? m_text.sliced(m_atoms[index].span.start, m_atoms[index].span.length)
                                      : QStringView();
    }
    bool touches(size_t index) const {
        return index < m_atoms.size() && markup::endOf(m_atoms[index - 1].span) == m_atoms[index].span.start;
    }

    bool isTimes(size_t index) const {
        return at(index).size() == 1 && QStringView(u"*×·x").contains(at(index)[0]);
    }

    bool isUnit(size_t index) const {
        return at(index).size() > 1 && !isVariable(index) &&
               m_wording.after.contains(at(index), Qt::CaseInsensitive);
    }

    bool isVariable(size_t index) const {
        const QStringView word = at(index);
        return !word.isEmpty() && word[0].isLetter() &&
               std::ranges::any_of(m_wording.variableWords, [&](const QString& name) {
                   return name.size() == word.size() && word.compare(name, Qt::CaseInsensitive) == 0;
               });
    }

    /// Returns `start` if there is none.
    size_t afterOperand(size_t start, int depth) {
        constexpr int deepest = 8;
        if (start >= m_atoms.size() || depth > deepest) {
            return start;
        }
        if (m_atoms[start].kind == PageToken::Kind::Number || isVariable(start)) {
            return start + 1;
        }
        const bool isCall = at(start + 1) == u"(" && touches(start + 1) &&
                            m_wording.functions.contains(at(start), Qt::CaseInsensitive);
        if (!isCall && at(start) != u"(") {
            return start;
        }
        for (size_t next = start + (isCall ? 2 : 1);; ++next) {
            const size_t end = afterExpression(next, depth + 1);
            if (end > next && at(end) == u")") {
                return end + 1;
            }
            if (end == next || !isCall || !QStringView(u",;:").contains(at(end)) || end == m_atoms.size()) {
                return start;
            }
            next = end;
        }
    }

    /// Outside brackets, a hyphen between spaces is a dash.
    size_t afterExpression(size_t start, int depth) {
        size_t end = afterOperand(start, depth);
        while (end > start && end < m_atoms.size()) {
            // A unit may stand inside a formula, as in "100 tokens × 3.5^n".
            const size_t afterUnit = isUnit(end) && isTimes(end + 1) ? end + 1 : end;
            const QStringView sign = at(afterUnit);
            const bool isMinus = (sign == u"-" || sign == u"−") && (depth > 0 || (touches(end) && end - start > 1));
            const bool isOperator = isMinus || (sign.size() == 1 && QStringView(u"+*/^×x·÷").contains(sign[0]));
            const bool isImplied = touches(end) && (sign == u"(" || isVariable(end));
            const size_t operand = afterUnit + (isOperator ? 1 : 0);
            const size_t next = isOperator || isImplied ? afterOperand(operand, depth) : operand;
            if (next == operand) {
                break;
            }
            end = next;
        }
        return end;
    }

    QStringView m_text;
    const std::vector<PageToken>& m_atoms;
    const markup::Wording& m_wording;
};

class Tokenizer {
public:
    Tokenizer(QStringView text, const Vocabulary& vocabulary)
        : m_text(text), m_vocabulary(vocabulary), m_atoms(atomsOf(text)),
          m_formulas(text, m_atoms, vocabulary.wording) {}

    std::vector<PageToken> tokens() {
        m_tokens.reserve(m_atoms.size());
        const bool hasFigures = std::ranges::count(m_atoms, PageToken::Kind::Number, &PageToken::kind) > 0;
        for (size_t index = 0; index < m_atoms.size();) {
            const auto end = hasFigures ? m_formulas.endFrom(index) : std::nullopt;
            index = end ? addFormula(index, *end) : addPhrase(index);
        }
        return std::move(m_tokens);
    }

private:
    QStringView at(Span span) const { return m_text.sliced(span.start, span.length); }
    Span reach(size_t first, size_t last) const {
        return {m_atoms[first].span.start, markup::endOf(m_atoms[last].span) - m_atoms[first].span.start};
    }

    size_t addFormula(size_t start, size_t end) {
        static const QRegularExpression cap(
            R"([,;]? \(?(?:capped at|cap(?: of|:)?|max(?:imum|\.)?(?: of|:)?|up to|at most) (\d+)(?![.,]?\w| \p{L})\)?)",
            QRegularExpression::CaseInsensitiveOption);
        const bool isPair = end - start == 3 && m_atoms[start].kind == PageToken::Kind::Number;
        if (isPair && QStringView(u"x×").contains(at(m_atoms[start + 1].span)) &&
            m_atoms[start + 2].kind == PageToken::Kind::Number) {
            for (const size_t side : {start, start + 2}) {
                m_tokens.push_back({PageToken::Kind::Number, m_atoms[side].span, termOf(Role::Grid)});
            }
            return end;
        }
        PageToken token{PageToken::Kind::Formula, reach(start, end - 1)};
        const QStringView written = at(token.span);
        if (written.startsWith(u'(') && written.indexOf(u')') == written.size() - 1 &&
            !m_text.sliced(markup::endOf(token.span)).startsWith(u'%')) {
            token.span = reach(start + 1, end - 2);
        }
        if (m_formulas.usesVariable(start, end)) {
            token.terms = termOf(Role::Formula);
            // A cap belongs to a formula that ends in a bracket. After a price, it limits the levels.
            const auto capped =
                written.endsWith(u')') && written[0].isLetter()
                    ? cap.match(m_text.toString(), markup::endOf(token.span), QRegularExpression::NormalMatch,
                                QRegularExpression::AnchorAtOffsetMatchOption)
                    : QRegularExpressionMatch();
            token.span.length += capped.capturedLength();
        } else if (written.contains(u'/')) {
            token.terms = termOf(Role::Fraction);
        }
        m_tokens.push_back(token);
        while (end < m_atoms.size() && m_atoms[end].span.start < markup::endOf(token.span)) {
            ++end;
        }
        return end;
    }

    /// As it is, or without the s of a plural or a genitive.
    Terms termsOfInflected(const Vocabulary::Entry* exact) {
        if (exact && exact->terms.any()) {
            return exact->terms;
        }
        const qsizetype ending = m_phrase.endsWith(u"'s")                         ? 2
                                 : m_phrase.endsWith(u's') && m_phrase.size() > 3 ? 1
                                                                                  : 0;
        const Vocabulary::Entry* stem = ending > 0 ? m_vocabulary.find(m_phrase.chopped(ending)) : nullptr;
        return stem ? stem->terms : Terms();
    }

    /// German writes "Gegner" and "Rüstung" as one word.
    void addCompound(const PageToken& atom) {
        constexpr qsizetype shortestPart = 4;
        constexpr qsizetype longestWord = 30;
        const QString word = at(atom.span).left(longestWord).toString().toLower();
        for (qsizetype cut = shortestPart; cut <= word.size() - shortestPart && word.size() < longestWord; ++cut) {
            const Vocabulary::Entry* head = m_vocabulary.find(QString::fromRawData(word.constData(), cut));
            for (const qsizetype joint : {0, 1}) {
                if (const Vocabulary::Entry* tail = head ? m_vocabulary.find(word.sliced(cut + joint)) : nullptr;
                    tail && tail->terms.any() && head->terms.any()) {
                    m_tokens.push_back({atom.kind, {atom.span.start, cut}, head->terms});
                    m_tokens.push_back({atom.kind, {atom.span.start + cut, atom.span.length - cut}, tail->terms});
                    return;
                }
            }
        }
        m_tokens.push_back(atom);
    }

    /// The longest that starts here.
    size_t addPhrase(size_t start) {
        constexpr qsizetype longestWord = 40;
        PageToken token = m_atoms[start];
        size_t end = start + 1;
        m_phrase.resize(0);
        for (size_t index = start; index < m_atoms.size() && token.kind != PageToken::Kind::Number; ++index) {
            const QStringView word = at(m_atoms[index].span).left(longestWord);
            m_phrase.resize(m_phrase.size() + word.size());
            std::ranges::transform(word, m_phrase.end() - word.size(),
                                   [](QChar letter) { return letter == u'’' ? QChar(u'\'') : letter.toLower(); });
            const Vocabulary::Entry* entry = m_vocabulary.find(m_phrase);
            if (const Terms terms = termsOfInflected(entry); terms.any()) {
                token = {token.kind, reach(start, index), terms};
                end = index + 1;
            }
            if (!entry || !entry->continues) {
                break;
            }
            m_phrase += u' ';
        }
        constexpr qsizetype shortestCompound = 8;
        if (token.isUnknown() && token.span.length >= shortestCompound) {
            addCompound(token);
        } else {
            m_tokens.push_back(token);
        }
        return end;
    }

    QStringView m_text;
    const Vocabulary& m_vocabulary;
    std::vector<PageToken> m_atoms;
    FormulaFinder m_formulas;
    std::vector<PageToken> m_tokens;
    QString m_phrase;
};

} // namespace

std::vector<PageToken> tokensOf(QStringView text) {
    return Tokenizer(text.left(longestSentence), Vocabulary::builtIn()).tokens();
}

qsizetype sentenceEnd(QStringView text, qsizetype start) {
    constexpr qsizetype wrappedLine = 55;
    const qsizetype last = std::min(text.size(), start + longestSentence);
    const auto isAbbreviated = [&](qsizetype dot) {
        qsizetype word = dot;
        while (word > start && text[word - 1].isLetter()) {
            --word;
        }
        return has(Vocabulary::builtIn().termsOfPhrase(text.sliced(word, dot - word).toString().toLower()),
                   Role::Abbreviation);
    };
    for (qsizetype place = start + 1; place + 1 < last; ++place) {
        if (text[place] != u' ' && text[place] != u'\n') {
            continue;
        }
        const QChar before = text[place - 1];
        const bool isClosed = before == u'!' || before == u'?' || (before == u'.' && !isAbbreviated(place - 1));
        const bool isWrapped = place - start > wrappedLine && (before.isLetter() || before == u',') &&
                               !text.sliced(start, place - start).contains(u':');
        if (text[place] == u'\n' ? isClosed || !isWrapped : isClosed && !text[place + 1].isLower()) {
            return place + 1;
        }
    }
    const qsizetype space = last < text.size() ? text.sliced(start, last - start).lastIndexOf(u' ') : -1;
    return space > 0 ? start + space : last;
}

bool looksLikeTitle(QStringView line) {
    constexpr qsizetype longestTitle = 60;
    return !line.isEmpty() && line.size() <= longestTitle && !QStringView(u".!,;:").contains(line.back()) &&
           !markup::hasDigit(line) && !line.contains(u'\n');
}

std::optional<Role> inputKindOf(const PageToken& token) {
    for (const Role kind : inputKinds) {
        if (token.is(kind)) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace tower::wiki
