#include "models/rulebook/rule_import.h"

#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/rulebook/rule_files.h"

#include <QSet>

namespace tower {
namespace {

const Json& valueOfOverride(const Json& entry) {
    return entry.type() == Json::Type::Object ? entry.at(u"value") : entry;
}

/// Returns the rows of a list's override. Each gets the confidence, source and note of the whole override, unless
/// it has its own.
std::vector<Json> rowsWithProvenance(const Json& entry) {
    std::vector<Json> rows = valueOfOverride(entry).items();
    if (entry.type() != Json::Type::Object) {
        return rows;
    }
    for (Json& row : rows) {
        for (const auto& [key, value] : entry.members()) {
            if (key != u"value" && row.type() == Json::Type::Object && !row.find(key)) {
                row.set(key, value);
            }
        }
    }
    return rows;
}

/// A later row changes the fields that it gives, so the imported rows come last. Importing a file twice does not
/// repeat them.
Json mergedRows(const Json& own, const Json& imported) {
    const std::vector<Json> importedRows = rowsWithProvenance(imported);
    QSet<QString> importedTexts;
    for (const Json& row : importedRows) {
        importedTexts.insert(row.oneLine());
    }
    Json rows = Json::array();
    for (const Json& row : rowsWithProvenance(own)) {
        if (!importedTexts.contains(row.oneLine())) {
            rows.append(row);
        }
    }
    for (const Json& row : importedRows) {
        rows.append(row);
    }
    return rows;
}

QString textWithProvenance(const QString& value, const Provenance& origin) {
    return QString("%1 [%2]").arg(value, confidenceLabel(origin.confidence) + ", " + ruleText(origin.source));
}

QString rowText(const Rule& list, const ListRow& row) {
    QStringList fields;
    for (const ListColumn& column : list.columns) {
        const auto number = row.number(column.name);
        if (const QString text = number ? plainText(*number) : row.label(column.name); !text.isEmpty()) {
            fields += column.title() + u' ' + text;
        }
    }
    return textWithProvenance(fields.join(", "), row.provenance);
}

/// An override never removes or reorders rows, so the two lists can be compared row by row.
RuleChange changeOfList(const Rule& before, const Rule& after) {
    QStringList oldRows;
    QStringList newRows;
    bool replacesUsersValue = false;
    for (size_t index = 0; index < after.rows.size(); ++index) {
        const QString newRow = rowText(after, after.rows[index]);
        if (index >= before.rows.size()) {
            newRows += newRow;
        } else if (const QString oldRow = rowText(before, before.rows[index]); oldRow != newRow) {
            oldRows += oldRow;
            newRows += newRow;
            replacesUsersValue = replacesUsersValue || before.rows[index].provenance.overridden;
        }
    }
    return {ruleText(after.name), oldRows.join(u'\n'), newRows.join(u'\n'), replacesUsersValue};
}

QString formulaText(const Rule& rule) {
    const auto observations = static_cast<int>(rule.observations.size());
    return textWithProvenance(rule.formula.text, rule.provenance) +
           (observations > 0 ? ", " + RulesText::tr("%n observation(s)", nullptr, observations) : QString());
}

RuleChange changeOf(const Rule* before, const Rule& after) {
    if (before && after.kind == Rule::Kind::List) {
        return changeOfList(*before, after);
    }
    return {ruleText(after.name), before ? formulaText(*before) : QString(), formulaText(after),
            before && before->provenance.overridden};
}

} // namespace

RulebookPtr withRulesImported(const Rulebook& book, const Json& file) {
    formatVersion(file, rulesFileFormat);
    Json overrides = book.overrides();
    const Json& imported = file.at(u"rules");
    for (const auto& [key, entry] : within("rules", [&]() -> auto& { return imported.members(); })) {
        const QString id = key.trimmed();
        const Json* own = book.overrides().find(id);
        if (own && book.rule(id).kind == Rule::Kind::List) {
            overrides.set(id, within(id, [&, &rows = entry] { return mergedRows(*own, rows); }));
        } else {
            overrides.set(id, entry);
        }
    }
    return Rulebook::withOverrides(rulesFileOf(overrides).serialise(), {});
}

std::vector<RuleChange> ruleChanges(const Rulebook& before, const Rulebook& after) {
    std::vector<RuleChange> changes;
    for (const Rule& rule : after.rules()) {
        RuleChange change = changeOf(before.has(rule.id) ? &before.rule(rule.id) : nullptr, rule);
        if (change.before != change.after) {
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

} // namespace tower
