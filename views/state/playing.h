#pragma once

#include "models/arcade/wallet.h"
#include "models/profile/preferences.h"
#include "views/state/active_rules.h"

#include <QRandomGenerator>

namespace tower {

class DataFolder;
class KeyboardLayout;

using SharedWallet = Observable<arcade::Wallet>;

/// Hands out the seeds of new games.
class Seeds {
public:
    qint64 fresh() {
        constexpr int shortEnoughToType = 1'000'000;
        return m_last ? ++*m_last : QRandomGenerator::global()->bounded(shortEnoughToType);
    }

    /// Makes the seeds 1, 2, 3 and so on, so that screenshots and tests repeat.
    void countUp() { m_last = 0; }

private:
    std::optional<qint64> m_last;
};

/// References to the shared state that a game's pane needs.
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
