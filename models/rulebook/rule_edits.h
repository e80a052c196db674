// These functions change one rule at a time. Each returns a new, fully checked rulebook, or throws InputError.
#pragma once

#include "models/formula/notation.h"
#include "models/rulebook/rulebook.h"

namespace tower {

/// A rule that a user adds.
struct OwnRule {
    struct Variable {
        QString name;
        qint64 least = 0;
        qint64 most = 0;
    };

    QString id;
    QString name;
    std::vector<Variable> variables;
    QString formula;
    QString source;
    std::vector<ObservedRow> observations = {};
};

/// The cells are listed by row, and then in the order of the list's columns. An unknown figure is empty.
using ListCells = QList<QStringList>;
ListCells listCells(const Rule& list, const NumberFormat& format);

/// Both keep only what differs from the built-in rule, so entering the built-in value is a revert. A new value
/// counts as the community's if it has a source, and as assumed if not.
RulebookPtr withRuleEdited(const Rulebook& book, const QString& id, const QString& formula,
                           const QString& source = {});
RulebookPtr withListEdited(const Rulebook& book, const QString& id, const ListCells& cells,
                           const NumberFormat& format, const QString& source = {});
/// Adds the rule. It takes the place of the one with the id `replaced`, if that is given.
RulebookPtr withOwnRule(const Rulebook& book, const OwnRule& rule, const QString& replaced = {});
/// Drops every override of a built-in rule, and keeps the rules that the user has added.
RulebookPtr withOnlyOwnRules(const Rulebook& book);
OwnRule ownRuleOf(const Rule& rule);
/// Sets a formula, or changes and adds the given rows of a list, and records where that came from.
RulebookPtr withRuleAmended(const Rulebook& book, const QString& id, const Json& value, const Provenance& origin,
                            std::span<const ObservedRow> observations = {});
/// Restores the built-in value. A rule of the user's own has none, and is deleted.
RulebookPtr withRuleReverted(const Rulebook& book, const QString& id);

/// Returns the overrides in force, as a rules file.
Json overridesFile(const Rulebook& book, const Json& checkAs = Json::object());

} // namespace tower
