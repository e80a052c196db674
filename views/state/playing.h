#pragma once

#include "models/arcade/wallet.h"
#include "models/profile/preferences.h"
#include "views/state/active_rules.h"

#include <QRandomGenerator>

namespace tower {

class DataFolder;
class KeyboardLayout;

using SharedWallet = Observable<arcade::Wallet>;

/// Seeds for new games.
class Seeds {
public:
    qint64 fresh() {
        constexpr int shortEnoughToType = 1'000'000;
        return m_last ? ++*m_last : QRandomGenerator::global()->bounded(shortEnoughToType);
    }

    /// From 1, so that screenshots and tests repeat.
    void countUp() { m_last = 0; }

private:
    std::optional<qint64> m_last;
};

/// What a game needs.
struct Playing {
    const ActiveRules& rules;
    const Observable<Look>& look;
    SharedWallet& sharedWallet;
    Seeds& seeds;
    Observable<ReboundKeys>& keys;
    KeyboardLayout& keyboard;
    DataFolder& folder;

    const RulebookPtr& book() const { return rules.book(); }
    const arcade::Wallet& wallet() const { return sharedWallet.get(); }
    NumberFormat numberFormat() const { return look->numberFormat(); }
};

} // namespace tower
