#include "app/window/saved_state.h"

#include "app/language.h"
#include "models/desk/rule_edits.h"
#include "models/rulebook/rule_files.h"

namespace tower {

SavedState::SavedState(Session& session, bool setsLanguage)
    : m_session(session),
      m_profile(session, "profile.json", Profile::format, [&session] { return session.shelf().toJson(); }),
      m_preferences(session, "preferences.json", Preferences::format,
                    [this] { return preferencesToSave().toJson(); }),
      m_wallet(session, "wallet.json", Wallet::format, [&session] { return session.wallet().toJson(); }),
      m_rules(session, "rules.json", rulesFileFormat, [&session] { return overridesFile(*session.rules()); }) {
    // First, so that any trouble with the other files is told in the chosen language.
    m_preferences.load([&](const Json& document) {
        session.setPreferences(Preferences::fromJson(document));
        if (setsLanguage) {
            useLanguage(readLanguage(languageCodes().at(static_cast<int>(session.preferences().language))));
        }
    });
    m_profile.load([&](const Json& document) { session.setShelf(ProfileShelf::fromJson(document)); });
    m_wallet.load([&](const Json& document) { session.setWallet(Wallet::fromJson(document)); });
    // Older overrides could pass for the intended ones, so a broken file means the built-in rules.
    m_rules.load([&](const Json& document) { session.setRules(Rulebook::withOverrides(document.serialise(), {})); },
                 DocumentStore::Fallback::None);
    m_savingRules = connect(&session, &Session::rulesChanged, this, [this] { m_rules.changed(); });
    for (const auto change : {&Session::profileChanged, &Session::shelfChanged}) {
        connect(&session, change, this, [this] { m_profile.changed(); });
    }
    connect(&session, &Session::preferencesChanged, this, [this] { m_preferences.changed(); });
    connect(&session, &Session::walletChanged, this, [this] { m_wallet.changed(); });
}

void SavedState::useThemeForNow(ThemeChoice theme) {
    Preferences preferences = m_session.preferences();
    m_savedTheme = std::exchange(preferences.theme, theme);
    m_session.setPreferences(preferences);
    connect(&m_session, &Session::preferencesChanged, this, [this, theme] {
        if (m_session.preferences().theme != theme) {
            m_savedTheme.reset();
        }
    });
}

Preferences SavedState::preferencesToSave() const {
    Preferences preferences = m_session.preferences();
    preferences.theme = m_savedTheme.value_or(preferences.theme);
    return preferences;
}

void SavedState::flush() {
    for (AutoSave* file : {&m_profile, &m_preferences, &m_wallet, &m_rules}) {
        file->flush();
    }
}

} // namespace tower
