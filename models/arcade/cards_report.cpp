#include "models/arcade/cards_report.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower::arcade {
namespace {

struct MissingCard {
    const Card* card = nullptr;
    int tier = 0;
    int points = 0;
    /// This counts the cards missing in the card's set, itself included.
    int missing = 0;
    /// This counts the drops that complete the set, if each card's lower tiers drop first.
    int drops = 0;
    /// The set's furthest missing card drops from this distance on.
    int distance = 0;
    bool isBeyondReach = false;
};

int missingAt(const std::vector<const Card*>& category, int tier, const CardSet& owned) {
    return static_cast<int>(std::count_if(category.begin(), category.end(),
                                          [&](const Card* card) { return !owned.has(card->id, tier); }));
}

MissingCard missingSet(const ArcadeRules& rules, const std::vector<const Card*>& category, int tier,
                       const CardSet& owned, int reach) {
    MissingCard set{nullptr, tier, rules.tierPoints(tier)};
    for (const Card* card : category) {
        if (owned.has(card->id, tier)) {
            continue;
        }
        ++set.missing;
        set.distance = std::max(set.distance, card->distance.value_or(0));
        set.isBeyondReach = set.distance > reach;
        for (int lower = 0; lower <= tier; ++lower) {
            set.drops += owned.has(card->id, lower) ? 0 : 1;
        }
    }
    return set;
}

std::vector<MissingCard> missingCards(const ArcadeRules& rules, const CardSet& owned, int reach) {
    std::vector<MissingCard> list;
    for (const auto& category : cardsByCategory(rules)) {
        for (int tier = 0; tier < rules.tierCount(); ++tier) {
            MissingCard missing = missingSet(rules, category, tier, owned, reach);
            for (const Card* card : category) {
                if (!owned.has(card->id, tier)) {
                    missing.card = card;
                    list.push_back(missing);
                }
            }
        }
    }
    std::ranges::stable_sort(list, {}, [](const MissingCard& card) {
        return std::tuple(card.isBeyondReach, card.drops, -card.points, card.distance);
    });
    return list;
}

Derivation huntOrder(const Rulebook& book) {
    return described(
        ArcadeText::tr("What to hunt first"),
        ArcadeText::tr("First the sets within your reach, and of those the ones that need the fewest drops. "
                       "We assume that a card's lower tiers drop before its higher ones."),
        {book.rule("arcade.card_tiers").cite(), book.rule("arcade.cards.unseen_factor").cite(),
         book.rule("arcade.cards.bosses").cite()});
}

Table missingTable(const RulebookPtr& book, const ArcadeRulesPtr& rules, const std::vector<MissingCard>& missing) {
    const auto list = std::make_shared<const std::vector<MissingCard>>(missing);
    Table table{"missing-cards", ArcadeText::tr("Missing cards"), static_cast<int>(list->size())};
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
    add("card", ArcadeText::tr("Card"), "arcade.cards", [](const MissingCard& m) { return Label{m.card->name()}; });
    add("tier", ArcadeText::tr("Tier", "of a card"), "arcade.cards",
        [rules](const MissingCard& m) { return Label{rules->tierName(m.tier)}; });
    add("points", ArcadeText::tr("Skill points for its set"), "arcade.card_tiers",
        [](const MissingCard& m) { return qint64(m.points); });
    add("missing", ArcadeText::tr("Cards missing in its set"), "arcade.card_tiers",
        [](const MissingCard& m) { return qint64(m.missing); });
    table.add("drops", ArcadeText::tr("Drops to complete its set"), [=](int row, Why why) -> Cell {
        if (why) {
            why->push_back(huntOrder(*book));
        }
        return qint64(rowOf(*list, row).drops);
    });

    add("game", ArcadeText::tr("Drops in"), "arcade.cards",
        [](const MissingCard& m) { return Label{whereCardDrops(*m.card)}; });
    if (std::ranges::any_of(missing, &MissingCard::isBeyondReach)) {
        add("reach", ArcadeText::tr("Set within reach"), "adventure.rewards",
            [](const MissingCard& m) { return !m.isBeyondReach; });
    }

    add("category", ArcadeText::tr("Category"), "arcade.cards",
        [](const MissingCard& m) { return Label{m.card->category()}; });
    table.prefer(Better::Lower, {"missing", "drops"});
    table.notes +=
        ArcadeText::tr("A set is one tier of a category's cards. That a set pays only when complete is what "
                       "players report, second-hand.");
    table.notes += ruleText(book->rule("arcade.cards.bosses").statement);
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
    return card.distance ? ArcadeText::tr("%1, from distance %2").arg(arcadeGameName(card.game)).arg(*card.distance)
                         : arcadeGameName(card.game);
}

Answer skillPointsAnswer(const RulebookPtr& book, const CardSet& owned) {
    const ArcadeRulesPtr rules = compiled<ArcadeRules>(book);
    int earned = 0;
    int all = 0;
    for (const auto& category : cardsByCategory(*rules)) {
        earned += skillPointsOf(*rules, category, owned);
        // An empty category lacks nothing, so it gives the points of all tiers.
        all += skillPointsOf(*rules, {}, owned);
    }
    return {ArcadeText::tr("Skill points earned"),
            ArcadeText::tr("%1 of %2").arg(earned).arg(all),
            ArcadeText::tr(
                "%1 skill points are left to earn. A tier pays once you own it for every card of a category.")
                .arg(all - earned),
            [book](Why why) { why->push_back(book->rule("arcade.card_tiers").cite()); },
            "points",
            earned};
}

Report cardsReport(const RulebookPtr& book, const CardSet& owned, const Hunt& hunt) {
    const ArcadeRulesPtr rules = compiled<ArcadeRules>(book);
    std::vector<MissingCard> missing = missingCards(*rules, owned, hunt.reach);
    const auto cards = std::ssize(rules->cards()) * rules->tierCount();
    const auto have = cards - std::ssize(missing);
    std::erase_if(missing, [&](const MissingCard& each) { return hunt.game && each.card->game != hunt.game; });

    Answer first{ArcadeText::tr("Hunt first"), ArcadeText::tr("Nothing"),
                 ArcadeText::tr("No card is missing here."), [book](Why why) { why->push_back(huntOrder(*book)); },
                 "hunt"};
    if (!missing.empty()) {
        const MissingCard& best = missing.front();
        first.headline = QString("%1, %2").arg(best.card->name(), rules->tierName(best.tier));
        first.detail =
            ArcadeText::tr("It drops in %1.").arg(whereCardDrops(*best.card)) + u' ' +
            (best.missing == 1
                 ? ArcadeText::tr("It completes a set, which pays %n skill point(s).", nullptr, best.points)
                 : ArcadeText::tr("Its set lacks %1 cards, and pays %n skill point(s).", nullptr, best.points)
                       .arg(best.missing)) +
            (best.isBeyondReach ? u' ' + ArcadeText::tr("That takes distance %1, and you reach %2.")
                                             .arg(best.distance)
                                             .arg(hunt.reach)
                                : QString());
    }
    const Answer points = skillPointsAnswer(book, owned);
    Table table = missingTable(book, rules, missing);
    table.notes +=
        ArcadeText::tr("With your stats from the Enemies pane you reach distance %1 in Adventure.").arg(hunt.reach);
    return {{first,
             points,
             {ArcadeText::tr("Cards owned"), ArcadeText::tr("%1 of %2").arg(have).arg(cards),
              ArcadeText::tr("Each tier of a card counts separately."), points.explain, "owned", have}},
            {{std::move(table), {}, {}, 0, "drops"}}};
}

} // namespace tower::arcade
