#include "models/rulebook/rule_files.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/common/text_file.h"
#include "models/formula/ambiguous_commas.h"
#include "models/formula/notation.h"
#include "models/rulebook/own_rules.h"
#include "models/rulebook/rulebook.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower {
namespace {

// Whole results become ints, and sums and products of a few of them must not overflow.
constexpr qint64 largestWhole = 1'000'000;
constexpr size_t mostListRows = 2000;

Provenance readProvenance(const Json& object, Provenance provenance, const Json* sources = nullptr) {
    if (const QString name = object.textOr(u"confidence").trimmed().toLower(); !name.isEmpty()) {
        const qsizetype index = confidenceNames().indexOf(name);
        if (index < 0) {
            throw InputError(Cause::UnknownName, Text::tr("The confidence must be one of %1, not %2.")
                                                     .arg(confidenceNames().join(", "), quoted(name)));
        }
        provenance.confidence = static_cast<Confidence>(index);
    }
    if (const QString source = object.textOr(u"source"); !source.isEmpty()) {
        provenance.source = sources ? sources->at(source).toText() : source;
    }
    provenance.note = object.textOr(u"note", provenance.note);
    return provenance;
}

void readField(ListRow& row, const ListColumn& column, const Json& value) {
    if (value.isNull() || value.toText().trimmed().isEmpty()) {
        row.labels.remove(column.name);
        row.numbers.remove(column.name);
    } else if (column.type == ListColumn::Type::Label) {
        row.labels.insert(column.name, value.toText().trimmed());
    } else if (column.type == ListColumn::Type::Count) {
        row.numbers.insert(column.name, readCount(value.toText(), 0, largestWhole));
    } else {
        row.numbers.insert(column.name, readAmount(value.toText()));
    }
}

/// Adds the row, or changes the given fields of the row that has its key.
void mergeRow(Rule& rule, const Json& object, const Provenance& provenance, const Json* sources) {
    QStringList fields;
    for (const ListColumn& column : rule.columns) {
        fields += column.name;
    }
    object.allowOnly(fields + QStringList{"confidence", "source", "note"});
    const QString& key = rule.columns.front().name;
    ListRow keyed;
    within(key, [&] { readField(keyed, rule.columns.front(), object.at(key)); });
    auto row = std::find_if(rule.rows.begin(), rule.rows.end(), [&](const ListRow& candidate) {
        return candidate.number(key) == keyed.number(key) &&
               candidate.labels.value(key).compare(keyed.labels.value(key), Qt::CaseInsensitive) == 0;
    });
    if (row == rule.rows.end()) {
        row = rule.rows.insert(row, keyed);
    }
    for (const ListColumn& column : rule.columns) {
        if (const Json* value = object.find(column.name); value && column.name != key) {
            within(column.name, [&] { readField(*row, column, *value); });
        }
        if (column.required && !row->labels.contains(column.name) && !row->numbers.contains(column.name)) {
            throw InputError(Cause::Syntax, Text::tr("The field %1 is missing.").arg(quoted(column.name)));
        }
    }
    row->provenance = readProvenance(object, provenance, sources);
}

void mergeRows(Rule& rule, const Json& rows, const Provenance& provenance, const Json* sources = nullptr) {
    if (rows.items().size() > mostListRows) {
        throw InputError(Cause::BeyondLimit, Text::tr("A list can have at most %1 rows.").arg(mostListRows));
    }
    int number = 0;
    for (const Json& row : rows.items()) {
        within(Text::tr("row %1").arg(++number), [&] { mergeRow(rule, row, provenance, sources); });
    }
}

/// A column's type is written as "count" or "amount", and anything else is a label. A final ? makes it optional.
ListColumn readColumn(const Json::Member& member) {
    const QString& type = member.value.toText();
    ListColumn column{member.key, ListColumn::Type::Label, !type.endsWith(u'?')};
    if (type.startsWith("count")) {
        column.type = ListColumn::Type::Count;
    } else if (type.startsWith("amount")) {
        column.type = ListColumn::Type::Amount;
    }
    return column;
}

void readFormula(Rule& rule, const Json& object) {
    Formula& formula = rule.formula;
    formula.id = rule.id;
    formula.text = object.at(u"value").toText();
    if (const Json* variables = object.find(u"variables")) {
        for (const Json::Member& variable : variables->members()) {
            formula.variables += variable.key;
            rule.domains.push_back({variable.value.items().at(0).toText(), variable.value.items().at(1).toText()});
        }
    }
    formula.bounds.whole = object.find(u"whole") != nullptr;
    formula.bounds.least = readNumber(object.textOr(u"least", "0"));
    if (const Json* most = object.find(u"most")) {
        formula.bounds.most = readNumber(most->toText());
    } else if (formula.bounds.whole) {
        formula.bounds.most = largestWhole;
    }
}

Rule readRule(const Json& object, const Json& sources) {
    Rule rule;
    rule.id = object.at(u"id").toText();
    rule.alias = object.textOr(u"alias");
    rule.meaning = object.textOr(u"meaning");
    rule.name = object.at(u"name").toText();
    rule.provenance = readProvenance(object, {}, &sources);
    rule.assumes = object.textOr(u"assumes").split(u' ', Qt::SkipEmptyParts);
    if (const Json* statement = object.find(u"statement")) {
        rule.kind = Rule::Kind::Statement;
        rule.statement = statement->toText();
    } else if (const Json* columns = object.find(u"columns")) {
        rule.kind = Rule::Kind::List;
        for (const Json::Member& member : columns->members()) {
            rule.columns.push_back(readColumn(member));
        }
        mergeRows(rule, object.at(u"rows"), rule.provenance, &sources);
    } else {
        readFormula(rule, object);
    }
    return rule;
}

/// A lone number may be typed in any form, such as "1 500 000", which a formula would refuse.
QString asFormula(const QString& text) {
    try {
        const Number value = readNumber(text);
        const bool separated = text.count(u'.') > 1 || text.contains(u',') || text.simplified().contains(u' ') ||
                               text.contains(u'\'') || text.contains(u'’');
        return separated ? plainText(value) : text.trimmed();
    } catch (const InputError&) {
        return text.trimmed();
    }
}

std::vector<ObservedRow> readObservationPairs(const Json& pairs) {
    if (pairs.items().size() > mostListRows) {
        throw InputError(Cause::BeyondLimit, Text::tr("A list can have at most %1 rows.").arg(mostListRows));
    }
    std::vector<ObservedRow> rows;
    for (const Json& pair : pairs.items()) {
        if (pair.type() != Json::Type::Array || pair.items().size() != 2) {
            throw InputError(Cause::Syntax, Text::tr("An observation is an input and a value, such as [25, 10]."));
        }
        const ObservedRow& row = rows.emplace_back(
            ObservedRow{pair.items()[0].toText().simplified(), pair.items()[1].toText().simplified()});
        readNumber(row.input);
        readNumber(row.value);
    }
    return rows;
}

void applyOverride(Rule& rule, const Json& entry) {
    Provenance provenance{Confidence::Assumed, Text::tr("Your rules file"), {}, true};
    const Json* value = &entry;
    if (entry.type() == Json::Type::Object) {
        entry.allowOnly(QStringList{"value", "confidence", "source", "note"} +
                        (rule.kind == Rule::Kind::Formula ? QStringList{"observations"} : QStringList()) +
                        (isOwnRule(rule.id) ? QStringList{"name", "variables"} : QStringList()));
        provenance = readProvenance(entry, provenance);
        value = &entry.at(u"value");
        if (const Json* observations = entry.find(u"observations")) {
            rule.observations = within("observations", [&] { return readObservationPairs(*observations); });
        }
    }
    switch (rule.kind) {
    case Rule::Kind::Formula:
        rule.formula.text = asFormula(value->toText());
        break;
    case Rule::Kind::List:
        mergeRows(rule, *value, provenance);
        // If every row has a confidence of its own, the list as a whole keeps the confidence that it had.
        if (value == &entry && std::ranges::all_of(entry.items(), [](const Json& row) {
                return row.find(u"confidence") != nullptr;
            })) {
            rule.provenance.overridden = true;
            return;
        }
        break;
    case Rule::Kind::Statement:
        throw InputError(Cause::Unsupported, Text::tr("This rule is a description, with no figure to override."));
    }
    rule.provenance = provenance;
}

Json builtInFile(const QString& name) {
    return Json::parse(readFile(":/rules/" + name, Rulebook::maxFileBytes));
}

/// Returns an override's formula, or null for the rows of a list.
const Json* formulaIn(const Json& entry) {
    const Json* value = entry.type() == Json::Type::Object ? entry.find(u"value") : &entry;
    return value && (value->type() == Json::Type::String || value->type() == Json::Type::Number) ? value : nullptr;
}

/// Rewrites the formula of each override.
Json withFormulasChanged(const Json& overrides,
                         const std::function<QString(const QString& id, QString text)>& change) {
    Json changed = overrides;
    for (const auto& [id, entry] : overrides.members()) {
        const Json* value = formulaIn(entry);
        if (const QString text = value ? change(id, value->toText()) : QString();
            value && text != value->toText()) {
            changed.set(id, value == &entry ? Json(text) : Json(entry).set("value", text));
        }
    }
    return changed;
}

} // namespace

