#include "models/wiki/judging/claims.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/formula_text.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/rulebook/rule_checks.h"
#include "models/wiki/judging/subjects.h"
#include "models/wiki/typed_formulas.h"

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

/// An override may have changed the rule's numbers, but its shape has to be the one that the fact was written for.
std::optional<NumberInText> constantOf(const Rule& rule, size_t index) {
    static const QRegularExpression digits(R"([\d. ])");
    const auto shapeOf = [](const Rule& each) { return QString(each.formula.text).remove(digits); };
    const std::vector<NumberInText> numbers = numbersIn(rule.formula.text);
    return shapeOf(rule) == shapeOf(Rulebook::builtIn()->rule(rule.id)) && index < numbers.size()
               ? std::optional(numbers[index])
               : std::nullopt;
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

const std::optional<Input>& inputOfKind(const Inputs& inputs, Role kind) {
    return inputs.at(static_cast<size_t>(kind));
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

std::span<const Habit> habitsFor(const Fact& fact, const Inputs& inputs) {
    static constexpr std::array<Habit, 4> all{{{0, false}, {-1, false}, {0, true}, {-1, true}}};
    const bool countsLevels =
        fact.input && fact.target.rule->formula.variables.value(0) == u"lvl" && !inputOfKind(inputs, Role::Rung);
    return std::span(all).first(countsLevels ? all.size() : 1);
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
    if (target.constant) {
        const auto constant = constantOf(rule, *target.constant);
        if (!constant) {
            return std::nullopt;
        }
        Claim claim =
            plainClaim(rule, subjectOf(target),
                       derived.isEmpty() ? constant->value
                                         : evaluate(parseFormula(derived, {"c"}, &m_book), {&constant->value, 1}));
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
    std::vector<Sample> samples;
    for (std::vector<Number>& inputs :
         varies ? sampleInputs(rule) : std::vector(1, std::vector<Number>(rule.domains.size()))) {
        Number value = evaluate(formula, inputs);
        samples.push_back({std::move(inputs), std::move(value)});
    }
    claim.samples = std::make_shared<const std::vector<Sample>>(std::move(samples));
    claim.formula = !varies ? QString() : derived.isEmpty() ? rule.formula.text : withInputsFixed(rule, formula);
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

ClaimPtr Claims::at(const Fact& fact, const Inputs& inputs, Habit habit) {
    const Target& target = fact.target;
    const auto& rung = inputOfKind(inputs, Role::Rung);
    const bool isRung = rung && fact.countsRungs();
    const auto& input = isRung ? rung : inputOfKind(inputs, *fact.input);
    if (!input) {
        return nullptr;
    }
    if (!m_book.has(target.rule->id)) {
        return input->last == input->first ? typedClaim(*target.rule, {&input->first, 1}) : nullptr;
    }
    if (target.isKeyed) {
        const ListRow* row = rowInForce(*target.rule, input->first);
        ClaimPtr& kept = m_keyed[{&target, row}];
        kept = kept || !row ? kept : shared(keyedClaim(*target.rule, *row, target.field));
        return kept;
    }
    const int offset = isRung ? -1 : habit.offset;
    const auto& prestiges = inputOfKind(inputs, Role::Prestige);
    const auto first = (input->first + offset).toInteger();
    const auto last = input->last ? (*input->last + offset).toInteger() : -1;
    const auto prestige =
        prestiges && target.rule->formula.variables.contains("prestige") ? prestiges->first.toInteger() : 0;
    if (!first || !last || !prestige || *first < 0) {
        return nullptr;
    }
    constexpr size_t mostKept = 20'000;
    if (m_stretches.size() > mostKept) {
        m_stretches.clear();
    }
    const auto [entry, isNew] = m_stretches.try_emplace({&target, *first, *last, *prestige, habit.roundsUp});
    if (isNew) {
        entry->second = shared(along(entry->first));
    }
    return entry->second;
}

std::optional<Number> Claims::total(const Stretch& stretch) {
    const Rule& rule = *stretch.target->rule;
    const bool hasPrestige = rule.domains.size() > 1;
    if (stretch.roundsUp && !hasPrestige) {
        std::vector<Number>& totals = m_roundedUpTotals[&rule];
        while (std::ssize(totals) <= stretch.first) {
            totals.push_back((totals.empty() ? 0 : totals.back()) + rule({Number(qint64(totals.size()))}).ceil());
        }
        return totals[static_cast<size_t>(stretch.first)];
    }
    try {
        return m_curves
            .try_emplace({&rule, stretch.prestige}, rule,
                         std::vector<Number>(hasPrestige ? 1 : 0, stretch.prestige))
            .first->second.total(stretch.first + 1);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<Claim> Claims::along(const Stretch& stretch) {
    const Target& target = *stretch.target;
    const Rule& rule = *target.rule;
    Claim claim = *of(target);
    const std::vector<Sample>& all = *claim.samples;
    const Number first = stretch.first;
    const auto last = stretch.last < 0 ? std::nullopt : std::optional<Number>(stretch.last);
    const Number end = last.value_or(all.back().inputs.front());
    if (first < all.front().inputs.front() || first > end || end > all.back().inputs.front() ||
        stretch.prestige < 0 || stretch.prestige > all.back().inputs.back()) {
        return std::nullopt;
    }
    const auto derived = target.derived.isEmpty()
                             ? std::nullopt
                             : std::optional(parseFormula(target.derived, claim.variables, &m_book));
    const auto sampleAt = [&](const Number& input) {
        std::vector<Number> inputs(rule.domains.size(), stretch.prestige);
        inputs.front() = input;
        const Number value = evaluate(derived ? *derived : rule.formula, inputs);
        return Sample{inputs, stretch.roundsUp ? value.ceil() : value};
    };
    std::vector<Sample> samples{sampleAt(first)};
    for (const Sample& sample : end > first ? all : std::span<const Sample>()) {
        if (sample.inputs.front() > samples.back().inputs.front() && sample.inputs.front() < end) {
            samples.push_back(sampleAt(sample.inputs.front()));
        }
    }
    if (end > first) {
        samples.push_back(sampleAt(end));
    }
    const bool isTotal = target.aspect == Target::Aspect::Total;
    if (isTotal) {
        const auto sum = end == first ? total(stretch) : std::nullopt;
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
    claim.subject += ", " + inputName(claim.variables.front()) + u' ' + plainText(first) +
                     (!last         ? QString("+")
                      : end > first ? u'–' + plainText(end)
                                    : QString());
    claim.isComputed = true;
    claim.adopt = {};
    if (!derived && !isTotal && !stretch.roundsUp && rule.domains.size() == 1) {
        claim.adopt = [&rule, first, last](const PageValue& page) {
            return withStretchReplaced(rule, first, last, page);
        };
    }
    return claim;
}

} // namespace tower::wiki
