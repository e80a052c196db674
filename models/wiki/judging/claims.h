// What the rules say a figure should be, and how they would change to say otherwise.
#pragma once

#include "models/rulebook/price_curve.h"
#include "models/wiki/finding.h"
#include "models/wiki/words/topic.h"

#include <functional>

namespace tower::wiki {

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
    const Provenance* provenance = nullptr;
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
    /// By the text of a figure. Revisions mostly repeat them.
    mutable QHash<QString, Finding> verdicts = {};
};

using ClaimPtr = std::shared_ptr<const Claim>;

/// How a page lists prices by level.
struct Habit {
    /// Added to the page's level to give ours.
    int offset = 0;
    bool roundsUp = false;

    auto operator<=>(const Habit&) const = default;
};

/// Ours first. Only for levels can there be others.
std::span<const Habit> habitsFor(const Fact& fact, const Inputs& inputs);

/// Makes claims from one rulebook, and keeps them.
class Claims {
public:
    explicit Claims(const Rulebook& book) : m_book(book) {}

    const Rulebook& book() const { return m_book; }
    /// For every input at once. Null for a row that the list does not have, or a number that the rule has lost.
    ClaimPtr of(const Target& target);
    /// For the inputs that a page gives. Null outside the rule's domain.
    ClaimPtr at(const Fact& fact, const Inputs& inputs, Habit habit = {});

    /// Where a page's formula first parts from a claim, by claim and formula. Revisions mostly repeat them.
    QHash<QString, QString> partings;
    /// How often a verdict has rested on the words around its formula.
    size_t looksAround = 0;

private:
    /// An open end is -1.
    struct Stretch {
        const Target* target = nullptr;
        qint64 first = 0;
        qint64 last = 0;
        qint64 prestige = 0;
        bool roundsUp = false;

        auto operator<=>(const Stretch&) const = default;
    };

    std::optional<Claim> ofList(const Target& target) const;
    std::optional<Claim> ofFormula(const Target& target) const;
    std::optional<Claim> along(const Stretch& stretch);
    std::optional<Number> total(const Stretch& stretch);

    const Rulebook& m_book;
    QHash<const Target*, ClaimPtr> m_whole;
    std::map<Stretch, ClaimPtr> m_stretches;
    std::map<std::pair<const Target*, const ListRow*>, ClaimPtr> m_keyed;
    std::map<std::pair<const Rule*, qint64>, PriceCurve> m_curves;
    std::map<const Rule*, std::vector<Number>> m_roundedUpTotals;
};

/// The row with this number in its first column, or with this name key.
const ListRow* listRow(const Rule& list, const QString& key);
/// For a list whose key is a number.
Claim keyedClaim(const Rule& list, const ListRow& row, const QString& field);
/// A row of a rules file with only the key of this one.
Json rowPatch(const Rule& list, const ListRow& row);
Claim plainClaim(const Rule& rule, const QString& subject, const Number& value);
/// The row of a list by distance that is in force there, if the next row shows that we know of no change before it.
const ListRow* rowInForce(const Rule& list, const Number& distance);

} // namespace tower::wiki
