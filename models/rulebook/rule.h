#pragma once

#include "models/rulebook/derivation.h"

#include <QHash>

#include <span>

namespace tower {

class Rulebook;

/// The whole numbers that a rule's variable takes. The ends are formulas, since limits are rules too.
struct Domain {
    QString least;
    QString most;
};

struct ListColumn {
    enum class Type { Label, Count, Amount };
    QString name;
    Type type = Type::Label;
    bool required = true;

    QString title() const;
};

/// A field that is absent is unknown, or does not apply.
struct ListRow {
    QHash<QString, QString> labels;
    QHash<QString, Number> numbers;
    Provenance provenance;

    /// The label is translated if it is a built-in one.
    QString label(const QString& column) const;
    std::optional<Number> number(const QString& column) const;
    std::optional<int> count(const QString& column) const;
};

/// A value that someone saw in the game. Both figures are kept as written, since their digits say how exact they
/// are.
struct ObservedRow {
    QString input;
    QString value;

    bool operator==(const ObservedRow&) const = default;
};

struct Rule {
    /// A statement describes behaviour in words. It carries a confidence, and cannot be overridden.
    enum class Kind { Formula, List, Statement };

    Kind kind = Kind::Formula;
    QString id;
    /// The alias is a short name that formulas may use instead of the id.
    QString alias;
    QString name;
    /// The meaning says in one plain sentence what a built-in formula does.
    QString meaning;
    Provenance provenance;
    /// These are the ids of the statements that this rule rests on.
    QStringList assumes;

    Formula formula;
    std::vector<Domain> domains;
    /// These are the observations that a user's formula was fitted to.
    std::vector<ObservedRow> observations;
    /// The first column is the key.
    std::vector<ListColumn> columns;
    std::vector<ListRow> rows;
    QString statement;

    const Rulebook* book = nullptr;

    Number evaluate(std::span<const Number> arguments, Why why = nullptr) const;
    Number operator()(std::initializer_list<Number> arguments = {}, Why why = nullptr) const {
        return evaluate({arguments.begin(), arguments.size()}, why);
    }
    /// These two are only for rules whose bounds make the result whole and small enough for the return type.
    qint64 whole(std::initializer_list<Number> arguments = {}, Why why = nullptr) const;
    int count(std::initializer_list<Number> arguments = {}, Why why = nullptr) const {
        return static_cast<int>(whole(arguments, why));
    }

    /// Returns the rule itself as a derivation, with no values put in.
    Derivation cite() const;
    Derivation cite(const ListRow& row, const QString& remark) const;
};

inline constexpr QStringView ownRulePrefix = u"my.";
/// Returns whether the id is that of a rule which the user has added, rather than a built-in one.
inline bool isOwnRule(const QString& id) {
    return id.startsWith(ownRulePrefix);
}

/// Translates text from the built-in rules files. Anything else comes back as it is.
QString ruleText(const QString& text);

} // namespace tower
