#include "models/rulebook/rule_checks.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/formula/shape.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <set>

namespace tower {
namespace {

void followCalls(const Formula& formula, QStringList& path, QSet<QString>& cleared) {
    if (cleared.contains(formula.id)) {
        return;
    }
    const qsizetype repeat = path.indexOf(formula.id);
    path += formula.id;
    if (repeat >= 0) {
        throw InputError(
            Cause::Circle,
            Text::tr("These rules refer to each other in a circle: %1.").arg(path.mid(repeat).join(" -> ")));
    }
    for (const Formula* callee : calleesOf(formula)) {
        followCalls(*callee, path, cleared);
    }
    path.removeLast();
    cleared.insert(formula.id);
}

std::set<qint64> samplesOf(const Rule& rule, const Domain& domain, int count) {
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
        add(least + (width < count ? i : std::llround(std::pow(double(width), double(i) / (count - 1)))));
    }
    add(least);
    for (const Number& breakpoint : breakpointsOf(rule.formula)) {
        if (const auto start = breakpoint.ceil().toInteger()) {
            add(*start - 1);
            add(*start);
        }
    }
    return samples;
}

} // namespace

void requireNoCircle(const Rulebook& book) {
    QSet<QString> cleared;
    for (const Rule& rule : book.rules()) {
        QStringList path;
        followCalls(rule.formula, path, cleared);
    }
}

std::vector<std::vector<Number>> sampleInputs(const Rule& rule) {
    const int perVariable = rule.domains.size() == 1 ? 300 : rule.domains.size() == 2 ? 16 : 5;
    std::vector<std::vector<Number>> inputs(1);
    for (const Domain& domain : rule.domains) {
        const std::set<qint64> samples = samplesOf(rule, domain, perVariable);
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
    // The overridden rules come first, so that an error names them rather than a rule that calls them.
    QStringList affected;
    for (const Rule& rule : book.rules()) {
        affected += rule.provenance.overridden ? QStringList{rule.id} : QStringList();
    }
    for (qsizetype next = 0; next < affected.size(); ++next) {
        const Rule& rule = book.rule(affected[next]);
        if (rule.kind != Rule::Kind::Formula) {
            continue;
        }
        for (const std::vector<Number>& input : sampleInputs(rule)) {
            rule.evaluate(input);
        }
        for (const Rule& caller : book.rules()) {
            const auto callees = calleesOf(caller.formula);
            if (std::count(callees.begin(), callees.end(), &rule.formula) > 0 && !affected.contains(caller.id)) {
                affected += caller.id;
            }
        }
    }
}

} // namespace tower
