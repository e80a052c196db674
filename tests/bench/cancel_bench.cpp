// How soon each background job stops, and how long the check of a rules file takes, on their hardest inputs.
#include "models/common/attempt.h"
#include "models/fit/fit_report.h"
#include "models/jumble/jumble_report.h"
#include "models/neutral/reports/plan_reports.h"
#include "models/neutral/reports/purchase_report.h"
#include "models/neutral/reports/splits_report.h"
#include "models/subjects/usable_rules.h"
#include "models/tabulate/formula_report.h"
#include "models/wiki/correct/corrections.h"
#include "models/wiki/wiki_report.h"

#include <benchmark/benchmark.h>

#include <ctime>
#include <future>

namespace tower::bench {
namespace {

using Job = std::function<void(Progress&)>;

/// Runs the job until it ends or has had three seconds, and then cancels it. The result is the longest time in
/// which it did not check its Progress, the unwinding included. That is processor time, which other programs do not
/// lengthen.
void timeLongestGap(benchmark::State& state, const Job& job) {
    constexpr std::clock_t patience = 3 * CLOCKS_PER_SEC;
    for ([[maybe_unused]] auto each : state) {
        Progress progress;
        const std::clock_t start = std::clock();
        auto running = std::async(std::launch::async, [&] {
            const Progress::Current current(progress);
            try {
                attempt([&] { job(progress); }, [&](const QString& cause) { state.SetLabel(cause.toStdString()); });
            } catch (const Cancelled&) {
                state.SetLabel("cancelled");
            }
        });
        std::clock_t lastCheck = start;
        std::clock_t longest = 0;
        for (bool isOver = false; !isOver;) {
            isOver = running.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready;
            const std::clock_t now = std::clock();
            longest = std::max(longest, now - lastCheck);
            lastCheck = progress.takeHeartbeat() ? now : lastCheck;
            if (now - start > patience) {
                progress.cancel();
            }
        }
        state.SetIterationTime(double(longest) / CLOCKS_PER_SEC);
    }
}

QByteArray ownRule(const QByteArray& name, const QByteArray& term, int times) {
    return R"("my.)" + name + R"(": {"variables": {"x": [0, 299]}, "value": ")" + (term + '+').repeated(times) +
           R"(0"})";
}

/// The rule my.slow works the term out 1,500 times.
QByteArray slowRules(const QByteArray& term, const QByteArray& more = {}) {
    return R"({"format": 1, "rules": {)" + ownRule("terms", term, 50) + ',' + ownRule("slow", "my.terms(x)", 30) +
           more + "}}";
}

RulebookPtr slowBook(const QByteArray& more = {}) {
    return Rulebook::withOverrides(slowRules("(x+2)^1.37", more), {});
}

void cancelFit(benchmark::State& state, const char* shape, const char* exponent) {
    fit::FormulaInputs inputs{.observed = {}, .shape = shape};
    for (int row = 1; row <= int(fit::mostObservations); ++row) {
        inputs.observed += QString("%1\t%2%3\n").arg(row).arg(row * row + row % 7).arg(exponent);
    }
    timeLongestGap(state, [&, book = slowBook()](Progress& progress) {
        fit::fitReport(book, inputs, NumberFormat(), progress);
    });
}

void cancelFormula(benchmark::State& state, const char* formula) {
    const fit::FormulaInputs inputs{.formula = formula, .to = 1999, .observed = {}};
    timeLongestGap(state, [&, book = slowBook()](Progress& progress) {
        tabulate::formulaReport(book, inputs, NumberFormat(), progress);
    });
}

