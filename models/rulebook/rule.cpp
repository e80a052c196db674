#include "models/rulebook/rule.h"

#include "models/formula/evaluator.h"
#include "models/rulebook/rulebook.h"

#include <QCoreApplication>

namespace tower {

QString ruleText(const QString& text) {
    return text.isEmpty() ? text : QCoreApplication::translate("Rulebook", text.toUtf8().constData());
}

QString ListRow::label(const QString& column) const {
    return ruleText(labels.value(column));
}

std::optional<Number> ListRow::number(const QString& column) const {
    const auto found = numbers.constFind(column);
    return found == numbers.constEnd() ? std::nullopt : std::optional(*found);
}

std::optional<int> ListRow::count(const QString& column) const {
    const auto value = number(column);
    return value ? std::optional(static_cast<int>(value->toInteger().value())) : std::nullopt;
}

Number Rule::evaluate(std::span<const Number> arguments, Why why) const {
    if (!why) {
        return tower::evaluate(formula, arguments);
    }
    Trace trace;
    Number value = tower::evaluate(formula, arguments, &trace);
    why->push_back(book->derivationOf(trace));
    return value;
}

qint64 Rule::whole(std::initializer_list<Number> arguments, Why why) const {
    return (*this)(arguments, why).toInteger().value();
}

Derivation Rule::cite() const {
    Derivation derivation =
        described(ruleText(name), ruleText(provenance.overridden ? statement : statement + meaning));
    derivation.ruleId = id;
    derivation.formula = formula.text;
    derivation.provenance = provenance;
    for (const QString& assumption : assumes) {
        derivation.parts.push_back(book->rule(assumption).cite());
    }
    return derivation;
}

Derivation Rule::cite(const ListRow& row, const QString& remark) const {
    Derivation derivation = cite();
    if (!remark.isEmpty()) {
        derivation.remark = remark;
    }
    derivation.provenance = row.provenance;
    return derivation;
}

} // namespace tower
