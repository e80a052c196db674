#include "models/publish/publisher.h"

#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/formula/shape.h"
#include "models/publish/rule_code.h"
#include "models/publish/scaling.h"
#include "models/publish/wiki_arithmetic.h"
#include "models/rulebook/rule_edits.h"

#include <array>
#include <cmath>

namespace tower::publish {
namespace {

using Point = std::vector<qint64>;

/// Marks the variables that reach a decisive operand.
void markDecisive(const Node& node, bool isUnderDecisive, std::vector<bool>& variables) {
    if (node.op == Op::Variable && isUnderDecisive) {
        variables[node.variable] = true;
    }
    std::vector<bool> ofCallee(node.operands.size());
    if (node.callee) {
        markDecisive(node.callee->root, false, ofCallee);
    }
    for (size_t index = 0; index < node.operands.size(); ++index) {
        markDecisive(node.operands[index], isUnderDecisive || ofCallee[index] || isDecisive(node, index),
                     variables);
    }
}

double countOfPoints(std::span<const PublishedInput> inputs) {
    double count = 1;
    for (const PublishedInput& input : inputs) {
        count *= static_cast<double>(input.most - input.least + 1);
    }
    return count;
}

Point pointAt(std::span<const PublishedInput> inputs, qint64 index) {
    Point point;
    for (const PublishedInput& input : inputs) {
        const qint64 count = input.most - input.least + 1;
        point.push_back(input.least + index % count);
        index /= count;
    }
    return point;
}

/// The first samples are the corners of the domain. The rest are spread over it, by turns evenly and densest at
/// its low end.
Point sampleAt(std::span<const PublishedInput> inputs, int index) {
    // The fractional parts of the multiples of these numbers cover a cube evenly.
    constexpr std::array strides{0.8191725134, 0.6710436067, 0.5497004779};
    Point point;
    for (const PublishedInput& input : inputs) {
        const auto width = static_cast<double>(input.most - input.least);
        const double share = std::fmod(index * strides.at(point.size()), 1.0);
        if (index < 1 << inputs.size()) {
            point.push_back((index >> point.size()) % 2 == 0 ? input.least : input.most);
        } else {
            point.push_back(input.least +
                            std::llround(index % 2 == 0 ? width * share : std::pow(width + 1, share) - 1));
        }
    }
    return point;
}

/// A whole number that the wiki prints in full must be the same. Of any other, 12 digits must.
bool isFaithful(double theirs, const Number& ours) {
    constexpr double printedInFull = 1e14;
    constexpr double tolerance = 5e-13;
    const double expected = ours.toDouble();
    if (ours.isInteger() && std::abs(expected) < printedInFull) {
        return theirs == expected || shownByWiki(theirs) == shownByWiki(expected);
    }
    return expected != 0 && std::abs(theirs - expected) <= tolerance * std::abs(expected);
}

/// Holds the wiki's value against ours, input by input.
class Trial {
public:
    Trial(PublishedRule& published, Target target) : m_published(published), m_target(target) {}

    /// Throws InputError with the reason for a refusal.
    void run() {
        constexpr int samples = 500;
        constexpr double mostPoints = 100'000;
        const double count = countOfPoints(m_published.inputs);
        if (count > samples) {
            for (int index = 0; index < samples; ++index) {
                tryAt(sampleAt(m_published.inputs, index));
            }
            // What was exact at the corners and the samples is exact between them.
            if (m_isCertain) {
                return;
            }
        }
        if (count > mostPoints) {
            throw InputError(Cause::Unsupported,
                             RulesText::tr("It rounds or compares numbers that a wiki cannot hold exactly, and has "
                                           "too many inputs to try them all. Give it a narrower range."));
        }
        for (qint64 index = 0; index < std::llround(count); ++index) {
            tryAt(pointAt(m_published.inputs, index));
        }
    }

private:
    void tryAt(const Point& point) {
        const std::vector<Number> inputs(point.begin(), point.end());
        Number ours;
        try {
            ours = m_published.rule->evaluate(inputs);
        } catch (const InputError&) {
            // Where the rule has no value, there is none to give.
            return;
        }
        const WikiResult theirs = evaluateAsWiki(m_published.scaled.root, point, m_target);
        // A product with 0 is 0 for us, however large its other factor.
        constexpr double largestExponent = 300;
        if (theirs.hasOverflowed && !std::isfinite(theirs.value) &&
            (ours.isZero() || ours.magnitude() > largestExponent)) {
            m_published.overflows = true;
            return;
        }
        m_isCertain = m_isCertain && theirs.isCertain;
        if (!isFaithful(theirs.value, ours)) {
            refuse(point, theirs.value, ours);
        }
    }

