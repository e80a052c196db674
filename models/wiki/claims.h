// What the rules say a figure should be, and how they would change to say otherwise.
#pragma once

#include "models/wiki/finding.h"
#include "models/wiki/layouts.h"

#include <functional>

namespace tower {

struct Sample {
    std::vector<Number> inputs;
    Number value;
};

/// The page's side of a difference.
struct PageValue {
    /// In our formula language.
    QString formula;
    std::optional<Number> number = {};
    /// Where one number makes the difference: ours, and the page's.
    std::optional<std::pair<Number, Number>> swap = {};
};

struct Claim {
    enum class Absence { None, Unknown, Unlimited };

    const Rule* rule = nullptr;
    QString subject;
    Provenance provenance;
    /// What a formula on the page may use.
    QStringList variables = {};
    /// Ascending. A plain figure has one.
    std::shared_ptr<const std::vector<Sample>> samples = {};
    /// Set where the figure is a formula.
    QString formula = {};
    /// A computed figure is right to the precision that it shows. A stated one has to be exact.
    bool isComputed = false;
    Absence absence = Absence::None;
    std::function<std::optional<Json>(const PageValue&)> adopt = {};
};

/// Makes claims from one rulebook, and keeps the samples of its rules.
class Claims {
public:
    explicit Claims(const Rulebook& book) : m_book(book) {}

    /// Empty for a row that the list does not have.
    std::optional<Claim> of(const Target& target);
    /// For a rule of one variable, from one input to another. Empty outside the rule's domain.
    std::optional<Claim> between(const Rule& rule, const Number& first, const std::optional<Number>& last);

    /// Where a page's formula first parts from a claim, by claim and formula. Revisions mostly repeat them.
    QHash<QString, QString> partings;

private:
    Claim ofFormula(const Rule& rule, const QString& derived);

    const Rulebook& m_book;
    QHash<QString, Claim> m_formulas;
};

/// The row with this number in its first column, or with this name key.
const ListRow* listRow(const Rule& list, const QString& key);
Claim listClaim(const Rule& list, const ListRow& row, const QString& field, bool emptyIsUnlimited = false);
/// A row of a rules file with only the key of this one.
Json rowPatch(const Rule& list, const ListRow& row);
Claim plainClaim(const Rule& rule, const QString& subject, const Number& value);

} // namespace tower
