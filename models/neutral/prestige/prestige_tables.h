#pragma once

#include "models/neutral/rules/full_caps.h"
#include "models/report/table.h"

namespace tower::neutral {

/// Rate and cost at full caps for any split, with their derivations. Cheap to copy into a table's cells.
class SplitFigures {
public:
    explicit SplitFigures(const RulebookPtr& book);

    const NeutralRules& rules() const { return *m_rules; }
    const FullCaps& fullCaps() const { return *m_fullCaps; }

    Number rate(Points split, Why why = nullptr) const;
    /// From level 0 to all caps.
    Number cost(Points split, Why why = nullptr) const;
    /// Against putting the same points all into ×2.
    Cell rateFactor(Points split, Why why = nullptr) const;
    Cell costFactor(Points split, Why why = nullptr) const;

private:
    struct Memory;
    Cell againstAllProduction(Points split, Number (SplitFigures::*figure)(Points, Why) const, const QString& title,
                              Why why) const;

    NeutralRulesPtr m_rules;
    std::shared_ptr<const FullCaps> m_fullCaps;
    std::shared_ptr<const Memory> m_memory;
};

/// The two point columns of a table with a row for each split.
void addSplitColumns(Table& table, const std::function<Points(int row)>& splitOf);
/// Those, then rate and cost at full caps, each also against all ×2.
void addFullCapColumns(Table& table, const SplitFigures& figures, const std::function<Points(int row)>& splitOf);
/// For a table whose rows go by max-level points: the best split's row, and the swap point.
void markAndSummarise(Table& table, const SplitFigures& figures, Points best);
QString prestigeConditionNote();

Table splitsTable(const RulebookPtr& book, int points);
/// The best split at each number of points up to `last`.
Table bestSplitsTable(const RulebookPtr& book, int last, const std::function<Points(int points)>& bestOf);
Table resetsTable(const RulebookPtr& book);

} // namespace tower::neutral
