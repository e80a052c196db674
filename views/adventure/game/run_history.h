#pragma once

#include "models/adventure/game/run_records.h"
#include "views/state/auto_save.h"
#include "views/state/observable.h"

namespace tower::adventure {

/// The records of ended runs, which the Run and History pages share. They are saved in adventure-runs.json.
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
