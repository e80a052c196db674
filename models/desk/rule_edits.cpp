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

Json credited(Json entry, const Provenance& origin) {
    return entry.set("confidence", confidenceName(origin.confidence)).set("source", origin.source);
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
        const QStringList current = rowLines(book.rule(id));
        const Json rows = Json::parse(text.toUtf8());
        value = Json::array();
        for (const Json& row : rows.items()) {
            // A row that this edit leaves alone keeps its source.
            if (const qsizetype kept = current.indexOf(row.oneLine()); !unchanged.contains(row.oneLine())) {
                value.append(kept < 0 ? row
                                      : credited(row, book.rule(id).rows.at(static_cast<size_t>(kept)).provenance));
            }
        }
    }

    if (builtIn.kind == Rule::Kind::List ? value.items().empty() : value.toText() == builtIn.formula.text) {
        return withRuleReverted(book, id);
    }
    // No source vouches for the new value, but a note is the user's own.
    const Json* before = book.overrides().find(id);
    const Json* note = before && before->type() == Json::Type::Object ? before->find(u"note") : nullptr;
    return compileOverrides(
        Json(book.overrides()).set(id, note ? Json::object().set("value", value).set("note", *note) : value));
}

RulebookPtr withRuleAmended(const Rulebook& book, const QString& id, const Json& value, const Provenance& origin) {
    if (value.type() != Json::Type::Array) {
        return value.toText() == Rulebook::builtIn()->rule(id).formula.text
                   ? withRuleReverted(book, id)
                   : compileOverrides(
                         Json(book.overrides()).set(id, credited(Json::object().set("value", value), origin)));
    }
    const Json* before = book.overrides().find(id);
    const bool annotated = before && before->type() == Json::Type::Object;
    Json rows = annotated ? before->at(u"value") : before ? *before : Json::array();
    for (const Json& row : value.items()) {
        rows.append(credited(row, origin));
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
