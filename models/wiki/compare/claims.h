#pragma once

#include "models/rulebook/price_curve.h"
#include "models/wiki/extract/mention.h"
#include "models/wiki/vocabulary/facts.h"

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
    /// Where one number makes the difference: the rule's, and the page's.
    std::optional<std::pair<Number, Number>> swap = {};
};

/// What the rules say that a figure should be, such as "Enemy health, distance 25: 10".
struct Claim {
    enum class Absence { None, Unknown, Unlimited };

    const Rule* rule = nullptr;
    QString subject;
    const Provenance* provenance = nullptr;
    /// What a formula on the page may use.
    QStringList variables = {};
    /// In ascending order of their inputs. A plain figure has one.
    std::shared_ptr<const std::vector<Sample>> samples = {};
    /// Set where the figure varies over the samples.
    QString formula = {};
    /// A computed figure is right to the precision that it shows. A stated one has to be exact.
    bool isComputed = false;
    bool isPrice = false;
    Absence absence = Absence::None;
    /// Gives the override that would make the rule say what the page does, if there is one.
    std::function<std::optional<Json>(const PageValue&)> adopt = {};

    const Number& value() const { return samples->front().value; }
    /// The value or the formula as a finding shows it. Empty if the rules do not know it.
    QString text() const;
};

using ClaimPtr = std::shared_ptr<const Claim>;

/// How a page lists prices by level.
struct Convention {
    /// The page's level 1 is our level 0.
    bool countsFromOne = false;
    bool roundsUp = false;

    bool operator==(const Convention&) const = default;
};

/// Ours comes first.
inline constexpr std::array<Convention, 4> conventions{
    {{false, false}, {true, false}, {false, true}, {true, true}}};

/// Whether a page may follow another convention than ours for this fact.
bool hasConventions(const Fact& fact, const Inputs& inputs);
/// The input of the kind that the fact needs, if the page gives it.
const std::optional<Input>& inputFor(const Fact& fact, const Inputs& inputs);

/// Makes claims from one rulebook. It keeps them, since the revisions of a page ask for the same ones.
class Claims {
public:
    explicit Claims(const Rulebook& book) : m_book(book) {}

    const Rulebook& book() const { return m_book; }
    /// The claim for every input at once. Null for a row that the list lacks, or a constant that the rule has lost.
    ClaimPtr of(const Target& target);
    /// The claim for the inputs that a page gives. Null where the rule does not apply.
    ClaimPtr at(const Fact& fact, const Inputs& inputs, Convention convention = {});

private:
    /// The inputs from `first` to `last`. An open end is -1.
    struct InputRange {
        const Target* target = nullptr;
        qint64 first = 0;
        qint64 last = 0;
        qint64 prestige = 0;
        bool roundsUp = false;

        auto operator<=>(const InputRange&) const = default;
    };

    std::optional<Claim> ofList(const Target& target) const;
    std::optional<Claim> ofFormula(const Target& target) const;
    std::optional<Claim> along(const InputRange& range);
    std::optional<Number> total(const InputRange& range);

    const Rulebook& m_book;
    QHash<const Target*, ClaimPtr> m_whole;
    std::map<InputRange, ClaimPtr> m_ranges;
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
