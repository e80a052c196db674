#pragma once

#include "models/manor/manor_inputs.h"
#include "models/rulebook/price_curve.h"
#include "models/rulebook/rulebook.h"

namespace tower::manor {

/// An entry with the rules' figures where the player gave none.
struct Upgrade : UpgradeEntry {
    /// Empty for one that the player added.
    const ListRow* listed = nullptr;

    QString shownName() const { return listed ? listed->label("name") : name; }
};

/// Ranks of several upgrades, bought one after another.
struct Order {
    struct Line {
        qint64 ranks = 0;
        /// Empty if a price is unknown.
        std::optional<Number> price = Number();
        Number labor = {};
    };

    /// One for each of the Manor's upgrades.
    std::vector<Line> lines;
    qint64 ranks = 0;
    /// Of the ranks whose price is known.
    Number price = {};
    Number labor = {};
    /// What would have to be known for this to be complete, such as "the price of Sauna".
    QStringList missing = {};
};

/// A player's Manor under some rules.
class Manor {
public:
    /// Throws InputError for inputs that the rules do not allow.
    Manor(RulebookPtr book, ManorInputs inputs);

    const Rulebook& book() const { return *m_book; }
    const ManorInputs& inputs() const { return m_inputs; }
    /// In the order of the alphabet.
    const std::vector<Upgrade>& upgrades() const { return m_upgrades; }
    qint64 level() const { return m_inputs.actualLevel(); }
    qint64 highestLevel() const;

    qint64 laborAt(qint64 level, Why why = nullptr) const;
    /// For the next ranks together, after some others.
    Number laborFor(qint64 ranks, qint64 after = 0, Why why = nullptr) const;
    /// With labor, after this many purchases of the same upgrade.
    std::optional<qint64> shownPrice(const Upgrade& upgrade, qint64 purchases, Why why = nullptr) const;

    /// The ranks that a Soul Shop item can have, with Cosmic Overload or without.
    qint64 soulLimit(bool overload) const;
    std::optional<qint64> capAt(const Upgrade& upgrade, qint64 itemRank, Why why = nullptr) const;
    std::optional<qint64> capNow(const Upgrade& upgrade, Why why = nullptr) const;

    /// Labor falls on the lines in their order; its total is the same in any.
    Order basket() const;
    /// The most ranks that the gold buys among the chosen upgrades, at the least cost. It uses only ranks whose
    /// price is known and that surely lie under the cap.
    Order mostRanks() const;
    /// Unchanged if a price is unknown or the gold is too little.
    ManorInputs after(const Order& order) const;

private:
    Order orderOf(const std::vector<qint64>& ranks) const;

    RulebookPtr m_book;
    ManorInputs m_inputs;
    std::vector<Upgrade> m_upgrades;
    PriceCurve m_labor;
};

} // namespace tower::manor