void cancelJumble(benchmark::State& state) {
    const jumble::JumbleInputs inputs{
        .weights = {{"tokens", 1}, {"resources", 900'000}}, .accuracyPercent = 100, .games = 900};
    timeLongestGap(state, [&](Progress& progress) {
        jumble::jumbleReport(Rulebook::builtIn(), inputs, NumberFormat(), progress);
    });
}

/// Its arguments are the prestige points, the power of ten of the resources, and whether the rules are slow.
void cancelNeutral(benchmark::State& state) {
    const auto points = static_cast<int>(state.range(0));
    neutral::NeutralInputs inputs;
    inputs.state.points = {points / 4, points - points / 4};
    inputs.resources = Number::fromDigits("1", state.range(1));
    inputs.income = Number::fromDigits("1", state.range(1) - 3);
    inputs.goal = {neutral::Goal::Kind::Size, Number::fromDigits("1", 10 * state.range(1))};
    inputs.splitsWithinBudget = true;
    const RulebookPtr book = state.range(2) == 0
                                 ? Rulebook::builtIn()
                                 : slowBook(R"json(, "neutral.essencer.rate": "0.1 + 0 * my.slow(1)")json");
    timeLongestGap(state, [&](Progress& progress) {
        neutral::nowReport(book, inputs, NumberFormat(), QDateTime::currentDateTime(), progress);
        neutral::splitsReport(book, inputs, NumberFormat(), QDateTime::currentDateTime(), progress);
        neutral::purchaseReport(book, inputs, NumberFormat(), progress);
    });
}

void cancelWikiPage(benchmark::State& state, const char* opening, const char* piece, qsizetype times) {
    const markup::Revision page{opening + QString(piece).repeated(times)};
    timeLongestGap(state, [&](Progress& progress) {
        wiki::PageChecker checker(Rulebook::builtIn(), {true});
        checker.check(page, progress);
    });
}

void cancelWikiHistory(benchmark::State& state) {
    std::vector<markup::Revision> revisions(900);
    for (markup::Revision& revision : revisions) {
        revision.id = &revision - revisions.data();
        revision.text = "{|\n! Distance !! Enemy health\n";
        for (int row = 0; row < 500; ++row) {
            revision.text += QString("|-\n| %1 || %2\n").arg(row % 250).arg(*revision.id);
        }
    }
    timeLongestGap(state, [&](Progress& progress) {
        wiki::PageChecker checker(Rulebook::builtIn(), {});
        const std::vector<wiki::PageCheck> checks = wiki::checkRevisions(checker, revisions, progress);
        wiki::historyTable(revisions, wiki::figureChanges(revisions, checks));
    });
}

/// All that the window does with a rules file at its start. The slow rule reaches four subjects.
void checkRules(benchmark::State& state, const char* term) {
    QByteArray more;
    for (const char* id : {"adventure.enemy.health", "neutral.multiplier", "space.experience", "wheel.segments"}) {
        more += ", \"" + QByteArray(id) + R"json(": "12 + 0 * my.slow(1)")json";
    }
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(unusableOverrides(Rulebook::withOverrides(slowRules(term, more), {})));
    }
}

void once(benchmark::internal::Benchmark* each) {
    each->UseManualTime()->Iterations(1);
}

void onceForEachPlayer(benchmark::internal::Benchmark* each) {
    each->Apply(once)->Args({30, 22, 0})->Args({200, 80, 0})->Args({200, 4000, 0})->Args({30, 22, 1});
}

BENCHMARK_CAPTURE(cancelFit, usual, "", "e990")->Apply(once);
BENCHMARK_CAPTURE(cancelFit, searched, "a*b^d+c", "")->Apply(once);
BENCHMARK_CAPTURE(cancelFit, sixConstants, "a*d^600+b*d^500+c/d^600+e*d^2+f/(d+1)^500+g", "")->Apply(once);
BENCHMARK_CAPTURE(cancelFit, slowRule, "a*my.slow(d)+b", "")->Apply(once);
BENCHMARK_CAPTURE(cancelFormula, slowRule, "my.slow(d)")->Apply(once);
BENCHMARK_CAPTURE(cancelFormula, longNumbers, "(3^5000+d)/(7^2500+d)")->Apply(once);
BENCHMARK(cancelJumble)->Apply(once);
BENCHMARK(cancelNeutral)->Apply(onceForEachPlayer);
BENCHMARK_CAPTURE(cancelWikiPage, items, "== A ==\n", "* a\n", 524'000)->Apply(once);
BENCHMARK_CAPTURE(cancelWikiPage, markdown, "## A\n", "- a\n", 524'000)->Apply(once);
BENCHMARK_CAPTURE(cancelWikiPage, markdownSpans, "## A\n", "*a* ", 524'000)->Apply(once);
BENCHMARK_CAPTURE(cancelWikiPage, bbCode, "[list]", "[*]a", 524'000)->Apply(once);
BENCHMARK_CAPTURE(cancelWikiPage, links, "", "[[a]]", 419'000)->Apply(once);
BENCHMARK_CAPTURE(cancelWikiPage, prose, "", "Enemies have 7 health at distance 20. ", 49'000)->Apply(once);
BENCHMARK_CAPTURE(cancelWikiPage, numbers, "", "1; ", 99'000)->Apply(once);
BENCHMARK_CAPTURE(cancelWikiPage, table, "{|\n! Distance !! Enemy health\n", "|-\n| 20 || 11\n", 49'000)
    ->Apply(once);
BENCHMARK_CAPTURE(cancelWikiPage, spreadsheet, "Name\tCost\n", "a\tb\n", 499'000)->Apply(once);
BENCHMARK(cancelWikiHistory)->Apply(once);
BENCHMARK_CAPTURE(checkRules, small, "(x+1)/7*3");
BENCHMARK_CAPTURE(checkRules, powers, "(x+2)^1.37");
BENCHMARK_CAPTURE(checkRules, logarithms, "log(x+2, 1.7)");
BENCHMARK_CAPTURE(checkRules, fractions, "(3^5000+x)/7^2800");
BENCHMARK_CAPTURE(checkRules, roots, "(3^9000+x)^(1/997)");
BENCHMARK_CAPTURE(checkRules, rounding, "round((x+1)/7, 2400)");

} // namespace
} // namespace tower::bench
