#pragma once

#include "models/adventure/puzzle/puzzle_records.h"
#include "views/state/auto_save.h"
#include "views/state/observable.h"

namespace tower::adventure {

/// The player's results in the puzzles, which are saved in puzzles.json.
class PuzzleFile : public ChangeNotifier {
public:
    explicit PuzzleFile(DataFolder& folder)
        : m_save(folder, "puzzles.json", PuzzleRecords::format, [this] { return m_records.toJson(); }) {
        m_save.load([this](const Json& document) { m_records = PuzzleRecords::fromJson(document); });
    }

    const PuzzleRecords& records() const { return m_records; }

    void add(const PuzzleResult& result) {
        m_records.add(result);
        m_save.changed();
        emit changed();
    }

    void noteHelp(PuzzleId id) {
        if (!m_records.hadHelp(id)) {
            m_records.helped.push_back(id.key());
            m_save.changed();
        }
    }

private:
    PuzzleRecords m_records;
    AutoSave m_save;
};

} // namespace tower::adventure
