#pragma once

#include "models/space/run.h"

namespace tower::space {

/// The inputs of a run, which with its seed and loadout replay it. Only changes are kept.
class Recording {
public:
    /// Each does the same to the run, and notes it.
    void advance(Run& run, const Controls& controls);
    bool buy(Run& run, const Purchase& purchase);

    /// Takes a run that started alike one step further. False at the end of the recording.
    bool replay(Run& run) const;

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
