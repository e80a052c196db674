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

/// By scan code. X11 and Wayland number the keys as Windows does, but from 8 on.
const QHash<quint32, int>& positions() {
    static const QHash<quint32, int> all = [] {
#ifdef Q_OS_WIN
        constexpr quint32 offset = 0;
#else
        constexpr quint32 offset = 8;
#endif
        QHash<quint32, int> rows;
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
        if (const QHash<int, int> now = m_letters ? systemLetters() : QHash<int, int>();
            !now.isEmpty() && std::exchange(m_letters, now) != now) {
            emit changed();
        }
    });
}

QHash<int, int>& KeyboardLayout::letters() const {
    return m_letters ? *m_letters : m_letters.emplace(systemLetters());
}

PressedKey KeyboardLayout::read(const QKeyEvent& event) {
    const quint32 code = event.nativeScanCode();
    if (code == 0) {
        // Made up by a program, such as an on-screen keyboard.
        return {positions().key(byPosition(event.key())) != 0 ? byPosition(event.key()) : 0, event.key(),
                -event.key()};
    }
    const int position = positions().value(code);
    const bool isPlainLetter = position != 0 && event.modifiers() == Qt::NoModifier && event.key() < Qt::Key_Escape;
    if (isPlainLetter && event.key() != keyOf(position)) {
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
    // French keys show their digits too, though those need Shift.
    const bool isDigit = binding >= byPosition(Qt::Key_0) && binding <= byPosition(Qt::Key_9);
    return QKeySequence(isDigit ? binding & ~positionBit : keyOf(binding)).toString(QKeySequence::NativeText);
}

} // namespace tower
