#include "models/profile/preferences.h"

#include "models/storage/fields.h"

namespace tower {
namespace {

void visitKeys(const FieldReader& fields, ReboundKeys& keys) {
    QMap<QString, QString> codes;
    fields.texts("keys", codes);
    for (const auto& [action, text] : codes.asKeyValueRange()) {
        keys[action] = {text.section(u' ', 0, 0).toInt(), text.section(u' ', 1, 1).toInt()};
    }
}

void visitKeys(FieldWriter& fields, const ReboundKeys& keys) {
    QMap<QString, QString> codes;
    for (const auto& [action, pair] : keys.asKeyValueRange()) {
        codes[action] = QString("%1 %2").arg(pair[0]).arg(pair[1]);
    }
    fields.texts("keys", codes);
}

constexpr auto visitPreferences = [](auto& fields, auto& preferences) {
    fields.choice("notation", preferences.look.notation, notationNames());
    fields.choice("theme", preferences.look.theme, themeNames());
    fields.choice("language", preferences.look.language, languageCodes());
    fields.flag("always_on_top", preferences.look.alwaysOnTop);
    fields.text("pane", preferences.layout.pane);
    visitKeys(fields, preferences.keys);
    fields.texts("layout", preferences.layout.states);
};

} // namespace

QStringList themeNames() {
    return {"system", "light", "dark"};
}

QStringList languageCodes() {
    return {"system", "en", "de"};
}

Json Preferences::toJson() const {
    return documentOf(*this, visitPreferences);
}

Preferences Preferences::fromJson(const Json& document) {
    return readDocument<Preferences>(document, visitPreferences);
}

} // namespace tower
