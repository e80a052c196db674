#include "models/wiki/words/vocabulary.h"

#include "models/common/text_file.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

/// Alternatives stand in one string, parted by bars.
QStringList alternatives(const Json& object, QStringView key) {
    return object.textOr(key).split(u'|', Qt::SkipEmptyParts);
}

std::optional<Role> inputOf(const Target& target) {
    static const QHash<QString, Role> kinds{{"d", Role::Distance}, {"tier", Role::Tier}};
    const QString variable = target.rule->formula.variables.value(0);
    if (target.isKeyed) {
        return Role::Distance;
    }
    if (variable.isEmpty() || target.constant ||
        (!target.derived.isEmpty() && !target.derived.contains(QRegularExpression("\\(" + variable + "\\b")))) {
        return std::nullopt;
    }
    return kinds.value(variable, Role::Level);
}

} // namespace

QString Target::id() const {
    QStringList parts{rule->id, rowKey,
                      field,    constant ? QString::number(*constant) : QString(),
                      derived,  aspect == Aspect::Total ? "total" : ""};
    parts.removeAll(QString(""));
    return parts.join(u' ');
}

Vocabulary::Vocabulary(const Rulebook& book) {
    const Json file = Json::parse(readFile(":/wiki/words.json", Rulebook::maxFileBytes));
    readTerms(file.at(u"terms"));
    for (size_t family = 0; family < familyCount; ++family) {
        families.at(family) = termsIn(file.at(u"families").items().at(family).toText());
    }
    measures = termsIn(file.at(u"measures").toText());
    comparing = termsIn("factor divided more less");
    markers = termsIn(file.at(u"markers").toText());
    idleBesideFormulas = termsIn(file.at(u"idle beside formulas").toText());
    size_t group = 0;
    for (const Json& entry : file.at(u"facts").items()) {
        readFacts(book, entry, ++group);
    }
    cuedFacts = facts.size();
    for (const Rule& rule : book.rules()) {
        if (rule.kind == Rule::Kind::Formula) {
            for (const QString& name : {rule.id, rule.name, ruleText(rule.name)}) {
                m_factsByName.insert(nameKey(name), facts.size());
            }
            facts.push_back({{&rule}, inputOf({&rule})});
        }
    }
    for (Fact& fact : facts) {
        fact.id = fact.target.id();
    }
}

void Vocabulary::readTerms(const Json& terms) {
    // In the order of Role.
    for (const QString& name :
         QString("distance level tier prestige rung count away onset break joiner filler "
                 "verb colon abbreviation ordinal to versus labelled bare formula fraction "
                 "grid range stranger percent ladder limit rounded hedge "
                 "doubt void foreign you kind type value german past min appear buy numeral they")
             .split(u' ')) {
        termsByName.insert(name, static_cast<size_t>(termsByName.size()));
    }
    for (const Json::Member& term : terms.members()) {
        const size_t index = termsByName.value(term.key, static_cast<size_t>(termsByName.size()));
        termsByName.insert(term.key, index);
        for (const QString& phrase : term.value.toText().split(u'|', Qt::SkipEmptyParts)) {
            phrases[phrase].terms.set(index);
            for (qsizetype space = phrase.indexOf(u' '); space > 0; space = phrase.indexOf(u' ', space + 1)) {
                phrases[phrase.left(space)].continues = true;
            }
        }
    }
}

Terms Vocabulary::termsIn(const QString& names) const {
    Terms terms;
    for (const QString& name : QString(names).replace(u'/', u' ').split(u' ', Qt::SkipEmptyParts)) {
        // An unknown name is beyond the set, which throws.
        terms.set(termsByName.value(name, terms.size()));
    }
    return terms;
}

