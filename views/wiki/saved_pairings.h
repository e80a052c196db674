#pragma once

#include "models/wiki/finding.h"
#include "views/state/auto_save.h"

namespace tower::wiki {

/// What the editor has said that places on pages are, kept from one start to the next.
class SavedPairings {
public:
    explicit SavedPairings(DataFolder& folder);

    const Pairings& all() const { return m_pairings; }
    /// Without a fact, what was said of the place is forgotten.
    void set(const QString& place, const std::optional<QString>& fact);

private:
    Pairings m_pairings;
    AutoSave m_saved;
};

} // namespace tower::wiki
