#include "models/rulebook/rule_edits.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/rulebook/rule_files.h"

namespace tower {
namespace {

Json withProvenance(Json entry, const Provenance& origin) {
    return entry.set("confidence", confidenceName(origin.confidence)).set("source", origin.source);
}

Json withSource(const Json& entry, const QString& source) {
    return source.trimmed().isEmpty() ? entry
                                      : withProvenance(entry, {Confidence::Community, source.simplified(), {}});
}

Json withObservations(Json entry, std::span<const ObservedRow> observations) {
    Json pairs = Json::array();
    for (const auto& [input, value] : observations) {
        pairs.append(Json::array().append(input).append(value));
    }
    return observations.empty() ? entry : entry.set("observations", pairs);
}

RulebookPtr compileOverrides(Json rules) {
    return rules.members().empty() ? Rulebook::builtIn()
                                   : Rulebook::withOverrides(rulesFileOf(std::move(rules)).serialise(), {});
}

/// Returns a rules-file entry with the new value. It keeps the name and variables of the earlier entry, which
/// declare a rule of the user's own, and the fields in `alsoKept`.
Json entryFor(const Rulebook& book, const QString& id, const Json& value, const QStringList& alsoKept = {}) {
    const Json* before = book.overrides().find(id);
    Json entry = Json::object();
    if (before && before->type() == Json::Type::Object) {
        for (const QString& key : QStringList{"name", "variables"} + alsoKept) {
            if (const Json* kept = before->find(key)) {
                entry.set(key, *kept);
            }
        }
    }
    return entry.set("value", value);
}

bool isBuiltInValue(const QString& id, const Json& value) {
    // A list's override holds only the rows that differ.
    if (value.type() == Json::Type::Array) {
        return value.items().empty();
    }
    return !isOwnRule(id) && value.toText() == Rulebook::builtIn()->rule(id).formula.text;
}

RulebookPtr withValue(const Rulebook& book, const QString& id, const Json& value, const QString& source = {}) {
    // The old source and confidence do not apply to the new value, but the user's note and observations stay.
    const Json entry = withSource(entryFor(book, id, value, {"note", "observations"}), source);
    if (isBuiltInValue(id, value)) {
        return withRuleReverted(book, id);
    }
    const bool isAnnotated = entry.members().size() > 1;
    return compileOverrides(Json(book.overrides()).set(id, isAnnotated ? entry : value));
}

Json rowFrom(const Rule& list, const QStringList& cells, DecimalMark mark) {
    Json row = Json::object();
    for (const ListColumn& column : list.columns) {
        const QString text = cells.value(std::ssize(row.members())).trimmed();
        if (text.isEmpty()) {
            row.set(column.name, Json());
        } else if (column.type == ListColumn::Type::Label) {
            row.set(column.name, text);
        } else {
            row.set(column.name, within(column.title(), [&] { return plainText(readNumber(text, mark)); }));
        }
    }
    return row;
}

} // namespace

ListCells listCells(const Rule& list, const NumberFormat& format) {
    ListCells cells;
    for (const ListRow& row : list.rows) {
        cells.emplaceBack();
        for (const ListColumn& column : list.columns) {
            const auto number = row.number(column.name);
            cells.last() += number ? format.editable(*number) : row.labels.value(column.name);
        }
    }
    return cells;
}

RulebookPtr withRuleEdited(const Rulebook& book, const QString& id, const QString& formula, const QString& source) {
    return withValue(book, id, formula.simplified(), source);
}

RulebookPtr withListEdited(const Rulebook& book, const QString& id, const ListCells& cells,
                           const NumberFormat& format, const QString& source) {
    const Rule& list = book.rule(id);
    const ListCells builtIn = listCells(Rulebook::builtIn()->rule(id), format);
    const ListCells current = listCells(list, format);
    Json rows = Json::array();
    for (const QStringList& row : cells) {
        if (builtIn.contains(row) || row.join("").trimmed().isEmpty()) {
            continue;
        }
        const Json fields = within(Text::tr("row %1").arg(&row - cells.data() + 1),
                                   [&] { return rowFrom(list, row, format.decimalMark()); });
        // A row that this edit leaves alone keeps its source.
        const qsizetype kept = current.indexOf(row);
        rows.append(kept < 0
                        ? withSource(Json(fields).set("confidence", confidenceName(Confidence::Assumed)), source)
                        : withProvenance(fields, list.rows.at(static_cast<size_t>(kept)).provenance));
    }
    return withValue(book, id, rows);
}

RulebookPtr withOwnRule(const Rulebook& book, const OwnRule& rule, const QString& replaced) {
    const QString id =
        isOwnRule(rule.id.trimmed()) ? rule.id.trimmed() : ownRulePrefix.toString() + rule.id.trimmed();
    if (id != replaced && book.has(id)) {
        throw InputError(Cause::Syntax, Text::tr("There is already a rule %1.").arg(quoted(id)));
    }
    Json variables = Json::object();
    for (const auto& [name, least, most] : rule.variables) {
        variables.set(name, Json::array().append(Json::integer(least)).append(Json::integer(most)));
    }
    Json entry = entryFor(book, replaced, rule.formula.simplified(), {"confidence", "note", "observations"})
                     .set("name", rule.name)
                     .set("variables", variables);
    if (!rule.source.trimmed().isEmpty()) {
        entry.set("source", rule.source.simplified());
    }
    return compileOverrides(
        Json(book.overrides()).remove(replaced).set(id, withObservations(entry, rule.observations)));
}

RulebookPtr withOnlyOwnRules(const Rulebook& book) {
    Json rules = Json::object();
    for (const Json::Member& entry : book.overrides().members()) {
        if (isOwnRule(entry.key)) {
            rules.set(entry.key, entry.value);
        }
    }
    return compileOverrides(rules);
}

OwnRule ownRuleOf(const Rule& rule) {
    OwnRule own{rule.id, rule.name, {}, rule.formula.text, rule.provenance.source, rule.observations};
    for (const Domain& domain : rule.domains) {
        const auto end = [&](const QString& text) {
            return evaluate(parseFormula(text, {}, rule.book)).toInteger().value();
        };
        own.variables.push_back(
            {rule.formula.variables[std::ssize(own.variables)], end(domain.least), end(domain.most)});
    }
    return own;
}

RulebookPtr withRuleAmended(const Rulebook& book, const QString& id, const Json& value, const Provenance& origin,
                            std::span<const ObservedRow> observations) {
    if (value.type() != Json::Type::Array) {
        const Json entry =
            withObservations(withProvenance(entryFor(book, id, value, {"observations"}), origin), observations);
        return isBuiltInValue(id, value) ? withRuleReverted(book, id)
                                         : compileOverrides(Json(book.overrides()).set(id, entry));
    }
    const Json* before = book.overrides().find(id);
    const bool annotated = before && before->type() == Json::Type::Object;
    Json rows = Json::array();
    if (before) {
        rows = annotated ? before->at(u"value") : *before;
    }
    for (const Json& row : value.items()) {
        rows.append(withProvenance(row, origin));
    }
    return compileOverrides(Json(book.overrides()).set(id, annotated ? Json(*before).set("value", rows) : rows));
}

RulebookPtr withRuleReverted(const Rulebook& book, const QString& id) {
    return compileOverrides(Json(book.overrides()).remove(id));
}

Json overridesFile(const Rulebook& book, const Json& checkAs) {
    Json file = rulesFileOf(book.overrides());
    return checkAs.members().empty() ? file : file.set("check_as", checkAs);
}

} // namespace tower
