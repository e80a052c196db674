#include "models/neutral/schedule/batch_search.h"

#include <algorithm>

namespace tower::neutral {
namespace {

using Batch = BatchModel::Batch;
using Batches = BatchModel::Batches;

constexpr double usualToll = 0.003;
constexpr double leastToll = 0.0001;

/// Improves runs by small changes, until none helps.
class Polisher {
public:
    /// `toll` is the share of the time that a run after a wait must save.
    Polisher(const BatchModel& model, const Batches& start, double toll) : m_model(model), m_toll(toll) {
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
            if (m_score > before * (1 - m_toll / 20)) {
                return;
            }
        }
    }

    /// Prefers 1,400 to 1,437 where that costs next to nothing.
    void roundLevels(double mostTime) {
        for (size_t index = 0; index < m_batches.size(); ++index) {
            const Batch exact = m_batches[index];
            for (const qint64 unit : {1000, 100, 50, 10, 5}) {
                Batches changed = m_batches;
                changed[index] = m_model.batch(exact.tier, exact.to.level / unit * unit);
                const BatchModel::Arrival outcome = m_model.play(changed);
                if (outcome.now + outcome.later == std::ssize(changed) && outcome.time <= mostTime &&
                    scoreOf(changed) <= m_score * (1 + m_toll / 10)) {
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
        // What is bought at once needs no further look at the game.
        constexpr double shareOfToll = 0.05;
        const BatchModel::Arrival outcome = m_model.play(batches);
        return outcome.time * (1 + m_toll * (outcome.later + shareOfToll * outcome.now));
    }

    /// Takes the trial if it is better.
    bool tryOut() {
        const double score = scoreOf(m_trial);
        const bool isBetter = score < m_score * (1 - 1e-12);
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
            level = m_batches[earlier].tier == tier ? m_batches[earlier].to.level : level;
        }
        return level;
    }

    void changeLevel(size_t index) {
        const int tier = m_batches[index].tier;
        const qint64 from = levelBefore(index, tier);
        const auto tryLevel = [&](qint64 level) {
            if (index >= m_batches.size() || m_batches[index].tier != tier) {
                return false;
            }
            m_trial = m_batches;
            m_trial[index] = m_model.batch(tier, level);
            return tryOut();
        };
        const qint64 level = m_batches[index].to.level;
        if (tryLevel(from)) {
            return;
        }
        tryLevel(m_model.affordableNow(std::span(m_batches).first(index), tier));
        for (qint64 stride = level - from; stride > 0 && index < m_batches.size(); stride /= 3) {
            const qint64 now = m_batches[index].to.level;
            for (const qint64 other : {now + stride, now - stride}) {
                tryLevel(m_model.stepFrom(other, other > now ? 1 : 0)) || tryLevel(other);
            }
        }
    }

    void move(size_t index) {
        for (size_t place = 0; place < m_batches.size() && index < m_batches.size(); ++place) {
            m_trial = m_batches;
            m_trial.erase(m_trial.begin() + static_cast<std::ptrdiff_t>(index));
            m_trial.insert(m_trial.begin() + static_cast<std::ptrdiff_t>(place), m_batches[index]);
            if (place != index && tryOut()) {
                return;
            }
        }
    }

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
                if (tryOut()) {
                    break;
                }
            }
        }
    }

    const BatchModel& m_model;
    double m_toll;
    Batches m_batches;
    Batches m_trial;
    double m_score = 0;
};

/// Towards each outlook, and with none, under a few deadlines. The most promising come first.
std::vector<Batches> greedyStarts(const BatchModel& model, const std::vector<Levels>& outlooks, double toll) {
    constexpr size_t mostOutlooks = 24;
    std::vector<std::pair<double, Batches>> starts;
    const auto add = [&](const BatchModel::Greed& greed) {
        const Polisher start(model, model.greedy(greed), toll);
        if (std::ranges::none_of(starts, [&](const auto& other) { return other.first == start.score(); })) {
            starts.emplace_back(start.score(), start.batches());
        }
    };
    for (const double deadline : {0.6, 0.8, 1.0, 1.2, HUGE_VAL}) {
        add({{}, deadline});
    }
    for (size_t index = 0; index < outlooks.size(); index += 1 + outlooks.size() / mostOutlooks) {
        add({outlooks[index], 1.2});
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

Batches searchBatches(const BatchModel& model, const std::vector<Levels>& outlooks, double timeToBeat,
                      const Progress& progress) {
    constexpr size_t mostStarts = 8;

    const std::vector<Batches> starts = greedyStarts(model, outlooks, usualToll);
    Batches best;
    double bestScore = HUGE_VAL;
    for (const Batches& start : std::span(starts).first(std::min(mostStarts, starts.size()))) {
        Polisher polisher(model, start, usualToll);
        polisher.polish(progress);
        if (polisher.score() < bestScore) {
            bestScore = polisher.score();
            best = polisher.batches();
        }
    }
    return polishBatches(model, best, timeToBeat, progress);
}

Batches polishBatches(const BatchModel& model, Batches batches, double timeToBeat, const Progress& progress) {
    for (double toll = usualToll;; toll /= 3) {
        Polisher polisher(model, batches, toll);
        polisher.polish(progress);
        const double time = model.play(polisher.batches()).time;
        if (time <= timeToBeat || toll < leastToll) {
            polisher.roundLevels(std::max(time, timeToBeat));
            return polisher.batches();
        }
        batches = polisher.batches();
    }
}

} // namespace tower::neutral
