#pragma once

#include "views/game/keyboard_layout.h"
#include "views/state/playing.h"

namespace tower {

/// The keys of one game's actions: two for each, kept in the preferences.
class KeyBindings {
public:
    struct Action {
        /// Such as "adventure.bomb".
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
    /// The name of one of an action's keys; with slot -1, of the first that it has.
    QString keyName(int action, int slot = -1) const;

    /// Takes the key from any other action.
    void bind(int action, int slot, int key);
    void reset();

private:
    Observable<ReboundKeys>& m_rebound;
    KeyboardLayout& m_keyboard;
    std::vector<Action> m_actions;
};

void showKeyDialog(QWidget* parent, KeyBindings& bindings);

/// For a game that has just come into view, unless someone is only passing through with the arrow keys.
void offerFocus(QWidget* board);

} // namespace tower