    [[noreturn]] void refuse(const Point& point, double theirs, const Number& ours) const {
        QStringList place;
        for (const PublishedInput& input : m_published.inputs) {
            place += QString("%1 = %2").arg(input.name).arg(point.at(static_cast<size_t>(place.size())));
        }
        const QString expected = ours.isInteger() ? plainText(ours).left(30) : stepText(ours);
        const QString difference =
            std::isfinite(theirs)
                ? RulesText::tr("The wiki would give %1 instead of %2.").arg(shownByWiki(theirs), expected)
                : RulesText::tr("The wiki could not work out its value, %1.").arg(expected);
        throw InputError(Cause::Unsupported, place.isEmpty() ? difference : place.join(", ") + ": " + difference);
    }

    PublishedRule& m_published;
    Target m_target;
    bool m_isCertain = true;
};

} // namespace

QString PublishedRule::objectionTo(std::span<const Number> values) const {
    if (!refusal.isEmpty()) {
        return refusal;
    }
    if (values.size() != inputs.size()) {
        return RulesText::tr("This rule takes %n input(s).", nullptr, static_cast<int>(inputs.size()));
    }
    for (size_t index = 0; index < inputs.size(); ++index) {
        const PublishedInput& input = inputs[index];
        const Number& value = values[index];
        if (input.isRestricted && (!value.isInteger() || value < input.least || value > input.most)) {
            return RulesText::tr("%1 must be a whole number from %2 to %3.")
                .arg(input.name, QString::number(input.least), QString::number(input.most));
        }
    }
    return {};
}

const PublishedRule& Publisher::rule(const QString& id) {
    const Rule& rule = m_book->rule(id);
    if (const auto known = m_rules.find(rule.id); known != m_rules.end()) {
        return known->second;
    }
    for (const Formula* callee : calleesOf(rule.formula)) {
        this->rule(callee->id);
    }
    PublishedRule published{&rule};
    if (rule.kind != Rule::Kind::Formula) {
        published.refusal = RulesText::tr("It is a list or a description, not a figure or a formula.");
    } else {
        prepare(published, true);
        if (PublishedRule unsplit{&rule}; !published.refusal.isEmpty()) {
            prepare(unsplit, false);
            if (unsplit.refusal.isEmpty()) {
                published = std::move(unsplit);
            }
        }
    }
    return m_rules.emplace(rule.id, std::move(published)).first->second;
}

void Publisher::prepare(PublishedRule& published, bool splitsPowers) {
    const Rule& rule = *published.rule;
    const auto callable = [this](const Formula& callee) {
        const PublishedRule& called = m_rules.at(callee.id);
        return called.refusal.isEmpty() ? &called.scaled : nullptr;
    };
    try {
        const bool isDone = m_budget.run([&] {
            published.scaled = {
                rule.id, rule.formula.variables, {}, scaled(rule.formula.root, {callable, splitsPowers}), {}};
            for (const auto& [name, least, most] : ownRuleOf(rule).variables) {
                published.inputs.push_back({name, least, most});
            }
            // Writing the code refuses what is too long for the wiki, so it comes before the slower steps.
            codeOf(published, m_target);
            Trial(published, m_target).run();
            std::vector<bool> decisive(published.inputs.size());
            markDecisive(published.scaled.root, false, decisive);
            for (size_t index = 0; index < decisive.size(); ++index) {
                published.inputs[index].isRestricted = decisive[index];
            }
        });
        if (!isDone) {
            published.refusal =
                RulesText::tr("Trying it at its inputs takes too long. Publish fewer rules at once.");
        }
    } catch (const InputError& error) {
        published.refusal = error.message();
    }
}

QStringList Publisher::usualIds() const {
    QStringList ids;
    for (const Rule& rule : m_book->rules()) {
        const bool isUsual =
            rule.id.startsWith(u"adventure.") || rule.id.startsWith(u"neutral.") || isOwnRule(rule.id);
        if (isUsual && rule.kind == Rule::Kind::Formula) {
            ids += rule.id;
        }
    }
    return ids;
}

} // namespace tower::publish
