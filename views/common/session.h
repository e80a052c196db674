#pragma once

#include "models/profile/preferences.h"
#include "models/profile/profile.h"

#include <QObject>
#include <QUndoStack>

namespace tower {

/// What all panes share: the rules in force, the profile with its undo history, and the preferences.
class Session : public QObject {
    Q_OBJECT

public:
    const RulebookPtr& rules() const { return m_rules; }
    const Profile& profile() const { return m_profile; }
    const Preferences& preferences() const { return m_preferences; }
    NumberFormat numberFormat() const { return NumberFormat(m_preferences.notation, QLocale()); }
    QUndoStack& history() { return m_history; }

    /// The one way to change the profile. Edits with the same name become one undo step until finishEdit().
    void edit(const QString& name, const Profile& changed);
    void finishEdit() { ++m_editSerial; }
    /// Replaces the profile and forgets its history.
    void open(const Profile& profile);

    /// The inputs that results are compared with, if any.
    const std::optional<Profile>& pinned() const { return m_pinned; }
    void setPinned(bool pinned);

    void setRules(RulebookPtr rules);
    void setPreferences(const Preferences& preferences);

signals:
    void profileChanged();
    /// On undo and redo too, so that the window can show what changed.
    void editedIn(const QString& pane);
    void pinnedChanged();
    void rulesChanged();
    void preferencesChanged();
    /// The theme or the notation.
    void appearanceChanged();

private:
    class Edit;
    void assign(const Profile& profile);

    RulebookPtr m_rules = Rulebook::builtIn();
    Profile m_profile;
    std::optional<Profile> m_pinned;
    Preferences m_preferences;
    QUndoStack m_history;
    int m_editSerial = 0;
};

} // namespace tower
