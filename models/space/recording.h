#pragma once

#include "models/space/flight.h"

namespace tower::space {

/// The inputs of a run, which with its seed and loadout replay it. Only changes are kept.
class Recording {
public:
    /// Each does the same to the run, and notes it.
    void advance(Flight& flight, const Controls& controls);
    bool buy(Flight& flight, const Purchase& purchase);

    /// Takes a run that started alike one step further. False at the end of the recording.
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
