#pragma once

#include "models/neutral/schedule/run_model.h"

namespace tower::neutral {

/// A quick order of few runs: the best of several greedy starts, improved by local search. Each run after a wait
/// must earn its place by the time that it saves, and more are allowed only to catch up with `timeToBeat`.
RunModel::Runs searchRuns(const RunModel& model, const std::vector<Levels>& outlooks, double timeToBeat,
                          const Progress& progress);
/// The same from one start.
RunModel::Runs polishRuns(const RunModel& model, RunModel::Runs runs, double timeToBeat, const Progress& progress);

} // namespace tower::neutral
