#include "app/window/saved_state.h"

#include "models/desk/rule_edits.h"
#include "models/rulebook/rule_files.h"

namespace tower {

SavedState::SavedState(Session& session)
    : m_profile(session, "profile.json", Profile::format, [&session] { return session.profile().toJson(); }),
      m_preferences(session, "preferences.json", Preferences::format,
                    [&session] { return session.preferences().toJson(); }),
      m_wallet(session, "wallet.json", Wallet::format, [&session] { return session.wallet().toJson(); }),
      m_rules(session, "rules.json", rulesFileFormat, [&session] { return overridesFile(*session.rules()); }) {
    m_profile.load([&](const Json& document) { session.open(Profile::fromJson(document)); });
    m_preferences.load([&](const Json& document) { session.setPreferences(Preferences::fromJson(document)); });
    m_wallet.load([&](const Json& document) { session.setWallet(Wallet::fromJson(document)); });
    // Older overrides could pass for the intended ones, so a broken file means the built-in rules.
    m_rules.load([&](const Json& document) { session.setRules(Rulebook::withOverrides(document.serialise(), {})); },
                 DocumentStore::Fallback::None);
    m_savingRules = connect(&session, &Session::rulesChanged, this, [this] { m_rules.changed(); });
    connect(&session, &Session::profileChanged, this, [this] { m_profile.changed(); });
    connect(&session, &Session::preferencesChanged, this, [this] { m_preferences.changed(); });
    connect(&session, &Session::walletChanged, this, [this] { m_wallet.changed(); });
}

} // namespace tower