BuiltInRules readBuiltInRules() {
    const Json index = builtInFile("index.json");
    BuiltInRules read{{}, QDate::fromString(index.at(u"date").toText(), Qt::ISODate)};
    for (const Json& file : index.at(u"files").items()) {
        const Json document = builtInFile(file.toText());
        for (const Json& object : document.items()) {
            read.rules.push_back(readRule(object, index.at(u"sources")));
        }
    }
    return read;
}

void applyOverrides(std::vector<Rule>& rules, const Json& document) {
    formatVersion(document, rulesFileFormat);
    const Json& overrides = document.at(u"rules");
    for (const Json::Member& entry : within("rules", [&]() -> auto& { return overrides.members(); })) {
        const QString id = entry.key.trimmed();
        auto rule = std::ranges::find(rules, id, &Rule::id);
        if (rule == rules.end() && isOwnRule(id)) {
            constexpr size_t mostRules = 1000;
            if (rules.size() == mostRules) {
                throw InputError(Cause::BeyondLimit,
                                 Text::tr("There can be at most %1 rules in all.").arg(mostRules));
            }
            rule = rules.insert(
                rule, within(Text::tr("rule %1").arg(id), [&] { return declaredOwnRule(id, entry.value); }));
        } else if (rule == rules.end()) {
            throw unknownRule(entry.key, rules);
        }
        within(Text::tr("rule %1").arg(rule->id), [&] { applyOverride(*rule, entry.value); });
    }
}

