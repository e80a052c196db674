// Publishing turns rules into source that a wiki computes with. It has four parts:
//
//   scaling           rewrites a formula so that doubles round it as the game does
//   wiki_arithmetic   evaluates the result as the wiki will
//   publisher         holds that against our own value at the rule's inputs, and refuses the rule if they differ
//   rule_code         writes the formula in Lua or #expr, which wiki_source puts on a page
//
// For example, round(d*0.38+1) is published as round((d * 38 + 100) / 100), which is 10 at d = 25. But
// floor(log(d, 10)) is refused, since in doubles ln(1000) / ln(10) is just below 3.
#pragma once

#include "models/formula/work_budget.h"
#include "models/publish/target.h"
#include "models/rulebook/rulebook.h"

#include <map>

namespace tower::publish {

struct PublishedInput {
    QString name;
    qint64 least = 0;
    qint64 most = 0;
    /// The rule rounds or compares this input, so the wiki takes only the whole numbers that were tried. Any other
    /// input may be any number.
    bool isRestricted = false;
};

struct PublishedRule {
    const Rule* rule = nullptr;
    /// The refusal says why the rule cannot be published. It is empty if it can.
    QString refusal = {};
    Formula scaled = {};
    std::vector<PublishedInput> inputs = {};
    /// Some values are beyond 1e308. The wiki shows an error in their place.
    bool overflows = false;

    /// Returns why the wiki would show an error for these inputs, or an empty text.
    QString objectionTo(std::span<const Number> values) const;
};

/// Prepares each rule when it is first asked for. It serves one thread.
class Publisher {
public:
    Publisher(RulebookPtr book, Target target) : m_book(std::move(book)), m_target(target) {}

    const Rulebook& book() const { return *m_book; }
    Target target() const { return m_target; }
    /// Throws InputError for an unknown id.
    const PublishedRule& rule(const QString& id);
    /// Returns the ids that are published unless others are named: the figures and formulas of Adventure and
    /// Neutral, and the user's own.
    QStringList usualIds() const;

private:
    void prepare(PublishedRule& published, bool splitsPowers);

    /// This bounds the time for all rules together.
    static constexpr Work mostWork = 5000 * workPerMillisecond;

    RulebookPtr m_book;
    Target m_target;
    std::map<QString, PublishedRule> m_rules;
    WorkBudget m_budget{mostWork};
};

} // namespace tower::publish
