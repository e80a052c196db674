#include "app/window/saved_state.h"

#include "app/language.h"
#include "models/common/text.h"
#include "models/rulebook/rule_edits.h"
#include "models/rulebook/rule_files.h"
#include "models/subjects/usable_rules.h"

namespace tower {

SavedState::SavedState(Session& session, bool setsLanguage)
    : m_session(session), m_profile(session.folder, "profile.json", Profile::format,
                                    [&session] { return session.profiles.profileList().toJson(); }),
      m_preferences(session.folder, "preferences.json", Preferences::format,
                    [this] { return preferencesToSave().toJson(); }),
      m_wallet(session.folder, "wallet.json", arcade::Wallet::format,
               [&session] { return session.sharedWallet->toJson(); }),
      m_rules(session.folder, "rules.json", rulesFileFormat,
              [&session] { return overridesFile(*session.rules.book()); }) {
    // First, so that any trouble with the other files is told in the chosen language.
    m_preferences.load([&](const Json& document) {
        const Preferences saved = Preferences::fromJson(document);
        session.look.set(saved.look);
        session.keys.set(saved.keys);
        session.layout.set(saved.layout);
        if (setsLanguage) {
            useLanguage(readLanguage(languageCodes().at(static_cast<int>(saved.look.language))));
        }
    });
    if (session.folder.lock() && session.folder.lock()->state() == FolderLock::State::Recovered) {
        session.notices.tell(
            Text::tr("Tower Companion did not close properly last time. This is what it had last saved."));
    }
    m_profile.load([&](const Json& document) { session.profiles.setProfileList(ProfileList::fromJson(document)); });
    m_wallet.load([&](const Json& document) { session.sharedWallet.set(arcade::Wallet::fromJson(document)); });
    // If the file is broken, the built-in rules are used. Its previous copy would be mistaken for the latest rules.
    m_rules.load(
        [&](const Json& document) {
            session.rules.open(Rulebook::withSavedOverrides(document, session.notices.warn()));
        },
        DocumentStore::Fallback::None);
    // What was once saved opens whole, even if an import would now refuse it.
    std::ranges::for_each(unusableOverrides(session.rules.book()), session.notices.warn());

    observe({&session.rules}, &m_rules, &AutoSave::changed);
    observe({&session.profiles}, &m_profile, &AutoSave::changed);
    observe({&session.look, &session.keys}, &m_preferences, &AutoSave::changed);
    observe({&session.layout}, &m_preferences, &AutoSave::changedInPassing);
    observe({&session.sharedWallet}, &m_wallet, &AutoSave::changed);
}

void SavedState::useRulesForNow(const RulebookPtr& book) {
    m_session.rules.open(book);
    m_rules.stopSaving(Text::tr("Your changes to the rules are not kept, since this start used --rules."));
}

void SavedState::useThemeForNow(ThemeChoice theme) {
    m_savedTheme = m_session.look->theme;
    m_session.look.change([theme](Look& look) { look.theme = theme; });
    observe({&m_session.look}, this, [this, theme] {
        if (m_session.look->theme != theme) {
            m_savedTheme.reset();
        }
    });
}

Preferences SavedState::preferencesToSave() const {
    Preferences preferences{m_session.look.get(), m_session.keys.get(), m_session.layout.get()};
    preferences.look.theme = m_savedTheme.value_or(preferences.look.theme);
    return preferences;
}

} // namespace tower
