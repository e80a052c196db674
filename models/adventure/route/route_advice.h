// The one answer to "what should I buy?", for the Enemies pane, the Cheats pane and `tower-calc route`.
//
// Unless the player names a target, the aim is the next unlock: the nearest one that their tokens cannot pay for. A
// cheat costs the same whenever it is bought, so they buy now what they can of its plan. Meanwhile they go for the
// furthest unlock that this already reaches.
//
// For example, a player with sword 39, armor 30 and 500 tokens cannot pay the 7 armor cheats for distance 100. They
// buy 2 of them for 450 tokens, go to distance 81 for the Ultra Key, and save for the other 5.
#pragma once

#include "models/adventure/route/route_planner.h"

namespace tower::adventure {

/// A distance to go to, with what is new there. A plain distance has no names.
struct Goal {
    int distance = 0;
    QStringList names = {};
};

/// An item of the Market, and what a goal would cost with it.
struct MarketOffer {
    enum class Item { Impaler, LeechSword };
    Item item = Item::Impaler;
    Number cost;
};

struct RouteAdvice {
    enum class Outlook {
        /// There is a trip to make, or something to save for.
        Open,
        /// The player is at their target, or past it.
        Arrived,
        /// No purchase is enough for the aim.
        OutOfReach,
        NothingLeft,
    };

    RoutePlannerPtr planner;
    bool safe = false;
    Outlook outlook = Outlook::Open;
    CheatPurchase buyNow = {};
    /// The player can make this trip with what they buy now.
    std::optional<Goal> goal = {};
    std::optional<Route> trip = {};
    /// The tokens are not enough for this one yet. Its route includes what is bought now.
    std::optional<Goal> aim = {};
    std::optional<Route> aimRoute = {};
    /// These make the dearest of the two goals cheaper.
    std::vector<MarketOffer> offers = {};

    /// Returns the route of the aim, or else of the trip, if there is any.
    const Route* furthestRoute() const;
};

RouteAdvice adviseRoute(const RulebookPtr& book, const AdventureInputs& inputs, bool safe = false);
/// Returns the unlocks that a route can have as its target.
std::vector<Unlock> routeTargets(const Rulebook& book);

/// Returns the inputs with the stats, cheat levels and tokens as they are after the purchase.
AdventureInputs withPurchase(const RulebookPtr& book, AdventureInputs inputs, const CheatPurchase& purchase);
/// Returns the leg that one press of "Done" ends with: the first stop or farming, and after the target the way
/// back.
const Leg& nextMilestone(const Route& route);
AdventureInputs afterMilestone(AdventureInputs inputs, const Route& route);

} // namespace tower::adventure
