#include "models/formula/amount_sum.h"

#include "models/common/error_wording.h"
#include "models/common/replace_matches.h"
#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/formula/spelled_suffixes.h"

namespace tower {
namespace {

/// The case of the letters counts, since the German "Billion" is not the English "billion".
QString withShortSuffixes(QString text) {
    for (const auto& [word, suffix] : spelledSuffixes) {
        text.replace(word.toString(), suffix.toString());
    }
    return text;
}

Number valueOfSum(const QString& text, DecimalMark mark) {
    // A number is all that stands between operators, except that the sign of an exponent belongs to it.
    static const QRegularExpression numberPattern(R"((?:\d[eE][-+−]|[^-+−–*×/^()])+)");
    // The formula has a variable for each number, because a formula's own numbers know no decimal comma.
    QStringList names;
    std::vector<Number> values;
    const QString formula = withMatchesReplaced(text, numberPattern, [&](const QString& number) -> QString {
        if (number.trimmed().isEmpty()) {
            return number;
        }
        values.push_back(readNumber(number.trimmed(), mark));
        names += QString("v%1").arg(names.size());
        return u' ' + names.last() + u' ';
    });
    try {
        return evaluate(parseFormula(formula, names), values);
    } catch (const InputError& error) {
        // The formula's own message would name our variables and their columns.
        throw InputError(error.cause(),
                         Text::tr("%1 cannot be worked out. Examples: 50B+1.2T, 40*8*3600.").arg(quoted(text)));
    }
}

} // namespace

Number readAmountOrSum(const QString& typed, DecimalMark mark) {
    const QString text = withShortSuffixes(typed);
    static const QRegularExpression anOperator(R"([*×/^(]|[^eE\s]\s*[-+−–])");
    try {
        return readAmount(text, mark);
    } catch (const InputError& error) {
        if (error.cause() != Cause::Syntax || !text.contains(anOperator)) {
            throw;
        }
    }
    const Number sum = valueOfSum(text, mark);
    if (sum.sign() < 0) {
        throw InputError(Cause::OutOfRange, Text::tr("%1 is negative; it must be 0 or more.").arg(quoted(text)));
    }
    // A quotient such as 1/3 is cut to the digits that a saved file keeps.
    return readNumber(plainText(sum));
}

} // namespace tower
