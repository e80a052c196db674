#pragma once

#include "models/neutral/rules/full_caps.h"
#include "models/report/table.h"

namespace tower::neutral {

/// The rate and the cost at full caps for any split, with their derivations. It is cheap to copy into a table's
/// cells.
class SplitFigures {
public:
    explicit SplitFigures(const RulebookPtr& book);

    const NeutralRules& rules() const { return *m_rules; }
    const FullCaps& fullCaps() const { return *m_fullCaps; }

    Number rate(Points split, Why why = nullptr) const;
    /// Returns the cost of raising every tier from level 0 to its cap.
    Number cost(Points split, Why why = nullptr) const;
    /// These two compare the split with putting all its points into Production.
    Cell rateFactor(Points split, Why why = nullptr) const;
    Cell costFactor(Points split, Why why = nullptr) const;

private:
    struct Cache;
    Cell againstAllProduction(Points split, Number (SplitFigures::*figure)(Points, Why) const, const QString& title,
                              Why why) const;

    NeutralRulesPtr m_rules;
    std::shared_ptr<const FullCaps> m_fullCaps;
    std::shared_ptr<const Cache> m_cache;
};

/// Adds the two point columns to a table with a row for each split.
void addSplitColumns(Table& table, const std::function<Points(int row)>& splitOf);
/// Adds the rate and the cost at full caps, as factors against all Production.
void addFactorColumns(Table& table, const SplitFigures& figures, const std::function<Points(int row)>& splitOf);
/// Adds the point columns, the rate and the cost at full caps, and both as factors against all Production.
void addFullCapColumns(Table& table, const SplitFigures& figures, const std::function<Points(int row)>& splitOf);
/// Marks the best split in a table whose row number is the max-level points. The summary gets that row, and the
/// number of points from which Max level pays.
void markAndSummarise(Table& table, const SplitFigures& figures, Points best);
QString prestigeConditionNote();

Table splitsTable(const RulebookPtr& book, int points);
/// Lists the split with the highest rate at each number of points up to `last`.
Table bestSplitsTable(const RulebookPtr& book, int last);
Table resetsTable(const RulebookPtr& book);

} // namespace tower::neutral
