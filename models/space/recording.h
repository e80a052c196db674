#pragma once

#include "models/space/flight.h"

namespace tower::space {

/// The inputs of a flight, from which its seed and loadout replay it. Only changes of the controls are kept.
class Recording {
public:
    /// These two apply an input to the flight, and record it.
    void advance(Flight& flight, const Controls& controls);
    bool buy(Flight& flight, const Purchase& purchase);

    /// Advances a flight with the same seed, loadout and mode by one recorded step. Returns false at the end of the
    /// recording.
    bool replay(Flight& flight) const;

private:
    struct Entry {
        int step = 0;
        Controls controls;
        std::optional<Purchase> purchase = {};
    };

    std::vector<Entry> m_entries{Entry()};
    int m_lastStep = 0;
};

} // namespace tower::space
