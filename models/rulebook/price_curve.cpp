#include "models/rulebook/price_curve.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"

namespace tower {
namespace {

/// Returns Newton's form of the sum, in which each difference is multiplied by a binomial coefficient of n.
Formula polynomialTotal(int degree) {
    QStringList names;
    QStringList terms;
    QString falling = "n";
    qint64 factorial = 1;
    for (int order = 0; order <= degree; ++order) {
        names += order == 0 ? "first" : "diff" + QString::number(order);
        terms += names.last() + u'*' + falling + (order == 0 ? QString() : u'/' + QString::number(factorial));
        falling += QString("*(n-%1)").arg(order + 1);
        factorial *= order + 2;
    }
    return parseFormula(terms.join(" + "), names << "n");
}

} // namespace

PriceCurve::PriceCurve(const Rule& rule, std::vector<Number> fixed) : m_rule(&rule), m_fixed(std::move(fixed)) {
    // Evaluating first bounds the work of shapeOf, which follows the same calls.
    const Number first = price(0);
    m_shape = shapeOf(rule.formula);
    if (m_shape.kind == Shape::Kind::Geometric && (first.isZero() || price(1) == first)) {
        m_shape = first.isZero() ? Shape{Shape::Kind::Other} : Shape{};
    }
    if (m_shape.kind == Shape::Kind::Geometric) {
        m_terms = {first, price(1) / first};
        m_closedForm = parseFormula("first * (ratio^n - 1) / (ratio - 1)", {"first", "ratio", "n"});
    } else if (m_shape.kind == Shape::Kind::Polynomial) {
        m_terms = differencesAt(0);
        m_closedForm = polynomialTotal(m_shape.degree);
    }
}

std::vector<Number> PriceCurve::differencesAt(qint64 level) const {
    if (level == 0 && !m_terms.empty()) {
        return m_terms;
    }
    std::vector<Number> terms;
    for (int ahead = 0; ahead <= m_shape.degree; ++ahead) {
        terms.push_back(price(level + ahead));
    }
    for (size_t order = 1; order < terms.size(); ++order) {
        for (size_t i = terms.size() - 1; i >= order; --i) {
            terms[i] -= terms[i - 1];
        }
    }
    return terms;
}

Number PriceCurve::price(qint64 owned, Why why) const {
    std::vector<Number> arguments{owned};
    arguments.insert(arguments.end(), m_fixed.begin(), m_fixed.end());
    return m_rule->evaluate(arguments, why);
}

Number PriceCurve::summed(qint64 levels) const {
    // Closer checkpoints would take more memory, and wider ones would evaluate more prices again.
    constexpr qint64 checkpointSpacing = 64;
    if (levels > mostSummedLevels) {
        throw InputError(
            Cause::Unsupported,
            Text::tr("The price in rule %1 is neither a polynomial nor geometric, so its total has to be "
                     "added up level by level. That stops at %2 levels; %3 are needed.")
                .arg(m_rule->id, QString::number(mostSummedLevels), QString::number(levels)));
    }
    const qint64 checkpoint = std::min<qint64>(levels / checkpointSpacing, std::ssize(m_checkpoints) - 1);
    Sum from{checkpoint * checkpointSpacing, m_checkpoints[static_cast<size_t>(checkpoint)]};
    if (m_lastSum.levels > from.levels && m_lastSum.levels <= levels) {
        from = m_lastSum;
    }
    Number sum = from.total;
    for (qint64 level = from.levels; level < levels; ++level) {
        sum += price(level);
        if (level + 1 == std::ssize(m_checkpoints) * checkpointSpacing) {
            m_checkpoints.push_back(sum);
        }
    }
    m_lastSum = {levels, sum};
    return sum;
}

Number PriceCurve::total(qint64 levels, Why why) const {
    const bool closed = m_shape.kind != Shape::Kind::Other;
    std::vector<Number> arguments = m_terms;
    arguments.emplace_back(levels);
    Number sum = closed ? evaluate(m_closedForm, arguments) : summed(levels);
    if (why) {
        const QString title = Text::tr("Total price up to level %1").arg(levels);
        auto parts = recorded([&](Why inner) { price(0, inner); });
        if (closed) {
            std::vector<Binding> inputs;
            inputs.reserve(arguments.size());
            for (const Number& argument : arguments) {
                inputs.push_back({m_closedForm.variables[std::ssize(inputs)], argument});
            }
            why->push_back(worked(title, m_closedForm.text, inputs, std::move(parts)));
            why->back().remark = m_shape.kind == Shape::Kind::Geometric
                                     ? Text::tr("Each price is a fixed ratio times the one before.")
                                     : Text::tr("Summed from the first price and the differences between the "
                                                "first few prices.");
        } else {
            why->push_back(described(title, Text::tr("The prices, added one by one: %1.").arg(stepText(sum)),
                                     std::move(parts)));
        }
    }
    return sum;
}

Number PriceCurve::cost(qint64 owned, qint64 wanted, Why why) const {
    if (owned == wanted && !why) {
        return 0;
    }
    if (owned == 0) {
        return total(wanted, why);
    }
    std::vector<Derivation> parts;
    const Number upToWanted = total(wanted, why ? &parts : nullptr);
    const Number upToOwned = total(owned, why ? &parts : nullptr);
    if (why) {
        why->push_back(worked(Text::tr("Cost from level %1 to %2").arg(owned).arg(wanted), "wanted - owned",
                              {{"wanted", upToWanted}, {"owned", upToOwned}}, std::move(parts)));
        why->back().remark =
            Text::tr("You pay for all levels up to the one that you want, less those that you own.");
    }
    return upToWanted - upToOwned;
}

qint64 PriceCurve::affordableLevel(qint64 owned, qint64 limit, const Number& budget) const {
    const Number available = total(owned) + budget;
    qint64 reached = owned;
    // This is a galloping search: the stride doubles and then halves, so it never totals far more levels than are
    // affordable.
    bool growing = true;
    for (qint64 stride = 1; stride > 0; stride = growing ? stride * 2 : stride / 2) {
        if (stride <= limit - reached && total(reached + stride) <= available) {
            reached += stride;
        } else {
            growing = false;
        }
    }
    return reached;
}

} // namespace tower
