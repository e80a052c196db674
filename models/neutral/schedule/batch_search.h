#pragma once

#include "models/neutral/schedule/batch_model.h"

namespace tower::neutral {

/// A quick order of few runs: the best of several greedy starts, improved by local search. Each run after a wait
/// must earn its place by the time that it saves, and more are allowed only to catch up with `timeToBeat`.
BatchModel::Batches searchBatches(const BatchModel& model, const std::vector<Levels>& outlooks, double timeToBeat,
                                  const Progress& progress);
/// The same from one start.
BatchModel::Batches polishBatches(const BatchModel& model, BatchModel::Batches batches, double timeToBeat,
                                  const Progress& progress);

} // namespace tower::neutral
