#include "views/adventure/game/run_history.h"

#include <QDate>

namespace tower::adventure {

RunHistory::RunHistory(DataFolder& folder)
    : m_save(folder, "adventure-runs.json", RunRecords::format, [this] { return m_records.toJson(); }) {
    m_save.load([this](const Json& document) { m_records = RunRecords::fromJson(document); });
}

void RunHistory::add(const GameState& ended) {
    m_records.add(ended, QDate::currentDate());
    m_save.changed();
    emit changed();
}

} // namespace tower::adventure
