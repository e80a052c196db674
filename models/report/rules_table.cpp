#include "models/report/rules_table.h"

#include "models/common/text.h"
#include "models/rulebook/rule_files.h"

namespace tower {

Label confidenceCell(Confidence confidence) {
    return {confidenceLabel(confidence), confidenceName(confidence)};
}

bool matchesSearch(const Rule& rule, const QString& text) {
    return rule.id.contains(text, Qt::CaseInsensitive) || ruleText(rule.name).contains(text, Qt::CaseInsensitive);
}

Table rulesTable(const RulebookPtr& book, const QString& filter) {
    std::vector<const Rule*> rules;
    for (const Rule& rule : book->rules()) {
        if (matchesSearch(rule, filter)) {
            rules.push_back(&rule);
        }
    }
    Table table{"rules", Text::tr("Rules"), static_cast<int>(rules.size())};
    const auto add = [&](const QString& key, const QString& title, Cell (*cellOf)(const Rule&)) {
        table.add(key, title, [book, rules, cellOf](int row, Why why) {
            if (why) {
                why->push_back(rowOf(rules, row)->cite());
            }
            return cellOf(*rowOf(rules, row));
        });
    };
    add("id", Text::tr("Id"), [](const Rule& rule) -> Cell { return Label{rule.id}; });
    add("value", Text::tr("Value"), [](const Rule& rule) -> Cell {
        const Json value = valueAsJson(rule);
        return Label{rule.kind == Rule::Kind::List ? value.oneLine() : value.toText()};
    });
    table.columns.back().unit = Unit::Formula;
    add("confidence", Text::tr("Confidence"),
        [](const Rule& rule) -> Cell { return confidenceCell(rule.provenance.confidence); });
    add("source", Text::tr("Source"),
        [](const Rule& rule) -> Cell { return Label{ruleText(rule.provenance.source)}; });
    add("name", Text::tr("Name"), [](const Rule& rule) -> Cell { return Label{ruleText(rule.name)}; });
    add("variables", Text::tr("Variables"),
        [](const Rule& rule) -> Cell { return Label{rule.formula.variables.join(u' ')}; });
    add("overridden", Text::tr("Overridden"), [](const Rule& rule) -> Cell { return rule.provenance.overridden; });
    add("note", Text::tr("Note"), [](const Rule& rule) -> Cell { return Label{ruleText(rule.provenance.note)}; });
    table.summary.push_back({"date", Text::tr("Rules of"), Label{book->date().toString(Qt::ISODate)}});
    return table;
}

} // namespace tower
