#include "models/wiki/match/pairings.h"

#include "models/common/attempt.h"
#include "models/common/names.h"
#include "models/common/text.h"
#include "models/formula/ambiguous_commas.h"
#include "models/formula/parser.h"

namespace tower::wiki {
namespace {

Formula typedFormula(const Rulebook& book, const QString& text) {
    const QStringList names = unknownNames(text, &book);
    if (names.size() > 1) {
        throw InputError(
            Cause::Syntax,
            WikiPaneText::tr("The formula may have one variable, for the table's first column. This one has: %1.")
                .arg(names.join(", ")));
    }
    return parseFormula(text, names, &book);
}

} // namespace

QString pairingWithFormula(const Rulebook& book, const QString& text) {
    const QString typed = text.trimmed().mid(text.trimmed().startsWith(u'=') ? 1 : 0);
    return book.findFormula(typed) ? book.rule(typed).id : u'=' + typedFormula(book, typed).text;
}

QString formulaOfPairing(const QString& pairing) {
    return pairing.startsWith(u'=') ? pairing.mid(1) : QString();
}

QString placeOfColumn(const QString& heading) {
    return u'|' + nameKey(heading);
}

const Provenance& typedProvenance() {
    static const Provenance typed{Confidence::Assumed, {}, {}, true};
    return typed;
}

Json placesOfPairings(const Pairings& pairings) {
    QStringList places = pairings.keys();
    places.sort();
    Json object = Json::object();
    for (const QString& place : places) {
        object.set(place, pairings[place]);
    }
    return object;
}

Pairings pairingsOfPlaces(const Json& places) {
    Pairings pairings;
    for (const auto& [place, value] : places.members()) {
        pairings.insert(place, value.toText());
    }
    return pairings;
}

Json pairingsToJson(const Pairings& pairings) {
    return Json::object().set("format", Json::integer(pairingsFormat)).set("places", placesOfPairings(pairings));
}

Pairings pairingsFromJson(const Json& document) {
    const Json renamed = formatVersion(document, pairingsFormat) == 1
                             ? Json::parse(readFile(":/wiki/fact-ids-of-format-1.json", Rulebook::maxFileBytes))
                             : Json::object();
    Pairings pairings;
    for (const auto& [place, value] : document.at(u"places").members()) {
        // A pairing may be a formula whose comma an earlier version did not refuse.
        pairings.insert(place, renamed.textOr(value.toText(), withAmbiguousCommasSpaced(value.toText())));
    }
    return pairings;
}

PairedFacts::PairedFacts(const Rulebook& book, const Facts& facts, Pairings pairings)
    : m_facts(facts), m_pairings(std::move(pairings)) {
    for (const QString& pairing : std::as_const(m_pairings)) {
        const auto add = [&] {
            Formula formula = typedFormula(book, formulaOfPairing(pairing));
            auto& [rule, fact] = m_typed[pairing];
            rule.id = "formula";
            rule.name = formula.text;
            rule.formula = std::move(formula);
            rule.book = &book;
            fact.target.rule = &rule;
            if (!rule.formula.variables.isEmpty()) {
                fact.input = rule.formula.variables[0] == u"d" ? Role::Distance : Role::Level;
            }
            fact.id = pairing;
        };
        if (!formulaOfPairing(pairing).isEmpty()) {
            attempt(add, [](const QString& /*cause*/) {});
        }
    }
}

std::optional<std::vector<Match>> PairedFacts::matchesFor(const Context& context) const {
    auto pairing = m_pairings.constFind(context.place);
    if (pairing == m_pairings.constEnd() && !m_pairings.isEmpty() && !context.heading.isEmpty()) {
        pairing = m_pairings.constFind(placeOfColumn(context.heading));
    }
    if (pairing == m_pairings.constEnd()) {
        return std::nullopt;
    }
    const auto typed = m_typed.find(*pairing);
    const Fact* fact = typed == m_typed.end() ? m_facts.withId(*pairing) : &typed->second.fact;
    return fact ? std::vector<Match>{{fact, Match::Basis::Pairing}} : std::vector<Match>();
}

} // namespace tower::wiki
