#include "models/formula/lexer.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/formula/number_reader.h"

#include <algorithm>
#include <array>

namespace tower {
namespace {

struct Symbol {
    QStringView text;
    Token::Kind kind;
    Op op = Op::Literal;
};

using Kind = Token::Kind;
// Longer spellings come before their prefixes.
constexpr auto symbols = std::to_array<Symbol>({
    {u"**", Kind::Operator, Op::Power},
    {u"<=", Kind::Operator, Op::LessOrEqual},
    {u">=", Kind::Operator, Op::GreaterOrEqual},
    {u"==", Kind::Operator, Op::Equal},
    {u"!=", Kind::Operator, Op::NotEqual},
    {u"<>", Kind::Operator, Op::NotEqual},
    {u"+", Kind::Operator, Op::Add},
    {u"-", Kind::Operator, Op::Subtract},
    {u"−", Kind::Operator, Op::Subtract},
    {u"–", Kind::Operator, Op::Subtract},
    {u"*", Kind::Operator, Op::Multiply},
    {u"×", Kind::Operator, Op::Multiply},
    {u"·", Kind::Operator, Op::Multiply},
    {u"/", Kind::Operator, Op::Divide},
    {u"÷", Kind::Operator, Op::Divide},
    {u"^", Kind::Operator, Op::Power},
    {u"<", Kind::Operator, Op::Less},
    {u">", Kind::Operator, Op::Greater},
    {u"≤", Kind::Operator, Op::LessOrEqual},
    {u"≥", Kind::Operator, Op::GreaterOrEqual},
    {u"=", Kind::Operator, Op::Equal},
    {u"≠", Kind::Operator, Op::NotEqual},
    {u"(", Kind::Open},
    {u")", Kind::Close},
    {u",", Kind::Comma},
    {u";", Kind::Comma},
    {u":", Kind::Colon},
    {u"%", Kind::Percent},
    {u"√", Kind::Root},
    {u"⋅", Kind::Operator, Op::Multiply},
});

constexpr QStringView superscriptDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";

bool startsName(QChar letter) {
    return letter.isLetter() || letter == u'_';
}

bool continuesName(QChar letter) {
    return startsName(letter) || letter.isDigit();
}

class Lexer {
public:
    Lexer(QStringView text, const QStringList& variables)
        : m_text(text), m_variables(variables), m_hasSemicolons(text.contains(u';')) {}

    Token next() {
        skip([](QChar c) { return c.isSpace() || c.category() == QChar::Other_Format; });
        const qsizetype start = m_at;
        if (m_at == m_text.size()) {
            return {Kind::End, {start, 0}, {}, {}};
        }
        if (peek().isDigit() || (peek() == u'.' && peek(1).isDigit())) {
            return literal();
        }
        if (startsName(peek())) {
            skip([this](QChar c) { return continuesName(c) || (c == u'.' && startsName(peek(1))); });
            return {Kind::Name, since(start), {}, {}};
        }
        if (superscriptDigits.contains(peek(peek() == u'⁻' ? 1 : 0))) {
            return superscript();
        }
        if (m_hasSemicolons && peek() == u',' && !peek(1).isSpace()) {
            throw InputError(Cause::Syntax,
                             Text::tr("This formula has ; between its arguments, so a comma can only "
                                      "be a decimal mark. Write ; here too."))
                .at({start, 1});
        }
        for (const Symbol& symbol : symbols) {
            if (m_text.mid(m_at).startsWith(symbol.text)) {
                m_at += symbol.text.size();
                return {symbol.kind, since(start), symbol.op, {}};
            }
        }
        const Span stray{start, peek().isHighSurrogate() ? 2 : 1};
        if (peek() == QChar::ReplacementCharacter) {
            throw InputError(Cause::Syntax, Text::tr("This sign could not be read. Save the file as UTF-8."))
                .at(stray);
        }
        throw InputError(Cause::Syntax,
                         Text::tr("%1 has no meaning in a formula.").arg(quoted(m_text.mid(start, stray.length))))
            .at(stray);
    }

private:
    QChar peek(qsizetype ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : QChar(); }
    Span since(qsizetype start) const { return {start, m_at - start}; }

    template <typename Test>
    void skip(Test test) {
        while (m_at < m_text.size() && test(peek())) {
            ++m_at;
        }
    }

    void skipSuffix() {
        const qsizetype digitsEnd = m_at;
        skip([](QChar c) { return c.isSpace(); });
        const qsizetype start = m_at;
        if (startsName(peek())) {
            skip(continuesName);
        }
        const QStringView word = m_text.mid(start, m_at - start);
        if (!suffixExponent(word)) {
            m_at = digitsEnd;
        } else if (m_variables.contains(word)) {
            throw InputError(Cause::Syntax, Text::tr("After a number, %1 may be your variable or a suffix. Put * "
                                                     "before it, or write the number out.")
                                                .arg(quoted(word)))
                .at(since(start));
        }
    }

    Token superscript() {
        const qsizetype start = m_at;
        int sign = 1;
        if (peek() == u'⁻') {
            sign = -1;
            ++m_at;
        }
        Number exponent = 0;
        for (; superscriptDigits.contains(peek()); ++m_at) {
            exponent = exponent * 10 + superscriptDigits.indexOf(peek());
        }
        return {Kind::Superscript, since(start), {}, exponent * sign};
    }

    Token literal() {
        const qsizetype start = m_at;
        skip([this](QChar c) {
            return c.isDigit() || c == u'.' || (m_hasSemicolons && c == u',' && peek(1).isDigit());
        });
        const auto written = [&] { return m_text.mid(start, m_at - start).toString().replace(u',', u'.'); };
        const bool onePoint = written().count(u'.') <= 1;
        const qsizetype sign = peek(1) == u'+' || peek(1) == u'-' || peek(1) == u'−' ? 1 : 0;
        if (peek().toLower() == u'e' && peek(1 + sign).isDigit()) {
            m_at += 1 + sign;
            skip([](QChar c) { return c.isDigit(); });
        }
        skipSuffix();
        try {
            if (!onePoint) {
                throw InputError(Cause::Syntax, Text::tr("In a formula a number has at most one point, its decimal "
                                                         "point. Leave out thousands separators."));
            }
            return {Kind::Literal, since(start), {}, readNumber(written())};
        } catch (const InputError& error) {
            throw error.at(since(start));
        }
    }

    QStringView m_text;
    const QStringList& m_variables;
    /// Spreadsheets separate arguments by semicolons in the languages whose decimal mark is the comma.
    bool m_hasSemicolons;
    qsizetype m_at = 0;
};

} // namespace

std::vector<Token> tokenise(QStringView text, const QStringList& variables) {
    Lexer lexer(text, variables);
    std::vector<Token> tokens{lexer.next()};
    while (tokens.back().kind != Token::Kind::End) {
        const bool followsNumber = tokens.back().kind == Token::Kind::Literal;
        tokens.push_back(lexer.next());
        if (followsNumber && tokens.back().kind == Token::Kind::Comma && text[tokens.back().span.start] == u',') {
            refuseThousandsComma(text, tokens.back().span.start);
        }
    }
    return tokens;
}

bool isVariableName(QStringView text) {
    return !text.isEmpty() && startsName(text[0]) && std::all_of(text.begin(), text.end(), continuesName);
}

} // namespace tower
