#include "models/adventure/game/hint.h"

#include "models/adventure/game/bot.h"
#include "models/adventure/game/narration.h"
#include "models/adventure/game/solver.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::adventure {
namespace {

/// Returns the moves to the nearest of these spots that the hero reaches before any enemy does.
std::optional<std::vector<Move>> safeWayTo(const GameState& state, const std::vector<Spot>& spots) {
    std::optional<std::vector<Move>> best;
    for (const Spot spot : spots) {
        const Paths paths(state.room, spot);
        const size_t steps = paths.route(state.at).size();
        const bool isFirst =
            paths.reaches(state.at) && std::ranges::none_of(state.enemies, [&](const Enemy& enemy) {
                return paths.reaches(enemy.at) && paths.route(enemy.at).size() <= steps;
            });
        if (isFirst && (!best || steps < best->size())) {
            best = movesTo(state, spot);
        }
    }
    return best;
}

Hint escape(const GameRules& rules, const GameState& state, const FightCost& cost) {
    const QString danger = cost ? AdventureText::tr("This fight would cost %1, and you have %2.")
                                      .arg(heartsText(*cost))
                                      .arg(state.hero.hearts)
                                : AdventureText::tr("Your sword cannot hurt these enemies.");
    std::optional<std::vector<Move>> way;
    for (const Direction side : allDirections) {
        const auto door = outlookOf(rules, state, side);
        auto moves = door && !door->deadly ? safeWayTo(state, {state.room.door(side)}) : std::nullopt;
        if (moves && (!way || moves->size() + 1 < way->size())) {
            moves->push_back(moveToward(side));
            way = moves;
        }
    }
    if (way) {
        return Hint{danger + u' ' + AdventureText::tr("Leave by the marked door, before they reach you."), *way};
    }
    if (!cost && state.hero.bombs > 0) {
        return Hint{danger + u' ' + AdventureText::tr("Bombs can, since armor does not stop a blast.")};
    }
    return Hint{danger + u' ' + AdventureText::tr("No safe door is in reach. Undo, or try other stats.")};
}

/// A hint is asked for between two moves, so its search must be over in a moment.
constexpr int hintPositions = 30'000;

/// Explains the solution's first move, or its first few if they are steps or waits.
Hint hintFrom(const GameRules& rules, const GameState& start, const Solution& solution) {
    const Move first = solution.moves.front();
    const Spot ahead = start.at.beside(first > Move::Right ? Direction::Up : static_cast<Direction>(first));
    auto end = solution.moves.begin() + 1;
    QString text;
    if (first == Move::Bomb) {
        text = AdventureText::tr("Place a bomb here.");
    } else if (first == Move::Wait) {
        end = std::ranges::find_if(solution.moves, [](Move move) { return move != Move::Wait; });
        text =
            AdventureText::tr("Wait here for %n turn(s).", nullptr, static_cast<int>(end - solution.moves.begin()));
    } else if (start.cache.occupied[ahead]) {
        text = AdventureText::tr("Strike the marked enemy.");
    } else if (start.room.tiles[ahead] != Tile::Floor) {
        text = start.room.tiles[ahead] == Tile::Gate ? AdventureText::tr("Unlock the marked gate.")
                                                     : AdventureText::tr("Open the marked chest.");
    } else {
        GameState state = step(rules, start, first);
        // A way that turns back is shown up to there, since the mark could not show the rest.
        for (; end != solution.moves.end() && *end <= Move::Right &&
               *end != moveToward(opposite(static_cast<Direction>(*(end - 1))));
             ++end) {
            const Spot before = state.at;
            advance(rules, state, *end);
            if (state.at == before) {
                break;
            }
        }
        text = end != solution.moves.end() && *end == Move::Bomb
                   ? AdventureText::tr("Walk to the marked spot, and place a bomb there.")
                   : AdventureText::tr("Walk to the marked spot.");
    }
    return {text + u' ' + AdventureText::tr("This way, the rest costs %1.").arg(heartsText(solution.damage)),
            {solution.moves.begin(), end},
            {end, solution.moves.end()}};
}

/// Returns the hearts that standing still and striking would cost, or all of them if that does not end well.
qint64 costOfStandingFast(const GameRules& rules, GameState state) {
    const qint64 lostBefore = state.stats.heartsLost;
    const int hearts = state.hero.hearts;
    while (const auto move = doorwayMove(state)) {
        advance(rules, state, *move);
    }
    return nearestEnemy(state) ? hearts : state.stats.heartsLost - lostBefore;
}

/// Returns the solver's fight if it costs fewer hearts than standing fast, by cover or by bombs.
std::optional<Hint> betterFight(const GameRules& rules, GameState state) {
    std::ranges::replace(state.room.tiles.values, Tile::Mimic, Tile::Chest);
    state.drawn = true;
    const qint64 standing = nearestEnemy(state) ? costOfStandingFast(rules, state) : 0;
    if (standing == 0) {
        return std::nullopt;
    }
    // With just these hearts, the solver finds only what is better.
    GameState poorer = state;
    poorer.hero.hearts = static_cast<int>(standing);
    const Solution solution = solve(rules, poorer, SolverGoal::Fight, hintPositions);
    return solution.isSolved ? std::optional(hintFrom(rules, state, solution)) : std::nullopt;
}

QString reasonFor(const GameRules& rules, const GameState& state, Bot::Aim aim, const std::vector<Move>& moves) {
    switch (aim) {
    case Bot::Aim::Fight:
        return (moves.front() == Move::Wait
                    ? AdventureText::tr(
                          "Wait here. An enemy that steps up to you has used its turn, so you strike first.")
                    : AdventureText::tr("Strike the enemy beside you. If you wait, it hits you.")) +
               u' ' +
               AdventureText::tr("The remaining enemies will cost you %1.")
                   .arg(heartsText(fightCost(rules, state).value_or(0)));
    case Bot::Aim::DodgeElites:
        return AdventureText::tr("Step back out, and straight in again. These elites would cost you hearts, and "
                                 "each entry draws them anew.");
    case Bot::Aim::LeaveBlast:
        return AdventureText::tr("Get two steps away from the bomb. Its blast also hits the tiles beside it.");
    case Bot::Aim::AwaitBlast:
        return AdventureText::tr("Wait here, out of the blast, until the bomb has gone off.");
    case Bot::Aim::Retreat:
        return AdventureText::tr("Your sword cannot hurt these enemies.") + u' ' +
               AdventureText::tr("Leave by the marked door, before they reach you.");
    case Bot::Aim::OpenChest:
        if (const qint64 mimic = mimicCost(rules, state).value_or(0); mimic > 0) {
            return AdventureText::tr("Open the marked chest. If it is a mimic it costs %1, which you can spare.")
                .arg(heartsText(mimic));
        }
        return state.enemies.empty()
                   ? AdventureText::tr("Open the marked chest. No enemy can reach you, so it costs no hearts.")
                   : AdventureText::tr(
                         "Open the marked chest. No enemy can reach you now, but look whether that opens a "
                         "way for them.");
    case Bot::Aim::BreakBlock:
        return moves.front() == Move::Bomb
                   ? AdventureText::tr("Place a bomb here, then step away. It breaks what blocks the chest.")
                   : AdventureText::tr("Walk to the marked spot. A bomb there breaks what blocks the chest.");
    case Bot::Aim::GoOn:
        break;
    }
    const DoorOutlook door = outlookOf(rules, state, static_cast<Direction>(moves.back())).value();
    return AdventureText::tr(
               "Take the marked door, the cheapest way to new chests or better gear. Its room, at distance "
               "%1, costs %2.")
        .arg(door.distance)
        .arg(heartsText(door.damage.value_or(0)));
}

} // namespace

