#include "models/arcade/arcade_report.h"

#include "models/common/text.h"

namespace tower::arcade {
namespace {

/// Shows a list rule as a table, with one column for each of the fields.
Table listTable(const RulebookPtr& book, const QString& id, const QList<std::pair<QString, QString>>& fields) {
    const Rule& rule = book->rule(id);
    Table table{id.section(u'.', -1), ruleText(rule.name), static_cast<int>(rule.rows.size())};
    for (const auto& [key, title] : fields) {
        table.add(key, title, [book, &rule, key = key](int index, Why why) -> Cell {
            const ListRow& row = rowOf(rule.rows, index);
            if (why) {
                why->push_back(rule.cite(row, {}));
            }
            return row.labels.contains(key) ? Cell(Label{row.label(key)}) : cellOr(row.number(key));
        });
    }
    return table;
}

} // namespace

Report arcadeReport(const RulebookPtr& book, const Wallet& wallet, const NumberFormat& format) {
    const auto ruleOf = [book](const char* id) {
        return [book, id](Why why) { why->push_back(book->rule(id).cite()); };
    };
    const Winnings& won = wallet.won;
    const std::pair name(QString("name"), ArcadeText::tr("Name"));
    const std::pair effect(QString("effect"), ArcadeText::tr("Effect"));

    Table skills = listTable(book, "arcade.skills", {name, effect});
    skills.notes +=
        ArcadeText::tr("The wiki gives the size of one effect only, Foretelling's. The others' are our own.");
    Table modules = listTable(book, "arcade.modules", {name});
    const Rule& listed = book->rule("arcade.modules");
    modules.add("game", ArcadeText::tr("Game"), [book, &listed](int row, Why) -> Cell {
        const QString id = rowOf(listed.rows, row).labels["game"];
        const qsizetype game = arcadeGameIds().indexOf(id);
        return Label{game < 0 ? id : arcadeGameName(static_cast<ArcadeGame>(game)), id};
    });
    modules.add("won", ArcadeText::tr("Won here"), [book, &listed, won](int row, Why) -> Cell {
        return won.modules.value(rowOf(listed.rows, row).labels["name"]) > 0;
    });

    return {
        {{ArcadeText::tr("The building's conversion rate"),
          format.amount(book->rule("arcade.building.conversion_rate")()),
          ArcadeText::tr("In the real game. It has %1 tiers.").arg(book->rule("arcade.building.tier").count()),
          ruleOf("arcade.building.conversion_rate")}},
        {{std::move(skills)},
         {listTable(book, "arcade.building.tiers",
                    {{"tier", ArcadeText::tr("Tier", "of the building")}, {"name", ArcadeText::tr("Unlocks")}})},
         {listTable(book, "arcade.exotic_skills", {name, {"price", ArcadeText::tr("Price")}, effect})},
         {std::move(modules)}}};
}

} // namespace tower::arcade
