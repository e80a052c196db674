#include "models/desk/rule_edits.h"

#include "models/common/text.h"
#include "models/rulebook/rule_files.h"

namespace tower {
namespace {

Json withoutMember(const Json& object, const QString& key) {
    Json kept = Json::object();
    for (const Json::Member& member : object.members()) {
        if (member.key != key) {
            kept.set(member.key, member.value);
        }
    }
    return kept;
}

Json fileOf(Json rules) {
    return Json::object().set("format", Json::integer(rulesFileFormat)).set("rules", std::move(rules));
}

RulebookPtr compileOverrides(Json rules) {
    return rules.members().empty() ? Rulebook::builtIn()
                                   : Rulebook::withOverrides(fileOf(std::move(rules)).serialise(), {});
}

/// Without their confidence, which a changed row must not inherit from the wiki.
QStringList rowLines(const Rule& rule) {
    QStringList lines;
    const Json rows = valueAsJson(rule);
    for (const Json& row : rows.items()) {
        lines += withoutMember(row, "confidence").oneLine();
    }
    return lines;
}

} // namespace

QString editableText(const Rule& rule) {
    return rule.kind == Rule::Kind::List ? "[\n" + rowLines(rule).join(",\n") + "\n]" : valueAsJson(rule).toText();
}

RulebookPtr withRuleEdited(const Rulebook& book, const QString& id, const QString& text) {
    const Rule& builtIn = Rulebook::builtIn()->rule(id);
    Json value = text.simplified();
    if (builtIn.kind == Rule::Kind::List) {
        const QStringList unchanged = rowLines(builtIn);
        const Json rows = Json::parse(text.toUtf8());
        value = Json::array();
        for (const Json& row : rows.items()) {
            if (!unchanged.contains(row.oneLine())) {
                value.append(row);
            }
        }
    }
    if (builtIn.kind == Rule::Kind::List ? value.items().empty() : value.toText() == builtIn.formula.text) {
        return withRuleReverted(book, id);
    }
    // An imported override keeps its source and note, but nobody vouches for the new value.
    const Json* before = book.overrides().find(id);
    const bool annotated = before && before->type() == Json::Type::Object;
    return compileOverrides(
        Json(book.overrides())
            .set(id, annotated ? withoutMember(*before, "confidence").set("value", value) : value));
}

RulebookPtr withRuleAmended(const Rulebook& book, const QString& id, const Json& value, const Provenance& origin) {
    const auto credited = [&](Json entry) {
        return entry.set("confidence", confidenceName(origin.confidence)).set("source", origin.source);
    };
    if (value.type() != Json::Type::Array) {
        return value.toText() == Rulebook::builtIn()->rule(id).formula.text
                   ? withRuleReverted(book, id)
                   : compileOverrides(Json(book.overrides()).set(id, credited(Json::object().set("value", value))));
    }
    const Json* before = book.overrides().find(id);
    const bool annotated = before && before->type() == Json::Type::Object;
    Json rows = annotated ? before->at(u"value") : before ? *before : Json::array();
    for (const Json& row : value.items()) {
        rows.append(credited(row));
    }
    return compileOverrides(Json(book.overrides()).set(id, annotated ? Json(*before).set("value", rows) : rows));
}

RulebookPtr withRuleReverted(const Rulebook& book, const QString& id) {
    return compileOverrides(withoutMember(book.overrides(), id));
}

Json overridesFile(const Rulebook& book) {
    return fileOf(book.overrides());
}

} // namespace tower