Hint hintFor(const GameRules& rules, const GameState& state) {
    if (!state.isAlive()) {
        return {AdventureText::tr("Undo takes you back to before the blow.")};
    }
    if (state.drawn) {
        const Solution solution = solve(rules, state, SolverGoal::WholeRoom, hintPositions);
        if (!solution.moves.empty()) {
            return hintFrom(rules, state, solution);
        }
        if (solution.isSolved || solution.isProven) {
            return {
                solution.isSolved
                    ? AdventureText::tr("The room is cleared.")
                    : AdventureText::tr("From here the room cannot be cleared. Undo some moves, or start again.")};
        }
    }
    Bot bot;
    const auto move = bot.next(rules, state);
    const bool isUrgent = move && (bot.aim() == Bot::Aim::DodgeElites || bot.aim() == Bot::Aim::LeaveBlast);
    if (const auto fight = move && bot.aim() == Bot::Aim::DodgeElites ? std::nullopt : betterFight(rules, state)) {
        return *fight;
    }
    if (const FightCost cost = fightCost(rules, state); !isUrgent && isDeadly(cost, state.hero)) {
        return escape(rules, state, cost);
    }
    if (!move) {
        return {
            state.drawn
                ? AdventureText::tr("No enemy or chest can be reached from here.")
                : AdventureText::tr(
                      "You have the best gear that is safely in reach. Going further takes more hearts or armor.")};
    }
    std::vector<Move> moves{*move};
    moves.insert(moves.end(), bot.planned().begin(), bot.planned().end());
    return {reasonFor(rules, state, bot.aim(), moves), moves};
}

} // namespace tower::adventure
