#pragma once

#include "models/adventure/game/game_state.h"
#include "models/arcade/wagers.h"
#include "models/profile/preferences.h"
#include "models/profile/profile_shelf.h"

#include <QObject>
#include <QUndoStack>

namespace tower {

/// What all panes share: the rules in force, the profile with its undo history, the preferences and the wallet.
class Session : public QObject {
    Q_OBJECT

public:
    /// Without a data folder nothing is loaded or saved.
    explicit Session(QString dataFolder = {}) : m_dataFolder(std::move(dataFolder)) {}

    const QString& dataFolder() const { return m_dataFolder; }
    const RulebookPtr& rules() const { return m_rules; }
    const Profile& profile() const { return m_shelf.open.profile; }
    const ProfileShelf& shelf() const { return m_shelf; }
    const Preferences& preferences() const { return m_preferences; }
    NumberFormat numberFormat() const { return NumberFormat(m_preferences.notation, QLocale()); }
    QUndoStack& history() { return m_history; }

    /// The one way to change the profile. Edits with the same name become one undo step until finishEdit().
    void edit(const QString& name, const Profile& changed);
    void finishEdit() { ++m_editSerial; }
    /// An undo step of its own.
    void editOnce(const QString& name, const Profile& changed);
    /// Replaces the profile and forgets its history.
    void open(const Profile& profile);
    void setShelf(const ProfileShelf& shelf);

    /// The inputs that results are compared with, if any.
    const std::optional<Profile>& pinned() const { return m_pinned; }
    void setPinned(bool pinned);

    void setRules(RulebookPtr rules);
    /// The same as a step that can be undone.
    void editRules(const QString& name, RulebookPtr rules);
    void setPreferences(const Preferences& preferences);

    const Wallet& wallet() const { return m_wallet; }
    void setWallet(const Wallet& wallet);
    /// For a new game.
    qint64 freshSeed();
    /// Seeds count up from 1, as they do without a data folder, so that screenshots and tests repeat.
    void countSeeds() { m_countsSeeds = true; }
    /// Opens the game in Adventure's practice.
    void practise(const Game& game, const QString& opening);

    /// Trouble that the user should know of. It stays until dismissed.
    const QStringList& notices() const { return m_notices; }
    void tell(const QString& notice);
    void dismissNotices();

signals:
    void walletChanged();
    void noticesChanged();
    void practiceWanted(const tower::Game& game, const QString& opening);
    void profileChanged();
    void shelfChanged();
    /// On undo and redo too, so that the window shows what changed.
    void paneWanted(const QString& pane);
    void pinnedChanged();
    void rulesChanged();
    void preferencesChanged();
    /// The theme or the notation.
    void appearanceChanged();

private:
    class Edit;
    void assign(const Profile& profile);

    QString m_dataFolder;
    Wallet m_wallet = startingWallet(*Rulebook::builtIn());
    QStringList m_notices;
    bool m_countsSeeds = m_dataFolder.isEmpty();
    qint64 m_lastSeed = 0;
    RulebookPtr m_rules = Rulebook::builtIn();
    ProfileShelf m_shelf;
    std::optional<Profile> m_pinned;
    Preferences m_preferences;
    QUndoStack m_history;
    int m_editSerial = 0;
};

} // namespace tower
