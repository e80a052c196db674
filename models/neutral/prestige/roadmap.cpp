#include "models/neutral/prestige/roadmap.h"

#include "models/common/text.h"

#include <cmath>
#include <numeric>

namespace tower::neutral {
namespace {

/// How good a split is at full caps, in doublings of its useful rate. Lower caps, and so costs, settle what is
/// equal.
double meritOf(const PrestigePolicy& policy, Points split) {
    constexpr double tieBreak = 1e-6;
    const FullCaps& full = policy.figures().fullCaps();
    const auto& caps = full.caps(split.maxLevel).values;
    const double cheapness = -std::log2(1 + std::accumulate(caps.begin(), caps.end(), 0.0));
    return policy.terms().goal == PrestigeGoal::CheapestPrestige
               ? cheapness
               : std::max(-1e9, log2Of(policy.usefulRate(full.rate(split)))) + tieBreak * cheapness;
}

/// Dynamic programming from the last prestige back, over the max-level points and the respecs left.
std::vector<Points> bestPath(const PrestigePolicy& policy, Points start, int last, int respecs) {
    struct Choice {
        double merit = 0;
        int nextMaxLevel = 0;
    };
    using Row = std::vector<std::vector<Choice>>;
    const auto bestOf = [](const std::vector<Choice>& choices) {
        return static_cast<int>(std::ranges::max_element(choices, {}, &Choice::merit) - choices.begin());
    };

    std::map<int, Row> rows;
    for (int points = last; points >= start.total(); --points) {
        Row& row = rows[points] = Row(static_cast<size_t>(respecs) + 1);
        std::vector<double> own;
        for (int maxLevel = 0; maxLevel <= points; ++maxLevel) {
            own.push_back(meritOf(policy, {points - maxLevel, maxLevel}));
        }
        for (int left = 0; left <= respecs; ++left) {
            const int anew = points < last && left > 0 ? bestOf(rowOf(rows[points + 1], left - 1)) : 0;
            for (int maxLevel = 0; maxLevel <= points; ++maxLevel) {
                Choice choice{points < last ? -HUGE_VAL : 0, 0};
                const auto consider = [&](int nextLeft, int next) {
                    if (const double merit = rowOf(rowOf(rows[points + 1], nextLeft), next).merit;
                        merit > choice.merit + 1e-9) {
                        choice = {merit, next};
                    }
                };
                if (points < last) {
                    consider(left, maxLevel);
                    consider(left, maxLevel + 1);
                    if (left > 0) {
                        consider(left - 1, anew);
                    }
                }
                choice.merit += rowOf(own, maxLevel);
                row[static_cast<size_t>(left)].push_back(choice);
            }
        }
    }
    std::vector<Points> path;
    int maxLevel = bestOf(rows[start.total()].back());
    for (int points = start.total(); points <= last; ++points) {
        path.push_back({points - maxLevel, maxLevel});
        const int next = rowOf(rowOf(rows[points], respecs), maxLevel).nextMaxLevel;
        respecs -= points < last && next != maxLevel && next != maxLevel + 1 ? 1 : 0;
        maxLevel = next;
    }
    return path;
}

} // namespace

bool Roadmap::isRespec(int row) const {
    return row == 0 ? startsWithRespec
                    : rowOf(splits, row).production < rowOf(splits, row - 1).production ||
                          rowOf(splits, row).maxLevel < rowOf(splits, row - 1).maxLevel;
}

int Roadmap::respecs() const {
    int count = 0;
    for (int row = 0; row < std::ssize(splits); ++row) {
        count += isRespec(row) ? 1 : 0;
    }
    return count;
}

Roadmap planRoadmap(const PrestigePolicy& policy, Points start, int mostRespecs) {
    const NeutralRules& rules = policy.figures().rules();
    rules.requirePoints(start.total());
    const int last =
        std::clamp(rules.book.rule("neutral.prestige.usual_limit").count(), start.total(), rules.mostPoints);
    Roadmap roadmap{{start}};
    const bool weighs = policy.terms().weighsRespecs;
    for (int points = start.total() + 1; points <= last; ++points) {
        const Points best = policy.best(points);
        const Points next = weighs ? policy.next(roadmap.splits.back()) : best;
        const bool respecs =
            next != best && roadmap.respecs() < mostRespecs && policy.judge(next, best) == RespecVerdict::Yes;
        roadmap.splits.push_back(respecs ? best : next);
    }
    if (roadmap.respecs() > mostRespecs) {
        roadmap.splits = bestPath(policy, start, last, mostRespecs);
    }

    return roadmap;
}

Table roadmapTable(const RulebookPtr& book, const Roadmap& roadmap, const Number& income) {
    const SplitFigures figures(book);
    const std::vector<Points>& splits = roadmap.splits;
    const int points = splits.front().total();
    const int last = splits.back().total();
    const Number ample = ampleRate(book);
    std::vector<Number> totals;
    totals.reserve(splits.size());
    for (const Points split : splits) {
        totals.push_back((totals.empty() ? 0 : totals.back()) + figures.cost(split));
    }

    Table table{"roadmap", NeutralText::tr("Roadmap"), last + 1 - points};
    table.addCounter("points", NeutralText::tr("Prestige"), points);
    addFullCapColumns(table, figures, [splits](int row) { return rowOf(splits, row); });
    const auto timeFor = [income](const Number& cost, const QString& title, Why why) -> Cell {
        if (why && !income.isZero()) {
            why->push_back(worked(title, "cost / income", {{"cost", cost}, {"income", income}}));
            why->back().remark = NeutralText::tr("In seconds, at an income that stays as it is.");
        }
        return income.isZero() ? Cell(Missing{}) : Cell(cost / income);
    };
    table.add(
        "seconds", NeutralText::tr("Time to max out"),
        [=](int row, Why why) {
            return timeFor(figures.cost(rowOf(splits, row), why), NeutralText::tr("Time to max out"), why);
        },
        Unit::Seconds);
    table.add(
        "total_seconds", NeutralText::tr("Time in all"),
        [=](int row, Why why) {
            return timeFor(rowOf(totals, row), NeutralText::tr("Time for every prestige up to this one"), why);
        },
        Unit::Seconds);
    table.addPlain("respec", NeutralText::tr("Respec"), table.allRows(),
                   [&](int row) { return roadmap.isRespec(row); });
    const auto firstAmple =
        std::find_if(splits.begin(), splits.end(), [&](Points split) { return figures.rate(split) >= ample; });
    table.summary = {
        {"cost", NeutralText::tr("Cost of all these prestiges"), totals.back()},
        {"seconds", NeutralText::tr("Time in all"), timeFor(totals.back(), {}, nullptr), Unit::Seconds},
        {"ample_from", NeutralText::tr("First prestige with the last reward under a minute away"),
         firstAmple == splits.end() ? Cell(Missing{}) : Cell(qint64(firstAmple->total()))},
        {"respecs", NeutralText::tr("Respecs"), qint64(roadmap.respecs())}};
    if (firstAmple != splits.end()) {
        table.markedRow = firstAmple->total() - points;
    }
    return table;
}

} // namespace tower::neutral
