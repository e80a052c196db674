#include "views/game/key_button.h"

#include "views/game/keyboard_layout.h"

#include <QKeyEvent>

namespace tower {

KeyButton::KeyButton(KeyboardLayout& keyboard) : m_keyboard(keyboard) {
    constexpr int leastCharacters = 16;
    setCheckable(true);
    setAutoDefault(false);
    setMinimumWidth(fontMetrics().averageCharWidth() * leastCharacters);
}

void KeyButton::keyPressEvent(QKeyEvent* event) {
    if (!isChecked()) {
        QPushButton::keyPressEvent(event);
        return;
    }
    setChecked(false);
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_unknown) {
        return;
    }
    const PressedKey key = m_keyboard.read(*event);
    if (key.plain == Qt::Key_Delete) {
        emit chosen(0);
    } else {
        emit chosen(key.position != 0 ? key.position : key.plain);
    }
}

void KeyButton::focusOutEvent(QFocusEvent* event) {
    setChecked(false);
    QPushButton::focusOutEvent(event);
}

} // namespace tower
