#include "models/adventure/game/hint.h"

#include "models/adventure/game/bot.h"
#include "models/adventure/game/narration.h"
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

/// Enemies that arrive from several sides can all strike in one turn. In that case, this advises moving to a tile
/// that is open on one side only.
std::optional<Hint> takeCover(const GameState& state) {
    // These are the tiles from which the enemies will attack.
    std::vector<Spot> attackTiles;
    for (const Enemy& enemy : state.enemies) {
        if (const std::vector<Spot> route = state.cache.toHero.route(enemy.at); !route.empty()) {
            attackTiles.push_back(route.size() > 1 ? route[route.size() - 2] : enemy.at);
        }
    }
    if (std::ranges::adjacent_find(attackTiles, std::not_equal_to()) == attackTiles.end()) {
        return std::nullopt;
    }
    std::vector<Spot> deadEnds = state.room.all(Tile::Floor);
    std::erase_if(deadEnds, [&](Spot spot) {
        return std::ranges::count_if(allDirections, [&](Direction side) {
                   return state.room.tiles[spot.beside(side)] == Tile::Floor;
               }) != 1;
    });
    const auto way = safeWayTo(state, deadEnds);
    if (!way || way->empty()) {
        return std::nullopt;
    }
    return Hint{AdventureText::tr("Take cover at the marked spot. Here they come from "
                                  "several sides, and there only one at a time."),
                *way};
}

QString reasonFor(const GameRules& rules, const GameState& state, Bot::Aim aim, const std::vector<Move>& moves) {
    switch (aim) {
    case Bot::Aim::Fight:
        return (moves.front() == Move::Wait
                    ? AdventureText::tr(
                          "Wait here. An enemy that steps up to you has used its turn, so you strike first.")
                    : AdventureText::tr("Strike the enemy beside you. If you wait, it hits you.")) +
               u' ' +
               AdventureText::tr("Met one at a time, those left cost %1.")
                   .arg(heartsText(fightCost(rules, state).value_or(0)));
    case Bot::Aim::DodgeElites:
        return AdventureText::tr(
            "Step back out, and straight in again. These elites would cost you hearts, and we assume "
            "that each entry draws them anew.");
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
    Bot bot;
    const auto move = bot.next(rules, state);
    const bool isUrgent = move && (bot.aim() == Bot::Aim::DodgeElites || bot.aim() == Bot::Aim::LeaveBlast);
    if (const FightCost cost = fightCost(rules, state); !isUrgent && isDeadly(cost, state.hero)) {
        return escape(rules, state, cost);
    }
    if (!isUrgent && !adjacentEnemy(state)) {
        if (const auto cover = takeCover(state)) {
            return *cover;
        }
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
