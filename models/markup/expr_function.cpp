#include "models/markup/expr_function.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace tower::markup {
namespace {

/// In doubles, as the wiki does it. Whatever goes wrong gives NaN.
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
        const double value = m_tokens.size() > mostTokens ? NAN : bindingAtLeast(0);
        return m_tokens.isEmpty() ? value : NAN;
    }

private:
    static constexpr int functionBinding = 9;
    static constexpr int signBinding = 10;

    static double applied(const QString& sign, double left, double right) {
        const double scale = std::pow(10, std::trunc(right));
        return sign == u"e"       ? left * std::pow(10, right)
               : sign == u"^"     ? std::pow(left, right)
               : sign == u"*"     ? left * right
               : sign == u"+"     ? left + right
               : sign == u"-"     ? left - right
               : sign == u"mod"   ? std::fmod(std::trunc(left), std::trunc(right))
               : sign == u"round" ? std::round(QString::number(left * scale, 'g', 15).toDouble()) / scale
                                  : left / right;
    }

    double bindingAtLeast(int least) {
        static const QHash<QString, int> bindings{{"e", signBinding}, {"^", 8}, {"*", 7}, {"/", 7},    {"div", 7},
                                                  {"mod", 7},         {"+", 6}, {"-", 6}, {"round", 5}};
        double value = operand();
        while (bindings.value(m_tokens.value(0), -1) >= least) {
            const QString sign = m_tokens.takeFirst();
            value = applied(sign, value, bindingAtLeast(bindings[sign] + 1));
        }
        return value;
    }

    double operand() {
        const QString token = m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
        if (token == u"(") {
            const double value = bindingAtLeast(0);
            return !m_tokens.isEmpty() && m_tokens.takeFirst() == u")" ? value : NAN;
        }
        if (token == u"-" || token == u"+") {
            return (token == u"-" ? -1 : 1) * operand();
        }
        if (QStringList{"floor", "ceil", "trunc", "abs", "sqrt"}.contains(token)) {
            const double value = bindingAtLeast(functionBinding);
            return token == u"floor"  ? std::floor(value)
                   : token == u"ceil" ? std::ceil(value)
                   : token == u"abs"  ? std::abs(value)
                   : token == u"sqrt" ? std::sqrt(value)
                                      : std::trunc(value);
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
    return std::isfinite(value) ? std::optional(QString::number(value + 0.0, 'G', shownDigits)) : std::nullopt;
}

} // namespace tower::markup
