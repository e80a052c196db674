#include "models/adventure/game/run_rules.h"

#include "models/formula/functions.h"
#include "models/formula/lexer.h"
#include "models/formula/shape.h"
#include "models/rulebook/rule_files.h"

#include <algorithm>

namespace tower::adventure {
namespace {

std::vector<const Rule*> rulesOfRun(const Rulebook& book) {
    std::vector<const Rule*> rules;
    for (const Rule& rule : book.rules()) {
        if ((rule.id.startsWith("adventure.") || rule.id.startsWith("arcade.")) &&
            rule.kind != Rule::Kind::Statement) {
            rules.push_back(&rule);
        }
    }
    for (size_t next = 0; next < rules.size(); ++next) {
        for (const Formula* callee : calleesOf(rules[next]->formula)) {
            if (const Rule* called = &book.rule(callee->id); std::ranges::count(rules, called) == 0) {
                rules.push_back(called);
            }
        }
    }
    return rules;
}

/// Declares an own rule, which is one that the user added, as a rules file does. A run never samples a rule, so its
/// variables need no real range.
Json ownRuleEntry(const QString& formula, const QStringList& variables) {
    Json declared = Json::object();
    for (const QString& variable : variables) {
        declared.set(variable, Json::array().append(Json::integer(0)).append(Json::integer(0)));
    }
    return Json::object().set("value", formula).set("variables", declared);
}

/// A name in a formula, and how many arguments follow it if it has brackets.
struct NameUse {
    QString name;
    std::optional<qsizetype> arguments;
};

std::vector<NameUse> namesUsedIn(const QString& formula) {
    const std::vector<Token> tokens = tokenise(formula, {});
    std::vector<NameUse> uses;
    // For each open bracket, this holds the index of the use that it belongs to, if any.
    std::vector<std::optional<size_t>> open;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (token.kind == Token::Kind::Name) {
            uses.push_back({formula.mid(token.span.start, token.span.length), std::nullopt});
        } else if (token.kind == Token::Kind::Open && index > 0 && tokens[index - 1].kind == Token::Kind::Name) {
            open.emplace_back(uses.size() - 1);
            uses.back().arguments = tokens[index + 1].kind == Token::Kind::Close ? 0 : 1;
        } else if (token.kind == Token::Kind::Open) {
            open.emplace_back();
        } else if (token.kind == Token::Kind::Comma && !open.empty() && open.back()) {
            ++*uses[*open.back()].arguments;
        } else if (token.kind == Token::Kind::Close && !open.empty()) {
            open.pop_back();
        }
    }
    return uses;
}

/// Version 0.1 saved every own rule as a bare formula, without its variables. This declares them again.
///
/// For example, with "adventure.enemy.health": "my.f(d, 2)" and "my.f": "a*b+1", my.f gets the variables that it
/// has in the rules in force. If it is gone from there it gets a and b, in the order of their first use, which is
/// the order that the Rules pane gives them.
class OwnRuleMigration {
public:
    OwnRuleMigration(const Json& saved, const Rulebook& current) : m_saved(saved), m_current(current) {
        for (const auto& [id, entry] : saved.members()) {
            if (!isOwnRule(id) || entry.type() == Json::Type::Object) {
                m_migrated.set(id, entry);
            }
        }
        // Own rules that nothing calls have no effect on the run, and are left out.
        for (const auto& [id, entry] : saved.members()) {
            if (!isOwnRule(id) && entry.type() == Json::Type::String) {
                variablesUsedIn(entry.toText());
            }
        }
    }

    const Json& migrated() const { return m_migrated; }

private:
    /// Returns the formula's variables, and declares each own rule that it calls.
    QStringList variablesUsedIn(const QString& formula) {
        QStringList variables;
        for (const NameUse& use : namesUsedIn(formula)) {
            const Formula* builtIn = Rulebook::builtIn()->findFormula(use.name);
            if (builtIn || isOwnRule(use.name)) {
                const QStringList calleeVariables = builtIn ? builtIn->variables : declare(use);
                // Without brackets, a rule takes the caller's variables of the same names.
                if (!use.arguments) {
                    variables += calleeVariables;
                }
            } else if (!findFunction(use.name)) {
                variables += use.name;
            }
        }
        variables.removeDuplicates();
        return variables;
    }

    QStringList declare(const NameUse& call) {
        const Json* entry = m_saved.find(call.name);
        if (m_variables.contains(call.name) || !entry || entry->type() == Json::Type::Object) {
            return m_variables.value(call.name);
        }
        // The early entry ends the search if a damaged file has rules that call each other in a circle.
        m_variables.insert(call.name, {});
        QStringList variables = variablesUsedIn(entry->toText());
        const Formula* inForce = m_current.findFormula(call.name);
        if (inForce && fits(inForce->variables, variables, call)) {
            variables = inForce->variables;
        }
        while (variables.size() < call.arguments.value_or(0)) {
            variables += "unused" + QString::number(variables.size());
        }
        m_variables.insert(call.name, variables);
        m_migrated.set(call.name, ownRuleEntry(entry->toText(), variables));
        return variables;
    }

    static bool fits(const QStringList& declared, const QStringList& used, const NameUse& call) {
        return declared.size() == call.arguments.value_or(used.size()) &&
               std::ranges::all_of(used, [&](const QString& name) { return declared.contains(name); });
    }

    const Json& m_saved;
    const Rulebook& m_current;
    Json m_migrated = Json::object();
    QHash<QString, QStringList> m_variables;
};

} // namespace

Json runRulesToJson(const Rulebook& book) {
    Json rules = Json::object();
    for (const Rule* rule : rulesOfRun(book)) {
        rules.set(rule->id, isOwnRule(rule->id) ? ownRuleEntry(rule->formula.text, rule->formula.variables)
                                                : valueAsJson(*rule));
    }
    return rules;
}

RulebookPtr runRulesFromJson(const Json& rules, const RulebookPtr& current) {
    return within("rules", [&] {
        const Json declared = OwnRuleMigration(rules, *current).migrated();
        if (declared.oneLine() == runRulesToJson(*current).oneLine()) {
            return current;
        }
        return Rulebook::withSavedOverrides(rulesFileOf(declared));
    });
}

QStringList differingRunRules(const Rulebook& run, const Rulebook& current) {
    QStringList ids;
    for (const Rule* rule : rulesOfRun(run)) {
        if (!current.has(rule->id) ||
            valueAsJson(*rule).oneLine() != valueAsJson(current.rule(rule->id)).oneLine()) {
            ids += rule->id;
        }
    }
    return ids;
}

} // namespace tower::adventure
