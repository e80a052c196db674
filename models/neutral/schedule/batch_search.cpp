#include "models/neutral/schedule/batch_search.h"

#include <algorithm>

namespace tower::neutral {
namespace {

using Batch = BatchModel::Batch;
using Batches = BatchModel::Batches;

/// The penalty is the share of the time that a batch after a wait must save. A lower one gives longer schedules
/// that are slightly quicker.
constexpr double usualPenalty = 0.003;
constexpr double leastPenalty = 0.0001;

/// Improves an order of batches by small changes, until none helps.
class Polisher {
public:
    Polisher(const BatchModel& model, const Batches& start, double penalty) : m_model(model), m_penalty(penalty) {
        model.play(start, &m_batches);
        m_score = scoreOf(m_batches);
    }

    const Batches& batches() const { return m_batches; }
    double score() const { return m_score; }

    void polish(const Progress& progress) {
        constexpr int mostSweeps = 12;
        for (int sweep = 0; sweep < mostSweeps; ++sweep) {
            progress.check();
            const double before = m_score;
            for (size_t index = 0; index < m_batches.size(); ++index) {
                changeLevel(index);
            }
            for (size_t index = 0; index < m_batches.size(); ++index) {
                move(index);
            }
            for (size_t index = 0; index <= m_batches.size() && m_batches.size() < mostBatches; ++index) {
                insertAt(index);
            }
            // A sweep that gains less than a twentieth of one batch's penalty is the last.
            const double leastGain = m_penalty / 20;
            if (m_score > before * (1 - leastGain)) {
                return;
            }
        }
    }

    /// Rounds levels down, such as 1,437 to 1,400, where that adds at most a tenth of one batch's penalty to the
    /// score and keeps the time within `mostTime`.
    void roundLevels(double mostTime) {
        for (size_t index = 0; index < m_batches.size(); ++index) {
            const Batch exact = m_batches[index];
            for (const qint64 unit : {1000, 100, 50, 10, 5}) {
                Batches changed = m_batches;
                changed[index] = m_model.batch(exact.tier, exact.to.level / unit * unit);
                const BatchModel::Arrival arrival = m_model.play(changed);
                if (arrival.now + arrival.later == std::ssize(changed) && arrival.time <= mostTime &&
                    scoreOf(changed) <= m_score * (1 + m_penalty / 10)) {
                    m_batches = std::move(changed);
                    m_score = scoreOf(m_batches);
                    break;
                }
            }
        }
    }

private:
    static constexpr size_t mostBatches = 30;

    double scoreOf(const Batches& batches) const {
        // A batch with no wait of its own needs no further visit to the game, so it bears only a small part of the
        // penalty.
        constexpr double shareOfPenalty = 0.005;
        const BatchModel::Arrival arrival = m_model.play(batches);
        return arrival.time * (1 + m_penalty * (arrival.later + shareOfPenalty * arrival.now));
    }

    bool acceptTrialIfBetter() {
        const double score = scoreOf(m_trial);
        constexpr double relativeRounding = 1e-12;
        const bool isBetter = score < m_score * (1 - relativeRounding);
        if (isBetter) {
            m_score = score;
            m_batches.clear();
            m_model.play(m_trial, &m_batches);
        }
        return isBetter;
    }

    qint64 levelBefore(size_t index, int tier) const {
        qint64 level = m_model.owned(tier);
        for (size_t earlier = 0; earlier < index; ++earlier) {
            if (m_batches[earlier].tier == tier) {
                level = m_batches[earlier].to.level;
            }
        }
        return level;
    }

    /// Tries to drop the batch, and then other levels for it, in ever smaller strides. An accepted trial can
    /// shorten m_batches, which is why the index is checked again after each.
    void changeLevel(size_t index) {
        const int tier = m_batches[index].tier;
        const qint64 from = levelBefore(index, tier);
        const auto tryLevel = [&](qint64 level) {
            if (index >= m_batches.size() || m_batches[index].tier != tier) {
                return false;
            }
            m_trial = m_batches;
            m_trial[index] = m_model.batch(tier, level);
            return acceptTrialIfBetter();
        };
        const qint64 level = m_batches[index].to.level;
        if (tryLevel(from)) {
            return;
        }
        tryLevel(m_model.affordableNow(std::span(m_batches).first(index), tier));
        for (qint64 stride = level - from; stride > 0 && index < m_batches.size(); stride /= 3) {
            const qint64 now = m_batches[index].to.level;
            for (const qint64 other : {now + stride, now - stride}) {
                const qint64 multiplierStep = m_model.stepFrom(other, other > now ? 1 : 0);
                if (!tryLevel(multiplierStep)) {
                    tryLevel(other);
                }
            }
        }
    }

