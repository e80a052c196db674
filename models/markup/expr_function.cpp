#include "models/markup/expr_function.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace tower::markup {
namespace {

/// Evaluates by precedence climbing, in doubles as the wiki does. Whatever goes wrong gives NaN.
class ExprReader {
public:
    explicit ExprReader(const QString& text) {
        static const QRegularExpression token(R"([\d.]+|[a-z]+|\S)");
        for (const auto& match : token.globalMatch(text.toLower().replace(u'−', u'-'))) {
            m_tokens += match.captured();
        }
    }

    double whole() {
        constexpr qsizetype mostTokens = 200;
        const double value = m_tokens.size() > mostTokens ? NAN : expressionAtLeast(0);
        return m_tokens.isEmpty() ? value : NAN;
    }

private:
    static constexpr int functionPrecedence = 9;
    static constexpr int signPrecedence = 10;

    static double appliedOperator(const QString& sign, double left, double right) {
        if (sign == u"e") {
            return left * std::pow(10, right);
        }
        if (sign == u"^") {
            return std::pow(left, right);
        }
        if (sign == u"*") {
            return left * right;
        }
        if (sign == u"+") {
            return left + right;
        }
        if (sign == u"-") {
            return left - right;
        }
        if (sign == u"mod") {
            return std::fmod(std::trunc(left), std::trunc(right));
        }
        if (sign == u"round") {
            // Rounding first to the digits that a double holds keeps binary noise from deciding a half.
            constexpr int digitsOfDouble = 15;
            const double scale = std::pow(10, std::trunc(right));
            return std::round(QString::number(left * scale, 'g', digitsOfDouble).toDouble()) / scale;
        }
        return left / right;
    }

    static double appliedFunction(const QString& name, double value) {
        if (name == u"floor") {
            return std::floor(value);
        }
        if (name == u"ceil") {
            return std::ceil(value);
        }
        if (name == u"abs") {
            return std::abs(value);
        }
        if (name == u"sqrt") {
            return std::sqrt(value);
        }
        return std::trunc(value);
    }

    double expressionAtLeast(int least) {
        static const QHash<QString, int> precedences{
            {"e", signPrecedence}, {"^", 8}, {"*", 7}, {"/", 7}, {"div", 7}, {"mod", 7}, {"+", 6}, {"-", 6},
            {"round", 5}};
        double value = operand();
        while (precedences.value(m_tokens.value(0), -1) >= least) {
            const QString sign = m_tokens.takeFirst();
            value = appliedOperator(sign, value, expressionAtLeast(precedences[sign] + 1));
        }
        return value;
    }

    double operand() {
        const QString token = m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
        if (token == u"(") {
            const double value = expressionAtLeast(0);
            return !m_tokens.isEmpty() && m_tokens.takeFirst() == u")" ? value : NAN;
        }
        if (token == u"-" || token == u"+") {
            return (token == u"-" ? -1 : 1) * operand();
        }
        if (QStringList{"floor", "ceil", "trunc", "abs", "sqrt"}.contains(token)) {
            return appliedFunction(token, expressionAtLeast(functionPrecedence));
        }
        bool isNumber = false;
        const double value = token.toDouble(&isNumber);
        return isNumber ? value : NAN;
    }

    QStringList m_tokens;
};

} // namespace

std::optional<QString> renderedExpr(QStringView expression) {
    constexpr int shownDigits = 14;
    const double value = ExprReader(expression.toString()).whole();
    // Adding 0.0 turns -0 into 0.
    return std::isfinite(value) ? std::optional(QString::number(value + 0.0, 'G', shownDigits)) : std::nullopt;
}

} // namespace tower::markup
