#pragma once

#include <QPushButton>

namespace tower {

class KeyboardLayout;

/// A button that, once pressed, reports the next key as a binding. Delete reports 0, and Escape cancels.
class KeyButton final : public QPushButton {
    Q_OBJECT

public:
    explicit KeyButton(KeyboardLayout& keyboard);

signals:
    void chosen(int binding);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    KeyboardLayout& m_keyboard;
};

} // namespace tower