    void move(size_t index) {
        for (size_t place = 0; place < m_batches.size() && index < m_batches.size(); ++place) {
            m_trial = m_batches;
            m_trial.erase(m_trial.begin() + static_cast<std::ptrdiff_t>(index));
            m_trial.insert(m_trial.begin() + static_cast<std::ptrdiff_t>(place), m_batches[index]);
            if (place != index && acceptTrialIfBetter()) {
                return;
            }
        }
    }

    /// Tries a new batch of each tier at this place. The levels tried are the next multiplier steps, fractions of
    /// the way to the tier's next batch, a single level, and all that is affordable there.
    void insertAt(size_t index) {
        for (int tier = 0; tier < tierCount && index <= m_batches.size(); ++tier) {
            const qint64 from = levelBefore(index, tier);
            const auto later = std::find_if(m_batches.begin() + static_cast<std::ptrdiff_t>(index), m_batches.end(),
                                            [&](const Batch& batch) { return batch.tier == tier; });
            const qint64 span = (later == m_batches.end() ? m_model.stepFrom(from, 1) : later->to.level) - from;
            for (const qint64 level :
                 {m_model.stepFrom(from, 1), m_model.stepFrom(from, 2), m_model.stepFrom(from + span * 3 / 4, 0),
                  m_model.stepFrom(from + span / 2, 0), from + span / 2, from + span / 8, from + span / 32,
                  from + span / 128, from + 1, m_model.affordableNow(std::span(m_batches).first(index), tier)}) {
                if (level <= from) {
                    continue;
                }
                m_trial = m_batches;
                m_trial.insert(m_trial.begin() + static_cast<std::ptrdiff_t>(index), m_model.batch(tier, level));
                if (acceptTrialIfBetter()) {
                    break;
                }
            }
        }
    }

    const BatchModel& m_model;
    double m_penalty;
    Batches m_batches;
    Batches m_trial;
    double m_score = 0;
};

/// Returns greedy orders under a few deadlines, and towards a sample of the targets, the best score first. The
/// deadlines are multiples of the model's horizon.
std::vector<Batches> greedyStarts(const BatchModel& model, const std::vector<Levels>& targets, double penalty) {
    constexpr size_t mostTargets = 24;
    std::vector<std::pair<double, Batches>> starts;
    const auto add = [&](const BatchModel::GreedyOptions& options) {
        const Polisher start(model, model.greedy(options), penalty);
        if (std::ranges::none_of(starts, [&](const auto& other) { return other.first == start.score(); })) {
            starts.emplace_back(start.score(), start.batches());
        }
    };
    for (const double deadline : {0.6, 0.8, 1.0, 1.2, HUGE_VAL}) {
        add({{}, deadline});
    }
    for (size_t index = 0; index < targets.size(); index += 1 + targets.size() / mostTargets) {
        constexpr double targetDeadline = 1.2;
        add({targets[index], targetDeadline});
        if (model.hasVisits()) {
            add({.limits = targets[index], .deadline = targetDeadline, .spendsAtVisits = true});
        }
    }
    std::ranges::sort(starts, {}, &std::pair<double, Batches>::first);
    std::vector<Batches> sorted;
    sorted.reserve(starts.size());
    for (auto& [score, batches] : starts) {
        sorted.push_back(std::move(batches));
    }
    return sorted;
}

} // namespace

Batches searchBatches(const BatchModel& model, const std::vector<Levels>& targets, double timeToBeat,
                      const Progress& progress) {
    constexpr size_t mostStarts = 8;

    const std::vector<Batches> starts = greedyStarts(model, targets, usualPenalty);
    Batches best;
    double bestScore = HUGE_VAL;
    for (const Batches& start : std::span(starts).first(std::min(mostStarts, starts.size()))) {
        Polisher polisher(model, start, usualPenalty);
        polisher.polish(progress);
        if (polisher.score() < bestScore) {
            bestScore = polisher.score();
            best = polisher.batches();
        }
    }
    return polishBatches(model, best, timeToBeat, progress);
}

Batches polishBatches(const BatchModel& model, Batches batches, double timeToBeat, const Progress& progress) {
    for (double penalty = usualPenalty;; penalty /= 3) {
        Polisher polisher(model, batches, penalty);
        polisher.polish(progress);
        const double time = model.play(polisher.batches()).time;
        if (time <= timeToBeat || penalty < leastPenalty) {
            polisher.roundLevels(std::max(time, timeToBeat));
            return polisher.batches();
        }
        batches = polisher.batches();
    }
}

} // namespace tower::neutral
