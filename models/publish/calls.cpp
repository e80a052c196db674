#include "models/publish/calls.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"

#include <QRegularExpression>

namespace tower::publish {
namespace {

Number roundedTo(const Number& value, int decimals) {
    const Number step = Number::fromDigits("1", -decimals);
    return (value / step).round() * step;
}

/// The wiki gives a plain number, which is rounded and grouped only where that is needed.
QString formatted(QString call, const Number& value, int decimals) {
    if (!value.isInteger()) {
        call = QString("{{#expr: %1 round %2}}").arg(call, QString::number(decimals));
    }
    constexpr int firstGrouped = 1000;
    constexpr qint64 firstScientific = 100'000'000'000'000;
    return value.abs() >= firstGrouped && value.abs() < firstScientific ? "{{formatnum:" + call + "}}" : call;
}

} // namespace

QString pageNameFrom(const QString& typed) {
    static const QRegularExpression space("^(?:module|template) ?: ?", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression forbidden(R"([#<>\[\]|{}\p{C}])");
    const QString name = typed.simplified().remove(space);
    if (name.isEmpty() || name.contains(forbidden)) {
        throw InputError(Cause::Syntax, RulesText::tr("%1 cannot be the name of a wiki page.").arg(quoted(typed)));
    }
    return name;
}

QString callText(const WikiPage& page, const QString& id, std::span<const Number> inputs) {
    QStringList parts{page.target == Target::Lua ? "#invoke:" + page.name + "|value" : page.name, id};
    for (const Number& input : inputs) {
        parts += plainText(input);
    }
    return "{{" + parts.join(u'|') + "}}";
}

CellWriter cellsAsCalls(const RulebookPtr& book, const WikiPage& page, std::optional<int> decimals) {
    const auto publisher = std::make_shared<Publisher>(book, page.target);
    return [=, usual = publisher->usualIds()](const Table& table, int row, int column) -> std::optional<QString> {
        const Unit unit = rowOf(table.columns, column).unit;
        const std::optional<Number> shown = numberIn(table.at(row, column));
        const auto derivation =
            shown && (unit == Unit::Plain || unit == Unit::Price) ? table.explain(row, column) : std::nullopt;
        if (!derivation || !usual.contains(derivation->ruleId)) {
            return std::nullopt;
        }
        std::vector<Number> inputs;
        for (const Binding& input : derivation->inputs) {
            inputs.push_back(input.value);
        }
        const PublishedRule& published = publisher->rule(derivation->ruleId);
        if (!published.objectionTo(inputs).isEmpty()) {
            return std::nullopt;
        }
        // A cell may rest on a rule without being its value, and the wiki has no value beyond a double.
        constexpr double largestExponent = 300;
        const Number value = published.rule->evaluate(inputs);
        if ((decimals ? roundedTo(value, *decimals) : value) != *shown ||
            (!value.isZero() && value.magnitude() > largestExponent)) {
            return std::nullopt;
        }
        constexpr int usualDecimals = 2;
        return formatted(callText(page, published.rule->id, inputs), value, decimals.value_or(usualDecimals));
    };
}

} // namespace tower::publish
