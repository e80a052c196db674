#include "views/cavern/cavern_painter.h"

#include <benchmark/benchmark.h>

namespace tower::bench {
namespace {

/// All four passes, and a picture of the whole at a pixel a cell.
void cavernCells(benchmark::State& state) {
    const auto rules = compiled<cavern::CavernRules>(Rulebook::builtIn());
    cavern::Settings settings = rules->usual;
    settings.width = static_cast<int>(state.range(0));
    settings.height = static_cast<int>(state.range(1));
    for ([[maybe_unused]] const auto iteration : state) {
        ++settings.seed;
        const cavern::Cavern cave = generate(rules, settings, roomTemplates(*rules));
        benchmark::DoNotOptimize(paintCells(cave, cave.bounds(), 1, false));
    }
}

BENCHMARK(cavernCells)->Args({256, 1024})->Args({512, 2048})->Args({1024, 4096});

} // namespace
} // namespace tower::bench
