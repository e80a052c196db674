#pragma once

#include "models/arcade/wagers.h"
#include "models/report/table.h"

namespace tower::wheel {

struct WheelSegment {
    /// If the prize is a card, which card it is gets drawn only when it is won.
    arcade::Prize prize;
    Number chance;
    /// The rule's width, before luck. The segment is drawn as wide as `chance`.
    Number width;
    /// The factor on that width. It is 1 unless the prize is unique.
    Number luck;
};

/// The wheel as it stands for one wallet and wager. Segments run clockwise from angle 0, each as wide as its
/// chance.
class LuckyWheel {
public:
    LuckyWheel(RulebookPtr book, const arcade::Wallet& wallet, qint64 wager);

    const std::vector<WheelSegment>& segments() const { return m_segments; }
    /// The angle is in turns, from 0 up to 1.
    int segmentAt(double angle) const;
    QString nameOf(const WheelSegment& segment) const;
    arcade::Prize prizeAt(double angle, const arcade::Winnings& won, Random& random) const;
    QString describe(const arcade::Prize& prize) const { return m_arcade->describe(prize); }
    arcade::ExpectedReturn expectedReturn() const;
    Table oddsTable() const;

private:
    std::optional<arcade::Prize> offer(const ListRow& row, const Number& roll, const arcade::Wallet& wallet) const;

    RulebookPtr m_book;
    arcade::ArcadeRulesPtr m_arcade;
    qint64 m_wager;
    arcade::Skills m_skills;
    std::vector<WheelSegment> m_segments;
};

/// Returns the wallet with a new seed, which puts other rewards on the wheel. Throws InputError without Fate
/// Forging.
arcade::Wallet withWheelRefreshed(arcade::Wallet wallet);

} // namespace tower::wheel
