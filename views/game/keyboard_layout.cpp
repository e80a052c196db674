#include "views/game/keyboard_layout.h"

#include <QGuiApplication>
#include <QKeyEvent>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(TOWER_XKB)
#include <xkbcommon/xkbcommon-x11.h>
#endif

namespace tower {
namespace {

/// Maps scan codes to positions. X11 and Wayland number the keys as Windows does, plus 8.
const QHash<quint32, int>& positions() {
    static const QHash<quint32, int> all = [] {
#ifdef Q_OS_WIN
        constexpr quint32 offset = 0;
#else
        constexpr quint32 offset = 8;
#endif
        QHash<quint32, int> rows;
        // Each row of the keyboard is given with the Windows scan code of its first key.
        for (auto [code, keys] : {std::pair(2U, QStringView(u"1234567890-=")),
                                  {16U, u"QWERTYUIOP[]"},
                                  {30U, u"ASDFGHJKL;'`"},
                                  {43U, u"\\ZXCVBNM,./"}}) {
            for (const QChar key : keys) {
                rows.insert(offset + code++, byPosition(key.unicode()));
            }
        }
        return rows;
    }();
    return all;
}

[[maybe_unused]] QHash<int, int> lettersFrom(const std::function<char32_t(quint32 scanCode)>& letterAt) {
    QHash<int, int> letters;
    for (const auto& [code, position] : positions().asKeyValueRange()) {
        if (const char32_t letter = letterAt(code); letter != 0) {
            letters.insert(position, static_cast<int>(QChar::toUpper(letter)));
        }
    }
    return letters;
}

QHash<int, int> systemLetters() {
#ifdef Q_OS_WIN
    return lettersFrom([](quint32 code) {
        constexpr UINT keepDeadKeyState = 4;
        const std::array<BYTE, 256> noModifiers{};
        wchar_t letter = 0;
        ToUnicode(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), code, noModifiers.data(), &letter, 1, keepDeadKeyState);
        return char32_t(letter);
    });
#elif defined(TOWER_XKB)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const int device = x11 && x11->connection() ? xkb_x11_get_core_keyboard_device_id(x11->connection()) : -1;
    if (device < 0) {
        return {};
    }
    const std::shared_ptr<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const std::shared_ptr<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), x11->connection(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const std::shared_ptr<xkb_state> state(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), x11->connection(), device) : nullptr, xkb_state_unref);
    if (!state) {
        return {};
    }
    xkb_state_update_mask(state.get(), 0, 0, 0, 0, 0,
                          xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE));
    return lettersFrom([&](quint32 code) { return char32_t(xkb_state_key_get_utf32(state.get(), code)); });
#else
    return {};
#endif
}

} // namespace

KeyboardLayout::KeyboardLayout() {
    // The layout may have been switched while another program had the keys.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this] {
        if (!m_letters) {
            return;
        }
        const QHash<int, int> now = systemLetters();
        if (!now.isEmpty() && now != *m_letters) {
            m_letters = now;
            emit changed();
        }
    });
}

QHash<int, int>& KeyboardLayout::letters() const {
    if (!m_letters) {
        m_letters = systemLetters();
    }
    return *m_letters;
}

PressedKey KeyboardLayout::read(const QKeyEvent& event) {
    const quint32 code = event.nativeScanCode();
    if (code == 0) {
        // An event from a program, such as an on-screen keyboard, has no scan code. It is read as on a US layout,
        // and its identity is negative so that it cannot equal a scan code.
        const int usPosition = byPosition(event.key());
        const bool isInBlock = positions().key(usPosition) != 0;
        return {isInBlock ? usPosition : 0, event.key(), -event.key()};
    }
    const int position = positions().value(code);
    // Qt's codes for keys that type no character begin at Qt::Key_Escape.
    const bool isPlainLetter = position != 0 && event.modifiers() == Qt::NoModifier && event.key() < Qt::Key_Escape;
    if (isPlainLetter && event.key() != keyOf(position)) {
        // The layout has changed, or the system could not be asked.
        letters().insert(systemLetters());
        letters().insert(position, event.key());
        emit changed();
    }
    return {position, position != 0 ? keyOf(position) : event.key(), static_cast<int>(code)};
}

int KeyboardLayout::keyOf(int binding) const {
    return (binding & positionBit) != 0 ? letters().value(binding, binding & ~positionBit) : binding;
}

QString KeyboardLayout::nameOf(int binding) const {
    // The digit keys are named by their digit, even on a French layout, where typing it takes Shift.
    const bool isDigit = binding >= byPosition(Qt::Key_0) && binding <= byPosition(Qt::Key_9);
    return QKeySequence(isDigit ? binding & ~positionBit : keyOf(binding)).toString(QKeySequence::NativeText);
}

} // namespace tower
