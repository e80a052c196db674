#include "models/adventure/unlocks.h"

#include "models/common/text.h"
#include "models/formula/notation.h"

#include <algorithm>

namespace tower::adventure {
namespace {

int distanceOf(const ListRow& row) {
    return row.count("distance").value();
}

Unlock unlockFrom(const Rule& rule, const ListRow& row, int distance, Unlock::Kind kind, const QString& name,
                  const QString& detail) {
    Derivation source =
        rule.cite(row, EnemiesText::tr("From distance %1: %2.").arg(QString::number(distance), name));
    // The list's assumption, that caps do not count cheats, has no bearing on where a thing drops. Citing it would
    // lower the unlock's confidence.
    source.parts.clear();
    return {distance, kind, name, detail, std::move(source), row.labels["name"]};
}

void addGear(std::vector<Unlock>& unlocks, const Rulebook& book) {
    const Rule& rule = book.rule("adventure.gear_caps");
    const GearCaps caps(book);
    GearCap before{0, 0};
    int lastKnown = -1;
    for (const ListRow* row : caps.rows()) {
        const GearCap cap{row->count("sword"), row->count("armor")};
        const auto add = [&](const QString& stat, std::optional<int> earlier, std::optional<int> Unlock::* part,
                             const QString& known, const QString& unknown) {
            if (const std::optional<int> now = row->count(stat); now && now != earlier) {
                Unlock& unlock = unlocks.emplace_back(unlockFrom(rule, *row, distanceOf(*row), Unlock::Kind::Gear,
                                                                 known.arg(*now),
                                                                 EnemiesText::tr("The best that can be found")));
                unlock.id = stat + u' ' + QString::number(*now);
                unlock.*part = now;
            } else if (now != earlier) {
                unlocks.push_back(unlockFrom(rule, *row, lastKnown + 1, Unlock::Kind::Unknown, unknown,
                                             EnemiesText::tr("Not in our sources")));
            }
        };
        add("sword", before.sword, &Unlock::sword, EnemiesText::tr("Sword up to %1"),
            EnemiesText::tr("Sword cap unknown"));
        add("armor", before.armor, &Unlock::armor, EnemiesText::tr("Armor up to %1"),
            EnemiesText::tr("Armor cap unknown"));

        before = cap;
        lastKnown = distanceOf(*row);
    }
}

} // namespace

std::vector<Unlock> unlocksOf(const Rulebook& book) {
    std::vector<Unlock> unlocks;
    addGear(unlocks, book);
    const Rule& items = book.rule("adventure.items");
    for (const ListRow& row : items.rows) {
        unlocks.push_back(
            unlockFrom(items, row, distanceOf(row), Unlock::Kind::Item, row.label("name"), row.label("effect")));
        const auto isGoldenHeart = [](const ListRow& each) { return each.labels["kind"] == u"golden_heart"; };
        if (isGoldenHeart(row)) {
            unlocks.back().goldenHearts =
                static_cast<int>(std::ranges::count_if(items.rows, [&](const ListRow& each) {
                    return isGoldenHeart(each) && distanceOf(each) <= distanceOf(row);
                }));
        }
        unlocks.back().isEodArmor = row.labels["kind"] == u"eod_armor";
    }
    const Rule& rewards = book.rule("adventure.rewards");
    for (const ListRow& row : rewards.rows) {
        const bool cards = row.labels["kind"] == u"cards";
        const auto limit = row.number("limit");
        unlocks.push_back(
            unlockFrom(rewards, row, distanceOf(row), cards ? Unlock::Kind::Cards : Unlock::Kind::Reward,
                       cards ? EnemiesText::tr("Cards: %1").arg(row.label("name")) : row.label("name"),
                       limit ? EnemiesText::tr("Up to %1").arg(plainText(*limit)) : EnemiesText::tr("No limit")));
    }
    const Rule& last = book.rule("adventure.skill_points.last_distance");
    unlocks.push_back(
        {last.count(), Unlock::Kind::Reward, EnemiesText::tr("Last skill points"),
         EnemiesText::tr("The last drop of %1 skill points").arg(book.rule("adventure.skill_points.batch").count()),
         last.cite(), "last skill points"});
    const auto addDanger = [&](const QString& id, const QString& name) {
        const Rule& rule = book.rule(id);
        unlocks.push_back({rule.count(), Unlock::Kind::Danger, name, ruleText(rule.provenance.note), rule.cite()});
    };
    addDanger("adventure.elite.distance", EnemiesText::tr("Elites"));
    addDanger("adventure.lantern.distance", EnemiesText::tr("Lantern needed"));
    addDanger("adventure.mimic.distance", EnemiesText::tr("Mimics"));
    std::stable_sort(unlocks.begin(), unlocks.end(),
                     [](const Unlock& left, const Unlock& right) { return left.distance < right.distance; });
    return unlocks;
}

std::vector<Unlock> unlocksWithoutDistance(const Rulebook& book) {
    std::vector<Unlock> unlocks;
    for (const auto& [id, kind] : {std::pair("adventure.market", Unlock::Kind::Market),
                                   std::pair("arcade.further_modules", Unlock::Kind::Module)}) {
        const Rule& rule = book.rule(id);
        for (const ListRow& row : rule.rows) {
            const QString effect =
                row.labels.contains("effect") ? row.label("effect") : EnemiesText::tr("Not in our sources");
            unlocks.push_back({0, kind, row.label("name"), effect,
                               rule.cite(row, EnemiesText::tr("%1: %2.").arg(row.label("name"), effect))});
        }
    }
    return unlocks;
}

GearCaps::GearCaps(const Rulebook& book) {
    for (const ListRow& row : book.rule("adventure.gear_caps").rows) {
        m_rows.push_back(&row);
    }
    std::sort(m_rows.begin(), m_rows.end(),
              [](const ListRow* left, const ListRow* right) { return distanceOf(*left) < distanceOf(*right); });
}

GearCap GearCaps::at(int distance) const {
    const auto next =
        std::find_if(m_rows.begin(), m_rows.end(), [&](const ListRow* row) { return distanceOf(*row) > distance; });
    if (next == m_rows.begin()) {
        return {0, 0};
    }
    const ListRow& row = **(next - 1);
    // A row's cap holds up to the next row, unless the next row's cap is unknown. Then the cap might rise anywhere
    // in between, so it is known only at the row's own distance.
    const auto cap = [&](const QString& column) {
        const bool isKnown = distanceOf(row) == distance || next == m_rows.end() || (*next)->count(column);
        return isKnown ? row.count(column) : std::nullopt;
    };
    return {cap("sword"), cap("armor")};
}

} // namespace tower::adventure
