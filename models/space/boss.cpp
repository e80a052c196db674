#include "models/space/phases.h"

#include <algorithm>

namespace tower::space {
namespace {

constexpr double bossRow = 130;
constexpr double bossMargin = 220;
/// A wall's gap lies within this distance of the previous one, so that the slowest ship can reach it.
constexpr double gapStride = 240;

void placeGap(Flight& flight, double near, double width) {
    const double margin = std::min(width, fieldWidth / 2);
    flight.boss.gap = std::clamp(near + (2 * flight.waves.unit() - 1) * gapStride, margin, fieldWidth - margin);
}

void fireVolley(Flight& flight, const Foe& boss, const AttackRule& rule) {
    const Vec mouth = boss.at + Vec{0, flight.rules->foes[FoeKind::Boss].radius / 2};
    const Vec target = targetOf(flight).value_or(Vec{boss.at.x, shipRow});
    switch (flight.boss.attack) {
    case Attack::Fan: {
        // Every other volley has one shot fewer and is narrower, so that it fills the gaps of the one before.
        const int fewer = flight.boss.volleysLeft % 2;
        const double spread = rule.width * (1 - fewer / std::max(1.0, rule.shots - 1.0));
        fireFan(flight, mouth, {0, rule.speed}, rule.shots - fewer, spread, rule.damage);
        break;
    }
    case Attack::Wall:
        for (int shot = 0; shot < rule.shots; ++shot) {
            const double x = fieldWidth / 2 + spreadOut(shot, rule.shots, fieldWidth);
            if (std::abs(x - flight.boss.gap) > rule.width / 2) {
                fireFan(flight, {x, mouth.y}, {0, rule.speed}, 1, 0, rule.damage);
            }
        }
        placeGap(flight, flight.boss.gap, rule.width);
        break;
    case Attack::Beam:
        flight.beams.push_back({{target.x, 0},
                                rule.width / 2,
                                rule.damage,
                                flight.rules->tuning.beamWarning,
                                flight.rules->tuning.beam,
                                boss.id});
        break;
    case Attack::Swarm:
        fireFan(flight, mouth, (target - mouth).unit() * rule.speed, rule.shots, rule.width, rule.damage);
        break;
    }
}

} // namespace

void moveBoss(Flight& flight, Foe& boss) {
    const SpaceRules& rules = *flight.rules;
    const double speed = rules.foes[FoeKind::Boss].speed;
    const bool goesLeft = boss.at.x > fieldWidth - bossMargin || (boss.velocity.x < 0 && boss.at.x > bossMargin);
    if (boss.at.y < bossRow) {
        boss.velocity = {0, speed};
    } else {
        boss.velocity = {goesLeft ? -speed : speed, 0};
    }
    boss.at += boss.velocity * stepSeconds;

    using Phase = BossState::Phase;
    BossState& state = flight.boss;
    // Below half its health, the boss waits less between its actions.
    state.wait -= boss.health < boss.fullHealth / 2 ? 1 + rules.tuning.bossRage : 1;
    if (boss.at.y < bossRow || state.wait > 0) {
        return;
    }
    if (state.phase == Phase::Resting) {
        state.attack = static_cast<Attack>((static_cast<int>(state.attack) + 1) % decltype(rules.attacks)::count);
        state.phase = Phase::Warning;
        state.wait = rules.attacks[state.attack].warning;
        state.volleysLeft = rules.attacks[state.attack].volleys;
        placeGap(flight, flight.ship.x, rules.attacks[Attack::Wall].width);
    } else if (state.volleysLeft > 0) {
        fireVolley(flight, boss, rules.attacks[state.attack]);
        --state.volleysLeft;
        state.phase = Phase::Attacking;
        state.wait = rules.attacks[state.attack].interval;
    } else {
        state.phase = Phase::Resting;
        state.wait = rules.tuning.bossRest;
    }
}

} // namespace tower::space
