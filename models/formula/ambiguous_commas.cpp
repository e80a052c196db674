#include "models/formula/ambiguous_commas.h"

#include "models/common/text.h"
#include "models/formula/functions.h"

#include <algorithm>

namespace tower {
namespace {

/// A pair of brackets, with the indices of the comma tokens directly inside it.
struct Brackets {
    /// This is null unless the brackets follow a built-in function's name.
    const Function* function = nullptr;
    std::vector<size_t> commas = {};
};

QStringView spelling(const QString& text, const Token& token) {
    return QStringView(text).sliced(token.span.start, token.span.length);
}

bool worksWithOneArgumentFewer(const Brackets& call) {
    // In steps, the argument after a comma starts a step, so a decimal comma leaves a stray colon.
    return call.function && call.function->op != Op::Steps && call.commas.size() >= call.function->arguments;
}

/// Returns whether a point in place of the comma would join its neighbours into one number.
bool joinsTwoNumbers(const QString& text, const Token& before, const Token& comma, const Token& after) {
    const bool touches =
        before.span.start + before.span.length == comma.span.start && comma.span.start + 1 == after.span.start;
    return touches && spelling(text, comma) == u"," && before.kind == Token::Kind::Literal &&
           after.kind == Token::Kind::Literal &&
           std::ranges::all_of(spelling(text, before), [](QChar letter) { return letter.isDigit(); }) &&
           !spelling(text, after).contains(u'.');
}

/// Both round(d*2,0) and round(d*2.0) round to whole numbers, and max(d,1,0) is max(d,1.0).
bool hasOneResult(const Brackets& call, const std::vector<Token>& tokens, size_t comma) {
    const auto standsAlone = [&](size_t neighbour) {
        const Token::Kind kind = tokens[neighbour].kind;
        return kind == Token::Kind::Open || kind == Token::Kind::Comma || kind == Token::Kind::Close;
    };
    if (!tokens[comma + 1].value.isZero() || !standsAlone(comma + 2)) {
        return false;
    }
    const Op op = call.function->op;
    return op == Op::Round || op == Op::RoundUp || op == Op::Trunc || (op == Op::Max && standsAlone(comma - 2));
}

/// Returns the indices of the ambiguous comma tokens, in ascending order.
std::vector<size_t> ambiguousCommas(const QString& text, const std::vector<Token>& tokens) {
    std::vector<size_t> ambiguous;
    std::vector<Brackets> open;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token::Kind kind = tokens[index].kind;
        if (kind == Token::Kind::Open) {
            open.push_back({index > 0 ? findFunction(spelling(text, tokens[index - 1])) : nullptr});
        } else if (kind == Token::Kind::Comma && !open.empty()) {
            open.back().commas.push_back(index);
        } else if (kind == Token::Kind::Close && !open.empty()) {
            const Brackets& call = open.back();
            for (const size_t comma : call.commas) {
                if (worksWithOneArgumentFewer(call) &&
                    joinsTwoNumbers(text, tokens[comma - 1], tokens[comma], tokens[comma + 1]) &&
                    !hasOneResult(call, tokens, comma)) {
                    ambiguous.push_back(comma);
                }
            }
            open.pop_back();
        }
    }
    std::ranges::sort(ambiguous);
    return ambiguous;
}

} // namespace

void refuseAmbiguousComma(const QString& text, const std::vector<Token>& tokens) {
    const std::vector<size_t> commas = ambiguousCommas(text, tokens);
    if (commas.empty()) {
        return;
    }
    const size_t comma = commas.front();
    throw InputError(Cause::Syntax,
                     Text::tr("This comma can be read in two ways. Write \"%1.%2\" for one number, or \"%1, %2\" "
                              "with a space for two.")
                         .arg(spelling(text, tokens[comma - 1]), spelling(text, tokens[comma + 1])))
        .at(tokens[comma].span);
}

QString withAmbiguousCommasSpaced(QString text) {
    std::vector<Token> tokens;
    try {
        tokens = tokenise(text, {});
    } catch (const InputError&) {
        return text;
    }
    qsizetype inserted = 0;
    for (const size_t comma : ambiguousCommas(text, tokens)) {
        text.insert(tokens[comma].span.start + 1 + inserted, u' ');
        ++inserted;
    }
    return text;
}

} // namespace tower
