#pragma once

#include "views/common/auto_save.h"
#include "views/common/session.h"

namespace tower {

/// Fills a session from its data folder, and keeps the files there up to date.
class SavedState : public QObject {
public:
    explicit SavedState(Session& session);

private:
    AutoSave m_profile;
    AutoSave m_preferences;
    AutoSave m_wallet;
};

} // namespace tower
