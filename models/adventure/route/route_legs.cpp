#include "models/adventure/route/route_legs.h"

namespace tower::adventure {
namespace {

class LegRecorder {
public:
    LegRecorder(Route& route, RouteSearch& search, Walker walker)
        : m_route(route), m_search(search), m_walker(std::move(walker)) {}

    void walkTo(int distance) {
        const bool isFree = m_search.isFree(m_walker, distance);
        if (!isFree) {
            farmAt(distance - 1);
        }
        const std::vector<Leg>& legs = m_route.legs;
        if (legs.empty() || legs.back().kind != Leg::Kind::Walk || (legs.back().damage == 0) != isFree) {
            begin(Leg::Kind::Walk, distance - 1);
        }
        m_search.fight(m_walker, distance);
        extend(distance, 1);
    }

    void stopAt(int distance) {
        begin(Leg::Kind::Stop, distance);
        m_search.stay(m_walker, distance);
        extend(distance, m_search.furtherRooms(distance));
    }

    void returnFrom(int target) {
        if (m_search.isFree(m_walker, target)) {
            return;
        }
        begin(Leg::Kind::Return, target);
        m_route.heartsBack.emplace_back(target, player().hearts);
        int distance = target - 1;
        for (; !m_search.isFree(m_walker, distance); --distance) {
            m_search.fight(m_walker, distance);
            m_route.heartsBack.emplace_back(distance, player().hearts);
        }
        extend(distance, target - 1 - distance);
    }

    void noteHearts(int distance) { m_route.heartsOut.emplace_back(distance, player().hearts); }

private:
    Player player() const {
        Player now = m_route.purchase.result;
        now.sword = m_walker.sword;
        now.armor = m_walker.armor;
        now.goldenHearts = m_walker.goldenHearts;
        now.hearts = static_cast<int>(m_walker.heartsFrom(now.hearts));
        return now;
    }

    void begin(Leg::Kind kind, int distance) {
        m_route.legs.push_back({kind, distance, distance, player(), player()});
        m_lostBefore = m_walker.lost;
    }

    void extend(int to, int rooms) {
        Leg& leg = m_route.legs.back();
        leg.to = to;
        leg.after = player();
        leg.damage = m_walker.lost - m_lostBefore;
        *leg.rooms += rooms;
    }

    void farmAt(int distance) {
        const Player before = player();
        m_search.farm(m_walker, distance);
        const int gain = player().hearts - before.hearts;
        if (gain == 0) {
            return;
        }
        // Where chests are not counted on, the hearts come from the nearest rooms in which they are.
        qint64 perRoom = 0;
        for (int rich = std::max(1, distance); rich > 0 && perRoom == 0; --rich) {
            perRoom = m_search.heartsFound(m_walker, rich);
        }
        const auto rooms =
            perRoom > 0 ? std::optional(static_cast<int>((gain + perRoom - 1) / perRoom)) : std::nullopt;
        m_route.legs.push_back({Leg::Kind::Farm, distance, distance, before, player(), 0, rooms});
        m_route.heartsOut.back().second = player().hearts;
    }

    Route& m_route;
    RouteSearch& m_search;
    Walker m_walker;
    qint64 m_lostBefore = 0;
};

} // namespace

Route withLegs(Route route, RouteSearch& search, Walker walker, int from, const std::vector<int>& stops) {
    LegRecorder recorder(route, search, std::move(walker));
    for (int distance = from; distance <= route.target; ++distance) {
        if (distance > from) {
            recorder.walkTo(distance);
        }
        if (distance > 0 && (distance == route.target || std::ranges::binary_search(stops, distance))) {
            recorder.stopAt(distance);
        }
        recorder.noteHearts(distance);
    }
    recorder.returnFrom(route.target);
    return route;
}

} // namespace tower::adventure
