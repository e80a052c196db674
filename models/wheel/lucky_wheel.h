#pragma once

#include "models/arcade/wagers.h"
#include "models/report/table.h"

namespace tower {

struct WheelSegment {
    /// For a card, which one is drawn only when it is won.
    Prize prize;
    Number chance;
    Number width;
    Number luck;
};

/// The wheel as it stands for one wallet and wager. Segments run clockwise from angle 0, each as wide as its
/// chance.
class LuckyWheel {
public:
    LuckyWheel(RulebookPtr book, const Wallet& wallet, qint64 wager);

    const std::vector<WheelSegment>& segments() const { return m_segments; }
    /// The angle is in turns, from 0 up to 1.
    int segmentAt(double angle) const;
    QString nameOf(const WheelSegment& segment) const;
    Prize prizeAt(double angle, const Winnings& won, Random& random) const;
    QString describe(const Prize& prize) const { return m_arcade->describe(prize); }
    ExpectedReturn expectedReturn() const;
    Table oddsTable() const;

private:
    std::optional<Prize> offer(const ListRow& row, const Number& roll, const Wallet& wallet) const;

    RulebookPtr m_book;
    ArcadeRulesPtr m_arcade;
    qint64 m_wager;
    Skills m_skills;
    std::vector<WheelSegment> m_segments;
};

/// Other rewards on the wheel. Throws InputError without Fate Forging.
Wallet withWheelRefreshed(Wallet wallet);

} // namespace tower
