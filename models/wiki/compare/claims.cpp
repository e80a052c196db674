#include "models/wiki/compare/claims.h"

#include "models/common/names.h"
#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/formula_text.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/rulebook/rule_checks.h"
#include "models/wiki/compare/figure_names.h"
#include "models/wiki/match/pairings.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tower::wiki {
namespace {

/// Changes the one number in the rule that the page has otherwise.
std::optional<Json> withNumberSwapped(const Rule& rule, const PageValue& page) {
    std::vector<NumberInText> places = numbersIn(rule.formula.text);
    std::erase_if(places, [&](const NumberInText& each) { return !page.swap || each.value != page.swap->first; });
    if (places.size() != 1) {
        return std::nullopt;
    }
    return markup::Correction{places.front().span, plainText(page.swap->second)}.appliedTo(rule.formula.text);
}

/// The rule's text with the numbers that a call gives some of its variables.
QString withInputsFixed(const Rule& rule, const Formula& derived) {
    const Node& call = derived.root;
    if (call.callee != &rule.formula) {
        return QString(derived.text)
            .replace(QRegularExpression(QRegularExpression::escape(rule.id) + R"(\(\w+\))"), rule.formula.text);
    }
    QString text = rule.formula.text;
    for (qsizetype index = 0; index < std::ssize(call.operands); ++index) {
        if (const Node& input = call.operands[static_cast<size_t>(index)]; input.op == Op::Literal) {
            text.replace(QRegularExpression("\\b" + rule.formula.variables[index] + "\\b"),
                         plainText(input.literal));
        }
    }
    return text;
}

/// A step table gets a step, since the planner needs it to stay one. Any other rule gets an exception.
std::optional<Json> withRangeReplaced(const Rule& rule, const Number& first, const std::optional<Number>& last,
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

Number overall(const Rule& list, const QString& field) {
    Number sum = 0;
    QSet<QString> labels;
    for (const ListRow& row : list.rows) {
        sum += row.number(field).value_or(0);
        if (row.labels.contains(field)) {
            labels += row.labels[field];
        }
    }
    return labels.isEmpty() ? sum : Number(labels.size());
}

Claim fieldClaim(const Rule& list, const ListRow& row, const QString& field, const QString& subject) {
    const auto value = row.number(field);
    Claim claim = plainClaim(list, subject, value.value_or(0));
    claim.provenance = &row.provenance;
    claim.absence = value ? Claim::Absence::None : Claim::Absence::Unknown;
    if (field != list.columns.front().name) {
        claim.adopt = [&list, &row, field](const PageValue& page) -> std::optional<Json> {
            return Json::array().append(
                rowPatch(list, row).set(field, page.number ? plainText(*page.number) : Json()));
        };
    }
    return claim;
}

/// A formula that varies is sampled over the inputs at which its rule applies.
std::vector<Sample> samplesOf(const Target& target, const Formula& formula, bool varies) {
    const std::vector<Number> zeros(target.rule->domains.size());
    if (!varies) {
        return {{zeros, evaluate(formula, zeros)}};
    }
    std::vector<std::vector<Number>> all = sampleInputs(*target.rule);
    if (target.appliesFrom) {
        const Number first = std::min((*target.appliesFrom)(), all.back().front());
        std::erase_if(all, [&](const std::vector<Number>& inputs) { return inputs.front() < first; });
    }
    std::vector<Sample> samples;
    for (std::vector<Number>& inputs : all) {
        Number value = evaluate(formula, inputs);
        samples.push_back({std::move(inputs), std::move(value)});
    }
    return samples;
}

ClaimPtr shared(std::optional<Claim> claim) {
    return claim ? std::make_shared<const Claim>(std::move(*claim)) : nullptr;
}

/// A formula that the editor typed has no domain, and is no rule to adopt into.
ClaimPtr typedClaim(const Rule& typed, std::span<const Number> input) {
    try {
        Claim claim = plainClaim(
            typed,
            typed.name +
                (input.empty() ? QString() : ", " + typed.formula.variables[0] + " = " + plainText(input[0])),
            typed.evaluate(input));
        claim.provenance = &typedProvenance();
        claim.isComputed = true;
        return shared(std::move(claim));
    } catch (const InputError&) {
        return nullptr;
    }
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

const ListRow* rowInForce(const Rule& list, const Number& distance) {
    const QString& key = list.columns.front().name;
    const ListRow* before = nullptr;
    const ListRow* after = nullptr;
    for (const ListRow& row : list.rows) {
        if (row.number(key) <= distance && (!before || row.number(key) > before->number(key))) {
            before = &row;
        } else if (row.number(key) > distance && (!after || row.number(key) < after->number(key))) {
            after = &row;
        }
    }
    return before && (before->number(key) == distance || (after && after->numbers.size() > 1)) ? before : nullptr;
}

Claim plainClaim(const Rule& rule, const QString& subject, const Number& value) {
    return {
        &rule, subject, &rule.provenance, {}, std::make_shared<const std::vector<Sample>>(1, Sample{{}, value})};
}

Claim keyedClaim(const Rule& list, const ListRow& row, const QString& field) {
    const QString key = plainText(row.number(list.columns.front().name).value_or(0));
    return fieldClaim(list, row, field, fieldSubject(list, inputName("d") + u' ' + key, field));
}

QString Claim::text() const {
    if (absence != Absence::None) {
        return absence == Absence::Unlimited ? "∞" : QString();
    }
    return formula.isEmpty() ? plainText(value()) : formula;
}

bool hasConventions(const Fact& fact, const Inputs& inputs) {
    return fact.input && fact.target.rule->formula.variables.value(0) == u"lvl" && inputs[*fact.input] &&
           !inputs[Role::Rung];
}

const std::optional<Input>& inputFor(const Fact& fact, const Inputs& inputs) {
    return inputs[fact.target.isLadder && inputs[Role::Rung] ? Role::Rung : *fact.input];
}

ClaimPtr Claims::of(const Target& target) {
    if (!m_book.has(target.rule->id)) {
        return target.rule->formula.variables.isEmpty() ? typedClaim(*target.rule, {}) : nullptr;
    }
    if (!m_whole.contains(&target)) {
        m_whole.insert(&target,
                       shared(target.rule->kind == Rule::Kind::Formula ? ofFormula(target) : ofList(target)));
    }
    return m_whole[&target];
}

std::optional<Claim> Claims::ofList(const Target& target) const {
    const Rule& list = *target.rule;
    if (target.field.isEmpty()) {
        return plainClaim(list, subjectOf(target), std::ranges::count_if(list.rows, [&](const ListRow& row) {
                              return target.rowKey.isEmpty() ||
                                     std::ranges::any_of(row.labels, [&](const QString& label) {
                                         return nameKey(label) == target.rowKey;
                                     });
                          }));
    }
    if (target.isOverall) {
        return plainClaim(list, subjectOf(target), overall(list, target.field));
    }
    const ListRow* row = listRow(list, target.rowKey);
    if (!row) {
        return std::nullopt;
    }
    Claim claim = fieldClaim(list, *row, target.field, subjectOf(target));
    if (claim.absence != Claim::Absence::None && target.emptyIsUnlimited) {
        claim.absence = Claim::Absence::Unlimited;
    }
    return claim;
}

std::optional<Claim> Claims::ofFormula(const Target& target) const {
    const Rule& rule = *target.rule;
    const QString& derived = target.derived;
    if (!target.constantName.isEmpty()) {
        const std::optional<NumberInText>& constant = target.constant;
        if (!constant) {
            return std::nullopt;
        }
        Claim claim = plainClaim(rule, subjectOf(target),
                                 derived.isEmpty() ? constant->value
                                                   : evaluate(parseFormula(derived, {target.constantName}, &m_book),
                                                              {&constant->value, 1}));
        claim.adopt = [&rule, span = constant->span, isPlain = derived.isEmpty()](const PageValue& page) {
            return isPlain && page.number
                       ? std::optional<Json>(
                             markup::Correction{span, plainText(*page.number)}.appliedTo(rule.formula.text))
                       : std::nullopt;
        };
        return claim;
    }
    Claim claim{&rule, subjectOf(target), &rule.provenance, rule.formula.variables};
    const Formula formula = derived.isEmpty() ? rule.formula : parseFormula(derived, claim.variables, &m_book);
    const bool varies = !claim.variables.isEmpty() && (derived.isEmpty() || usesVariables(formula));
    claim.samples = std::make_shared<const std::vector<Sample>>(samplesOf(target, formula, varies));
    claim.isPrice = target.isPrice;
    if (varies) {
        claim.formula = derived.isEmpty() ? rule.formula.text : withInputsFixed(rule, formula);
    }
    claim.adopt = [&rule, isWhole = derived.isEmpty()](const PageValue& page) {
        return isWhole ? std::optional<Json>(page.formula) : withNumberSwapped(rule, page);
    };
    // A price after some levels is right to the precision shown.
    claim.isComputed = target.aspect == Target::Aspect::Second || target.aspect == Target::Aspect::Third;
    if (!varies) {
        claim.variables.clear();
    }
    return claim;
}

ClaimPtr Claims::at(const Fact& fact, const Inputs& inputs, Convention convention) {
    const Target& target = fact.target;
    const std::optional<Input>& input = inputFor(fact, inputs);
    if (!input) {
        return nullptr;
    }
    if (!m_book.has(target.rule->id)) {
        return input->last == input->first ? typedClaim(*target.rule, {&input->first, 1}) : nullptr;
    }
    if (target.isByDistance) {
        const ListRow* row = rowInForce(*target.rule, input->first);
        ClaimPtr& kept = m_keyed[{&target, row}];
        if (row && !kept) {
            kept = shared(keyedClaim(*target.rule, *row, target.field));
        }
        return kept;
    }
    // A ladder's first rung is +1%, at level 0.
    const int offset = convention.countsFromOne || &input == &inputs[Role::Rung] ? -1 : 0;
    const std::optional<Input>& prestiges = inputs[Role::Prestige];
    const auto first = (input->first + offset).toInteger();
    const auto last = input->last ? (*input->last + offset).toInteger() : -1;
    const auto prestige =
        prestiges && target.rule->formula.variables.contains("prestige") ? prestiges->first.toInteger() : 0;
    if (!first || !last || !prestige || (*last < 0 && input->last)) {
        return nullptr;
    }
    constexpr size_t mostKept = 20'000;
    if (m_ranges.size() > mostKept) {
        m_ranges.clear();
    }
    const auto [entry, isNew] = m_ranges.try_emplace({&target, *first, *last, *prestige, convention.roundsUp});
    if (isNew) {
        entry->second = shared(along(entry->first));
    }
    return entry->second;
}

std::optional<Number> Claims::total(const InputRange& range) {
    const Rule& rule = *range.target->rule;
    const bool hasPrestige = rule.domains.size() > 1;
    if (range.roundsUp && !hasPrestige) {
        std::vector<Number>& totals = m_roundedUpTotals[&rule];
        while (std::ssize(totals) <= range.first) {
            totals.push_back((totals.empty() ? 0 : totals.back()) + rule({Number(qint64(totals.size()))}).ceil());
        }
        return totals[static_cast<size_t>(range.first)];
    }
    try {
        return m_curves
            .try_emplace({&rule, range.prestige}, rule, std::vector<Number>(hasPrestige ? 1 : 0, range.prestige))
            .first->second.total(range.first + 1);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<Claim> Claims::along(const InputRange& range) {
    const Target& target = *range.target;
    const Rule& rule = *target.rule;
    Claim claim = *of(target);
    const std::vector<Sample>& all = *claim.samples;
    const Number first = range.first;
    const auto last = range.last < 0 ? std::nullopt : std::optional<Number>(range.last);
    const Number end = last.value_or(all.back().inputs.front());
    const bool hasPrestige =
        range.prestige == 0 || (range.prestige > 0 && range.prestige <= all.back().inputs.back());
    if (first < all.front().inputs.front() || first > end || end > all.back().inputs.front() || !hasPrestige) {
        return std::nullopt;
    }
    const auto derived = target.derived.isEmpty()
                             ? std::nullopt
                             : std::optional(parseFormula(target.derived, claim.variables, &m_book));
    const auto sampleAt = [&](const Number& input) {
        std::vector<Number> inputs(rule.domains.size(), range.prestige);
        inputs.front() = input;
        const Number value = evaluate(derived ? *derived : rule.formula, inputs);
        return Sample{inputs, range.roundsUp ? value.ceil() : value};
    };
    std::vector<Sample> samples{sampleAt(first)};
    for (size_t index = 0; end > first && index < all.size(); ++index) {
        if (const Sample& sample = all[index];
            sample.inputs.front() > samples.back().inputs.front() && sample.inputs.front() < end) {
            samples.push_back(sampleAt(sample.inputs.front()));
        }
    }
    if (end > first) {
        samples.push_back(sampleAt(end));
    }
    const bool isTotal = target.aspect == Target::Aspect::Total;
    if (isTotal) {
        const auto sum = end == first ? total(range) : std::nullopt;
        if (!sum) {
            return std::nullopt;
        }
        samples.front().value = *sum;
    }
    if (std::ranges::all_of(samples, [&](const Sample& sample) { return sample.value == samples.front().value; })) {
        claim.formula.clear();
    } else if (const auto table = StepTable::of(rule.formula); table && first >= table->steps.rbegin()->first) {
        claim.formula = table->steps.rbegin()->second;
    }
    claim.samples = std::make_shared<const std::vector<Sample>>(std::move(samples));
    claim.subject += ", " + inputName(claim.variables.front()) + u' ' + plainText(first);
    if (last != first) {
        claim.subject += last ? u'–' + plainText(end) : QString("+");
    }
    claim.isComputed = true;
    claim.adopt = {};
    if (!derived && !isTotal && !range.roundsUp && rule.domains.size() == 1) {
        claim.adopt = [&rule, first, last](const PageValue& page) {
            return withRangeReplaced(rule, first, last, page);
        };
    }
    return claim;
}

} // namespace tower::wiki
