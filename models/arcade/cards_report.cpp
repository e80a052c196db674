#include "models/arcade/cards_report.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower {
namespace {

struct MissingCard {
    const Card* card = nullptr;
    int tier = 0;
    int points = 0;
    /// In its category and tier, itself included.
    int missing = 0;
};

int missingAt(const std::vector<const Card*>& category, int tier, const CardSet& owned) {
    return static_cast<int>(std::count_if(category.begin(), category.end(),
                                          [&](const Card* card) { return !owned.has(card->id, tier); }));
}

std::vector<MissingCard> missingCards(const ArcadeRules& rules, const CardSet& owned) {
    std::vector<MissingCard> list;
    for (const auto& category : cardsByCategory(rules)) {
        for (int tier = 0; tier < rules.tierCount(); ++tier) {
            for (const Card* card : category) {
                if (!owned.has(card->id, tier)) {
                    list.push_back({card, tier, rules.tierPoints(tier), missingAt(category, tier, owned)});
                }
            }
        }
    }
    std::stable_sort(list.begin(), list.end(), [](const MissingCard& left, const MissingCard& right) {
        return qint64(left.points) * right.missing > qint64(right.points) * left.missing;
    });
    return list;
}

Table missingTable(const RulebookPtr& book, const ArcadeRulesPtr& rules, const std::vector<MissingCard>& missing) {
    const auto list = std::make_shared<const std::vector<MissingCard>>(missing);
    Table table{"missing-cards", Text::tr("Missing cards"), static_cast<int>(list->size())};
    for (const MissingCard& each : missing) {
        table.rowIds += each.card->id + u' ' + QString::number(each.tier);
    }
    const auto add = [&](const QString& key, const QString& title, const char* rule,
                         const std::function<Cell(const MissingCard&)>& cellOf) {
        table.add(key, title, [=](int row, Why why) {
            if (why) {
                why->push_back(book->rule(rule).cite());
            }
            return cellOf(rowOf(*list, row));
        });
    };
    add("card", Text::tr("Card"), "arcade.cards", [](const MissingCard& m) { return Label{m.card->name()}; });
    add("tier", Text::tr("Tier", "of a card"), "arcade.cards",
        [rules](const MissingCard& m) { return Label{rules->tierName(m.tier)}; });
    add("points", Text::tr("Its set pays"), "arcade.card_tiers",
        [](const MissingCard& m) { return qint64(m.points); });
    add("missing", Text::tr("Missing in the set"), "arcade.card_tiers",
        [](const MissingCard& m) { return qint64(m.missing); });
    table.add("points_each", Text::tr("Points a card"), [=](int row, Why why) -> Cell {
        const MissingCard& m = rowOf(*list, row);
        if (why) {
            why->push_back(worked(Text::tr("Skill points for each missing card"), "points / missing",
                                  {{"points", m.points}, {"missing", m.missing}},
                                  {book->rule("arcade.card_tiers").cite()}));
        }
        return Number(m.points) / m.missing;
    });
    add("game", Text::tr("Drops in"), "arcade.cards",
        [](const MissingCard& m) { return Label{arcadeGameName(m.card->game)}; });
    add("distance", Text::tr("From distance"), "adventure.rewards",
        [](const MissingCard& m) { return m.card->distance ? Cell(qint64(*m.card->distance)) : Cell(Missing{}); });
    add("category", Text::tr("Category"), "arcade.cards",
        [](const MissingCard& m) { return Label{m.card->category()}; });
    table.prefer(Better::Lower, {"missing"});
    table.notes += Text::tr("A set is one tier of a category's cards. That a set pays only when complete is what "
                            "players report, second-hand.");
    return table;
}

} // namespace

std::vector<std::vector<const Card*>> cardsByCategory(const ArcadeRules& rules) {
    QStringList names;
    std::vector<std::vector<const Card*>> categories;
    for (const Card& card : rules.cards()) {
        const QString name = card.row->labels["category"].toLower();
        if (!names.contains(name)) {
            names += name;
            categories.emplace_back();
        }
        categories[static_cast<size_t>(names.indexOf(name))].push_back(&card);
    }
    return categories;
}

int skillPointsOf(const ArcadeRules& rules, const std::vector<const Card*>& category, const CardSet& owned) {
    int points = 0;
    for (int tier = 0; tier < rules.tierCount(); ++tier) {
        points += missingAt(category, tier, owned) == 0 ? rules.tierPoints(tier) : 0;
    }
    return points;
}

QString whereCardDrops(const Card& card) {
    return card.distance ? Text::tr("%1, from distance %2").arg(arcadeGameName(card.game)).arg(*card.distance)
                         : arcadeGameName(card.game);
}

Answer skillPointsAnswer(const RulebookPtr& book, const CardSet& owned) {
    const ArcadeRulesPtr rules = compiled<ArcadeRules>(book);
    int earned = 0;
    int all = 0;
    for (const auto& category : cardsByCategory(*rules)) {
        earned += skillPointsOf(*rules, category, owned);
        all += skillPointsOf(*rules, {}, owned);
    }
    return {Text::tr("Skill points earned"),
            Text::tr("%1 of %2").arg(earned).arg(all),
            Text::tr("%1 are left. A tier pays once all of a category's cards have it.").arg(all - earned),
            [book](Why why) { why->push_back(book->rule("arcade.card_tiers").cite()); },
            "points",
            earned};
}

Report cardsReport(const RulebookPtr& book, const CardSet& owned) {
    const ArcadeRulesPtr rules = compiled<ArcadeRules>(book);
    const std::vector<MissingCard> missing = missingCards(*rules, owned);
    const auto cards = std::ssize(rules->cards()) * rules->tierCount();
    const Answer points = skillPointsAnswer(book, owned);
    Report report{{points,

                   {Text::tr("Cards owned"), Text::tr("%1 of %2").arg(cards - std::ssize(missing)).arg(cards),
                    Text::tr("Each card in each tier."), points.explain, "owned", cards - std::ssize(missing)}},
                  {{missingTable(book, rules, missing), {}, {}, 0, "points_each"}}};
    if (!missing.empty()) {
        const MissingCard& best = missing.front();
        report.answers.push_back(
            {Text::tr("The missing card that pays most"), best.card->name(),
             Text::tr("%1. It drops in %2.").arg(rules->tierName(best.tier), whereCardDrops(*best.card)),
             report.sections[0].table.reasonsFor("points_each", 0), "hunt"});
    }
    return report;
}

} // namespace tower
