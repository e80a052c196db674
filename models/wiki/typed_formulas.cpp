#include "models/wiki/typed_formulas.h"

#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/formula/parser.h"

namespace tower::wiki {
namespace {

Formula typedFormula(const Rulebook& book, const QString& text) {
    const QStringList names = unknownNames(text, &book);
    if (names.size() > 1) {
        throw InputError(
            Cause::Syntax,
            Text::tr("The formula may have one variable, for the table's first column. This one has: %1.")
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

TypedFormulas::TypedFormulas(const Rulebook& book, const Pairings& pairings) {
    for (const QString& pairing : pairings) {
        const auto add = [&] {
            Formula formula = typedFormula(book, formulaOfPairing(pairing));
            auto& [rule, fact] = m_entries[pairing];
            rule.id = "formula";
            rule.name = formula.text;
            rule.formula = std::move(formula);
            rule.book = &book;
            fact.target.rule = &rule;
            fact.input = rule.formula.variables.isEmpty()
                             ? std::nullopt
                             : std::optional(rule.formula.variables[0] == u"d" ? Role::Distance : Role::Level);
            fact.id = pairing;
        };
        if (!formulaOfPairing(pairing).isEmpty()) {
            attempt(add, [](const QString& /*cause*/) {});
        }
    }
}

const Fact* TypedFormulas::factFor(const QString& pairing) const {
    const auto found = m_entries.find(pairing);
    return found == m_entries.end() ? nullptr : &found->second.fact;
}

} // namespace tower::wiki
