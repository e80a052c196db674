#include "models/rulebook/rule_checks.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/formula/shape.h"
#include "models/formula/work_budget.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace tower {
namespace {

void followCalls(const Formula& formula, QStringList& path, QSet<QString>& acyclic) {
    if (acyclic.contains(formula.id)) {
        return;
    }
    const qsizetype repeat = path.indexOf(formula.id);
    path += formula.id;
    if (repeat >= 0) {
        throw InputError(
            Cause::Cycle,
            Text::tr("These rules refer to each other in a circle: %1.").arg(path.mid(repeat).join(" -> ")));
    }
    for (const Formula* callee : calleesOf(formula)) {
        followCalls(*callee, path, acyclic);
    }
    path.removeLast();
    acyclic.insert(formula.id);
}

/// `spread` values of each variable are spaced over its domain. With the breakpoints, there are at most `most`.
struct SampleCounts {
    int spread;
    size_t most;
};

/// The entries are for rules of one, two and three variables. Every combination of values is tried, which makes up
/// to 10,000 inputs.
constexpr std::array<SampleCounts, 3> sampleCounts{{{300, 10'000}, {16, 100}, {5, 21}}};

std::vector<qint64> samplesOf(const Rule& rule, const Domain& domain, std::span<const Number> breakpoints) {
    const auto [count, mostSamples] = sampleCounts.at(std::min(rule.domains.size(), sampleCounts.size()) - 1);
    const auto end = [&](const QString& text) {
        return evaluate(parseFormula(text, {}, rule.book)).toInteger().value();
    };
    const qint64 least = end(domain.least);
    const qint64 most = end(domain.most);
    std::set<qint64> samples;
    const auto add = [&](qint64 value) {
        if (value >= least && value <= most) {
            samples.insert(value);
        }
    };
    const qint64 width = most - least;
    for (int i = 0; i < count; ++i) {
        if (width < count) {
            add(least + i);
        } else {
            add(least + std::llround(std::pow(double(width), double(i) / (count - 1))));
        }
    }
    add(least);
    for (const Number& breakpoint : breakpoints) {
        if (const auto start = breakpoint.ceil().toInteger()) {
            add(*start - 1);
            add(*start);
        }
    }
    std::vector<qint64> all(samples.begin(), samples.end());
    if (all.size() <= mostSamples) {
        return all;
    }
    std::vector<qint64> thinned;
    thinned.reserve(mostSamples);
    for (size_t index = 0; index < mostSamples; ++index) {
        thinned.push_back(all[index * (all.size() - 1) / (mostSamples - 1)]);
    }
    return thinned;
}

using Callees = QHash<const Formula*, std::vector<const Formula*>>;

/// Returns the formula rules that are overridden or call one that is. The overridden come first, so that an error
/// names them rather than a rule that calls them.
std::vector<const Rule*> affectedRules(const Rulebook& book, const Callees& callees) {
    std::vector<const Rule*> affected;
    QHash<const Formula*, std::vector<const Rule*>> callers;
    for (const Rule& rule : book.rules()) {
        if (rule.provenance.overridden && rule.kind == Rule::Kind::Formula) {
            affected.push_back(&rule);
        }
        for (const Formula* callee : callees.value(&rule.formula)) {
            callers[callee].push_back(&rule);
        }
    }
    QSet<const Rule*> seen(affected.begin(), affected.end());
    for (size_t next = 0; next < affected.size(); ++next) {
        for (const Rule* caller : callers.value(&affected[next]->formula)) {
            if (!seen.contains(caller)) {
                seen.insert(caller);
                affected.push_back(caller);
            }
        }
    }
    return affected;
}

/// Evaluates one rule at its samples. It stops when its budget runs out, and can resume with another budget.
class SampleCheck {
public:
    SampleCheck(const Rule& rule, const Callees& callees) : m_rule(&rule), m_callees(&callees) {}

    /// Returns the work that it took.
    Work advance(Work allowed) {
        WorkBudget budget(allowed);
        budget.run([&] {
            if (!m_inputs) {
                chooseInputs(budget);
            }
            for (; m_done < m_inputs->size(); ++m_done) {
                m_rule->evaluate((*m_inputs)[m_done]);
            }
        });
        return allowed - budget.left();
    }

private:
    void chooseInputs(WorkBudget& budget) {
        // The search for breakpoints reads every formula that the rule reaches.
        constexpr Work workPerLetter = 150;
        std::vector<const Formula*> reached{&m_rule->formula};
        QSet<const Formula*> seen;
        for (size_t next = 0; next < reached.size(); ++next) {
            budget.spend(workPerLetter * reached[next]->text.size());
            for (const Formula* callee : m_callees->value(reached[next])) {
                if (!seen.contains(callee)) {
                    seen.insert(callee);
                    reached.push_back(callee);
                }
            }
        }
        m_inputs = sampleInputs(*m_rule);
    }

    const Rule* m_rule;
    const Callees* m_callees;
    std::optional<std::vector<std::vector<Number>>> m_inputs;
    size_t m_done = 0;
};

} // namespace

void requireNoCycle(const Rulebook& book) {
    QSet<QString> acyclic;
    for (const Rule& rule : book.rules()) {
        QStringList path;
        followCalls(rule.formula, path, acyclic);
    }
}

std::vector<std::vector<Number>> sampleInputs(const Rule& rule) {
    const std::vector<Number> breakpoints = breakpointsOf(rule.formula);
    std::vector<std::vector<Number>> inputs(1);
    for (const Domain& domain : rule.domains) {
        const std::vector<qint64> samples = samplesOf(rule, domain, breakpoints);
        if (WorkBudget* budget = WorkBudget::current()) {
            constexpr Work workPerInput = 200;
            budget->spend(workPerInput * std::ssize(inputs) * std::ssize(samples));
        }
        std::vector<std::vector<Number>> longer;
        for (const std::vector<Number>& start : inputs) {
            for (const qint64 sample : samples) {
                longer.emplace_back(start).emplace_back(sample);
            }
        }
        inputs = std::move(longer);
    }
    return inputs;
}

void requireOverridesToEvaluate(const Rulebook& book) {
    Callees callees;
    for (const Rule& rule : book.rules()) {
        callees.insert(&rule.formula, calleesOf(rule.formula));
    }
    std::vector<SampleCheck> checks;
    for (const Rule* rule : affectedRules(book, callees)) {
        checks.emplace_back(*rule, callees);
    }
    // This budget keeps the loading of any file under a second, including its reading and the check of the
    // subjects.
    Work left = 200 * workPerMillisecond;
    // Each rule first gets an equal share, so that a slow one cannot keep the others from being checked.
    const Work share = left / std::max<Work>(1, std::ssize(checks));
    for (SampleCheck& check : checks) {
        left -= check.advance(share);
    }
    for (SampleCheck& check : checks) {
        left -= check.advance(left);
    }
}

} // namespace tower
