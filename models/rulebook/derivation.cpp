#include "models/rulebook/derivation.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"

#include <algorithm>

namespace tower {
namespace {

void flattenInto(const Derivation& derivation, std::vector<const Derivation*>& list) {
    const bool repeated = std::any_of(list.begin(), list.end(), [&](const Derivation* earlier) {
        return earlier->title == derivation.title && earlier->steps == derivation.steps &&
               earlier->remark == derivation.remark;
    });
    if (!repeated) {
        list.push_back(&derivation);
    }
    for (const Derivation& part : derivation.parts) {
        flattenInto(part, list);
    }
}

} // namespace

QStringList confidenceNames() {
    return {"wiki", "community", "assumed"};
}

QString confidenceName(Confidence confidence) {
    return confidenceNames().at(static_cast<int>(confidence));
}

QString confidenceLabel(Confidence confidence) {
    const QStringList labels{Text::tr("wiki"), Text::tr("community"), Text::tr("assumed")};
    return labels.at(static_cast<int>(confidence));
}

std::optional<Confidence> Derivation::confidence() const {
    std::optional<Confidence> leastSure = provenance ? std::optional(provenance->confidence) : std::nullopt;
    for (const Derivation& part : parts) {
        leastSure = std::max(leastSure, part.confidence());
    }
    return leastSure;
}

QString Derivation::inPlainWords() const {
    if (!remark.isEmpty()) {
        return remark;
    }
    if (!provenance) {
        return Text::tr("This is worked out from your figures.");
    }
    if (provenance->overridden) {
        return Text::tr("This follows a rule that you have set yourself.");
    }
    const QStringList byConfidence{Text::tr("This is what the wiki says."),
                                   Text::tr("This is what players have found."),
                                   Text::tr("This is not in our sources, so we assume it.")};
    return byConfidence.at(static_cast<int>(provenance->confidence));
}

std::vector<const Derivation*> Derivation::flattened() const {
    std::vector<const Derivation*> list;
    flattenInto(*this, list);
    return list;
}

Derivation described(const QString& title, const QString& remark, std::vector<Derivation> parts) {
    Derivation derivation;
    derivation.title = title;
    derivation.remark = remark;
    derivation.parts = std::move(parts);
    return derivation;
}

std::optional<Derivation> conclusionOf(std::vector<Derivation> parts) {
    if (parts.empty()) {
        return std::nullopt;
    }
    Derivation last = std::move(parts.back());
    last.parts.insert(last.parts.end(), parts.rbegin() + 1, parts.rend());
    return last;
}

Derivation worked(const QString& title, const QString& formula, const std::vector<Binding>& inputs,
                  std::vector<Derivation> parts) {
    QStringList names;
    std::vector<Number> values;
    for (const Binding& input : inputs) {
        names += input.name;
        values.push_back(input.value);
    }
    const Formula parsed = parseFormula(formula, names);
    Trace trace;
    evaluate(parsed, values, &trace);
    Derivation derivation = described(title, {}, std::move(parts));
    derivation.formula = formula;
    derivation.inputs = inputs;
    derivation.steps = workedSteps(trace);
    return derivation;
}

} // namespace tower