/// "for" makes one fact for each pair of a key, written $, and a term, written @. In a list the key names the row.
void Vocabulary::readFacts(const Rulebook& book, const Json& entry, size_t group) {
    const size_t first = facts.size();
    const QStringList subjects = alternatives(entry, u"for");
    for (const QString& subject : subjects.isEmpty() ? QStringList{{}} : subjects) {
        facts.push_back(readFact(book, entry, subject.section(u':', 0, 0), subject.section(u':', 1)));
    }
    // Rows that have no term, such as a user's own, are known by their names alone.
    const Rule& rule = *facts.back().target.rule;
    for (const ListRow& row : subjects.isEmpty() || entry.find(u"some") ? std::span<const ListRow>() : rule.rows) {
        const QString name = row.labels.value(rule.columns.front().name);
        const auto isIt = [&](const Fact& fact) { return fact.target.rowKey == nameKey(name); };
        if (!name.isEmpty() && std::ranges::none_of(std::span(facts).subspan(first), isIt)) {
            facts.push_back(readFact(book, entry, name, "stranger"));
        }
    }
    for (Fact& fact : std::span(facts).subspan(first)) {
        fact.group = group;
    }
}

Fact Vocabulary::readFact(const Rulebook& book, const Json& entry, const QString& key, const QString& term) const {
    // In the order of Aspect.
    static const QStringList aspects =
        QString(" base second third total limit step factor divisor exponent more percent before category tier")
            .split(u' ');
    const auto text = [&](QStringView field) { return entry.textOr(field).replace(u'$', key).replace(u'@', term); };
    const auto isSet = [&](QStringView field) { return entry.find(field) != nullptr; };
    Fact fact;
    Target& target = fact.target;
    target = {&book.rule(text(u"rule")),
              static_cast<Target::Aspect>(aspects.indexOf(text(u"aspect"))),
              text(u"as"),
              {},
              {},
              text(u"field"),
              isSet(u"overall"),
              isSet(u"keyed"),
              isSet(u"unlimited")};
    if (isSet(u"constant")) {
        target.constant = text(u"constant").toUInt();
    }
    if (target.rule->kind == Rule::Kind::List) {
        target.rowKey = nameKey(entry.textOr(u"row", key));
    }
    fact.input = inputOf(target);
    fact.place = termsIn(text(u"in"));
    fact.presumedBy = termsIn(text(u"presumed"));
    fact.isWeak = isSet(u"weak");
    fact.explains = termsIn(text(u"may")) | termsIn(text(u"about"));
    for (const QString& word : key.toLower().split(u' ')) {
        fact.explains |= target.rowKey.isEmpty()
                             ? Terms()
                             : (phrases.value(word).terms | phrases.value(word.left(word.size() - 1)).terms) &
                                   ~termOf(Role::Onset);
    }
    for (const QString& group : text(u"about").split(u' ', Qt::SkipEmptyParts)) {
        fact.about.push_back(termsIn(group));
    }
    for (const QString& written : text(u"cue").split(u'|')) {
        Cue& cue = fact.cues.emplace_back();
        for (const QString& word : written.split(u' ')) {
            (word.startsWith(u'#')   ? cue.unit
             : word.endsWith(u'#')   ? cue.marker
             : word.startsWith(u'!') ? cue.without
                                     : cue.near) |= termsIn(QString(word).remove(u'#').remove(u'!'));
        }
        const Terms needed = cue.near | cue.unit | cue.marker;
        for (size_t each = 0; each < needed.size(); ++each) {
            cue.telling = needed[each] ? each : cue.telling;
        }
        fact.explains |= needed;
    }
    return fact;
}

const Fact* Vocabulary::factNamed(const QString& key) const {
    const auto found = m_factsByName.constFind(key);
    return found == m_factsByName.constEnd() ? nullptr : &facts[*found];
}

const Fact* Vocabulary::factWithId(const QString& id) const {
    const auto found = std::ranges::find(facts, id, &Fact::id);
    return found == facts.end() ? nullptr : &*found;
}

} // namespace tower::wiki
