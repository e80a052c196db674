#include "models/fit/nearest_rules.h"

#include "models/fit/observations.h"
#include "models/formula/parser.h"
#include "models/formula/work_budget.h"

#include <algorithm>

namespace tower::fit {
namespace {

double distanceAt(const Rule& rule, const Number& input, const Number& observed) {
    try {
        const Number value = rule({input});
        return value == observed ? 0 : ((value - observed).abs() / (value.abs() + observed.abs())).toDouble();
    } catch (const InputError&) {
        return 1;
    }
}

bool haveSameShape(const Node& left, const Node& right) {
    return left.op == right.op && std::ranges::equal(left.operands, right.operands, haveSameShape);
}

} // namespace

std::vector<NearRule> nearestRules(const Rulebook& book, const OwnRule& fitted) {
    const auto observed = readObservations(fitted.observations, DecimalMark::Point);
    const Formula formula = parseFormula(fitted.formula, {fitted.variables.front().name}, &book);
    std::vector<NearRule> rules;
    WorkBudget budget(300 * workPerMillisecond);
    for (const Rule& rule : book.rules()) {
        if (rule.kind != Rule::Kind::Formula || rule.formula.variables.size() != 1) {
            continue;
        }
        NearRule& entry = rules.emplace_back(NearRule{&rule, 1, haveSameShape(rule.formula.root, formula.root)});
        budget.run([&] {
            double sum = 0;
            for (const auto& [input, figure] : observed) {
                sum += distanceAt(rule, input, figure.value);
            }
            entry.distance = observed.empty() ? 1 : sum / static_cast<double>(observed.size());
        });
    }
    std::ranges::stable_sort(rules, {}, [](const NearRule& each) {
        return std::pair(!each.hasSameShape || !each.isLikely(), each.distance);
    });
    return rules;
}

} // namespace tower::fit
