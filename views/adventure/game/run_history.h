#pragma once

#include "models/adventure/game/run_records.h"
#include "views/state/auto_save.h"
#include "views/state/observable.h"

namespace tower::adventure {

/// The records that the pane's pages share, in a file of their own.
class RunHistory : public ChangeNotifier {
public:
    explicit RunHistory(DataFolder& folder);

    const RunRecords& records() const { return m_records; }
    void add(const GameState& ended);

private:
    RunRecords m_records;
    AutoSave m_save;
};

} // namespace tower::adventure
