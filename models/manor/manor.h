#pragma once

#include "models/manor/manor_inputs.h"
#include "models/rulebook/price_curve.h"
#include "models/rulebook/rulebook.h"

// The Manor of Rogue Legacy 2, where gold buys ranks of permanent upgrades. A rank costs base + step * ranks owned,
// plus a Labor Cost that depends only on the Manor's level, which is the sum of all ranks. No source gives the
// bases and steps, so the player types prices in, and any of them may be unknown.
//
// For example, labor is 1,260 at level 120 and 1,270 at level 121. If the game shows 1,760 for an upgrade at level
// 120, and 1,870 after buying a rank, the prices without labor are 500 and 600, so the step is 100. Both ranks
// together cost 1,100 + 2,530 = 3,630.

namespace tower::manor {

/// An entry with the rules' figures where the player gave none.
struct Upgrade : UpgradeEntry {
    /// This is the rulebook's row, or null for an upgrade that the player added.
    const ListRow* listed = nullptr;

    QString shownName() const { return listed ? listed->label("name") : name; }
};

/// Ranks of several upgrades, bought one after another.
struct Order {
    struct Line {
        qint64 ranks = 0;
        /// This is empty if a price is unknown.
        std::optional<Number> price = Number();
        Number labor = {};
    };

    /// There is a line for each of the Manor's upgrades.
    std::vector<Line> lines;
    qint64 ranks = 0;
    /// This sums only the prices that are known.
    Number price = {};
    Number labor = {};
    /// This lists the unknown figures that the order depends on, such as "the price of Sauna".
    QStringList missing = {};
};

/// A player's Manor under some rules.
class Manor {
public:
    /// Throws InputError for inputs that the rules do not allow.
    Manor(RulebookPtr book, ManorInputs inputs);

    const Rulebook& book() const { return *m_book; }
    const ManorInputs& inputs() const { return m_inputs; }
    /// The upgrades are in alphabetical order.
    const std::vector<Upgrade>& upgrades() const { return m_upgrades; }
    qint64 level() const { return m_inputs.actualLevel(); }
    qint64 highestLevel() const;

    qint64 laborAt(qint64 level, Why why = nullptr) const;
    /// Returns the labor for buying `ranks` ranks, once `after` others have been bought.
    Number laborFor(qint64 ranks, qint64 after = 0, Why why = nullptr) const;
    /// Returns the price that the game shows, labor included, after this many purchases of the upgrade.
    std::optional<qint64> shownPrice(const Upgrade& upgrade, qint64 purchases, Why why = nullptr) const;

    /// Returns the highest rank of a Soul Shop item, with Cosmic Overload or without.
    qint64 soulLimit(bool overload) const;
    std::optional<qint64> capAt(const Upgrade& upgrade, qint64 itemRank, Why why = nullptr) const;
    std::optional<qint64> capNow(const Upgrade& upgrade, Why why = nullptr) const;

    /// Prices the ranks in the basket. Labor is charged to the lines in their order; its total is the same in any
    /// order.
    Order basket() const;
    /// Returns the most ranks that the gold buys among the chosen upgrades, at the least cost. It uses only ranks
    /// whose price is known and that surely lie under the cap.
    Order mostRanks() const;
    /// Returns the inputs after buying the order. They are unchanged if a price is unknown or the gold is too
    /// little.
    ManorInputs after(const Order& order) const;

private:
    Order orderOf(const std::vector<qint64>& ranks) const;

    RulebookPtr m_book;
    ManorInputs m_inputs;
    std::vector<Upgrade> m_upgrades;
    PriceCurve m_labor;
};

} // namespace tower::manor
