#pragma once

#include "models/neutral/schedule/batch_model.h"

#include <map>

// An A* search over every order in which single levels can be bought. It tightens the bound of time_bound.h, which
// in effect lets a player take purchases back and so is loosest where each level counts. Such problems are small
// enough for this search to finish. On others it stops early, with the bound raised as far as it got.
//
// The levels owned determine the cost, and so the time. For example, at an income of 1 a second and with no
// resources, a level of A for 2 and one of B for 3 are both owned after 5 s in either order. If A adds 1 a second
// and B adds 4, A first has grown the sphere by 3 * 1 = 3 by then and B first by 2 * 4 = 8, so only B first is
// searched further.

namespace tower::neutral {

struct OrderSearch {
    /// The search proves that no schedule is quicker than this, in the model's units.
    double least = 0;
    /// This is the quickest order found, with one level in each batch. It is empty if none beats `timeToBeat`.
    BatchModel::Batches batches;
};

/// The `ceilings` are those of a TimeBound, and give the estimate of the time still needed.
OrderSearch searchOrders(const BatchModel& model, const std::map<double, double>& ceilings, double timeToBeat,
                         const Progress& progress);

} // namespace tower::neutral