Json checkAsIn(const Json& document) {
    const Json* choices = document.find(u"check_as");
    if (!choices) {
        return Json::object();
    }
    within("check_as", [&] {
        for (const Json::Member& choice : choices->members()) {
            choice.value.toText();
        }
    });
    return *choices;
}

Json rulesFileOf(Json overrides) {
    return Json::object().set("format", Json::integer(rulesFileFormat)).set("rules", std::move(overrides));
}

Json withSavedCommasSpaced(const Json& document, const Warn& warn) {
    formatVersion(document, rulesFileFormat);
    return rulesFileOf(withFormulasChanged(document.at(u"rules"), [&](const QString& id, const QString& text) {
        QString spaced = withAmbiguousCommasSpaced(text);
        if (spaced != text && warn) {
            warn(Text::tr("Your rule %1 is read as %2. If you meant a decimal comma, write a point there, in the "
                          "Rules pane.")
                     .arg(id, spaced));
        }
        return spaced;
    }));
}

Json withoutDeletedRules(const Json& document, const Warn& warn) {
    formatVersion(document, rulesFileFormat);
    Json overrides = document.at(u"rules");
    const Json index = builtInFile("index.json");
    for (const Json::Member& deleted : index.at(u"deleted").members()) {
        const Json* entry = within("rules", [&] { return overrides.find(deleted.key); });
        const Json* own = entry ? formulaIn(*entry) : nullptr;
        const QString value = u'(' + asFormula((own ? *own : deleted.value).toText()) + u')';
        if (entry && warn) {
            warn(Text::tr("The rule %1 no longer exists, so your override of it is left out.").arg(deleted.key));
        }
        const QRegularExpression call(R"((?<![\w.]))" + QRegularExpression::escape(deleted.key) +
                                      R"((?![\w.])(\(\))?)");
        overrides = withFormulasChanged(overrides.remove(deleted.key), [&](const QString& /*id*/, QString text) {
            return text.replace(call, value);
        });
    }
    return Json(document).set("rules", overrides);
}

Json valueAsJson(const Rule& rule) {
    if (rule.kind != Rule::Kind::List) {
        return rule.kind == Rule::Kind::Formula ? rule.formula.text : ruleText(rule.statement);
    }
    Json rows = Json::array();
    for (const ListRow& row : rule.rows) {
        Json object = Json::object();
        for (const ListColumn& column : rule.columns) {
            Json value;
            if (row.labels.contains(column.name)) {
                value = row.labels[column.name];
            } else if (const auto number = row.number(column.name)) {
                value = column.type == ListColumn::Type::Count ? Json::integer(*number->toInteger())
                                                               : Json(plainText(*number));
            }
            object.set(column.name, value);
        }
        rows.append(object.set("confidence", confidenceName(row.provenance.confidence)));
    }
    return rows;
}

InputError unknownRule(const QString& id, const std::vector<Rule>& rules) {
    QStringList ids;
    for (const Rule& rule : rules) {
        ids += rule.id;
    }
    return {Cause::UnknownName, Text::tr("Unknown rule id %1.").arg(quoted(id)) + suggestion(id, ids)};
}

} // namespace tower
