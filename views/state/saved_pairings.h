#pragma once

#include "models/wiki/finding.h"
#include "views/state/auto_save.h"
#include "views/state/observable.h"

namespace tower::wiki {

/// What the editor has said that places on pages are, kept from one start to the next.
class SavedPairings : public ChangeNotifier {
public:
    explicit SavedPairings(DataFolder& folder);

    const Pairings& all() const { return m_pairings; }
    /// Without a fact, what was said of the place is forgotten.
    void set(const QString& place, const std::optional<QString>& fact);
    /// Adds these pairings. Where the editor has one of their own, that stays.
    void add(const Pairings& pairings);

private:
    Pairings m_pairings;
    AutoSave m_saved;
};

} // namespace tower::wiki
