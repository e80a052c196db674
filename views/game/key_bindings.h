#pragma once

#include "views/game/keyboard_layout.h"
#include "views/state/playing.h"

namespace tower {

/// The keys of one game's actions. Each action has two slots, which hold a binding (see keyboard_layout.h) or 0 for
/// none. Actions are identified by their index, and the user's changes are kept in the preferences.
class KeyBindings {
public:
    struct Action {
        /// The id, such as "adventure.bomb", is the action's name in the preferences.
        QString id;
        QString label;
        KeyPair defaults;
    };

    KeyBindings(const Playing& playing, std::vector<Action> actions)
        : m_rebound(playing.keys), m_keyboard(playing.keyboard), m_actions(std::move(actions)) {}

    KeyboardLayout& keyboard() const { return m_keyboard; }
    const std::vector<Action>& actions() const { return m_actions; }
    KeyPair keysOf(int action) const;
    std::optional<int> actionOf(const PressedKey& key) const;
    /// Returns the name of the key in a slot. With slot -1, it names the action's first key that is set.
    QString keyName(int action, int slot = -1) const;

    /// Binds the key, and removes it from any other action of this game.
    void bind(int action, int slot, int key);
    void reset();

private:
    Observable<ReboundKeys>& m_rebound;
    KeyboardLayout& m_keyboard;
    std::vector<Action> m_actions;
};

void showKeyDialog(QWidget* parent, KeyBindings& bindings);

/// Gives the focus to a game that has just come into view, unless the user is moving through a list or tab bar with
/// the arrow keys.
void offerFocus(QWidget* board);

} // namespace tower
