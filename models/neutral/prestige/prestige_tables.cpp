#include "models/neutral/prestige/prestige_tables.h"

#include "models/common/text.h"
#include "models/report/rules_table.h"

namespace tower::neutral {

/// The costs already worked out under these rules. Nothing is evicted, since 200 points have only 20,301 splits in
/// all.
struct SplitFigures::Cache {
    explicit Cache(const Rulebook& /*book*/) {}

    mutable std::mutex mutex;
    mutable std::map<int, TierPrices> prices;
    mutable std::map<std::pair<int, int>, Number> costs;
};

SplitFigures::SplitFigures(const RulebookPtr& book)
    : m_rules(compiled<NeutralRules>(book)), m_fullCaps(compiled<FullCaps>(book)), m_cache(compiled<Cache>(book)) {}

Number SplitFigures::rate(Points split, Why why) const {
    if (!why) {
        return m_fullCaps->rate(split);
    }
    m_rules->cap(0, split.maxLevel, why);
    return m_rules->totalRate(m_fullCaps->caps(split.maxLevel), split.production, why);
}

Number SplitFigures::cost(Points split, Why why) const {
    const std::scoped_lock lock(m_cache->mutex);
    const std::pair key(split.production, split.maxLevel);
    if (const auto known = m_cache->costs.find(key); !why && known != m_cache->costs.end()) {
        return known->second;
    }
    if (why) {
        why->push_back(m_rules->book.rule("neutral.prestige.condition").cite());
        m_rules->cap(0, split.maxLevel, why);
    }
    const TierPrices& prices =
        m_cache->prices.try_emplace(split.total(), m_rules->book, split.total()).first->second;
    const Number total = prices.cost({}, m_fullCaps->caps(split.maxLevel), why);
    m_cache->costs[key] = total;
    return total;
}

Cell SplitFigures::againstAllProduction(Points split, Number (SplitFigures::*figure)(Points, Why) const,
                                        const QString& title, Why why) const {
    const Number base = (this->*figure)({split.total(), 0}, nullptr);
    const Number value = (this->*figure)(split, why);
    if (base.isZero()) {
        return Missing{};
    }
    if (why) {
        why->push_back(worked(title, "this_split / all_x2", {{"this_split", value}, {"all_x2", base}}));
        why->back().remark = NeutralText::tr("This split is compared with putting every point in Production.");
    }
    return value / base;
}

Cell SplitFigures::rateFactor(Points split, Why why) const {
    return againstAllProduction(split, &SplitFigures::rate, NeutralText::tr("Growth vs. all Production"), why);
}

Cell SplitFigures::costFactor(Points split, Why why) const {
    return againstAllProduction(split, &SplitFigures::cost, NeutralText::tr("Cost vs. all Production"), why);
}

void addSplitColumns(Table& table, const std::function<Points(int row)>& splitOf) {
    table.add("production", NeutralText::tr("Production points"),
              [=](int row, Why) -> Cell { return qint64(splitOf(row).production); });
    table.add("max_level", NeutralText::tr("Max level points"),
              [=](int row, Why) -> Cell { return qint64(splitOf(row).maxLevel); });
}

QString prestigeConditionNote() {
    return NeutralText::tr(
        "Our copy of the wiki allows a prestige once every tier is at its cap. A later version asks "
        "for a sphere size instead; which size is not in our sources.");
}

void addFactorColumns(Table& table, const SplitFigures& figures, const std::function<Points(int row)>& splitOf) {
    table.add(
        "rate_factor", NeutralText::tr("Growth vs. all Production"),
        [=](int row, Why why) { return figures.rateFactor(splitOf(row), why); }, Unit::Factor);
    table.add(
        "cost_factor", NeutralText::tr("Cost vs. all Production"),
        [=](int row, Why why) { return figures.costFactor(splitOf(row), why); }, Unit::Factor);
}

void addFullCapColumns(Table& table, const SplitFigures& figures, const std::function<Points(int row)>& splitOf) {
    addSplitColumns(table, splitOf);
    table.add("rate", NeutralText::tr("Growth a second, maxed"),
              [=](int row, Why why) -> Cell { return figures.rate(splitOf(row), why); });
    table.add("cost", NeutralText::tr("Resources to max out"),
              [=](int row, Why why) -> Cell { return figures.cost(splitOf(row), why); });
    addFactorColumns(table, figures, splitOf);
    table.markPrices({"cost"});
    table.prefer(Better::Higher, {"rate"});
    table.notes += prestigeConditionNote();
}

void markAndSummarise(Table& table, const SplitFigures& figures, Points best) {
    table.rowKey = "max_level";
    table.markedRow = best.maxLevel;
    table.summarise(*table.markedRow);
    const auto swapAt = figures.fullCaps().swapAt();
    table.summary.push_back({"swap_at", NeutralText::tr("Points from which Max level pays"),
                             swapAt ? Cell(qint64(*swapAt)) : Cell(Missing{NeutralText::tr("never")})});
}

Table splitsTable(const RulebookPtr& book, int points) {
    const SplitFigures figures(book);
    figures.rules().requirePoints(points);
    Table table{"prestige", NeutralText::tr("Splits"), points + 1};
    addFullCapColumns(table, figures, [points](int row) { return Points{points - row, row}; });
    markAndSummarise(table, figures, figures.fullCaps().best(points));
    return table;
}

Table bestSplitsTable(const RulebookPtr& book, int last) {
    const SplitFigures figures(book);
    figures.rules().requirePoints(last);
    Table table{"prestige-best", NeutralText::tr("Fastest by points"), last + 1};
    table.addCounter("points", NeutralText::tr("Points"));
    addFullCapColumns(table, figures, [figures](int points) { return figures.fullCaps().best(points); });
    table.markedRow = figures.fullCaps().swapAt();
    return table;
}

Table resetsTable(const RulebookPtr& book) {
    static const QStringList ids{"neutral.prestige.condition",
                                 "neutral.prestige.resets_levels",
                                 "neutral.reset.keeps_resources",
                                 "neutral.prestige.orbs",
                                 "neutral.respec.losses",
                                 "neutral.respec.keeps_points",
                                 "neutral.prestige.universal_theorem"};
    Table table{"prestige-resets", NeutralText::tr("What resets"), static_cast<int>(ids.size())};
    const auto add = [&](const QString& key, const QString& title, Label (*labelOf)(const Derivation&)) {
        table.add(key, title, [=](int row, Why why) -> Cell {
            const Derivation rule = book->rule(ids[row]).cite();
            if (why) {
                why->push_back(rule);
            }
            return labelOf(rule);
        });
    };
    add("rule", NeutralText::tr("Rule"), [](const Derivation& rule) { return Label{rule.title}; });
    add("confidence", NeutralText::tr("Confidence"),
        [](const Derivation& rule) { return confidenceCell(*rule.confidence()); });
    add("effect", NeutralText::tr("What happens"),
        [](const Derivation& rule) { return Label{rule.remark + rule.formula}; });
    return table;
}

} // namespace tower::neutral
