#pragma once

#include "models/common/json.h"
#include "models/formula/notation.h"

#include <QMap>

namespace tower {

enum class ThemeChoice { System, Light, Dark };
QStringList themeNames();
enum class LanguageChoice { System, English, German };
QStringList languageCodes();

/// How the window looks and behaves. Apart from the profile, so that undo leaves it alone.
struct Preferences {
    static constexpr int format = 1;

    Notation notation = Notation::Short;
    ThemeChoice theme = ThemeChoice::System;
    QString pane;
    /// For each game action that was rebound, the codes of its two keys.
    QMap<QString, QString> keys = {};
    LanguageChoice language = LanguageChoice::System;
    bool alwaysOnTop = false;
    /// The window's place, and each pane's page and splitters.
    QMap<QString, QString> layout = {};

    bool operator==(const Preferences&) const = default;

    Json toJson() const;
    static Preferences fromJson(const Json& document);
};

} // namespace tower
