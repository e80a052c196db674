#pragma once

#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "models/adventure/route/route_planner.h"

namespace tower::testing {

/// Lets the bot play a planned route in our own dungeon, move by move. A stop's loot is handed over once its rooms
/// are fought, since how long a drop takes is an assumption of both. Everything else is as the game plays it:
/// fights, elites, chests, keys and bombs.
class RouteFollower {
public:
    struct Start {
        qint64 seed = 0;
        int keys = 0;
        int bombs = 0;
    };

    RouteFollower(const RulebookPtr& book, const adventure::Route& route, const Start& start)
        : m_rules(compiled<adventure::GameRules>(book)), m_route(route) {
        adventure::Hero hero = adventure::heroFrom(*m_rules, route.purchase.result);
        hero[adventure::Item::GoldenHeart] = route.purchase.result.goldenHearts;
        hero.keys = start.keys;
        hero.bombs = start.bombs;
        const int from = route.legs.front().from;
        m_state =
            adventure::gameFrom(*m_rules, {start.seed, adventure::newestGenerator},
                                m_rules->start + QPoint(from / 2, from - from / 2), adventure::Direction::Up, hero);
        m_state.enemies.clear();
        adventure::refreshCache(*m_rules, m_state);
    }

    /// Returns whether the hero comes back alive.
    bool follow() {
        for (const adventure::Leg& leg : m_route.legs) {
            take(leg);
        }
        return m_state.isAlive();
    }

private:
    using Kind = adventure::Leg::Kind;

    void take(const adventure::Leg& leg) {
        const bool hurts = leg.damage > 0;
        if (leg.kind == Kind::Walk || leg.kind == Kind::Return) {
            while (m_state.isAlive() && m_state.distance != leg.to) {
                enter(m_state.distance < leg.to ? 1 : -1, hurts);
            }
            return;
        }
        // No two rooms at one distance touch, so every second room of a stay is one step nearer the start.
        constexpr int mostFarmed = 200;
        for (int room = 0; m_state.isAlive() && room < mostFarmed; ++room) {
            const bool isDone =
                leg.kind == Kind::Farm ? m_state.hero.hearts >= leg.after.hearts : room >= *leg.rooms;
            if (isDone && m_state.distance == leg.to) {
                break;
            }
            enter(m_state.distance < leg.to || m_state.distance == 0 ? 1 : -1, hurts);
        }
        adventure::Hero& hero = m_state.hero;
        const adventure::Hero found = adventure::heroFrom(*m_rules, leg.after);
        hero.sword = std::max(hero.sword, found.sword);
        hero.armor = std::max(hero.armor, found.armor);
        hero[adventure::Item::GoldenHeart] = std::max(hero[adventure::Item::GoldenHeart], leg.after.goldenHearts);
        adventure::refreshHitDamage(*m_rules, m_state);
    }

    /// Goes into a neighbouring room, an unseen one if there is any, and plays it. Bombs are kept for rooms that
    /// hurt.
    void enter(int change, bool hurts) {
        std::optional<adventure::Direction> door;
        for (const adventure::Direction side : adventure::allDirections) {
            const QPoint next = m_state.place + adventure::offsetOf(side);
            if (m_rules->contains(next) && m_rules->distanceOf(next) == m_state.distance + change &&
                (!door || (m_state.memoryOf(m_state.place + adventure::offsetOf(*door)) != nullptr) ||
                 (!m_state.memoryOf(next) && m_state.distance % 2 == 0))) {
                door = side;
            }
        }
        for (const adventure::Move move : adventure::movesTo(m_state, m_state.room.door(door.value()))) {
            adventure::advance(*m_rules, m_state, move);
        }
        const QPoint before = m_state.place;
        adventure::advance(*m_rules, m_state, adventure::moveToward(*door));
        adventure::Bot bot({.toBomb = hurts, .toGoOn = false});
        while (const auto move = bot.next(*m_rules, m_state)) {
            adventure::advance(*m_rules, m_state, *move);
        }
        if (m_state.place == before || !m_state.enemies.empty()) {
            // A hero who is stuck does not come back either.
            m_state.hero.hearts = 0;
        }
    }

    adventure::GameRulesPtr m_rules;
    const adventure::Route& m_route;
    adventure::GameState m_state;
};

} // namespace tower::testing
