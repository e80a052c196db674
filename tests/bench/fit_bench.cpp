#include "models/fit/fit_report.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"

#include <benchmark/benchmark.h>

namespace tower::bench {
namespace {

/// All that the pane works out, for 100 observations of a formula that it is not told.
void fitHundred(benchmark::State& state, const char* truth) {
    const Formula formula = parseFormula(truth, {"d"});
    fit::FormulaInputs inputs;
    for (int index = 1; index <= 100; ++index) {
        const Number input = index;
        inputs.observed += QString("%1\t%2\n").arg(index).arg(plainText(evaluate(formula, {&input, 1})));
    }
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(fit::fitReport(Rulebook::builtIn(), inputs, NumberFormat(), {}));
    }
}

BENCHMARK_CAPTURE(fitHundred, linear, "round(d*0.437+2)")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fitHundred, capped, "min(99, ceil(d*1.39))")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fitHundred, geometric, "round(60*1.14^d)")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fitHundred, power, "floor(12*d^1.35)")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fitHundred, cubic, "round(d^3*0.02+d*7+15)")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fitHundred, typo, "if(d = 40, 91, round(d*0.437+2))")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fitHundred, nothing, "d^2 mod 97")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tower::bench
