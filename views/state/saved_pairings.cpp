#include "views/state/saved_pairings.h"

#include "models/wiki/match/pairings.h"

namespace tower::wiki {

SavedPairings::SavedPairings(DataFolder& folder)
    : m_saved(folder, "wiki-pairings.json", pairingsFormat, [this] { return pairingsToJson(m_pairings); }) {
    m_saved.load([this](const Json& document) { m_pairings = pairingsFromJson(document); });
}

void SavedPairings::set(const QString& place, const std::optional<QString>& fact) {
    if (fact) {
        m_pairings.insert(place, *fact);
    } else {
        m_pairings.remove(place);
    }
    m_saved.changed();
    emit changed();
}

void SavedPairings::add(const Pairings& pairings) {
    Pairings merged = pairings;
    merged.insert(m_pairings);
    if (merged != m_pairings) {
        m_pairings = merged;
        m_saved.changed();
        emit changed();
    }
}

} // namespace tower::wiki
