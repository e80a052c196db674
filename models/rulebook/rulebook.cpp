#include "models/rulebook/rulebook.h"

#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/formula/parser.h"
#include "models/rulebook/rule_checks.h"
#include "models/rulebook/rule_files.h"

#include <QDir>

namespace tower {
namespace {

RulebookPtr compileRulesFile(const Json& file, const Warn& warn) {
    const Json document = withoutDeletedRules(file, warn);
    BuiltInRules read = readBuiltInRules();
    applyOverrides(read.rules, document);
    auto book = std::make_shared<const Rulebook>(std::move(read.rules), read.date, document.at(u"rules"),
                                                 checkAsIn(document));
    requireNoCycle(*book);
    return book;
}

} // namespace

RulebookPtr Rulebook::builtIn() {
    // The rulebook is never freed, since destroying it would only delay the end of every command.
    static const RulebookPtr* const book = new RulebookPtr([] {
        BuiltInRules read = readBuiltInRules();
        return std::make_shared<const Rulebook>(std::move(read.rules), read.date);
    }());
    return *book;
}

RulebookPtr Rulebook::withOverrides(const QByteArray& contents, const QString& fileName, const Warn& warn) {
    return within(QDir::toNativeSeparators(fileName), [&] {
        RulebookPtr book = compileRulesFile(Json::parse(contents), warn);
        requireOverridesToEvaluate(*book);
        return book;
    });
}

RulebookPtr Rulebook::withSavedOverrides(const Json& document, const Warn& warn) {
    RulebookPtr book = compileRulesFile(withSavedCommasSpaced(document, warn), warn);
    if (warn) {
        attempt([&] { requireOverridesToEvaluate(*book); },
                [&](const QString& cause) {
                    warn(Text::tr("One of your rules needs mending in the Rules pane: %1").arg(cause));
                });
    }
    return book;
}

RulebookPtr Rulebook::withOverridesFrom(const QString& path, const Warn& warn) {
    return withOverrides(within(QDir::toNativeSeparators(path), [&] { return readFile(path, maxFileBytes, warn); }),
                         path, warn);
}

Rulebook::Rulebook(std::vector<Rule> rules, QDate date, Json overrides, Json checkAs)
    : m_rules(std::move(rules)), m_date(date), m_overrides(std::move(overrides)), m_checkAs(std::move(checkAs)) {
    for (Rule& rule : m_rules) {
        rule.book = this;
        m_byName.insert(rule.id, &rule);
        if (!rule.alias.isEmpty()) {
            m_byName.insert(rule.alias, &rule);
        }
    }
    for (Rule& rule : m_rules) {
        if (rule.kind != Rule::Kind::Formula) {
            continue;
        }
        try {
            rule.formula.root = parseFormula(rule.formula.text, rule.formula.variables, this).root;
        } catch (const InputError& error) {
            throw error.within(Text::tr("rule %1").arg(rule.id));
        }
    }
}

const Rule& Rulebook::rule(const QString& id) const {
    if (const Rule* found = m_byName.value(id)) {
        return *found;
    }
    throw unknownRule(id, m_rules);
}

QStringList Rulebook::overriddenIds() const {
    QStringList ids;
    for (const Rule& rule : m_rules) {
        if (rule.provenance.overridden && !isOwnRule(rule.id)) {
            ids += rule.id;
        }
    }
    return ids;
}

Derivation Rulebook::derivationOf(const Trace& trace) const {
    const Formula& formula = *trace.formula;
    Derivation derivation = formula.id.isEmpty() ? Derivation() : rule(formula.id).cite();
    derivation.formula = formula.text;
    derivation.steps = workedSteps(trace);
    for (const Number& argument : trace.arguments) {
        derivation.inputs.push_back({formula.variables[std::ssize(derivation.inputs)], argument});
    }
    // The rules that were called come before the assumptions that cite() has added.
    auto place = derivation.parts.begin();
    for (const Trace& call : trace.calls) {
        place = derivation.parts.insert(place, derivationOf(call)) + 1;
    }
    return derivation;
}

const Formula* Rulebook::findFormula(const QString& name) const {
    const Rule* found = m_byName.value(name);
    return found && found->kind == Rule::Kind::Formula ? &found->formula : nullptr;
}

QStringList Rulebook::formulaNames() const {
    QStringList names = m_byName.keys();
    names.removeIf([this](const QString& name) { return !findFormula(name); });
    names.sort();
    return names;
}

} // namespace tower
