#pragma once

#include "models/common/json.h"
#include "models/formula/notation.h"

#include <QMap>

#include <array>

namespace tower {

enum class ThemeChoice { System, Light, Dark };
QStringList themeNames();
enum class LanguageChoice { System, English, German };
QStringList languageCodes();

struct Look {
    Notation notation = Notation::Short;
    ThemeChoice theme = ThemeChoice::System;
    LanguageChoice language = LanguageChoice::System;
    bool alwaysOnTop = false;

    NumberFormat numberFormat() const { return NumberFormat(notation, QLocale()).withinALifetime(); }
    bool operator==(const Look&) const = default;
};

/// The two keys of a game's action, where 0 means no key. A key is a Qt key code. With bit 30 set, it means the
/// physical position of that key on a US keyboard.
using KeyPair = std::array<int, 2>;
/// This maps the id of each rebound action, such as "adventure.bomb", to its keys.
using ReboundKeys = QMap<QString, KeyPair>;

struct WindowLayout {
    QString pane = {};
    /// This holds the window's geometry, and each pane's page, table choices and splitters.
    QMap<QString, QString> states = {};

    bool operator==(const WindowLayout&) const = default;
};

/// Preferences say how the window looks and behaves. They are kept apart from the profile, so that undo leaves them
/// alone.
struct Preferences {
    static constexpr int format = 1;

    Look look = {};
    ReboundKeys keys = {};
    WindowLayout layout = {};

    bool operator==(const Preferences&) const = default;

    Json toJson() const;
    static Preferences fromJson(const Json& document);
};

} // namespace tower
