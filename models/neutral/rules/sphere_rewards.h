#pragma once

#include "models/rulebook/rulebook.h"

#include <array>

namespace tower::neutral {

struct SphereReward {
    enum class Kind { Module, Damage, Resistance };
    Kind kind = Kind::Module;
    /// This is the module's row in its rule, or the bonus's level in its ladder, from 0.
    int index = 0;
    Number size;
    Number percent;
};

/// What the sphere earns as it grows: the modules, and the two ladders (series) of damage and resistance bonuses.
class SphereRewards {
public:
    explicit SphereRewards(const Rulebook& book);

    const std::vector<SphereReward>& bySize() const { return m_bySize; }
    const std::vector<SphereReward>& ofKind(SphereReward::Kind kind) const {
        return m_byKind.at(static_cast<size_t>(kind));
    }
    /// Returns the position in bySize() of the first reward not yet earned.
    std::optional<int> nextAfter(const Number& sphere) const;
    /// Returns the position of the reward that a saved size stands for. The rules may have changed since, so it is
    /// the first from that size on, or else the last.
    int indexFrom(const Number& size) const;

    QString nameOf(const SphereReward& reward) const;
    Number sizeOf(const SphereReward& reward, Why why) const;
    /// Returns the seconds until the size, leaving out Expand, or nothing if the sphere does not grow.
    std::optional<Number> timeTo(const Number& size, const Number& sphere, const Number& rate,
                                 Why why = nullptr) const;

private:
    const Rule& ladderRule(SphereReward::Kind kind, const QString& part) const;

    const Rulebook& m_book;
    const Rule& m_modules;
    const Rule& m_time;
    std::array<std::vector<SphereReward>, 3> m_byKind;
    std::vector<SphereReward> m_bySize;
};

} // namespace tower::neutral
