#pragma once

#include "models/neutral/schedule/batch_model.h"

#include <map>

namespace tower::neutral {

struct OrderSearch {
    /// Proven: no schedule is quicker.
    double least = 0;
    /// The quickest order found, a level a run.
    BatchModel::Batches batches;
};

/// A* over every order of single levels, guided by the ceilings of a TimeBound. That bound lets a player take
/// purchases back, which flatters most where each level counts. There this search is small enough to finish;
/// elsewhere it stops early, with the bound raised as far as it got.
OrderSearch searchOrders(const BatchModel& model, const std::map<double, double>& ceilings, double timeToBeat,
                         const Progress& progress);

} // namespace tower::neutral
