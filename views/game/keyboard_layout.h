// Games bind keys by their position, so that W, A, S and D form the same cluster on every keyboard layout. Qt
// reports only the letter of a key and its scan code, so this module translates between positions and letters.
//
// A position is named after the key that a US keyboard has there. For example, "up" is bound to
// byPosition(Qt::Key_W). On a French keyboard that key types Z. Under X11 its press arrives with scan code 25,
// which read() turns into the position of W, so the hero moves up. nameOf() gives "Z" for the same binding, which
// is what the player sees.
#pragma once

#include "views/state/observable.h"

#include <QHash>

class QKeyEvent;

namespace tower {

/// A binding is a Qt key code. With this bit set, it means the position that the key has on a US keyboard.
inline constexpr int positionBit = 0x40000000;

constexpr int byPosition(int usKey) {
    return positionBit | usKey;
}

struct PressedKey {
    /// This is the key's position as a binding, or 0 outside the block of letters, digits and punctuation.
    int position = 0;
    /// This is the Qt key code that the key has without Shift.
    int plain = 0;
    /// This is the same for a press and its release, even if a modifier changed in between.
    int identity = 0;
};

/// Knows which letter the user's keyboard has at each position. It asks the system on X11 and Windows. Elsewhere it
/// assumes a US layout, and corrects that from each key press.
class KeyboardLayout : public ChangeNotifier {
public:
    KeyboardLayout();

    PressedKey read(const QKeyEvent& event);
    /// Returns the Qt key code that a binding has on the user's layout.
    int keyOf(int binding) const;
    QString nameOf(int binding) const;

private:
    QHash<int, int>& letters() const;

    /// This maps positions to key codes. It is empty until a game first needs it, when the system is asked.
    mutable std::optional<QHash<int, int>> m_letters;
};

} // namespace tower
