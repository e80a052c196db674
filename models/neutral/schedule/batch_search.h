#pragma once

#include "models/neutral/schedule/batch_model.h"

// The search for a quick order of few batches. It takes several greedy orders and improves each by local search,
// which changes a batch's level, moves a batch or inserts one.
//
// A player has to come back to the game for every batch that follows a wait, so an order's score is its time plus a
// penalty of 0.3% for each such batch. For example, 4 of them in 1,000 s score 1,012, and beat 9 in 990 s, which
// score 1,016.7. The penalty is lowered only while the order is slower than `timeToBeat`.

namespace tower::neutral {

/// Returns the best order found. The `targets` are levels for the greedy orders to head for.
BatchModel::Batches searchBatches(const BatchModel& model, const std::vector<Levels>& targets, double timeToBeat,
                                  const Progress& progress);
/// Improves one given order in the same way, and rounds its levels.
BatchModel::Batches polishBatches(const BatchModel& model, BatchModel::Batches batches, double timeToBeat,
                                  const Progress& progress);

} // namespace tower::neutral
