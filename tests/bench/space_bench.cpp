#include "app/window/session.h"
#include "models/space/autopilot.h"
#include "models/space/phases.h"
#include "tests/bench/process.h"
#include "views/space/flight_view.h"

#include <QCoreApplication>

namespace tower::bench {
namespace {

/// A step and its repaint, in a sky that starts with 150 enemies and 350 shots and is renewed every half second.
void spaceFrame(benchmark::State& state) {
    using namespace space;
    Flight crowded(compiled<SpaceRules>(Rulebook::builtIn()), 1, {});
    crowded.ship.intangible = 1000;
    Random random(1);
    for (int object = 0; object < 500; ++object) {
        const Vec at{50 + random.unit() * 900, 20 + random.unit() * 400};
        if (object < 150) {
            addFoe(crowded, static_cast<FoeKind>(object % 7), at).fullHealth = 2000;
            crowded.foes.back().health = 1000;
        } else if (object < 200) {
            crowded.shots.push_back({at + Vec{0, 200}, {0, -300}, 1, 5, 50});
        } else {
            crowded.bolts.push_back({at, {0, 200}, 1});
        }
    }
    Session session;
    const KeyBindings keys(session.playing, flightActions());
    FlightView view(keys);
    view.resize(1920, 1080);
    view.show();
    QCoreApplication::processEvents();
    int frames = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        if (frames++ % 30 == 0) {
            view.present(crowded);
            view.resume();
        }
        view.passTime(std::chrono::microseconds(16'667));
        view.repaint();
    }
    const Flight& last = view.flight();
    state.counters["objects"] = static_cast<double>(last.foes.size() + last.shots.size() + last.bolts.size());
}

/// A still pilot lasts about a minute, so equal peaks mean that memory is flat over a run.
void spaceRun(benchmark::State& state, const char* bot) {
    wholeProcess(state, {built("tower-calc"), "space", "--seed", "1", "--bot", bot});
}

void spaceBalance(benchmark::State& state, space::Autopilot::Kind kind) {
    using namespace space;
    const auto rules = compiled<SpaceRules>(Rulebook::builtIn());
    constexpr int seeds = 50;
    for ([[maybe_unused]] const auto iteration : state) {
        for (int ship = 0; ship < 3; ++ship) {
            for (int weapon = 0; weapon < 3; ++weapon) {
                int wins = 0;
                for (int flight = 0; flight < 3 * seeds; ++flight) {
                    wins += flownBy(kind, rules, 1 + flight / 3, {ship, weapon, flight % 3}).outcome ==
                                    Flight::Outcome::Won
                                ? 1
                                : 0;
                }
                state.counters[rules->weaponOf({ship, weapon, 0}).id().toStdString()] = 100.0 * wins / (3 * seeds);
            }
        }
    }
}

BENCHMARK(spaceFrame);
BENCHMARK_CAPTURE(spaceRun, dodger, "dodger")->UseRealTime();
BENCHMARK_CAPTURE(spaceRun, still, "still")->UseRealTime();
BENCHMARK_CAPTURE(spaceBalance, dodger, space::Autopilot::Kind::Dodger)->Iterations(1);
BENCHMARK_CAPTURE(spaceBalance, still, space::Autopilot::Kind::Still)->Iterations(1);

} // namespace
} // namespace tower::bench
