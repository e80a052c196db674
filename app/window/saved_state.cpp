#include "app/window/saved_state.h"

#include "models/common/text.h"

namespace tower {

SavedState::SavedState(Session& session)
    : m_profile(session, "profile.json", Profile::format, [&session] { return session.profile().toJson(); }),
      m_preferences(session, "preferences.json", Preferences::format,
                    [&session] { return session.preferences().toJson(); }),
      m_wallet(session, "wallet.json", Wallet::format, [&session] { return session.wallet().toJson(); }) {
    m_profile.load([&](const Json& document) { session.open(Profile::fromJson(document)); });
    m_preferences.load([&](const Json& document) { session.setPreferences(Preferences::fromJson(document)); });
    m_wallet.load([&](const Json& document) { session.setWallet(Wallet::fromJson(document)); });
    if (const QString path = session.preferences().rulesFile; !path.isEmpty()) {
        try {
            session.setRules(Rulebook::withOverridesFrom(path));
        } catch (const InputError& error) {
            session.tell(
                Text::tr("Your rules file is not in use; the built-in rules are. %1").arg(error.message()));
        }
    }
    connect(&session, &Session::profileChanged, this, [this] { m_profile.changed(); });
    connect(&session, &Session::preferencesChanged, this, [this] { m_preferences.changed(); });
    connect(&session, &Session::walletChanged, this, [this] { m_wallet.changed(); });
}

} // namespace tower
