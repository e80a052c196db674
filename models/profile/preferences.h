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

/// The two keys of a game's action. 0 is no key. A key is a Qt key code, or with bit 30 the place of that key on a
/// US keyboard.
using KeyPair = std::array<int, 2>;
/// For each action that was rebound, by an id such as "adventure.bomb".
using ReboundKeys = QMap<QString, KeyPair>;

struct WindowLayout {
    QString pane = {};
    /// The window's place, and each pane's page and splitters, as Qt saves them.
    QMap<QString, QString> states = {};

    bool operator==(const WindowLayout&) const = default;
};

/// How the window looks and behaves. Apart from the profile, so that undo leaves it alone.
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
