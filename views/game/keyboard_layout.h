#pragma once

#include "views/state/observable.h"

#include <QHash>

class QKeyEvent;

namespace tower {

/// A binding is a Qt key code, or with this bit the place where a US keyboard has that key.
inline constexpr int positionBit = 0x40000000;

constexpr int byPosition(int usKey) {
    return positionBit | usKey;
}

struct PressedKey {
    /// 0 outside the block of letters and digits.
    int position = 0;
    /// The Qt key code that it has without Shift.
    int plain = 0;
    /// The same for a press and its release, whatever was pressed in between.
    int identity = 0;
};

/// Which letter the user's keyboard has where. X11 and Windows can be asked; elsewhere each press teaches one.
class KeyboardLayout : public ChangeNotifier {
public:
    KeyboardLayout();

    PressedKey read(const QKeyEvent& event);
    /// The Qt key code of a binding.
    int keyOf(int binding) const;
    QString nameOf(int binding) const;

private:
    QHash<int, int>& letters() const;

    /// By position. The system is asked only when a game needs it.
    mutable std::optional<QHash<int, int>> m_letters;
};

} // namespace tower
