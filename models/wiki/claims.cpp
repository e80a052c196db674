#include "models/wiki/claims.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/formula_text.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/rulebook/rule_checks.h"

#include <QSet>

#include <algorithm>

namespace tower {
namespace {

/// Changes the one number in the rule that the page has otherwise.
std::optional<Json> withNumberSwapped(const Rule& rule, const PageValue& page) {
    std::vector<NumberInText> places = numbersIn(rule.formula.text);
    std::erase_if(places, [&](const NumberInText& each) { return !page.swap || each.value != page.swap->first; });
    if (places.size() != 1) {
        return std::nullopt;
    }
    return Correction{places.front().span, plainText(page.swap->second)}.appliedTo(rule.formula.text);
}

/// The rule's text with the numbers that a call gives some of its variables.
QString withInputsFixed(const Rule& rule, const Node& call) {
    QString text = rule.formula.text;
    for (qsizetype index = 0; call.callee == &rule.formula && index < std::ssize(call.operands); ++index) {
        if (const Node& input = call.operands[static_cast<size_t>(index)]; input.op == Op::Literal) {
            text.replace(QRegularExpression("\\b" + rule.formula.variables[index] + "\\b"),
                         plainText(input.literal));
        }
    }
    return text;
}

/// A step table gets a step, since the planner needs it to stay one. Any other rule gets an exception.
std::optional<Json> withStretchReplaced(const Rule& rule, const Number& first, const std::optional<Number>& last,
                                        const PageValue& page) {
    const QString& variable = rule.formula.variables.front();
    auto table = StepTable::of(rule.formula);
    if (!table) {
        const QString from = variable + (last == first ? " = " : " >= ") + plainText(first);
        const QString where =
            !last || last == first ? from : QString("(%1) * (%2 <= %3)").arg(from, variable, plainText(*last));
        return QString("if(%1, %2, %3)").arg(where, page.formula, rule.formula.text);
    }
    if (last && first >= table->steps.rbegin()->first) {
        return std::nullopt;
    }
    table->steps[first] = page.formula;
    return table->text();
}

Claim overallClaim(const Rule& list, const QString& field) {
    Number sum = 0;
    QSet<QString> labels;
    for (const ListRow& row : list.rows) {
        sum += row.number(field).value_or(0);
        if (row.labels.contains(field)) {
            labels += row.labels[field];
        }
    }
    return plainClaim(list, Text::tr("%1, in all: %2").arg(ruleText(list.name), field),
                      labels.isEmpty() ? sum : Number(labels.size()));
}

} // namespace

const ListRow* listRow(const Rule& list, const QString& key) {
    const QString& column = list.columns.front().name;
    const auto found = std::ranges::find_if(list.rows, [&](const ListRow& row) {
        const auto number = row.number(column);
        const QString name = number ? "name" : column;
        return (number && plainText(*number) == key) ||
               (!key.isEmpty() && (nameKey(row.labels[name]) == key || nameKey(row.label(name)) == key));
    });
    return found == list.rows.end() ? nullptr : &*found;
}

Json rowPatch(const Rule& list, const ListRow& row) {
    const QString& column = list.columns.front().name;
    const auto number = row.number(column);
    return Json::object().set(column, number ? plainText(*number) : row.labels[column]);
}

Claim plainClaim(const Rule& rule, const QString& subject, const Number& value) {
    return {&rule, subject, rule.provenance, {}, std::make_shared<const std::vector<Sample>>(1, Sample{{}, value})};
}

Claim listClaim(const Rule& list, const ListRow& row, const QString& field, bool emptyIsUnlimited) {
    const QString& column = list.columns.front().name;
    const auto key = row.number(column);
    const QString rowName = key ? column + u' ' + plainText(*key) : row.label(column);
    const auto value = row.number(field);
    Claim claim =
        plainClaim(list, QString("%1, %2: %3").arg(ruleText(list.name), rowName, field), value.value_or(0));
    claim.provenance = row.provenance;
    if (!value) {
        claim.absence = emptyIsUnlimited ? Claim::Absence::Unlimited : Claim::Absence::Unknown;
    }
    if (field == column) {
        return claim;
    }
    claim.adopt = [&list, &row, field](const PageValue& page) -> std::optional<Json> {
        return Json::array().append(rowPatch(list, row).set(field, page.number ? plainText(*page.number) : Json()));
    };
    return claim;
}

std::optional<Claim> Claims::of(const Target& target) {
    const Rule& rule = *target.rule;
    if (rule.kind == Rule::Kind::Formula) {
        const QString key = rule.id + u' ' + target.derived;
        if (!m_formulas.contains(key)) {
            m_formulas.insert(key, ofFormula(rule, target.derived));
        }
        return m_formulas[key];
    }
    if (target.field.isEmpty()) {
        return plainClaim(rule, Text::tr("%1: how many").arg(ruleText(rule.name)),
                          std::ranges::count_if(rule.rows, [&](const ListRow& row) {
                              return target.rowKey.isEmpty() || !row.labels.key(target.rowKey).isEmpty();
                          }));
    }
    if (target.isOverall) {
        return overallClaim(rule, target.field);
    }
    const ListRow* row = listRow(rule, target.rowKey);
    return row ? std::optional(listClaim(rule, *row, target.field)) : std::nullopt;
}

Claim Claims::ofFormula(const Rule& rule, const QString& derived) {
    Claim claim{&rule, ruleText(rule.name), rule.provenance, rule.formula.variables};
    const Formula formula = derived.isEmpty() ? rule.formula : parseFormula(derived, claim.variables, &m_book);
    const bool varies = !claim.variables.isEmpty() && (derived.isEmpty() || usesVariables(formula));
    std::vector<Sample> samples;
    for (std::vector<Number>& inputs :
         varies ? sampleInputs(rule) : std::vector(1, std::vector<Number>(rule.domains.size()))) {
        Number value = evaluate(formula, inputs);
        samples.push_back({std::move(inputs), std::move(value)});
    }
    claim.samples = std::make_shared<const std::vector<Sample>>(std::move(samples));
    claim.formula = !varies             ? QString()
                    : derived.isEmpty() ? rule.formula.text
                                        : withInputsFixed(rule, formula.root);
    claim.adopt = [&rule, isWhole = derived.isEmpty()](const PageValue& page) {
        return isWhole ? std::optional<Json>(page.formula) : withNumberSwapped(rule, page);
    };
    if (!varies) {
        claim.variables.clear();
    }
    return claim;
}

std::optional<Claim> Claims::between(const Rule& rule, const Number& first, const std::optional<Number>& last) {
    Claim claim = *of({&rule});
    const std::vector<Sample>& all = *claim.samples;
    const Number end = last.value_or(all.back().inputs.front());
    if (!first.isInteger() || first < all.front().inputs.front() || first > end ||
        end > all.back().inputs.front()) {
        return std::nullopt;
    }
    std::vector<Sample> samples{{{first}, rule({first})}};
    if (end > first) {
        std::ranges::copy_if(all, std::back_inserter(samples), [&](const Sample& sample) {
            return sample.inputs.front() > first && sample.inputs.front() < end;
        });
        samples.push_back({{end}, rule({end})});
    }
    const bool varies =
        std::ranges::any_of(samples, [&](const Sample& sample) { return sample.value != samples.front().value; });
    if (!varies) {
        claim.formula.clear();
    } else if (const auto table = StepTable::of(rule.formula); table && first >= table->steps.rbegin()->first) {
        claim.formula = table->steps.rbegin()->second;
    }
    claim.samples = std::make_shared<const std::vector<Sample>>(std::move(samples));
    claim.subject = QString("%1, %2 = %3")
                        .arg(claim.subject, claim.variables.front(),
                             plainText(first) + (!last         ? QString("+")
                                                 : end > first ? u'–' + plainText(end)
                                                               : QString()));
    claim.isComputed = true;
    claim.adopt = [&rule, first, last](const PageValue& page) {
        return withStretchReplaced(rule, first, last, page);
    };
    return claim;
}

} // namespace tower
