#pragma once

#include "app/window/session.h"
#include "views/state/auto_save.h"

namespace tower {

/// Fills a session from its data folder, and keeps the files there up to date.
class SavedState : public QObject {
public:
    explicit SavedState(Session& session, bool setsLanguage = false);

    /// For the rules of a flag, which must not replace the saved overrides.
    void useRulesForNow(const RulebookPtr& book);
    /// For the theme of a flag: the saved one stays until the user chooses another.
    void useThemeForNow(ThemeChoice theme);

private:
    Preferences preferencesToSave() const;

    Session& m_session;
    std::optional<ThemeChoice> m_savedTheme;
    AutoSave m_profile;
    AutoSave m_preferences;
    AutoSave m_wallet;
    AutoSave m_rules;
};

} // namespace tower
