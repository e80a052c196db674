#include "models/wiki/layouts.h"

#include "models/common/text.h"
#include "models/common/text_file.h"

namespace tower {
namespace {

/// Alternatives stand in one string, parted by bars.
QStringList alternatives(const Json& object, QStringView key) {
    return object.textOr(key).split(u'|', Qt::SkipEmptyParts);
}

/// With the translations, so that a table exported in the window's language is recognised too.
QStringList nameKeys(const Json& object, QStringView key) {
    QStringList keys;
    for (const QString& name : alternatives(object, key)) {
        keys << nameKey(name) << nameKey(Text::tr(name.toUtf8().constData()));
    }
    keys.removeDuplicates();
    return keys;
}

const std::vector<Json>& itemsOr(const Json& object, QStringView key) {
    static const std::vector<Json> none;
    const Json* list = object.find(key);
    return list ? list->items() : none;
}

Target readTarget(const Rulebook& book, const Json& value) {
    if (value.type() == Json::Type::String) {
        return {&book.rule(value.toText())};
    }
    return {&book.rule(value.at(u"rule").toText()), value.textOr(u"as"), value.textOr(u"row"),
            value.textOr(u"field"), value.find(u"overall") != nullptr};
}

QHash<QString, Target> readTargets(const Rulebook& book, const Json& object) {
    QHash<QString, Target> targets;
    for (const Json::Member& member : object.members()) {
        if (member.key != u"names") {
            targets.insert(member.key, readTarget(book, member.value));
        }
    }
    return targets;
}

void addRow(Layout& layout, LayoutRow row) {
    for (const QString& name : row.names) {
        layout.rowByName.insert(nameKey(name), layout.rows.size());
    }
    layout.rows.push_back(std::move(row));
}

Layout readLayout(const Rulebook& book, const Json& object) {
    Layout layout;
    layout.kind = static_cast<Layout::Kind>(
        QStringList{"named", "computed", "grouped"}.indexOf(object.textOr(u"kind", "named")));
    layout.keyNames = nameKeys(object, u"key");
    layout.unless = nameKeys(object, u"unless");
    layout.about = nameKeys(object, u"about");
    layout.clue = object.textOr(u"clue");
    for (const QString& offset : object.textOr(u"offsets", "0").split(u'|')) {
        layout.keyOffsets.push_back(offset.toInt());
    }
    layout.list = object.find(u"list") ? &book.rule(object.textOr(u"list")) : nullptr;
    for (const Json& column : object.at(u"columns").items()) {
        layout.columns.push_back({nameKeys(column, u"names"), column.textOr(u"id"),
                                  column.find(u"rule") ? &book.rule(column.textOr(u"rule")) : nullptr,
                                  column.find(u"total") != nullptr, column.find(u"unlimited") != nullptr});
    }
    for (const Json& alias : itemsOr(object, u"aliases")) {
        layout.spellings.insert(alias.textOr(u"for"), alternatives(alias, u"names").first());
        for (const QString& name : nameKeys(alias, u"names")) {
            layout.aliases.insert(name, nameKey(alias.textOr(u"for")));
        }
    }
    for (const Json& row : itemsOr(object, u"rows")) {
        addRow(layout, {alternatives(row, u"names"), readTargets(book, row)});
    }
    return layout;
}

} // namespace

const LayoutRow* Layout::rowNamed(const QString& key) const {
    const auto found = rowByName.constFind(key);
    return found == rowByName.constEnd() ? nullptr : &rows[*found];
}

Layouts::Layouts(const Rulebook& book) {
    const Json file = Json::parse(readFile(":/rules/wiki_layouts.json", Rulebook::maxFileBytes));
    const Json& words = file.at(u"wording");
    wording = {alternatives(words, u"before"),
               alternatives(words, u"after"),
               alternatives(words, u"unlimited"),
               alternatives(words, u"zero"),
               {}};
    for (const Json::Member& variable : words.at(u"variables").members()) {
        wording.variables.insert(variable.key, variable.value.toText().split(u'|'));
    }
    for (const Json& topic : file.at(u"topics").items()) {
        topics.push_back(
            {topic.at(u"rules").toText(), alternatives(topic, u"own"), alternatives(topic, u"others")});
    }
    for (const Json& table : file.at(u"tables").items()) {
        tables.push_back(readLayout(book, table));
    }
    Layout& everyRule = tables.front();
    for (const Rule& rule : book.rules()) {
        if (rule.kind == Rule::Kind::Formula) {
            addRow(everyRule,
                   {{rule.id, rule.name, ruleText(rule.name)}, {{everyRule.columns.front().id, {&rule}}}});
        }
    }
    for (const Json& phrase : file.at(u"phrases").items()) {
        const QString pattern =
            phrase.textOr(u"pattern").replace(u'#', R"((?<figure>\d[\d.,]{0,20}[KMB]?(?<![.,])\??|\?))");
        phrases.push_back(
            {QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), readTarget(book, phrase)});
    }
    for (const Json& call : file.at(u"templates").items()) {
        templates.push_back({nameKey(call.textOr(u"template")), call.textOr(u"clue"), call.textOr(u"clue_in"),
                             readTargets(book, call.at(u"parameters"))});
    }
}

} // namespace tower
