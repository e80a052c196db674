#include "models/wiki/vocabulary/facts.h"

#include "models/common/names.h"
#include "models/formula/parser.h"
#include "models/wiki/vocabulary/named_constants.h"

#include <algorithm>

namespace tower::wiki {
namespace {

/// In the order of Target::Aspect.
QStringList aspectNames() {
    return QString(" base second third total limit step factor divisor exponent more percent before category tier")
        .split(u' ');
}

bool hasTag(const Json& entry, QStringView tag) {
    const Json* tags = entry.find(u"tags");
    return tags && std::ranges::any_of(tags->items(), [&](const Json& each) { return each.toText() == tag; });
}

std::optional<Role> inputOf(const Target& target) {
    static const QHash<QString, Role> kinds{{"d", Role::Distance}, {"tier", Role::Tier}};
    if (target.isByDistance) {
        return Role::Distance;
    }
    const QStringList& variables = target.rule->formula.variables;
    if (variables.isEmpty() || !target.constantName.isEmpty()) {
        return std::nullopt;
    }
    if (!target.derived.isEmpty() && !usesVariables(parseFormula(target.derived, variables, target.rule->book))) {
        return std::nullopt;
    }
    return kinds.value(variables.first(), Role::Level);
}

/// Reads a cue such as "base unit:token no:level".
Cue readCue(const QString& text, const Vocabulary& vocabulary) {
    static const QHash<QString, Terms Cue::*> parts{
        {"unit", &Cue::unit}, {"after", &Cue::marker}, {"no", &Cue::without}};
    Cue cue;
    for (const QString& word : text.split(u' ')) {
        cue.*parts.value(word.section(u':', -2, -2), &Cue::near) |= vocabulary.termsNamed(word.section(u':', -1));
    }
    return cue;
}

class FactReader {
public:
    FactReader(const Rulebook& book, const Json& aboutRules) : m_book(book), m_aboutRules(aboutRules) {}

    /// An entry with "for" makes one fact for each key and term. In a list, the key names the row.
    std::vector<Fact> factsOf(const Json& entry) const {
        const Json* subjects = entry.find(u"for");
        if (!subjects) {
            return {factOf(entry, {}, {})};
        }
        std::vector<Fact> facts;
        for (const auto& [key, term] : subjects->members()) {
            facts.push_back(factOf(entry, key, term.toText()));
        }
        if (hasTag(entry, u"only these rows")) {
            return facts;
        }
        // Rows that have no term, such as a user's own, are known by their names alone.
        const Rule& rule = *facts.back().target.rule;
        for (const ListRow& row : rule.rows) {
            const QString name = row.labels.value(rule.columns.front().name);
            const auto isIt = [&](const Fact& fact) { return fact.target.rowKey == nameKey(name); };
            if (!name.isEmpty() && std::ranges::none_of(facts, isIt)) {
                facts.push_back(factOf(entry, name, "unnamed"));
            }
        }
        return facts;
    }

    Target wholeRule(const Rule& rule) const {
        Target target{&rule};
        if (const Json* about = m_aboutRules.find(rule.id)) {
            target.isPrice = hasTag(*about, u"price");
            target.isLadder = hasTag(*about, u"ladder");
            target.appliesFrom = about->find(u"from") ? &m_book.rule(about->textOr(u"from")) : nullptr;
        }
        return target;
    }

private:
    Target targetOf(const Json& entry, const QString& key) const {
        Target target = wholeRule(m_book.rule(entry.textOr(u"rule").replace("{key}", key)));
        target.aspect = static_cast<Target::Aspect>(aspectNames().indexOf(entry.textOr(u"aspect")));
        target.derived = entry.textOr(u"as").replace("{key}", key);
        target.field = entry.textOr(u"field");
        target.isOverall = hasTag(entry, u"over all rows");
        target.isByDistance = hasTag(entry, u"by distance");
        target.emptyIsUnlimited = hasTag(entry, u"empty is unlimited");
        target.constantName = entry.textOr(u"constant");
        if (!target.constantName.isEmpty()) {
            const auto constants = namedConstants(*target.rule, m_aboutRules.at(target.rule->id).textOr(u"shape"));
            if (constants.contains(target.constantName)) {
                target.constant = constants.at(target.constantName);
            }
        }
        if (target.rule->kind == Rule::Kind::List) {
            target.rowKey = nameKey(entry.textOr(u"row", key));
        }
        return target;
    }

    Fact factOf(const Json& entry, const QString& key, const QString& term) const {
        const Vocabulary& vocabulary = Vocabulary::builtIn();
        const QString about = entry.textOr(u"about").replace("{term}", term);
        Fact fact{targetOf(entry, key)};
        fact.input = inputOf(fact.target);
        fact.place = vocabulary.termsNamed(entry.textOr(u"in"));
        fact.neverDecides = hasTag(entry, u"never decides");
        fact.explains = vocabulary.termsNamed(entry.textOr(u"may") + u' ' + about);
        for (const QString& group : about.split(u' ', Qt::SkipEmptyParts)) {
            fact.about.push_back(vocabulary.termsNamed(group));
        }
        for (const Json& written : entry.at(u"cues").items()) {
            const Cue& cue =
                fact.cues.emplace_back(readCue(QString(written.toText()).replace("{term}", term), vocabulary));
            fact.explains |= cue.near | cue.unit | cue.marker;
        }
        // The words of a row's own name, such as "second" in "Second Golden Heart", are accounted for too.
        if (!fact.target.rowKey.isEmpty()) {
            for (const QString& word : key.toLower().split(u' ', Qt::SkipEmptyParts)) {
                const Terms terms = vocabulary.termsOfPhrase(word) | vocabulary.termsOfPhrase(word.chopped(1));
                fact.explains |= terms & ~termOf(Role::Onset);
            }
        }
        return fact;
    }

    const Rulebook& m_book;
    const Json& m_aboutRules;
};

} // namespace

QString Target::id() const {
    QStringList parts{rule->id, rowKey, field, constantName, derived, aspect == Aspect::Total ? "total" : ""};
    parts.removeAll(QString(""));
    return parts.join(u' ');
}

Facts::Facts(const Rulebook& book) {
    const Json file = Json::parse(readFile(":/wiki/facts.json", Rulebook::maxFileBytes));
    const FactReader reader(book, file.at(u"rules"));
    size_t group = 0;
    for (const Json& entry : file.at(u"facts").items()) {
        ++group;
        for (Fact& fact : reader.factsOf(entry)) {
            m_facts.emplace_back(std::move(fact)).group = group;
        }
    }
    for (const Rule& rule : book.rules()) {
        if (rule.kind == Rule::Kind::Formula) {
            for (const QString& name : {rule.id, rule.name, ruleText(rule.name)}) {
                m_indexByName.insert(nameKey(name), m_facts.size());
            }
            const Target target = reader.wholeRule(rule);
            m_facts.push_back({target, inputOf(target)});
        }
    }
    for (Fact& fact : m_facts) {
        fact.id = fact.target.id();
    }
}

const Fact* Facts::named(const QString& key) const {
    const auto found = m_indexByName.constFind(key);
    return found == m_indexByName.constEnd() ? nullptr : &m_facts[*found];
}

const Fact* Facts::withId(const QString& id) const {
    const auto found = std::ranges::find(m_facts, id, &Fact::id);
    return found == m_facts.end() ? nullptr : &*found;
}

} // namespace tower::wiki
